"""Entering a tournament's teams."""

from collections.abc import Sequence

from flask import render_template, request, url_for
from wtforms import Form

from sheets.desk.events.people import player_called
from sheets.desk.events.roster_search import expected, usual_pairs
from sheets.desk.events.weekends import event_of, get_tournament, weekend_of
from sheets.desk.tournaments import teams
from sheets.desk.tournaments.teams import Pair
from sheets.rules.reading import InvalidError
from sheets.rules.registration import MAX_FULL_NAME
from sheets.rules.words import count_of
from sheets.web.host.action import (
    Done,
    NoFields,
    button_action,
    button_value,
    confirmation,
    form_action,
    form_for,
    submitted,
)
from sheets.web.host.forms.fields import line
from sheets.web.host.gate import blueprint
from sheets.web.host.tournaments.draw import tournament_address
from sheets.web.host.tournaments.forms import SeedForm
from sheets.weekend.seating import may_play
from sheets.weekend.state import Tournament


class PairForm(Form):
    one = line("Player", MAX_FULL_NAME)
    two = line("Partner", MAX_FULL_NAME)


def _ticked_ids() -> list[int]:
    return request.form.getlist("ticked", int)


@blueprint.get("/tournaments/<int:tournament_id>/teams")
def entries_page(tournament_id: int) -> str:
    tournament = get_tournament(tournament_id)
    players = may_play(weekend_of(tournament.event_id))
    free = teams.not_entered(tournament, players)
    usual_form = form_for(NoFields)
    seed_form = form_for(SeedForm)
    ticks_were_refused = usual_form.errors or seed_form.errors
    return render_template(
        "host/tournaments/teams.html",
        event=event_of(tournament),
        tournament=tournament,
        players=players,
        free=free,
        usual=usual_pairs(free),
        ticked=_ticked_ids() if ticks_were_refused else [player.id for player in expected(players)],
        usual_form=usual_form,
        pair_form=form_for(PairForm),
        seed_form=seed_form,
    )


def _enter(tournament: Tournament, pairs: Sequence[Pair]) -> None:
    teams.confirm_entrants(tournament, [player for pair in pairs for player in pair], confirmation())
    teams.enter_teams(tournament, pairs)


@blueprint.post("/tournaments/<int:tournament_id>/teams/usual")
@form_action(entries_page)
def enter_usual_partners(tournament_id: int) -> Done:
    tournament = get_tournament(tournament_id)
    submitted(NoFields)
    free = teams.not_entered(tournament, may_play(weekend_of(tournament.event_id)))
    ticked = set(_ticked_ids())
    pairs = [(one, two) for one, two in usual_pairs(free) if one.id in ticked]
    _enter(tournament, pairs)
    return Done(
        f"entered {count_of(len(pairs), 'team')} in {tournament.name}.",
        then=tournament_address(tournament_id),
    )


@blueprint.post("/tournaments/<int:tournament_id>/teams/pair")
@form_action(entries_page)
def enter_pair(tournament_id: int) -> Done:
    tournament = get_tournament(tournament_id)
    form = submitted(PairForm)
    one = player_called(tournament.event_id, form.one.data)
    two = player_called(tournament.event_id, form.two.data)
    _enter(tournament, [(one, two)])
    # Before the draw, there are likely more to type.
    page = ".tournament_page" if get_tournament(tournament_id).matches else ".entries_page"
    return Done(
        f"entered {one.shown_as} & {two.shown_as} in {tournament.name}.",
        then=url_for(page, tournament_id=tournament_id),
    )


@blueprint.post("/tournaments/<int:tournament_id>/teams/random")
@form_action(entries_page)
def draw_partners(tournament_id: int) -> Done:
    tournament = get_tournament(tournament_id)
    seed = submitted(SeedForm).seed.number
    players = [player for player in weekend_of(tournament.event_id).roster if player.id in _ticked_ids()]
    teams.confirm_entrants(tournament, players, confirmation())
    pairs = teams.draw_partners(tournament, players, seed)
    return Done(
        f"drew partners for {count_of(len(pairs), 'team')} in {tournament.name}.",
        then=tournament_address(tournament_id),
    )


@blueprint.post("/tournaments/<int:tournament_id>/pair-the-rest")
@button_action(tournament_address)
def pair_the_rest(tournament_id: int) -> Done:
    tournament = get_tournament(tournament_id)
    pairs = teams.pair_the_rest(tournament, confirmation())
    return Done(f"paired the players with no team into {count_of(len(pairs), 'team')} in {tournament.name}.")


@blueprint.post("/tournaments/<int:tournament_id>/remove-team")
@button_action(tournament_address)
def remove_team(tournament_id: int) -> Done:
    tournament = get_tournament(tournament_id)
    team = next((team for team in tournament.teams.values() if str(team.id) == button_value()), None)
    if team is None:
        raise InvalidError(f"That team is not in {tournament.name} now, so nothing was removed.")
    did = f"removed {team.name} from {team.tournament.name}."
    teams.remove_team(team)
    return Done(did)
