"""A phone hands over what it has written, and learns what it lacks."""

import json
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from sheets.actions import presence
from sheets.actions.access import find_key, grant_key, promote_asker, require_key
from sheets.actions.common import RefusedError, now_ms
from sheets.ledger.entries import MAX_TIME
from sheets.ledger.replay import replay, take
from sheets.ledger.sheet import Sheet
from sheets.rules.seats import PARTNERS, TEAMS
from sheets.store.database import db, writing
from sheets.store.log import Tail, append, ids_written_with, read_log
from sheets.store.models import KeyRow, SheetRow

MAX_SHEET_ENTRIES = 3000
MAX_ENTRY_BYTES = 64_000
_NETWORK_DELAY_MS = 10_000  # A smaller difference between two clocks may be only the time that a request took.


@dataclass(frozen=True)
class Claim:
    """What a phone knows of its game, for a server that has not heard of its key."""

    sheet_id: str
    recovery_code: str


@dataclass(frozen=True)
class Delivery:
    """Each entry has a well-formed id. Nothing else about it is trusted."""

    entries: Sequence[Mapping[str, object]] = ()
    cursor: str = ""
    phone_now: int | None = None
    claim: Claim | None = None
    phone: str | None = None
    """Given by a phone that believes it has the pen."""


def sync(key: str, delivery: Delivery) -> tuple[KeyRow, Tail]:
    if not delivery.entries and not delivery.claim:
        grant = require_key(key)
        presence.note(grant, delivery.phone)
        return grant, read_log(grant.sheet_id, delivery.cursor)
    with writing():
        grant = _admit(key, delivery.claim) if delivery.claim else require_key(key)
        # A phone that remembers another history must first send again what this one lacks, to keep the order.
        if not delivery.cursor or read_log(grant.sheet_id, delivery.cursor).start:
            _store(grant, delivery)
        presence.note(grant, delivery.phone)
        return grant, read_log(grant.sheet_id, delivery.cursor)


def _admit(key: str, claim: Claim) -> KeyRow:
    if grant := find_key(key):
        return grant
    sheet = db.session.get(SheetRow, claim.sheet_id)
    if sheet is None:
        db.session.add(SheetRow(id=claim.sheet_id, recovery_code=claim.recovery_code, created_at=now_ms()))
        db.session.flush()
    elif not secrets.compare_digest(sheet.recovery_code, claim.recovery_code):
        raise RefusedError("forbidden", "That is not this game's recovery code.")
    return grant_key(key, claim.sheet_id)


def _store(grant: KeyRow, delivery: Delivery) -> None:
    log, now = read_log(grant.sheet_id), now_ms()
    sheet, cursor = replay(log.entries), log.cursor
    stored = {entry["id"] for entry in log.entries}
    for sent in delivery.entries:
        if sent["id"] in stored:
            continue
        if len(stored) >= MAX_SHEET_ENTRIES:
            raise RefusedError("refused", f"This sheet is full: the limit is {MAX_SHEET_ENTRIES} taps.")
        if grant.signs_for:
            _require_one_signature(grant, sent)
        entry = _as_stored(sent, now, delivery.phone_now)
        if sheet and sheet.desk and (reason := _needs_consent(grant, sheet, entry)):
            entry["held"] = reason
        sheet, held = take(sheet, entry)
        if sheet is None:
            raise RefusedError("refused", f"This game cannot be started: {held}")
        cursor = append(grant.sheet_id, cursor, {**entry, "held": held} if held else entry, now, grant.digest)
        stored.add(sent["id"])
        if entry.get("kind") in ("pen", "hand-over"):
            promote_asker(grant.sheet_id, sheet.pen_phone)
    if sheet is None:
        raise RefusedError("unknown", "The host does not have the start of this game.")


def _needs_consent(grant: KeyRow, sheet: Sheet, entry: Mapping[str, object]) -> str | None:
    """In an event, a phone that is in touch keeps the pen until it or a host hands it over."""
    asking = grant.asking_phone not in (None, sheet.pen_phone)
    if asking and (entry.get("kind"), entry.get("phone")) != ("pen", grant.asking_phone):
        return "Another phone keeps the score."
    takes_pen = entry.get("kind") == "pen" and entry.get("phone") != sheet.pen_phone
    if takes_pen and presence.in_touch(grant.sheet_id, sheet.pen_phone):
        return "The phone that keeps the score must agree."
    return None


def _require_one_signature(grant: KeyRow, sent: Mapping[str, object]) -> None:
    seats = [seat for team in TEAMS if team == grant.signs_for for seat in PARTNERS[team]]
    if sent.get("kind") != "sign" or sent.get("seat") not in seats:
        raise RefusedError("forbidden", "This phone may only sign, for its own team.")
    if ids_written_with(grant.digest, grant.sheet_id):
        raise RefusedError("forbidden", "That code has been used. Ask the scorekeeper for another.")


def _as_stored(sent: Mapping[str, object], now: int, phone_now: int | None) -> dict[str, object]:
    """With its time on the server's clock, no verdict but the server's, and no host's name."""
    if len(json.dumps(sent, separators=(",", ":"))) > MAX_ENTRY_BYTES:
        return {"id": sent["id"], "held": f"It is larger than the limit of {MAX_ENTRY_BYTES} bytes."}
    entry = {key: value for key, value in sent.items() if key not in ("held", "host")}
    at = entry.get("at")
    if isinstance(at, int) and abs(at) <= MAX_TIME:
        skew = 0 if phone_now is None or abs(now - phone_now) < _NETWORK_DELAY_MS else now - phone_now
        entry["at"] = max(0, min(at + skew, now))
    return entry


def recovery_code_of(grant: KeyRow) -> str | None:
    return None if grant.signs_for or grant.asking_phone else db.session.get_one(SheetRow, grant.sheet_id).recovery_code
