"""A host puts in a hand that a table played, but that never reached the sheet."""

import secrets

from sheets.common.errors import require_confirmation
from sheets.desk.events.corrections import REOPENING_WARNING
from sheets.desk.events.games import NewEntry, new_entry, preview, sheet_of, write_as_host
from sheets.desk.events.paper.paper_result import reopening
from sheets.ledger.hand_ids import LEAST_MISSED_ID, MOST_MISSED_ID
from sheets.ledger.missed_hand import describe_insertion, whole_hand_in
from sheets.ledger.sheet import is_locked
from sheets.ledger.vocabulary import EntryKind
from sheets.rules.gamefile import write_hand
from sheets.rules.hand import Hand
from sheets.rules.reading import InvalidError
from sheets.store.event_models import ScheduledGame


def put_in(game: ScheduledGame, host: str, number: int, missed: Hand, confirmation: str) -> None:
    """Says first what it will do."""
    before = sheet_of(game)
    entry = _putting_in(number, missed)
    require_confirmation(describe_insertion(before, preview(before, host, [entry]), number), confirmation)
    write_as_host(game, host, entry)


def put_in_other(game: ScheduledGame, host: str, conflict_id: str, confirmation: str) -> None:
    """Puts another phone's hand in above the one that the sheet has in its row, since both were played."""
    sheet = sheet_of(game)
    for conflict in sheet.conflicts:
        if conflict.id == conflict_id and conflict.entry and conflict.entry.hand and (hand := whole_hand_in(conflict)):
            require_confirmation([REOPENING_WARNING] if is_locked(sheet) else [], confirmation)
            write_as_host(game, host, *reopening(sheet), _putting_in(conflict.entry.hand, hand, settles=conflict_id))
            return
    raise InvalidError("There is no such hand to put in.")


def _putting_in(number: int, hand: Hand, settles: str | None = None) -> NewEntry:
    hand_id = LEAST_MISSED_ID + secrets.randbelow(MOST_MISSED_ID - LEAST_MISSED_ID)
    return new_entry(EntryKind.PUT_IN, before=number, hand_id=hand_id, to=write_hand(hand), settles=settles)
