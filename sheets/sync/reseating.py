"""Keeping an absence with its player when players change seats.

The ledger ties an absence to a seat, and stored sheets depend on that. So whoever writes a change of seats
follows it with entries that end the absence in the old seat, and begin it in the new.
"""

from collections.abc import Sequence
from dataclasses import replace

from sheets.ledger.absences import away_now
from sheets.ledger.hosted import Absence
from sheets.ledger.sheet import Sheet, current_number
from sheets.ledger.vocabulary import EntryKind
from sheets.rules.reading import InvalidError
from sheets.rules.seats import SEATS, Seat

Fields = dict[str, object]
"""An entry without its id, its version and its writer."""


def entries_to_follow(before: Sheet, after: Sheet) -> list[Fields]:
    """Raises InvalidError if the change would give a substitute's hands to somebody else."""
    if not (before.hosted and before.hosted.absences):
        return []
    moves = _moves(before, after)
    for absence in before.hosted.absences:
        if absence.seat in moves and _has_played(before, absence):
            raise InvalidError(f"{absence.substitute} has played as a substitute, so those seats cannot be changed.")
    moved = [absence for absence in away_now(before) if absence.seat in moves]
    endings: list[Fields] = [{"kind": EntryKind.BACK, "seat": absence.seat} for absence in moved]
    return [*endings, *entries_of_absences([replace(absence, seat=moves[absence.seat]) for absence in moved])]


def entries_of_absences(absences: Sequence[Absence]) -> list[Fields]:
    """Gives what begins the same absences afresh. Empty seats come first, as none can follow a partner's absence."""
    return [
        {"kind": EntryKind.SAT_IN, "seat": absence.seat, "name": absence.substitute}
        if absence.substitute
        else {"kind": EntryKind.AWAY, "seat": absence.seat, "at": absence.at}
        for absence in sorted(absences, key=lambda absence: absence.substitute is not None)
    ]


def _moves(before: Sheet, after: Sheet) -> dict[Seat, Seat]:
    """The new seat of each player who has moved, by the old."""
    old = before.play.game.setup.players
    new = after.play.game.setup.players
    changed = [seat for seat in SEATS if old[seat] != new[seat]]
    return {left: taken for left in changed for taken in changed if old[left] == new[taken]}


def _has_played(sheet: Sheet, absence: Absence) -> bool:
    """Whether its substitute has finished a hand."""
    return absence.first_hand is not None and absence.first_hand < (absence.back_hand or current_number(sheet.play))
