"""One team of a tournament: replacing a player, or taking it out."""

from flask import render_template, url_for
from wtforms import Form, RadioField, SelectField

from sheets.common.errors import RefusedError
from sheets.desk.events.people import player_called
from sheets.desk.events.registration.roster import register_if_new
from sheets.desk.events.weekends import event_of, get_player, get_tournament, weekend_of
from sheets.desk.tournaments import sanctions, substitutes, teams
from sheets.ledger.rulings import MAX_WORDS
from sheets.rules.registration import MAX_FULL_NAME, MAX_TEAM_NAME
from sheets.web.host.action import Done, FormData, confirmation, form_action, form_for, submitted
from sheets.web.host.forms.fields import choices, line
from sheets.web.host.gate import blueprint
from sheets.web.host.tournaments.draw import tournament_address
from sheets.weekend.state import Team
from sheets.weekend.vocabulary import EXIT_NAMES, Exit


class ReplaceForm(Form):
    player = SelectField("In place of")
    substitute = line("Substitute, from the roster", MAX_FULL_NAME)

    def __init__(self, sent: FormData, team: Team) -> None:
        super().__init__(sent)
        self.player.choices = choices({player.id: player.shown_as for player in team.players})


class TitleForm(Form):
    title = line("The team's own name", MAX_TEAM_NAME, required=False, description="It is shown beside its players'.")

    def __init__(self, sent: FormData, team: Team) -> None:
        super().__init__(sent, title=team.title)


class ExitForm(Form):
    why = RadioField("Why", choices=choices(EXIT_NAMES), default=Exit.WITHDREW)
    reason = line("What happened", MAX_WORDS, tall=True, description="Only hosts see this.")


def _get_team(tournament_id: int, team_id: int) -> Team:
    team = get_tournament(tournament_id).teams.get(team_id)
    if team is None:
        raise RefusedError("unknown", "That team is not in this tournament now. Go back to the board.")
    return team


@blueprint.app_template_global()
def team_address(team: Team, endpoint: str = "host.team_page") -> str:
    return url_for(endpoint, tournament_id=team.tournament.id, team_id=team.id)


@blueprint.get("/tournaments/<int:tournament_id>/teams/<int:team_id>")
def team_page(tournament_id: int, team_id: int) -> str:
    team = _get_team(tournament_id, team_id)
    is_out = team.id in team.tournament.progress.draw.out
    return render_template(
        "host/tournaments/team.html",
        event=event_of(team.tournament),
        team=team,
        players=weekend_of(team.tournament.event_id).roster,
        replace_form=form_for(ReplaceForm, team),
        exit_name=EXIT_NAMES[team.out or Exit.DISQUALIFIED] if is_out else None,
        exit_form=form_for(ExitForm),
        title_form=form_for(TitleForm, team),
    )


@blueprint.post("/tournaments/<int:tournament_id>/teams/<int:team_id>/name")
@form_action(team_page)
def name_team(tournament_id: int, team_id: int) -> Done:
    team = _get_team(tournament_id, team_id)
    teams.name_team(team, submitted(TitleForm, team).title.data)
    return Done(f"changed the name of {team.name} to {_get_team(tournament_id, team_id).name}.")


@blueprint.post("/tournaments/<int:tournament_id>/teams/<int:team_id>/replace")
@form_action(team_page)
def replace_player(tournament_id: int, team_id: int) -> Done:
    team = _get_team(tournament_id, team_id)
    form = submitted(ReplaceForm, team)
    old = get_player(int(form.player.data))
    register_if_new(team.tournament.event_id, form.substitute.data, confirmation())
    new = player_called(team.tournament.event_id, form.substitute.data)
    warnings = substitutes.replace_player(team, old, new)
    did = f"replaced {old.shown_as} with {new.shown_as} in {team.name}."
    return Done(did, then=tournament_address(tournament_id), to_confirm=warnings)


@blueprint.post("/tournaments/<int:tournament_id>/teams/<int:team_id>/out")
@form_action(team_page)
def take_team_out(tournament_id: int, team_id: int) -> Done:
    team = _get_team(tournament_id, team_id)
    form = submitted(ExitForm)
    why = Exit(form.why.data)
    sanctions.take_out(team, why, form.reason.data)
    did = f"took {team.name} out of {team.tournament.name}: {EXIT_NAMES[why].lower()}. “{form.reason.data}”"
    return Done(did, notice="That is done.", then=tournament_address(tournament_id))
