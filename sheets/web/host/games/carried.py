"""Reading a sheet from a phone's screen, and accepting it."""

from collections.abc import Sequence
from functools import reduce

from flask import Response, g, jsonify, render_template, request, url_for
from flask.typing import ResponseReturnValue

from sheets.carrying import codes as codes
from sheets.carrying import placing
from sheets.carrying.codes import Part
from sheets.carrying.comparison import compare
from sheets.common.errors import RefusedError
from sheets.desk.events.current import current_event
from sheets.desk.events.games import hosted_part, sheet_of, title_of
from sheets.files.photo import MAX_UPLOAD_BYTES, qr_texts_in
from sheets.files.raw import decode
from sheets.ledger.versions import as_the_table_has_it
from sheets.presenters.sheet.paper import lay_out
from sheets.presenters.tiles import tiles_of
from sheets.rules.reading import InvalidError
from sheets.store.event_models import Event, ScheduledGame
from sheets.store.queries.games import game_with_sheet, open_games
from sheets.store.queries.rows import get_row
from sheets.web.host.action import Done, NoFields, confirmation, form_action, form_for, submitted
from sheets.web.host.games.page import game_address
from sheets.web.host.gate import blueprint, host_name, takes_uploads

_LARGEST_REQUEST = MAX_UPLOAD_BYTES + codes.MAX_FILE_BYTES


@blueprint.get("/events/<int:event_id>/carried")
def carried_page(event_id: int) -> str:
    """Also shown again when accepting is refused, with the codes that were sent."""
    page, _status = _page(get_row(Event, event_id), request.form.getlist("code"))
    return page


@blueprint.get("/carried/<digits>")
def carried_link(digits: str) -> ResponseReturnValue:
    """Where a host's Camera app leads."""
    event = current_event()
    if event is None:
        raise RefusedError("unknown", "There is no event yet for this sheet to belong to.")
    return _page(event, [digits])


@blueprint.post("/events/<int:event_id>/carried")
@takes_uploads(_LARGEST_REQUEST)
def read_carried(event_id: int) -> ResponseReturnValue:
    """It changes nothing, so it is no action."""
    event = get_row(Event, event_id)
    earlier = request.form.getlist("code")
    try:
        return _page(event, [*earlier, *_codes_uploaded()])
    except InvalidError as error:
        return _page(event, earlier, str(error))


@blueprint.post("/carried.json")
@takes_uploads(_LARGEST_REQUEST)
def read_frame() -> Response:
    """The codes in one picture from the webcam."""
    frame = request.files.get("photo")
    return jsonify(codes=codes.digits_in(qr_texts_in(frame.read())) if frame else [])


def _codes_uploaded() -> list[str]:
    if photo := request.files.get("photo"):
        texts = qr_texts_in(photo.read())
        if not texts:
            raise InvalidError("No QR code can be made out in that picture. Fill it with the code, and avoid glare.")
        problem = "That QR code is not a score sheet. On the table's phone, tap “Show this to a host”."
    elif file := request.files.get("file"):
        texts = _lines_of(file.read(codes.MAX_FILE_BYTES + 1))
        problem = "That file is not a sheet. On the table's phone, tap “Show this to a host”, and save it from there."
    else:
        return []
    found = codes.digits_in(texts)
    if not found:
        raise InvalidError(problem)
    return found


def _lines_of(content: bytes) -> list[str]:
    if len(content) > codes.MAX_FILE_BYTES:
        raise InvalidError(f"That file is larger than any sheet: the limit is {codes.MAX_FILE_BYTES:,} bytes.")
    try:
        return decode(content).splitlines()
    except InvalidError as error:
        raise InvalidError(f"That file is not a sheet: {error}.") from error


def _parts_of(digits: Sequence[str]) -> list[Part]:
    if len(digits) > 2 * codes.MAX_CODES:
        raise InvalidError(f"A sheet has at most {codes.MAX_CODES} codes.")
    return reduce(codes.with_part, map(codes.read_part, digits), [])


def _page(event: Event, digits: Sequence[str], problem: str | None = None) -> tuple[str, int]:
    parts: list[Part] = []
    shown: dict[str, object] = {}
    try:
        parts = _parts_of(digits)
        if parts and not codes.missing_from(parts):
            shown = _sheet_and_game(event, parts)
    except InvalidError as error:
        parts = []
        # A refused action has already put the cause on its form.
        problem = None if "sent_form" in g else str(error)
    page = render_template(
        "host/games/carried.html",
        event=event,
        form=form_for(NoFields),
        problem=problem,
        codes=[part.digits for part in parts],
        missing=codes.missing_from(parts) if parts else [],
        **shown,
    )
    return page, 400 if problem else 200


def _sheet_and_game(event: Event, parts: Sequence[Part]) -> dict[str, object]:
    read = codes.read_sheet(parts)
    sheet = placing.sheet_if_taken(read)
    own_game = game_with_sheet(read.sheet_id)
    game = own_game or _game_chosen() or placing.matching_game(event.id, read, sheet)
    return {
        "paper": lay_out(read.sheet_id, as_the_table_has_it(sheet)),
        "comparison": game and compare(game, read, sheet),
        "other_games": [] if own_game else tiles_of(open_games(event.id)),
    }


def _game_chosen() -> ScheduledGame | None:
    game_id = request.form.get("game", type=int)
    return get_row(ScheduledGame, game_id) if game_id else None


@blueprint.post("/events/<int:event_id>/carried/accept")
@form_action(carried_page)
def accept_carried(event_id: int) -> Done:
    submitted(NoFields)
    read = codes.read_sheet(_parts_of(request.form.getlist("code")))
    game = _game_chosen()
    if game is None:
        raise InvalidError("Choose the game that this sheet is for.")
    seen = request.form.get("seen", "")
    flipped = bool(request.form.get("flipped"))
    placing.bring_in(game, host_name(), read, seen=seen, flipped=flipped, confirmation=confirmation())
    did = f"read the sheet of {title_of(game)} from a phone"
    if hosted_part(sheet_of(game)).accepted and sheet_of(game).conflicts:
        return Done(f"{did}.", warning="It differs from the result that was accepted.", then=game_address(game.id))
    if hosted_part(sheet_of(game)).accepted:
        return Done(f"{did}, and accepted it.", then=url_for(".carried_page", event_id=event_id))
    return Done(f"{did}.", warning="It is not accepted yet.", then=game_address(game.id))
