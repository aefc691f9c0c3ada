"""What a clause of the rules is. rule_book.py has them all."""

from dataclasses import dataclass
from enum import Enum, auto


class Whom(Enum):
    """Whom a likely ruling concerns."""

    ANYONE = auto()
    """The host may name someone."""
    SOMEONE = auto()
    """The host must say: a player, a team, or the whole table."""
    EACH = auto()
    """It is offered once for each player, whose name fills its {name}."""


@dataclass(frozen=True)
class Verdict:
    """A likely ruling that changes no figure. Its sentence goes on the sheet, which is public."""

    key: str
    label: str
    sentence: str
    whom: Whom = Whom.ANYONE


@dataclass(frozen=True, kw_only=True)
class Clause:
    key: str
    """Rulings are stored under it, so it never changes."""
    title: str
    text: str
    """With blanks for settings, as `fill_in` takes them."""
    standing: str = "book"
    """A setting's `Standing`, or "house" for a club's own."""
    words: str = ""
    """What players call it, for searches."""
    needs: str = ""
    """A setting that must be on."""
    unless: tuple[str, ...] = ()
    """Settings that take its place when they are on, and topics on which a club's own words do."""
    kind: str = "rules"
    """The kind of dispute that it settles."""
    verdicts: tuple[Verdict, ...] = ()
    is_for_events: bool = False
