"""Conflicts: entries that could not be applied, and are held until a person settles them.

Nothing that an old phone sends late is applied, even where the sheet is blank: it could race with what the new phone
has not sent yet. Each phone's held entries are laid over the sheet's hand, and are a conflict only if that changes it.
Signatures are the exception, since their statement ties them to the score.
"""

from collections.abc import Callable
from dataclasses import replace

from sheets.ledger.history import cell_labels, cells_of, with_note
from sheets.ledger.play import overlay
from sheets.ledger.sheet import Conflict, Draft, Entry, Sheet, hand_at
from sheets.ledger.vocabulary import EntryKind
from sheets.rules.hand import Hand
from sheets.rules.reading import InvalidError
from sheets.rules.words import hand_name

RedundancyTest = Callable[[Sheet, Conflict], bool]


def hold(sheet: Sheet, conflict: Conflict, is_redundant: RedundancyTest) -> Sheet:
    """Adds the conflict for a newly held entry, or folds that entry into an earlier conflict.

    The game is unchanged, so only the conflict that is new or has changed can turn out to be redundant.
    """
    entry = conflict.entry
    if entry and entry.values:
        place = _place_of_drafts(sheet.conflicts, entry)
        if place is None:
            conflict = _with_draft(conflict, entry, entry.values)
        else:
            conflict = _with_draft(sheet.conflicts[place], entry, entry.values)
            sheet = _replaced_at(sheet, place, ())
    elif entry and entry.kind is EntryKind.PEN and entry.pen == sheet.pen and sheet.hosted:
        # In an event, a takeover that the server held is a request to the scorekeeper.
        return replace(sheet, hosted=replace(sheet.hosted, pen_asked_by=entry.phone))
    elif entry and entry.kind is EntryKind.UNDO:
        place = _place_of_latest(sheet.conflicts, entry.fields["target"])
        if place is not None:
            return _with_latest_undone(sheet, place, is_redundant)
    elif entry and entry.kind is EntryKind.PAPER_TOTALS:
        # It corrected, or took back, any result that is held from before it.
        others = (other for other in sheet.conflicts if not (other.entry and other.entry.kind is entry.kind))
        sheet = replace(sheet, conflicts=tuple(others))
    if is_redundant(sheet, conflict):
        return sheet
    return replace(sheet, conflicts=(*sheet.conflicts, conflict))


def _place_of_drafts(conflicts: tuple[Conflict, ...], entry: Entry) -> int | None:
    """All that one phone wrote in one hand makes a single conflict."""
    for place, conflict in enumerate(conflicts):
        first = conflict.entry
        if first and first.pen == entry.pen and first.hand == entry.hand:
            return place
    return None


def _with_draft(conflict: Conflict, entry: Entry, values: Hand) -> Conflict:
    if conflict.drafts and entry.kind is not EntryKind.CORRECT:
        values = overlay(conflict.drafts[-1].values, values)
    return replace(conflict, drafts=(*conflict.drafts, Draft(id=entry.id, values=values)))


def _place_of_latest(conflicts: tuple[Conflict, ...], entry_id: object) -> int | None:
    """Of the conflict whose latest held entry is this one."""
    for place, conflict in enumerate(conflicts):
        latest = conflict.drafts[-1] if conflict.drafts else conflict
        if latest.id == entry_id:
            return place
    return None


def _with_latest_undone(sheet: Sheet, place: int, is_redundant: RedundancyTest) -> Sheet:
    conflict = sheet.conflicts[place]
    shorter = replace(conflict, drafts=conflict.drafts[:-1])
    if not shorter.drafts or is_redundant(sheet, shorter):
        return _replaced_at(sheet, place, ())
    return _replaced_at(sheet, place, (shorter,))


def _replaced_at(sheet: Sheet, place: int, conflicts: tuple[Conflict, ...]) -> Sheet:
    return replace(sheet, conflicts=sheet.conflicts[:place] + conflicts + sheet.conflicts[place + 1 :])


def their_hand(sheet: Sheet, conflict: Conflict) -> Hand | None:
    """The hand as it would stand with the held values written in."""
    if conflict.entry is None or conflict.entry.hand is None:
        return None
    return overlay(hand_at(sheet.play, conflict.entry.hand), conflict.drafts[-1].values)


def describe_conflict(sheet: Sheet, conflict: Conflict) -> str:
    """What was held, such as "time called" or "Hand 2 with Ann's bid 4"."""
    if conflict.entry and conflict.entry.kind is EntryKind.UNDO:
        for step in sheet.steps:
            if step.entry.id == conflict.entry.fields["target"]:
                return f"{conflict.summary} of {_describe_step(sheet, step.entry)}"
    number = conflict.entry.hand if conflict.entry else None
    theirs = their_hand(sheet, conflict)
    if number is None or theirs is None:
        return conflict.summary
    setup = sheet.play.game.setup
    ours = cells_of(hand_at(sheet.play, number))
    labels = cell_labels(setup)
    differing = [f"{labels[cell]} {value}" for cell, value in cells_of(theirs).items() if ours.get(cell) != value]
    return f"{hand_name(setup, number)} with {', '.join(differing)}"


def _describe_step(sheet: Sheet, entry: Entry) -> str:
    if entry.hand is None or entry.values is None:
        return "the call of time" if entry.kind is EntryKind.TIME else "a change of names or rules"
    setup = sheet.play.game.setup
    hand = hand_name(setup, entry.hand).lower()
    if entry.kind is EntryKind.CORRECT:
        return f"a correction to {hand}"
    labels = cell_labels(setup)
    written = [f"{labels[cell]} {value}" for cell, value in cells_of(entry.values).items()]
    return f"{', '.join(written)} in {hand}"


def apply_settlement(sheet: Sheet, entry: Entry) -> Sheet:
    """Sets a conflict aside, leaving the score as it is."""
    for conflict in sheet.conflicts:
        if conflict.id == entry.fields["target"]:
            who = entry.host or "the scorekeeper"
            hand = conflict.entry.hand if conflict.entry else None
            sheet = with_note(sheet, entry, f"Set aside by {who}: {describe_conflict(sheet, conflict)}.", hand)
            others = tuple(other for other in sheet.conflicts if other is not conflict)
            return replace(sheet, conflicts=others)
    raise InvalidError("There is no such difference to settle.")
