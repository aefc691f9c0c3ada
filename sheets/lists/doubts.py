"""What a host should look at in a list that has been read. No reader knows every way to write one."""

import re
from collections.abc import Iterator, Sequence

from sheets.common.names import folded
from sheets.lists.cells import CANCELLED, remarks_in
from sheets.lists.columns import Field, Layout, filled_columns, share
from sheets.lists.grid import Row
from sheets.lists.teams import Listed
from sheets.rules.reading import shown

_MOST_OF_A_KIND = 4
_IS_NO_NAME = re.compile(r"\d{3}|[$:?+/\[\]]|^(me|the \w+s)$|(?-i: (or|are|is|will|me|in|to|for|the|-) )", re.I)
_BEARS_ON_WHO_PLAYS = re.compile(
    rf"\b({CANCELLED}|cancel\w*|refund\w*|partner|playing with|me and|sub for)\b|^\+ ?1$", re.I
)
_FULL_NAME = re.compile(r"[A-Z][a-z'’-]+ [A-Z][\w'’-]+")
_MAY_HEAD_PLAYERS = re.compile(r"wait|alternate|reserve|partner|custom field|player|guest", re.IGNORECASE)


def doubts_about(people: Sequence[Listed], rows: Sequence[Row], left_out: Sequence[Row], layout: Layout) -> list[str]:
    """`rows` are those that `people` came from, and `left_out` those that name someone who is not coming."""
    kinds = (
        _odd_names(people),
        _lone_pair(people, layout),
        _remarks_not_acted_on(rows, layout),
        _columns_of_names(rows, layout),
        _also_left_out(people, left_out),
        _partners_with_no_row(people),
    )
    return [note for kind in kinds for note in _first_few(list(kind))]


def _first_few(notes: list[str]) -> list[str]:
    if len(notes) <= _MOST_OF_A_KIND:
        return notes
    *first, last = notes[:_MOST_OF_A_KIND]
    return [*first, f"{last} There are {len(notes) - _MOST_OF_A_KIND} more like it."]


def _odd_names(people: Sequence[Listed]) -> Iterator[str]:
    for person in people:
        if _IS_NO_NAME.search(person.registration.name):
            yield f"Row {person.row}: {shown(person.registration.name)} is read as one person's name."


def _lone_pair(people: Sequence[Listed], layout: Layout) -> Iterator[str]:
    """One cell with two names, in a list of single names, may be one long name on two lines."""
    seconds = [person for person in people if person.index]
    if len(seconds) == 1 and len(people) > 3 and not layout.columns.keys() & {Field.SECOND, Field.SPARE}:
        yield f"Row {seconds[0].row} is read as two people, and is the only row that is."


def _remarks_not_acted_on(rows: Sequence[Row], layout: Layout) -> Iterator[str]:
    for row in rows:
        others = [cell for column, cell in enumerate(row.cells) if column not in layout.columns.values()]
        for remark in (remarks_in(layout.cell(row, Field.NAME)), *others):
            found = _BEARS_ON_WHO_PLAYS.search(remark)
            if found and not re.search(r"\b(needs?|no|for)( a)? partner$", remark, re.IGNORECASE):
                yield f"Row {row.number} says {shown(remark)}, which changes nothing here."


def _columns_of_names(rows: Sequence[Row], layout: Layout) -> Iterator[str]:
    for column in filled_columns(rows):
        title = layout.heading.cell(column) if layout.heading else ""
        is_unread = column not in layout.columns.values()
        has_names = share(rows, column, lambda cell: bool(_FULL_NAME.fullmatch(cell))) > 0.6
        if is_unread and has_names and _MAY_HEAD_PLAYERS.search(title):
            yield f"The column {shown(title)} has names in it, and is not read."


def _also_left_out(people: Sequence[Listed], left_out: Sequence[Row]) -> Iterator[str]:
    """As when a refund is a row of its own."""
    rows_by_cell = {folded(cell): row for row in left_out for cell in row.filled}
    for person in people:
        name = person.registration.name
        if " " in name and (row := rows_by_cell.get(folded(name))):
            yield f"{name} is read from row {person.row}, and is also in row {row.number}, which is left out."


def _partners_with_no_row(people: Sequence[Listed]) -> Iterator[str]:
    """A partner may be named by a nickname, or by part of a name, so one word in common is enough."""
    called = [f"{person.registration.name} {person.registration.nickname or ''}" for person in people]
    words = set(folded(" ".join(called)).replace(",", " ").split())
    for person in people:
        partner = person.registration.partner
        if partner and words.isdisjoint(folded(partner).replace(",", " ").split()):
            yield f"Row {person.row}: the partner {shown(partner)} has no row, and so is not registered."
