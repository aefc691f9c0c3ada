"""The board."""

from flask import Response, jsonify, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from sheets.admin.backups import second_place_trouble
from sheets.admin.site import stored_address
from sheets.desk.events.current import current_event
from sheets.presenters.desk.board import board_of
from sheets.presenters.desk.calls import waiting_calls
from sheets.presenters.desk.next_steps import Step, StepKind
from sheets.store.event_models import Event
from sheets.store.queries.rows import get_row
from sheets.web.data import backup_places
from sheets.web.host.gate import blueprint

_PAGES_OF_STEPS = {
    StepKind.ROSTER: ".roster_import_page",
    StepKind.RETURNING: ".roster_page",
    StepKind.CARDS: ".cards_page",
    StepKind.TOURNAMENT: ".tournaments_page",
    StepKind.TEAMS: ".entries_page",
    StepKind.DRAW: ".tournament_page",
    StepKind.CHAMPIONS: ".champions_page",
    StepKind.FINISH: ".finish_page",
}


@blueprint.get("/", strict_slashes=False)
def home() -> ResponseReturnValue:
    event = current_event()
    return redirect(board_address(event.id) if event else url_for(".new_event_page"))


@blueprint.get("/events/<int:event_id>")
def board_page(event_id: int) -> str:
    event = get_row(Event, event_id)
    shows_every_need = request.args.get("needs") == "all"
    has_second_place = backup_places().second is not None
    return render_template(
        "host/events/board.html",
        event=event,
        board=board_of(event, has_second_place),
        has_second_place=has_second_place,
        second_place_trouble=second_place_trouble(backup_places()),
        address=stored_address(),
        shows_every_need=shows_every_need,
        own_address=url_for(".board_page", event_id=event_id, needs="all" if shows_every_need else None),
    )


@blueprint.get("/events/<int:event_id>/calls.json")
def calls_waiting(event_id: int) -> Response:
    return jsonify(calls=waiting_calls(get_row(Event, event_id)))


@blueprint.app_template_global()
def address_of_step(event: Event, step: Step) -> str:
    if step.kind is StepKind.PHONES:
        return url_for(".phones_page")
    if step.kind is StepKind.SECOND_PLACE:
        return url_for(".data_page")
    if step.tournament:
        return url_for(_PAGES_OF_STEPS[step.kind], tournament_id=step.tournament.id)
    return url_for(_PAGES_OF_STEPS[step.kind], event_id=event.id)


def board_address(event_id: int) -> str:
    return url_for(".board_page", event_id=event_id)


def pressed_on_the_board() -> bool:
    """Some buttons are both on the board and on their own page, and go back to where they were pressed."""
    return "board" in request.form
