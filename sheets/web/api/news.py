"""What a phone sends to be stored, and the news that it gets back (docs/phone-api.md)."""

import json
from collections.abc import Mapping

from sqlalchemy import Engine

from sheets.common.codes import read_code, read_secret
from sheets.common.now import now_ms
from sheets.desk.events.returned import follow_returned
from sheets.desk.events.told import kept_out_at, told_at
from sheets.files.json_input import parse_json
from sheets.ledger.entries import MAX_TIME, read_id
from sheets.rules.reading import InvalidError, read_list, read_number, read_object, read_text, shown
from sheets.store.log import Tail
from sheets.store.sheet_status import SheetStatus
from sheets.sync.delivery import Claim, Delivery, sync, watch
from sheets.sync.key_kinds import stored_kind
from sheets.sync.rights import Right, may
from sheets.web.api.pace import Pace
from sheets.weekend.seating import names_kept_out

MAX_ENTRIES_A_REQUEST = 200

pace = Pace()


def read_key(authorization: str) -> str:
    """The key in an Authorization header."""
    return read_secret(authorization.removeprefix("Bearer "), "The game's key")


def read_body(data: bytes, *keys: str) -> dict[str, object]:
    """A request's JSON object, which may have these keys and no others."""
    try:
        value = parse_json(data)
    except InvalidError as error:
        raise InvalidError(f"The request cannot be read: {error}") from error
    return read_object(value, "the request", keys)


def read_delivery(data: bytes) -> Delivery:
    body = read_body(data, "entries", "cursor", "now", "claim", "phone")
    entries = read_list(body.get("entries", []), "entries", MAX_ENTRIES_A_REQUEST)
    return Delivery(
        entries=[_with_id(entry) for entry in entries],
        cursor=read_text(body["cursor"], "cursor", 40) if body.get("cursor") else "",
        phone_now=None if body.get("now") is None else read_number(body["now"], "now", 0, MAX_TIME),
        claim=None if body.get("claim") is None else _read_claim(body["claim"]),
        phone=None if body.get("phone") is None else read_id(body["phone"], "phone"),
    )


def _with_id(entry: object) -> Mapping[str, object]:
    if not isinstance(entry, dict):
        raise InvalidError(f"each of entries must be an object, not {shown(entry)}")
    read_id(entry.get("id"), "an entry's id")
    return entry


def _read_claim(value: object) -> Claim:
    claim = read_object(value, "claim", ("sheet", "code"))
    return Claim(
        sheet_id=read_secret(claim.get("sheet"), "claim.sheet"),
        recovery_code=read_code(claim.get("code")),
    )


def news_for_table(engine: Engine, key: str, delivery: Delivery) -> dict[str, object]:
    """Stores what a table's phone sent, and returns the answer to it."""
    answer = sync(engine, key, delivery, kept_out_at)
    status = answer.status
    if answer.returned:
        follow_returned(status.sheet_id, answer.returned)
    kind = stored_kind(status)
    room = room_of(status)
    if room and not may(kind, Right.CALL):
        room["call"] = None
    if room and status.club_words and not answer.news.start:
        room["club_words"] = json.loads(status.club_words)  # Too long to go with every poll.
    news = _news(status.sheet_id, answer.news)
    if answer.score_hidden:
        news["score_hidden"] = True
    code = status.recovery_code if may(kind, Right.SHARE) else None
    return {**news, "code": code, "signs_for": status.signs_for, "room": room}


def news_for_watcher(engine: Engine, sheet_id: str, cursor: str) -> dict[str, object]:
    """The answer to a phone that follows a sheet by its read-only link."""
    return _news(sheet_id, watch(engine, sheet_id, cursor))


def room_of(status: SheetStatus | None) -> dict[str, object] | None:
    """What a table is told beside its sheet, and the public is not. None if the sheet has no game."""
    if status is None or status.game_state is None:
        return None
    if not status.game_state.counts:
        return {"table": status.table, "no_kibitzers": False, "call": None, "withdrawn": True}
    call = {"answered_by": status.answered_by} if status.call_id else None
    room: dict[str, object] = {"table": status.table, "no_kibitzers": status.no_kibitzers, "call": call}
    told = told_at(status)
    if kept_out := names_kept_out(told.kept_out, now_ms()):
        room["kept_out"] = kept_out
    if status.needs_hidden:
        room["needs_hidden"] = True
    if status.says_books:
        room["says_books"] = True
    if any(told.titles):
        room["titles"] = told.titles
    return room


def _news(sheet_id: str, tail: Tail) -> dict[str, object]:
    return {
        "api": 1,
        "sheet": sheet_id,
        "start": tail.start,
        "entries": tail.entries,
        "cursor": tail.cursor,
        "now": now_ms(),
        "wait": pace.wait_ms(),
    }
