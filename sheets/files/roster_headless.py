"""Telling the columns of a list of players apart by what is in them."""

import re
from collections.abc import Sequence

from sheets.files.grid import Row
from sheets.files.roster_columns import (
    Layout,
    UnclearColumnsError,
    filled_columns,
    is_guest,
    share,
    worded_columns,
)
from sheets.rules.reading import shown

_TITLE = re.compile(
    r"\d{4}|:|^[#`]|\b(list|roster|players|registrations?|sign.?ups?|spades|tournament|convention|weekend|export\w*"
    r"|report|generated|attendees)\b",
    re.IGNORECASE,
)
_SURNAME = re.compile(r"(\w['’]|Ma?c)?[^\W\d_][^\W\d_A-Z]+(-\w+)?|[A-Z'’-]+")


def headless_layout(rows: Sequence[Row]) -> Layout:
    rows = _below_titles(rows)
    ticked = [column for column in filled_columns(rows) if _says_guest([row.cell(column) for row in rows[1:] or rows])]
    if ticked and is_guest(rows[0].cell(ticked[0])) is None:
        raise UnclearColumnsError(f"row {rows[0].number} looks like headings, but they are not words that are known")
    worded = [column for column in worded_columns(rows) if column not in ticked]
    if not worded:
        raise UnclearColumnsError(f"row {rows[0].number}: no column has names in it")
    if len(ticked) > 1:
        raise _unclear(rows, ticked[0], ticked[1], "who is a guest")
    columns = _names_in(rows, worded)
    rest = [column for column in worded if column not in columns.values()]
    everyone = {" ".join(row.cell(each) for each in sorted(columns.values())).casefold() for row in rows}
    partners = [each for each in rest if share(rows, each, lambda cell: cell.casefold() in everyone) >= 0.3]
    nicknames = [each for each in rest if each not in partners[:1]]
    if not partners and len(nicknames) == 2 and share(rows, nicknames[1], lambda cell: " " in cell) == 1:
        partners = [nicknames.pop()]
    if len(nicknames) > 1:
        raise _unclear(rows, nicknames[0], nicknames[1], "the nickname")
    found = {"nickname": nicknames, "partner": partners, "guest": ticked}
    return Layout(columns | {field: each[0] for field, each in found.items() if each}, rows[0].number)


def _below_titles(rows: Sequence[Row]) -> Sequence[Row]:
    """A title stands alone in its row, and either reads like one or has an empty row below it."""
    for index, row in enumerate(rows[:-1]):
        words = [cell for cell in row.cells if cell]
        set_apart = rows[index + 1].number > row.number + 1 and rows[-1].number - rows[index + 1].number < len(rows)
        wider_below = sum(map(bool, rows[index + 1].cells)) > 1
        if len(words) > 1 or not (_TITLE.search(words[0]) or (set_apart and wider_below)):
            return rows[index:]
    return rows[-1:]


def _names_in(rows: Sequence[Row], worded: list[int]) -> dict[str, int]:
    def whole_names(column: int) -> float:
        return sum(" " in row.cell(column) for row in rows) / len(rows)

    first, second = worded[0], worded[1:2]
    if whole_names(first) < 0.5 and second:
        joined = {f"{row.cell(first)} {row.cell(second[0])}" for row in rows}
        if any(row.cell(column) in joined for row in rows for column in worded[2:]):
            return {"first": first, "last": second[0]}
        if whole_names(second[0]) > 0.5 and all(row.cell(second[0]) for row in rows):
            return {"name": second[0]}
        alone = {row.cell(first) for row in rows}
        like_surnames = all(_SURNAME.fullmatch(row.cell(second[0])) for row in rows)
        if like_surnames and share(rows, second[0], lambda cell: cell in alone) < 0.5:
            cell = shown(rows[0].cell(second[0]))
            raise UnclearColumnsError(
                f"row {rows[0].number}: with no headings, {cell} may be a last name or a nickname"
            )
    return {"name": first}


def _unclear(rows: Sequence[Row], one: int, other: int, what: str) -> UnclearColumnsError:
    columns = f"columns {one + 1} and {other + 1}"
    return UnclearColumnsError(f"row {rows[0].number}: there are no headings, and {columns} could each say {what}")


def _says_guest(cells: list[str]) -> bool:
    counts_rows = all(cell.isdecimal() for cell in cells) and len(cells) == 1
    return any(cells) and not counts_rows and all(len(cell) < 12 and is_guest(cell) is not None for cell in cells)
