"""Telling the columns of a list of players apart by what is in them."""

import re
from collections import Counter
from collections.abc import Sequence

from sheets.lists.cells import SUFFIX, is_nobody, is_pair
from sheets.lists.columns import (
    Field,
    Layout,
    UnclearColumnsError,
    filled_columns,
    is_guest,
    share,
    worded_columns,
)
from sheets.lists.grid import Row
from sheets.lists.outline import is_title
from sheets.lists.status import holds_only_statuses
from sheets.rules.reading import shown

_SURNAME = re.compile(r"(\w['’]|Ma?c)?[^\W\d_][^\W\d_A-Z]+(-\w+)?|[A-Z'’-]+")
_LONG_SURNAME = re.compile(rf"((van|von|der|den|de|del|la|le|di|da|St\.) )+\S+|\S+,? ({SUFFIX})")
_FULL_NAME = re.compile(r"[^\W\d_][\w.'’-]*( [^\W\d_][\w.'’-]*){1,3}")
_LONGEST_GUEST_MARK = 11


def headless_layout(rows: Sequence[Row]) -> Layout:
    """The layout of a list that has no headings. Raises UnclearColumnsError if it could be read two ways."""
    rows = _below_titles(rows)
    top = rows[0]
    guest_columns = [column for column in filled_columns(rows) if _marks_guests(rows, column)]
    if guest_columns and is_guest(top.cell(guest_columns[0])) is None:
        raise UnclearColumnsError(f"row {top.number} looks like headings, but they are not words that are known")
    worded = [column for column in worded_columns(rows) if column not in guest_columns]
    worded = worded[:1] + [column for column in worded[1:] if not holds_only_statuses(rows, column)]
    if not worded:
        raise UnclearColumnsError(f"row {top.number}: no column has names in it")
    if len(guest_columns) > 1:
        raise _unclear(top, guest_columns, "who is a guest")
    if team_columns := _columns_of_teams(rows, worded):
        return Layout(columns=team_columns, first_row=top.number)
    columns = _name_columns(rows, worded)
    others = [column for column in worded if column not in columns.values()]
    partner = _partner_column(rows, sorted(columns.values()), others)
    nickname_columns = [column for column in others if column != partner]
    if len(nickname_columns) > 1:
        raise _unclear(top, nickname_columns, "the nickname")
    if nickname_columns:
        columns[Field.NICKNAME] = nickname_columns[0]
    if partner is not None:
        columns[Field.PARTNER] = partner
    if guest_columns:
        columns[Field.GUEST] = guest_columns[0]
    return Layout(columns=columns, first_row=top.number)


def _below_titles(rows: Sequence[Row]) -> Sequence[Row]:
    """The rows after any titles. A title is alone in its row, and reads like one or has an empty row below it."""
    for index, row in enumerate(rows[:-1]):
        below = rows[index + 1]
        has_gap_below = below.number > row.number + 1
        gaps_are_rare = rows[-1].number - below.number < len(rows)
        is_set_apart = has_gap_below and gaps_are_rare and len(below.filled) > 1
        if not (len(row.filled) == 1 and (is_title(row.filled[0]) or is_set_apart)):
            return rows[index:]
    return rows[-1:]


def _marks_guests(rows: Sequence[Row], column: int) -> bool:
    """Whether a column says who is a guest. The top row may be headings in unknown words, so it is left out."""
    cells = [row.cell(column) for row in rows[1:] or rows]
    if len(cells) == 1 and cells[0].isdecimal():
        return False  # A lone 1 is more likely the row's number than a tick.
    return any(cells) and all(len(cell) <= _LONGEST_GUEST_MARK and is_guest(cell) is not None for cell in cells)


def _columns_of_teams(rows: Sequence[Row], worded: list[int]) -> dict[str, int] | None:
    """For a list with a team in each row, or a team's name beside each player. It asks if it may be one of people."""
    of_pairs = [column for column in worded if share(rows, column, is_pair) > 0.5]
    if len(worded) == 2 and len(of_pairs) == 1:
        return {Field.NAME: of_pairs[0], Field.TEAM: next(column for column in worded if column not in of_pairs)}
    in_twos = [column for column in worded if set(Counter(row.cell(column) for row in rows).values()) == {2}]
    if len(worded) == 2 and len(in_twos) == 1 and len(rows) > 2:
        return {Field.NAME: next(column for column in worded if column not in in_twos), Field.TEAM: in_twos[0]}

    taken = [row for row in rows if not all(map(is_nobody, row.filled))]
    full = [column for column in worded if share(taken, column, _is_whole_names) > 0.6]
    names = {row.cell(column).casefold() for row in rows for column in full[:1]}
    has_partners = any(share(rows, column, lambda cell: cell.casefold() in names) >= 0.3 for column in full[1:])
    if len(worded) > 1 and of_pairs and len(set(full) - set(of_pairs)) < 2:
        raise UnclearColumnsError(f"row {rows[0].number}: with no headings, it is not clear where each name ends")
    if len(full) < 2 or has_partners:
        return None
    first, second = full[-2:]
    likeliest: dict[str, int] = {Field.NAME: first, Field.SECOND: second}
    if worded[0] < first:
        likeliest[Field.TEAM] = worded[0]
    example = next(row for row in rows if row.cell(second))
    raise UnclearColumnsError(
        f"row {example.number}: with no headings, {shown(example.cell(second))} may be a second player or a nickname",
        likeliest=Layout(columns=likeliest, first_row=rows[0].number),
    )


def _is_whole_names(cell: str) -> bool:
    return (bool(_FULL_NAME.fullmatch(cell)) and not _LONG_SURNAME.fullmatch(cell)) or is_pair(cell)


def _name_columns(rows: Sequence[Row], worded: list[int]) -> dict[str, int]:
    """Where the names are: in the first column of words, in the second, or split between the two."""
    left = worded[0]
    if len(worded) == 1 or _share_of_full_names(rows, left) >= 0.5:
        return {Field.NAME: left}
    right = worded[1]
    joined = {f"{row.cell(left)} {row.cell(right)}" for row in rows}
    if any(row.cell(column) in joined for row in rows for column in worded[2:]):
        return {Field.FIRST: left, Field.LAST: right}  # A later column names a partner by the two together.
    if _share_of_full_names(rows, right) > 0.5 and all(row.cell(right) for row in rows):
        return {Field.NAME: right}
    left_names = {row.cell(left) for row in rows}
    right_has_partners = share(rows, right, lambda cell: cell in left_names) >= 0.5
    may_be_names = all(row.cell(right) for row in rows) and share(rows, right, _may_be_half_a_name) > 0.6
    if may_be_names and not right_has_partners:
        cell = shown(rows[0].cell(right))
        raise UnclearColumnsError(
            f"row {rows[0].number}: with no headings, {cell} may be a last name, a first name or a nickname"
        )
    return {Field.NAME: left}


def _may_be_half_a_name(cell: str) -> bool:
    return bool(_SURNAME.fullmatch(cell) or _LONG_SURNAME.fullmatch(cell))


def _share_of_full_names(rows: Sequence[Row], column: int) -> float:
    cells = [row.cell(column) for row in rows]
    return sum(" " in cell and not _LONG_SURNAME.fullmatch(cell) for cell in cells) / len(rows)


def _partner_column(rows: Sequence[Row], name_columns: list[int], others: list[int]) -> int | None:
    """The first column that names people in the list."""
    everyone = {" ".join(row.cell(column) for column in name_columns).casefold() for row in rows}
    for column in others:
        if share(rows, column, lambda cell: cell.casefold() in everyone) >= 0.3:
            return column
    return None


def _unclear(top: Row, columns: list[int], what: str) -> UnclearColumnsError:
    both = f"columns {columns[0] + 1} and {columns[1] + 1}"
    return UnclearColumnsError(f"row {top.number}: there are no headings, and {both} could each say {what}")
