"""A hand keeps its id for good, and its row only until a missed hand is put in above it.

Entries name hands by id, so one that was written out of reach still finds its hand. Hands that are written as they are
dealt have the ids 1, 2, 3 and so on. One that is put in late has a random id, too large to be one of those.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from sheets.ledger.hosted import Hosted
from sheets.ledger.sheet import Entry, Note, Play, Sheet
from sheets.rules.game import Setup
from sheets.rules.reading import InvalidError
from sheets.rules.words import hand_name

LEAST_MISSED_ID = 1000
MOST_MISSED_ID = 999_999_999
_FIELDS_THAT_NAME_A_HAND = ("hand", "about", "after", "before", "first", "back")

Move = Callable[[int], int]


def row_of(play: Play, hand_id: int) -> int:
    row = hand_id
    for missed in sorted(play.missed, key=lambda missed: missed.row):
        if missed.id == hand_id:
            return missed.row
        if missed.row <= row:
            row += 1
    return row


def id_at(play: Play, row: int) -> int:
    dealt = row - sum(missed.row < row for missed in play.missed)
    return next((missed.id for missed in play.missed if missed.row == row), dealt)


def with_rows(play: Play, stored: Mapping[str, object]) -> Mapping[str, object]:
    """Turns the ids in a stored entry into the rows that those hands have now."""
    return _renamed(stored, partial(row_of, play)) if play.missed else stored


def with_ids(play: Play, fields: Mapping[str, object]) -> Mapping[str, object]:
    """Turns the rows in an entry that is about to be written into ids."""
    return _renamed(fields, partial(id_at, play)) if play.missed else fields


def _renamed(fields: Mapping[str, object], rename: Move) -> dict[str, object]:
    renamed = dict(fields)
    for name in _FIELDS_THAT_NAME_A_HAND:
        number = fields.get(name)
        if type(number) is int:
            renamed[name] = rename(number)
    return renamed


def moved(sheet: Sheet, move: Move) -> Sheet:
    """Moves all that belongs to each hand to its new row. The caller moves the hands' own figures."""
    play = sheet.play
    return replace(
        sheet,
        play=replace(
            play,
            game=replace(play.game, time_called_after=_if_any(play.game.time_called_after, move)),
            marks=tuple(replace(mark, hand=move(mark.hand)) for mark in play.marks),
            missed=tuple(replace(missed, row=move(missed.row)) for missed in play.missed),
        ),
        steps=tuple(replace(step, entry=_entry_moved(step.entry, move)) for step in sheet.steps),
        struck=tuple(replace(struck, hand=move(struck.hand)) for struck in sheet.struck),
        notes=tuple(_note_moved(note, play.game.setup, move) for note in sheet.notes),
        conflicts=tuple(replace(held, entry=held.entry and _entry_moved(held.entry, move)) for held in sheet.conflicts),
        hosted=sheet.hosted and _hosted_moved(sheet.hosted, move),
    )


def _if_any(row: int | None, move: Move) -> int | None:
    return None if row is None else move(row)


def _entry_moved(entry: Entry, move: Move) -> Entry:
    return replace(entry, hand=_if_any(entry.hand, move), fields=_renamed(entry.fields, move))


def _note_moved(note: Note, setup: Setup, move: Move) -> Note:
    if note.hand is None:
        return note
    # Without its first letter, which may or may not be a capital.
    before, _, after = note.text.rpartition(hand_name(setup, note.hand)[1:])
    return Note(at=note.at, text=before + hand_name(setup, move(note.hand))[1:] + after, hand=move(note.hand))


def _hosted_moved(hosted: Hosted, move: Move) -> Hosted:
    call = hosted.time_call
    return replace(
        hosted,
        rulings=tuple(replace(ruling, hand=_if_any(ruling.hand, move)) for ruling in hosted.rulings),
        time_call=call and replace(call, after=move(call.after)),
        absences=tuple(
            replace(absence, first_hand=_if_any(absence.first_hand, move), back_hand=_if_any(absence.back_hand, move))
            for absence in hosted.absences
        ),
    )


def without_missed(sheet: Sheet, hand_id: object) -> Sheet:
    """Moves everything back up, for an Undo of a hand that was put in."""
    row = next(missed.row for missed in sheet.play.missed if missed.id == hand_id)
    if any(ruling.hand == row for ruling in (sheet.hosted.rulings if sheet.hosted else ())):
        raise InvalidError("A host has ruled on that hand, so it stays.")
    others = tuple(struck for struck in sheet.struck if struck.hand != row)
    return moved(replace(sheet, struck=others), lambda other: other - 1 if other > row else other)
