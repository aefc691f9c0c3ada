"""An event's log as the public sees it: who signed and when, but not what they drew or typed."""

from dataclasses import replace
from typing import Any

from sqlalchemy import Connection

from sheets.ledger.vocabulary import EntryKind
from sheets.store.log import Tail
from sheets.store.sheet_status import SheetStatus
from sheets.sync.record import sheet_at

IN_PLACE_OF_INK = "Signed"


def without_ink(news: Tail, connection: Connection, status: SheetStatus) -> Tail:
    """A game at home is left as it is: its link is its players' own."""
    has_signatures = any(entry.get("kind") == EntryKind.SIGN for entry in news.entries)
    if not (has_signatures and sheet_at(connection, status.sheet_id, status.cursor).hosted):
        return news
    return replace(news, entries=[_shown(entry) for entry in news.entries])


def _shown(entry: dict[str, Any]) -> dict[str, Any]:
    if entry.get("kind") != EntryKind.SIGN:
        return entry
    return {**entry, "typed": IN_PLACE_OF_INK, "strokes": None}
