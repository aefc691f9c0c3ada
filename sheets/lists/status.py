"""The columns of a list that say who has cancelled."""

import re
from collections.abc import Collection, Sequence

from sheets.lists.cells import CANCELLED
from sheets.lists.columns import NO, filled_columns
from sheets.lists.grid import Row

SAYS_CANCELLED = re.compile(
    rf"((order|ticket|entry|registration|fully|team) |(sorry|no)\W+(i |we )?|i |we )?({CANCELLED})\b.*"
    r"|void(ed)?|denied|failed|invited|payment refund|(?-i:OUT)",
    re.IGNORECASE,
)
_SAYS_COMING = re.compile(r"(un|not )?paid|attending|going|confirmed|registered|active|completed?|pending|ok", re.I)
_ASKS_IF_CANCELLED = re.compile(r"(is )?(cancell?ed|refunded|withdr[ae]wn?|dropped( out)?)( at| on| date)?\W*", re.I)
_ASKS_IF_COMING = re.compile(
    r"((will|are|can) you (still )?(be )?)?(attend(ing|ance)?|coming|going|rsvp)( status| response)?\W*", re.I
)
_PLAIN_NO = re.compile(r"(no|n|false|0)\b.*", re.IGNORECASE)


def status_columns(rows: Sequence[Row], heading: Row | None, taken: Collection[int]) -> tuple[int, ...]:
    """Those that mark some row. `taken` are the columns of names."""
    columns = [column for column in filled_columns(rows) if column not in taken]
    return tuple(column for column in columns if any(cancellation(row, heading, [column]) for row in rows))


def holds_only_statuses(rows: Sequence[Row], column: int) -> bool:
    cells = [row.cell(column) for row in rows if row.cell(column)]
    return cells != ["Void"] and all(SAYS_CANCELLED.fullmatch(cell) or _SAYS_COMING.fullmatch(cell) for cell in cells)


def cancellation(row: Row, heading: Row | None, columns: Collection[int]) -> str | None:
    """The words by which these columns say that the row's people are not coming, if they do."""
    for column in columns:
        cell = row.cell(column)
        title = heading.cell(column) if heading else ""
        if SAYS_CANCELLED.fullmatch(cell):
            return cell
        is_ticked = not (NO.fullmatch(cell) or re.fullmatch(r"\W?0\.0*", cell))
        if (_ASKS_IF_CANCELLED.fullmatch(title) and is_ticked) or (
            _ASKS_IF_COMING.fullmatch(title) and _PLAIN_NO.fullmatch(cell)
        ):
            return f"{title}: {cell}"
    return None
