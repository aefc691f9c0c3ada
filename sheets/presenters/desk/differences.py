"""Held entries beside what the sheet says, for a host to settle."""

from dataclasses import dataclass

from sheets.desk.events.corrections import entries_that_count, in_order_to_settle
from sheets.desk.events.games import hosted_part, preview
from sheets.ledger.conflicts import describe_conflict, their_hand
from sheets.ledger.history import cell_labels, cells_of
from sheets.ledger.missed_hand import places_for_missed_hand, whole_hand_in
from sheets.ledger.rulings import effect_text
from sheets.ledger.sheet import Conflict, Sheet, hand_at
from sheets.ledger.vocabulary import EntryKind
from sheets.rules.game import Setup
from sheets.rules.hand import Hand
from sheets.rules.reading import InvalidError
from sheets.rules.words import hand_name


@dataclass(frozen=True, kw_only=True)
class Comparison:
    """One box of a hand."""

    label: str
    on_sheet: str
    other: str


@dataclass(frozen=True, kw_only=True)
class Difference:
    id: str
    title: str
    reason: str
    boxes: list[Comparison]
    """Empty unless it is about a hand."""
    effect: str
    """What counting it does, if it is a ruling."""
    obstacle: str | None
    """Why it cannot be counted, if it cannot."""
    may_be_missed: bool
    """It is a whole hand, which the sheet may have skipped."""


def differences_on(sheet: Sheet) -> list[Difference]:
    return [_difference(sheet, conflict) for conflict in in_order_to_settle(sheet)]


def _difference(sheet: Sheet, conflict: Conflict) -> Difference:
    setup = sheet.play.game.setup
    number = conflict.entry.hand if conflict.entry else None
    other = their_hand(sheet, conflict)
    if number and other:
        title = hand_name(setup, number)
        boxes = _compared(setup, hand_at(sheet.play, number), other)
    else:
        title = f"Not counted: {describe_conflict(sheet, conflict)}"
        boxes = []
    effect, obstacle = _tried_out(sheet, conflict)
    return Difference(
        id=conflict.id,
        title=title,
        reason=conflict.reason,
        boxes=boxes,
        effect=effect,
        obstacle=obstacle,
        may_be_missed=bool(whole_hand_in(conflict)) and number in places_for_missed_hand(sheet),
    )


def _tried_out(sheet: Sheet, conflict: Conflict) -> tuple[str, str | None]:
    """A difference's effect and its obstacle."""
    if conflict.entry is None:
        return "", "It could not be read."
    try:
        after = preview(sheet, "A host", entries_that_count(sheet, conflict.id))
    except InvalidError as error:
        return "", str(error)
    if conflict.entry.kind is EntryKind.RULING:
        return effect_text(after.play.game.setup, hosted_part(after).rulings[-1]), None
    return "", None


def _compared(setup: Setup, on_sheet: Hand, other: Hand) -> list[Comparison]:
    ours = cells_of(on_sheet)
    theirs = cells_of(other)
    return [
        Comparison(label=label, on_sheet=ours.get(cell, "–"), other=theirs.get(cell, "–"))
        for cell, label in cell_labels(setup).items()
        if cell in ours or cell in theirs
    ]
