"""Replaying what is stored, to find whether it still comes to what was signed and accepted."""

import json
from collections.abc import Mapping
from typing import Any

from sheets.desk.events.aligning import misfiled_games
from sheets.desk.events.summaries import as_stored
from sheets.desk.events.weekends import replay, row_of
from sheets.ledger.replay import take
from sheets.ledger.sheet import Sheet
from sheets.store.chain import next_link
from sheets.store.event_models import Event
from sheets.store.log import cursor_at
from sheets.store.queries.decisions import first_altered
from sheets.store.queries.events import all_events
from sheets.store.queries.games import game_with_sheet
from sheets.store.queries.sheets import all_sheet_ids, entry_rows
from sheets.store.queries.summaries import current_summary
from sheets.weekend.changes import title_of


class DamagedSheetError(Exception):
    """The message says which entry is at fault, and how."""


def check_sheets() -> dict[str, str | None]:
    """What is wrong with each sheet, by its id."""
    return {sheet_id: _fault_in_sheet(sheet_id) for sheet_id in all_sheet_ids()}


def _fault_in_sheet(sheet_id: str) -> str | None:
    try:
        sheet, cursor = checked_sheet(sheet_id)
    except DamagedSheetError as error:
        return str(error)
    game = game_with_sheet(sheet_id)
    if game and not sheet.hosted:
        return "it is not the sheet of a game in an event"
    if game and current_summary(sheet_id) not in (None, as_stored(sheet_id, cursor, sheet)):
        return "lists and exports have another result for it"
    return None


def checked_sheet(sheet_id: str) -> tuple[Sheet, str]:
    """The sheet, replayed afresh from its stored rows, and the cursor at its end. Raises DamagedSheetError.

    Signatures and acceptances carry the result that they saw, so one that no longer fits it is caught here.
    """
    sheet = None
    chain = ""
    rows = entry_rows(sheet_id)
    for position, row in enumerate(rows, 1):
        chain = next_link(chain, row["body"])
        if (row["position"], row["chain"]) != (position, chain):
            raise DamagedSheetError(f"entry {position} is missing, or was changed after it was stored")
        entry = _entry_in(row)
        if entry is None:
            raise DamagedSheetError(f"entry {position} cannot be read")
        sheet, held = take(sheet, entry)
        if sheet is None or (held and not entry.get("held")):
            raise DamagedSheetError(f"entry {position} counted when it was stored, and does not now: {held}")
    if sheet is None:
        raise DamagedSheetError("it has no entries")
    return sheet, cursor_at(len(rows), chain)


def _entry_in(row: Mapping[Any, Any]) -> dict[str, object] | None:
    try:
        entry = json.loads(row["body"])
    except (ValueError, RecursionError):
        return None
    return entry if isinstance(entry, dict) and entry.get("id") == row["entry_id"] else None


def check_events() -> dict[str, str]:
    """Says what is wrong with each event that has a fault, by its name."""
    return {event.name: fault for event in all_events() if (fault := fault_in_event(event))}


def fault_in_event(event: Event) -> str | None:
    """Only decisions are stored, so all else is right if they are as they were made, and its copies agree."""
    if altered := first_altered(event.id):
        return f"a decision is missing, or was changed after it was stored, at or before: {altered.host} {altered.did}"
    if misfiled := misfiled_games(replay(event.id)):
        game = misfiled[0]
        return f"{title_of(game)} is stored as {row_of(game).state}, and is {game.state}"
    return None
