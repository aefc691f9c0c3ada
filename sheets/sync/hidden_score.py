"""The log as an asking key sees it at a table that wants no kibitzers.

A phone must replay a log to ask for the score, and it sends an entry again until the log lists its id. So each entry
keeps its place and its id, and all but those that say who is playing and who keeps the score are blank.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from sheets.common.codes import digest_of
from sheets.ledger.entries import VERSION
from sheets.ledger.vocabulary import EntryKind
from sheets.store.log import Tail, cursor_at, position_of

_ABOUT_THE_PEN = (EntryKind.PEN, EntryKind.HAND_OVER, EntryKind.KEEP_PEN)
_ABOUT_THE_PLAYERS = (EntryKind.START, EntryKind.SETUP, EntryKind.HOSTED)
_SCORE_FROM_PAPER = ("start", "paper_hands")


def blank(entry_id: object, reason: str) -> dict[str, Any]:
    """Makes an entry that has nothing but an id. A held `keep-pen` changes nothing, and is shown nowhere."""
    return {"id": entry_id, "v": VERSION, "kind": EntryKind.KEEP_PEN, "at": 0, "held": reason}


def without_score(log: Sequence[Mapping[str, Any]], cursor: str) -> Tail:
    """What is new since `cursor`; everything, if the cursor is not one of these."""
    start = position_of(cursor) if _is_in_step(log, cursor) else 0
    return Tail(start=start, entries=[_shown(entry) for entry in log[start:]], cursor=_cursor_after(log))


def _is_in_step(log: Sequence[Mapping[str, Any]], cursor: str) -> bool:
    known = log[: position_of(cursor)]
    return bool(known) and cursor == _cursor_after(known)


def _cursor_after(log: Sequence[Mapping[str, Any]]) -> str:
    """Not the log's own, from whose digest a bid could be guessed. So a phone that is given the score starts afresh."""
    return cursor_at(len(log), f"hidden{digest_of(log[-1]['id'])[:16]}")


def _shown(entry: Mapping[str, Any]) -> dict[str, Any]:
    kind = entry.get("kind")
    if kind in _ABOUT_THE_PEN or (kind in _ABOUT_THE_PLAYERS and not entry.get("held")):
        return {name: value for name, value in entry.items() if name not in _SCORE_FROM_PAPER}
    return blank(entry["id"], "This table has asked for no kibitzers.")
