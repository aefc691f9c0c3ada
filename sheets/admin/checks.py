"""Replaying what is stored, to find whether it still comes to what was signed and accepted."""

import json
from collections.abc import Mapping
from typing import Any

from sheets.events.summaries import as_stored
from sheets.ledger.replay import take
from sheets.ledger.sheet import Sheet
from sheets.store.chain import next_link
from sheets.store.event_models import ScheduledGame
from sheets.store.log import cursor_at
from sheets.store.queries.games import game_with_sheet
from sheets.store.queries.sheets import all_sheet_ids, entry_rows
from sheets.store.queries.summaries import current_summary
from sheets.store.queries.tournaments import match_of
from sheets.store.vocabulary import GameState
from sheets.tournaments.results import score_of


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
    if game and (fault := fault_in_game(game, sheet)):
        return fault
    if current_summary(sheet_id) not in (None, as_stored(sheet_id, cursor, sheet)):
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


def fault_in_game(game: ScheduledGame, sheet: Sheet) -> str | None:
    hosted = sheet.hosted
    if hosted is None:
        return "it is not the sheet of a game in an event"
    if game.state.counts and bool(hosted.accepted) != (game.state is GameState.ACCEPTED):
        return f"its game is stored as {game.state}, and the sheet says otherwise"
    match = match_of(game.id)
    if match is None or match.overturned or match.stands_despite:
        return None
    score = score_of(match, sheet)
    stored = (match.decided, match.winner_id, (match.first_points, match.second_points))
    if score and stored != (True, score.winner, score.points):
        return f"{match.tournament.name} has another result for it"
    return None
