"""What the columns of a list of players can hold."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from sheets.files.grid import Row
from sheets.rules.reading import InvalidError

FIELDS = {
    "name": "Name",
    "first": "First name",
    "last": "Last name",
    "nickname": "Nickname",
    "partner": "Partner",
    "partner_last": "Partner's last name",
    "guest": "Guest?",
}

YES = re.compile(r"y|yes|true|t|1|x|✓|✔|☑|checked|on", re.IGNORECASE)
NO = re.compile(r"n|no|false|f|0|☐|unchecked|off|[-–—]|n/a|", re.IGNORECASE)
GUEST = re.compile(r"\b(guests?|spectators?|visitors?|kibitzers?|(non|not)[ -]?play\w*)\b", re.IGNORECASE)
PLAYER = re.compile(r"\b(players?|playing|competitor)\b", re.IGNORECASE)


class UnclearColumnsError(InvalidError):
    """A person can say which column is which."""


@dataclass(frozen=True)
class Layout:
    columns: dict[str, int]
    """By the keys of FIELDS."""
    first_row: int
    heading: Row | None = None
    chosen: bool = False
    """By a person, who has seen the rows, so nothing about them is in doubt."""


def is_guest(cell: str, heading: str = "guest") -> bool | None:
    """None if it says neither. Under a heading like "Playing?", yes means a player."""
    if YES.fullmatch(cell) or NO.fullmatch(cell):
        inverted = bool(PLAYER.search(heading)) and not GUEST.search(heading)
        return bool(cell) and bool(YES.fullmatch(cell)) != inverted
    guest, player = GUEST.search(cell), PLAYER.search(GUEST.sub("", cell))
    return None if not guest and not player else not player


def filled_columns(rows: Sequence[Row]) -> list[int]:
    return sorted({column for row in rows for column, cell in enumerate(row.cells) if cell})


def worded_columns(rows: Sequence[Row]) -> list[int]:
    """Not those of numbers, dates or addresses for mail."""
    wordless = re.compile(r"[\d\W]*(\d[T ][\d:. ]+([AP]M|Z)?[\d\W]*)?|\S+@\S+\.\S+", re.IGNORECASE)
    filled = filled_columns(rows)
    return [each for each in filled if share(rows, each, lambda cell: not wordless.fullmatch(cell[:80])) > 0.4]


def share(rows: Sequence[Row], column: int, test: Callable[[str], bool]) -> float:
    """Of the cells that are filled."""
    cells = [row.cell(column) for row in rows if row.cell(column)]
    return sum(map(test, cells)) / len(cells) if cells else 0
