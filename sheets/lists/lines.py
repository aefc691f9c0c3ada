"""Mending lines that were typed as text, whose commas, dashes and letters would be taken the wrong way."""

import re
from collections import Counter
from dataclasses import replace
from string import ascii_uppercase

from sheets.lists.cells import FULL_NAME, SUFFIX, is_pair
from sheets.lists.grid import Row

_TWO_ACROSS_A_DASH = re.compile(rf"(?P<one>{FULL_NAME.pattern}) [-–—] (?P<other>{FULL_NAME.pattern})")
_LETTERED = re.compile(r"(?P<letter>[A-Za-z])[.)] (?P<rest>.+)")
_LEAST_LETTERED = 3


def without_letters(rows: list[Row]) -> list[Row]:
    """Only a run of A, B, C and so on is numbering. Otherwise they are initials."""
    lettered = {row.number: found for row in rows if (found := _LETTERED.fullmatch(row.cell(0)))}
    letters = "".join(found["letter"] for found in lettered.values()).upper()
    if len(letters) < _LEAST_LETTERED or not ascii_uppercase.startswith(letters):
        return rows
    firsts = {number: found["rest"] for number, found in lettered.items()}
    return [replace(row, cells=(firsts.get(row.number, row.cell(0)), *row.cells[1:])) for row in rows]


def in_their_own_cells(rows: list[Row]) -> list[Row]:
    widths = Counter(len(row.cells) for row in rows)
    usual_width = min((width for width, count in widths.items() if 3 * count >= len(rows)), default=max(widths))
    rows = [_rejoined(row, is_too_wide=len(row.cells) > usual_width) for row in rows]

    lines = {row.number: row.filled[0] for row in rows if len(row.filled) == 1}
    across_dashes = {number: found for number, line in lines.items() if (found := _TWO_ACROSS_A_DASH.fullmatch(line))}
    if len(across_dashes) > len(rows) / 2:
        cells = {number: found.group("one", "other") for number, found in across_dashes.items()}
        return [replace(row, cells=tuple(cells.get(row.number, row.cells))) for row in rows]
    if sum(map(_is_cut_at_last_names, rows)) > len(rows) / 2:
        return [replace(row, cells=(", ".join(row.filled),)) for row in rows]
    return rows


def _rejoined(row: Row, is_too_wide: bool) -> Row:
    """A comma inside brackets, or before a "Jr." that has no column, parts no cells."""
    cells = list(row.cells[:1])
    for cell in row.cells[1:]:
        closes_brackets = cells[-1].count("(") > cells[-1].count(")") and cell.count(")") > cell.count("(")
        if closes_brackets or (is_too_wide and re.fullmatch(SUFFIX, cell)):
            cells[-1] += f", {cell}"
        else:
            cells.append(cell)
    return replace(row, cells=tuple(cells))


def _is_cut_at_last_names(row: Row) -> bool:
    """As "Sample, Ace / Example, Trey" is."""
    if len(row.filled) != 3:
        return False
    last, between, first = row.filled
    return " " not in last + first and is_pair(between) and len(between.split()) == 3 and first[0].isupper()
