"""The list of an event's games, and typing in some that belong to no tournament."""

from flask import render_template
from wtforms import Form, TextAreaField

from sheets.desk.events import schedule
from sheets.desk.events.weekends import weekend_of
from sheets.ledger.fields import MAX_TITLE
from sheets.presenters.desk.rounds import every_round
from sheets.rules.words import count_of
from sheets.store.event_models import Event
from sheets.store.queries.rows import get_row
from sheets.web.host.action import Done, confirmation, form_action, form_for, submitted
from sheets.web.host.events.board import board_address
from sheets.web.host.forms.fields import line
from sheets.web.host.forms.typed import read_foursomes
from sheets.web.host.gate import blueprint, host_name


class GamesForm(Form):
    round = line("Round", MAX_TITLE, default="Round 1")
    games = TextAreaField(
        "Games, one on each line",
        description="Like Ann & Cy v Bo & Di, or four columns pasted from a spreadsheet.",
    )


@blueprint.get("/events/<int:event_id>/games")
def games_page(event_id: int) -> str:
    event = get_row(Event, event_id)
    return render_template(
        "host/events/games.html",
        event=event,
        form=form_for(GamesForm),
        rounds=every_round(event),
        has_tournaments=bool(weekend_of(event_id).tournaments),
    )


@blueprint.post("/events/<int:event_id>/games")
@form_action(games_page)
def set_up_games(event_id: int) -> Done:
    event = get_row(Event, event_id)
    form = submitted(GamesForm)
    foursomes = read_foursomes(form.games.data or "")
    games = schedule.set_up_games(event, host_name(), form.round.data, foursomes, confirmation())
    return Done(
        f"set up {count_of(len(games), 'game')} in {form.round.data}.",
        notice=f"{form.round.data}: {len(games)} set up. Players find theirs by scanning any table's card.",
        then=board_address(event_id),
    )
