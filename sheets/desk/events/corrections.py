"""Putting a sheet right, short of a ruling: its differences, and which phone keeps it."""

from sheets.common.errors import require_confirmation
from sheets.desk.events.games import NewEntry, hosted_part, new_entry, sheet_of, write_as_host
from sheets.desk.events.renaming import change_setup
from sheets.ledger.conflicts import their_hand
from sheets.ledger.kinds import KINDS
from sheets.ledger.rulings import first_id_of
from sheets.ledger.sheet import Conflict, Entry, Sheet, is_locked
from sheets.ledger.signing import statement_of
from sheets.ledger.vocabulary import EntryKind, When
from sheets.rules.gamefile import read_setup, write_hand
from sheets.rules.hand import without_rulings
from sheets.rules.reading import InvalidError
from sheets.rules.settings import MAX_HANDS
from sheets.store.event_models import ScheduledGame

REOPENING_WARNING = "Counting this reopens the sheet and voids its signatures. Both teams must sign again."


def set_conflict_aside(game: ScheduledGame, host: str, conflict_id: str) -> None:
    write_as_host(game, host, new_entry(EntryKind.SETTLE, target=conflict_id))


def count_conflict(game: ScheduledGame, host: str, conflict_id: str, confirmation: str = "") -> None:
    """Makes the sheet say what a held entry says. If that takes reopening it, the host is asked first."""
    sheet = sheet_of(game)
    entries = entries_that_count(sheet, conflict_id)
    if entries[-1].kind is EntryKind.SUBSTITUTE:
        raise InvalidError("Seat a substitute from the roster instead.")
    if len(entries) > 1:
        require_confirmation([REOPENING_WARNING], confirmation)
    if entries[-1].kind is EntryKind.SETUP:
        change_setup(game, host, read_setup(entries[-1].fields), confirmation)
    else:
        write_as_host(game, host, *entries)


def in_order_to_settle(sheet: Sheet) -> list[Conflict]:
    """Rulings first, since one may reopen the game for the hands; signatures last, since they need all the hands."""

    def order(conflict: Conflict) -> int:
        entry = conflict.entry
        if entry and entry.kind is EntryKind.RULING:
            return 0
        return entry.hand if entry and entry.hand else MAX_HANDS + 1

    return sorted(sheet.conflicts, key=order)


def entries_that_count(sheet: Sheet, conflict_id: str) -> list[NewEntry]:
    """What a host writes to count a difference, after a reopening if it needs one."""
    entry = _entry_that_counts(sheet, conflict_id)
    # A change of names has warnings of its own, so the host reopens the sheet for it separately.
    if is_locked(sheet) and KINDS[entry.kind].when is When.UNTIL_SIGNED and entry.kind is not EntryKind.SETUP:
        return [new_entry(EntryKind.REOPEN), entry]
    return [entry]


def _entry_that_counts(sheet: Sheet, conflict_id: str) -> NewEntry:
    conflict = next((conflict for conflict in sheet.conflicts if conflict.id == conflict_id), None)
    if conflict is None or conflict.entry is None:
        raise InvalidError("There is no such difference to settle.")
    if hand := their_hand(sheet, conflict):
        return new_entry(EntryKind.CORRECT, hand=conflict.entry.hand, to=write_hand(without_rulings(hand)))
    if conflict.entry.kind is EntryKind.RULING:
        return _ruling_again(sheet, conflict.entry)
    if conflict.entry.kind is EntryKind.SIGN and conflict.entry.fields["statement"] != statement_of(sheet.play):
        raise InvalidError("That signature was given for another score.")
    return new_entry(conflict.entry.kind, **conflict.entry.fields)


def _ruling_again(sheet: Sheet, lost: Entry) -> NewEntry:
    """It names the lost ruling. One that it mends may have been lost too, and counted under a new id."""
    fields = dict(lost.fields)
    for ruling in hosted_part(sheet).rulings:
        if ruling.first_id == lost.fields["mends"]:
            fields["mends"] = ruling.id
    return new_entry(EntryKind.RULING, pen=first_id_of(lost), **fields)


def hand_pen_over(game: ScheduledGame, host: str, phone: str | None) -> None:
    """With no `phone`, the pen is free for the first that writes."""
    write_as_host(game, host, new_entry(EntryKind.HAND_OVER, to=phone))


def keep_pen(game: ScheduledGame, host: str) -> None:
    """Refuses a request for the pen, or approves a takeover."""
    write_as_host(game, host, new_entry(EntryKind.KEEP_PEN))
