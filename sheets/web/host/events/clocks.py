"""A round's page, and its clock."""

from flask import render_template
from wtforms import Form

from sheets.desk.events import clock
from sheets.ledger.fields import MAX_MINUTES
from sheets.presenters.desk.board import board_of
from sheets.rules.words import count_of
from sheets.store.event_models import Event, RoundOfPlay
from sheets.store.queries.rows import get_row
from sheets.web.host.action import Done, button_action, confirmation, form_action, form_for, submitted
from sheets.web.host.events.board import board_address
from sheets.web.host.forms.fields import FigureField
from sheets.web.host.gate import blueprint, host_name


class ClockForm(Form):
    minutes = FigureField("Minutes", 1, MAX_MINUTES)


@blueprint.get("/rounds/<int:round_id>")
def round_page(round_id: int) -> str:
    round_ = get_row(RoundOfPlay, round_id)
    event = get_row(Event, round_.event_id)
    shown = next((shown for shown in board_of(event).rounds if shown.row is round_), None)
    form = form_for(ClockForm)
    return render_template("host/events/round.html", event=event, name=round_.name, round=shown, form=form)


def _board_of_round(round_id: int) -> str:
    return board_address(get_row(RoundOfPlay, round_id).event_id)


@blueprint.post("/rounds/<int:round_id>/clock")
@form_action(round_page)
def set_clock(round_id: int) -> Done:
    round_ = get_row(RoundOfPlay, round_id)
    minutes = submitted(ClockForm).minutes.number
    change = clock.set_limit(round_, host_name(), minutes, confirmation())
    limit = count_of(minutes, "minute") if minutes else "no limit"
    did = f"set the clock of {round_.name} to {limit}"
    warning = None
    if change.restarted:
        did += f", and restarted {count_of(change.restarted, 'game')}"
    if change.left_ended:
        did += f", leaving {count_of(change.left_ended, 'game')} ended on time"
    if change.has_passed:
        warning = "The round has already run for longer than that, so its time is up."
    return Done(f"{did}.", warning=warning, then=board_address(round_.event_id))


@blueprint.post("/rounds/<int:round_id>/time")
@button_action(_board_of_round)
def call_time_in_round(round_id: int) -> Done:
    round_ = get_row(RoundOfPlay, round_id)
    playing_on = clock.call_time_in_round(round_)
    exception = f", but for {count_of(playing_on, 'table')} with extra minutes" if playing_on else ""
    return Done(f"called time in {round_.name}{exception}.")
