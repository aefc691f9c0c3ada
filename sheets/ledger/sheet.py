"""An entry, and the sheet that a list of entries comes to."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from sheets.ledger.hosted import Hosted
from sheets.ledger.vocabulary import EntryKind, MarkKind
from sheets.rules.game import Game, Result
from sheets.rules.hand import Hand
from sheets.rules.reading import InvalidError
from sheets.rules.seats import Seat


@dataclass(frozen=True, slots=True)
class Entry:
    """One thing that a phone or a host wrote. Entries are only ever added, never changed."""

    id: str
    kind: EntryKind
    at: int
    """Milliseconds since 1970. Shown, but never used for order."""
    pen: str | None
    """The id of the start or pen entry that was in force on the writer's phone."""
    phone: str | None
    host: str | None
    """The host who wrote it. The server sets it, and never takes it from a phone."""
    fields: Mapping[str, object]
    hand: int | None
    """Its hand's row. As stored, an entry has the hand's id instead (hand_ids.py)."""
    values: Hand | None
    """What an entry about a hand writes into it."""


@dataclass(frozen=True)
class Mark:
    """A player who bid out of turn, reneged or misbid. It changes no score."""

    hand: int
    seat: Seat
    what: MarkKind


@dataclass(frozen=True)
class Missed:
    """A hand that was put in late."""

    id: int
    row: int
    at: int


@dataclass(frozen=True)
class Play:
    """The part of a sheet that Undo puts back."""

    game: Game
    current: Hand
    marks: tuple[Mark, ...] = ()
    missed: tuple[Missed, ...] = ()

    @property
    def result(self) -> Result:
        return self.game.result


@dataclass(frozen=True, slots=True)
class Step:
    """An entry that can be undone, and the play that Undo would put back."""

    entry: Entry
    before: Play


@dataclass(frozen=True, slots=True)
class Struck:
    """A value that was replaced, and stays visible."""

    hand: int
    cell: str
    was: str
    by: EntryKind
    """The kind of entry that replaced it."""
    at: int
    entry_id: str
    undone: bool = False
    """That entry has been taken back."""
    moved: bool = False
    """It is from a run of corrections, by which earlier releases moved hands down for a missed one."""


@dataclass(frozen=True)
class Note:
    at: int
    text: str
    hand: int | None = None
    """The row of the hand that its text names last."""


@dataclass(frozen=True)
class Signature:
    id: str
    seat: Seat
    name: str
    at: int
    typed: str | None
    strokes: tuple[tuple[int, ...], ...]
    statement: Mapping[str, Any]
    own_phone: bool
    """It is known to have been made on a phone that was not keeping the score."""
    voided_at: int | None = None


@dataclass(frozen=True)
class Draft:
    """What a run of held entries says about a hand, up to and including the entry `id`."""

    id: str
    values: Hand


@dataclass(frozen=True)
class Conflict:
    """Held entries that a person has yet to look at: one phone's version of a hand, or a single other entry."""

    id: str
    reason: str
    entry: Entry | None
    """The first of them; None if it could not be read."""
    drafts: tuple[Draft, ...] = ()
    summary: str = ""
    """What to call it, if it is not about a hand."""


@dataclass(frozen=True)
class Sheet:
    play: Play
    zone: str
    started_at: int
    pen: str
    """The id of the entry that gave the scorekeeper the right to write."""
    pen_phone: str | None
    """None while the pen is free for the first phone that writes."""
    steps: tuple[Step, ...] = ()
    struck: tuple[Struck, ...] = ()
    notes: tuple[Note, ...] = ()
    signatures: tuple[Signature, ...] = ()
    conflicts: tuple[Conflict, ...] = ()
    time_was_called: bool = False
    """Stays true when a table plays on, so that a clock that has run out does not call time again."""
    hosted: Hosted | None = None
    log: tuple[Mapping[str, Any], ...] = field(default=(), compare=False, repr=False)
    """Every entry so far, as it is stored, for a revision to replay."""


def hand_values(entry: Entry) -> tuple[int, Hand]:
    """The number of the hand that an entry is about, and what it writes there."""
    if entry.hand is None or entry.values is None:
        raise TypeError(f"A {entry.kind} entry is not about a hand.")
    return entry.hand, entry.values


def hosted_part(sheet: Sheet) -> Hosted:
    if sheet.hosted is None:
        raise InvalidError("This game is not part of an event.")
    return sheet.hosted


def current_number(play: Play) -> int:
    """The number of the hand in play, counted from 1 and without any hands played on paper."""
    return len(play.game.hands) + 1


def hand_at(play: Play, number: int) -> Hand:
    if number < current_number(play):
        return play.game.hands[number - 1]
    return play.current if number == current_number(play) else Hand()


def standing_signatures(sheet: Sheet) -> list[Signature]:
    return [signature for signature in sheet.signatures if signature.voided_at is None]


def is_locked(sheet: Sheet) -> bool:
    return bool(standing_signatures(sheet) or (sheet.hosted and sheet.hosted.certified))
