"""A list of players or teams, as people really save one."""

from collections.abc import Sequence
from dataclasses import replace

from sheets.common.names import folded
from sheets.lists.cells import is_nobody
from sheets.lists.columns import Field, Layout, UnclearColumnsError
from sheets.lists.grid import Row, read_grids
from sheets.lists.headings import headed_layout
from sheets.lists.headless import headless_layout
from sheets.lists.outline import Outline, outline_of
from sheets.lists.people import Reading, read_people
from sheets.lists.status import status_columns
from sheets.rules.reading import InvalidError


def reading_of(data: bytes, encoding: str | None = None) -> Reading:
    """Reads the people in a file. Text is read in `encoding` if one is named, and else in the one detected."""
    outline = roster_outline(data, encoding)
    return read_people(outline, find_layout(outline))


def roster_outline(data: bytes, encoding: str | None = None) -> Outline:
    grids = read_grids(data, encoding)
    return replace(outline_of(_likeliest_grid(grids)), other_sheets=len(grids) > 1)


def _likeliest_grid(grids: list[list[Row]]) -> list[Row]:
    """Of a workbook's sheets, the first with known headings, or else the longest."""
    if len(grids) == 1:
        return grids[0]
    for grid in grids:
        try:
            if headed_layout(grid):
                return grid
        except UnclearColumnsError:
            return grid
    return max(grids, key=len)


def find_layout(outline: Outline) -> Layout:
    people = outline.people
    if not people:
        raise InvalidError("it has no players in it")
    layout = headed_layout(_rows_that_may_be_headed(outline)) or headless_layout(people)
    body = [row for row in people if row.number >= layout.first_row]
    of_names = [column for field, column in layout.columns.items() if field != Field.GUEST]
    layout = replace(layout, status=status_columns(body, layout.heading, of_names))
    if Field.PARTNER in layout.columns and not _partners_have_rows(body, layout):
        columns = {Field.SECOND if field == Field.PARTNER else field: at for field, at in layout.columns.items()}
        return replace(layout, columns=columns)
    return layout


def _rows_that_may_be_headed(outline: Outline) -> list[Row]:
    """In a message, only the line just above the people can be their headings, and only if it is as wide."""
    if not outline.is_message:
        return outline.rows
    people = outline.people
    above = [row for row in outline.rows if row.number < people[0].number][-1:]
    width = max(len(row.cells) for row in people)
    return [*above, *people] if above and len(above[0].cells) >= width > 1 else []


def _partners_have_rows(body: Sequence[Row], layout: Layout) -> bool:
    """If a third of them do not, each row is a team, and its partner is signed up by it too."""
    listed = set()
    for row in body:
        first = layout.cell(row, Field.FIRST)
        name = layout.cell(row, Field.NAME) or f"{first} {layout.cell(row, Field.LAST)}"
        listed |= {_words_of(name), _words_of(layout.cell(row, Field.NICKNAME)), _words_of(name.split(" ")[0])}
    cells = [f"{layout.cell(row, Field.PARTNER)} {layout.cell(row, Field.PARTNER_LAST)}".strip() for row in body]
    have_rows = [_words_of(cell) in listed for cell in cells if not is_nobody(cell)]
    return 3 * sum(have_rows) >= 2 * len(have_rows)


def _words_of(name: str) -> frozenset[str]:
    """The same for "Sample, Ace" as for "Ace Sample"."""
    return frozenset(folded(name).replace(",", " ").split())
