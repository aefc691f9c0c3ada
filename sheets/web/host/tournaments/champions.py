"""The qualifiers for the Tournament of Champions, and the points that decide its byes."""

from flask import render_template, url_for
from wtforms import BooleanField, Form

from sheets.desk.events.weekends import get_tournament, weekend_of
from sheets.desk.tournaments import champions, teams
from sheets.desk.tournaments.champions import MAX_GAME_POINTS
from sheets.rules.reading import read_choice
from sheets.store.event_models import Event
from sheets.store.queries.rows import get_row
from sheets.web.host.action import (
    Done,
    FormData,
    button_action,
    button_value,
    confirmation,
    form_action,
    form_for,
    submitted,
)
from sheets.web.host.forms.fields import FigureField
from sheets.web.host.gate import blueprint
from sheets.web.host.tournaments.draw import tournament_address
from sheets.web.host.tournaments.forms import SeedForm
from sheets.weekend.champions import places_of, records_toward_champions, why_out_of_date
from sheets.weekend.vocabulary import Qualifier

_PLACE_FROM = {Qualifier.WINNERS: "Winners of", Qualifier.RUNNERS_UP: "Runners-up in", Qualifier.NOBODY: "From"}


class PointsForm(Form):
    win_points = FigureField("For a game won", -MAX_GAME_POINTS, MAX_GAME_POINTS, required=True)
    loss_points = FigureField("For a game lost", -MAX_GAME_POINTS, MAX_GAME_POINTS, required=True)
    bye_points = FigureField("For a bye", -MAX_GAME_POINTS, MAX_GAME_POINTS, required=True)
    points_are_scores = BooleanField("Use each game's score in place of points for winning and losing")

    def __init__(self, sent: FormData, event: Event) -> None:
        super().__init__(sent, obj=event)


@blueprint.get("/events/<int:event_id>/champions")
def champions_page(event_id: int) -> str:
    event = get_row(Event, event_id)
    weekend = weekend_of(event_id)
    places = places_of(weekend)
    players = [player for place in places if place.team for player in place.team.players]
    drawn = weekend.champions
    return render_template(
        "host/tournaments/champions.html",
        event=event,
        places=places,
        place_from=_PLACE_FROM,
        records=records_toward_champions(weekend, players),
        champions=drawn,
        out_of_date=why_out_of_date(weekend, drawn),
        has_bye=bool(drawn and drawn.published and teams.free_place(drawn)),
        choices=champions.CHOICES,
        points_form=form_for(PointsForm, event),
        seed_form=form_for(SeedForm),
    )


@blueprint.post("/events/<int:event_id>/champions/points")
@form_action(champions_page)
def set_points(event_id: int) -> Done:
    event = get_row(Event, event_id)
    form = submitted(PointsForm, event)
    champions.set_points(
        event,
        win=form.win_points.number or 0,
        loss=form.loss_points.number or 0,
        bye=form.bye_points.number or 0,
        use_scores=form.points_are_scores.data,
    )
    return Done(f"changed how points are earned at {event.name}.")


@blueprint.post("/events/<int:event_id>/champions/draw")
@form_action(champions_page)
def draw_champions(event_id: int) -> Done:
    event = get_row(Event, event_id)
    tournament = champions.draw_champions(event, submitted(SeedForm).seed.number, confirmation())
    return Done(f"drew the {tournament.name}, with seed {tournament.seed}.", then=tournament_address(tournament.id))


def _champions_address(tournament_id: int) -> str:
    return url_for(".champions_page", event_id=get_tournament(tournament_id).event_id)


@blueprint.post("/tournaments/<int:tournament_id>/qualifiers")
@button_action(_champions_address)
def choose_qualifier(tournament_id: int) -> Done:
    tournament = get_tournament(tournament_id)
    qualifier = read_choice(button_value(), "The choice", list(Qualifier))
    champions.choose_qualifier(tournament, qualifier)
    return Done(
        f"chose for the place of {tournament.name} among the champions: {champions.CHOICES[qualifier].lower()}."
    )


@blueprint.post("/tournaments/<int:tournament_id>/qualifiers/enter")
@button_action(_champions_address)
def enter_qualifiers(tournament_id: int) -> Done:
    entrant, opponents = champions.enter_qualifiers(get_tournament(tournament_id))
    to_confirm = [f"{team.name} lose their bye, and play {entrant.name}." for team in opponents]
    did = f"entered {entrant.name} in the {entrant.tournament.name}, in place of a bye."
    return Done(" ".join([did, *to_confirm]), to_confirm=to_confirm)
