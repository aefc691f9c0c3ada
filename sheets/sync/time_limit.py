"""In an event, the server calls time for a table whose phone does not, or takes its call back."""

from collections.abc import Mapping

from sheets.ledger.entries import VERSION
from sheets.ledger.hand_ids import id_at
from sheets.ledger.hosted import clock_ends_at
from sheets.ledger.kinds import KINDS
from sheets.ledger.play import last_hand_if_time_called
from sheets.ledger.sheet import Sheet
from sheets.ledger.timing import table_time_call
from sheets.ledger.vocabulary import EntryKind, When

THE_CLOCK = "The clock"
"""Stands in a host's place on what the server writes by itself."""

_KINDS_OF_PLAY = [name for name, kind in KINDS.items() if kind.when is When.UNTIL_SIGNED and name is not EntryKind.TIME]


def call_due_before(sheet: Sheet, entry: Mapping[str, object]) -> dict[str, object] | None:
    """The call to put before a phone's entry, if that was written after the clock ran out with time not called."""
    ends_at = clock_ends_at(sheet.hosted.clock) if sheet.hosted else None
    at = entry.get("at")
    if ends_at is None or not isinstance(at, int) or at <= ends_at or entry.get("kind") not in _KINDS_OF_PLAY:
        return None
    play = sheet.play
    if play.result.outcome or play.result.tied_at or play.game.time_called_after is not None:
        return None
    return _call(at=ends_at, after=None)


def call_to_put_back(before: Sheet, after: Sheet, entry: Mapping[str, object]) -> dict[str, object] | None:
    """The call to put after a phone's Undo, if that lifted the time call or changed which hand is the last."""
    last_hand = before.play.game.time_called_after
    at = entry.get("at")
    if not before.hosted or last_hand is None or entry.get("kind") != EntryKind.UNDO or not isinstance(at, int):
        return None
    last_now = after.play.game.time_called_after
    if last_now is not None and id_at(after.play, last_now) == id_at(before.play, last_hand):
        return None
    hosts_call = before.hosted.time_call
    if hosts_call and at <= hosts_call.at:
        return None  # Taken back in time, and only sent late.
    own_call = table_time_call(before)
    if own_call and not after.play.result.outcome and last_hand_if_time_called(after.play) == last_hand:
        # With the hand left open, the board asks a host about any that the table goes on to play.
        return _call(at=min(own_call.at, at), after=None)
    return _call(at=at, after=last_hand)


def _call(at: int, after: int | None) -> dict[str, object]:
    return {"v": VERSION, "kind": EntryKind.CALL_TIME, "at": at, "host": THE_CLOCK, "after": after}
