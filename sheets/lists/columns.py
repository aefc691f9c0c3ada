"""What the columns of a list of players can hold."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from sheets.lists.grid import Row
from sheets.rules.reading import InvalidError


class Field(StrEnum):
    """What one column can say about a person. The import form sends these values."""

    NAME = "name"
    FIRST = "first"
    LAST = "last"
    NICKNAME = "nickname"
    PARTNER = "partner"
    """Only named: if they play, they have a row of their own."""
    SECOND = "second"
    """A partner who is signed up by this row too."""
    PARTNER_LAST = "partner_last"
    PARTNER_NICKNAME = "partner_nickname"
    TEAM = "team"
    SPARE = "spare"
    GUEST = "guest"
    STATUS = "status"


FIELDS: dict[str, str] = {
    Field.NAME: "Name, or both names",
    Field.FIRST: "First name",
    Field.LAST: "Last name",
    Field.NICKNAME: "Nickname",
    Field.SECOND: "Second player",
    Field.PARTNER: "Partner, who has a row too",
    Field.PARTNER_LAST: "Partner's last name",
    Field.PARTNER_NICKNAME: "Partner's nickname",
    Field.TEAM: "Team",
    Field.SPARE: "Another player, with no partner",
    Field.GUEST: "Guest?",
    Field.STATUS: "Cancelled?",
}
"""Every field's label."""

YES = re.compile(r"y|yes([,!.] .*)?|true|t|1|x|✓|✔|☑|checked|on", re.IGNORECASE)
NO = re.compile(r"n|no([,!.] .*)?|false|f|0|☐|unchecked|off|[-–—]|n/a|", re.IGNORECASE)
GUEST = re.compile(r"\b((guest|spectator|visitor|kibitzer|vendor|donation)s?|(non|not)[ -]?play\w*)\b", re.IGNORECASE)
PLAYER = re.compile(r"\b(players?|playing|competitor)\b", re.IGNORECASE)
_NUMBER_DATE_OR_EMAIL = re.compile(r"[\d\W]*(\d[T ][\d:. ]+([AP]M|Z)?[\d\W]*)?|\S+@\S+\.\S+", re.IGNORECASE)


class UnclearColumnsError(InvalidError):
    """The list could be read if a person said which column is which, or left out a row."""

    def __init__(self, message: str, likeliest: "Layout | None" = None, row: int | None = None) -> None:
        super().__init__(message)
        self.likeliest = likeliest
        self.row = row


@dataclass(frozen=True)
class Layout:
    """Where in a list its people are."""

    columns: dict[str, int]
    """The column, from 0, of every Field that the list has."""
    first_row: int
    heading: Row | None = None
    status: tuple[int, ...] = ()
    """The columns that say who has cancelled."""
    chosen: bool = False
    """Whether a person chose it. They have seen the rows, so nothing about those is in doubt."""

    def cell(self, row: Row, field: Field) -> str:
        """A row's cell for a field. Empty if the list has no such column."""
        return row.cell(self.columns.get(field))


def is_yes_or_no(cell: str) -> bool:
    return bool(YES.fullmatch(cell) or NO.fullmatch(cell))


def is_guest(cell: str, heading: str = "guest") -> bool | None:
    """Whether a cell marks a guest or a player. None if it says neither."""
    if not cell:
        return False
    if is_yes_or_no(cell):
        says_yes = bool(YES.fullmatch(cell))
        yes_means_player = PLAYER.search(heading) and not GUEST.search(heading)  # As under "Playing?".
        return not says_yes if yes_means_player else says_yes
    if PLAYER.search(GUEST.sub("", cell)):  # The guests' words go first, since "not playing" is one of them.
        return False
    return True if GUEST.search(cell) else None


def filled_columns(rows: Sequence[Row]) -> list[int]:
    """The columns that have anything in them."""
    return sorted({column for row in rows for column, cell in enumerate(row.cells) if cell})


def worded_columns(rows: Sequence[Row]) -> list[int]:
    """The columns that could hold names: not those of numbers, dates or email addresses."""
    return [column for column in filled_columns(rows) if share(rows, column, _has_words) > 0.4]


def _has_words(cell: str) -> bool:
    return not _NUMBER_DATE_OR_EMAIL.fullmatch(cell[:80])


def share(rows: Sequence[Row], column: int, test: Callable[[str], bool]) -> float:
    """The fraction of a column's filled cells that pass a test."""
    cells = [row.cell(column) for row in rows if row.cell(column)]
    return sum(map(test, cells)) / len(cells) if cells else 0
