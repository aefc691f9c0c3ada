"""An import's sheets, which are too many rows to add in one transaction while tables wait.

They are added a few at a time and marked as arriving, which hides them from every page and phone. The import's last
transaction takes the marks off. If it never comes, the same sheets can be brought in again, or swept away.
"""

import time
from collections.abc import Iterator, Mapping, Sequence

from sqlalchemy import Connection, Engine, delete, insert, select

from sheets.rules.reading import InvalidError
from sheets.store.database import db, reading_from, writing_to
from sheets.store.log import last_cursors
from sheets.store.models import ArrivingSheet, SheetRow
from sheets.store.queries.sheets import HAS_ARRIVED, delete_sheets

# Each table after those that it points to, with the column that names the sheet.
SHEET_TABLES = {
    "sheets": "id",
    "keys": "sheet_id",
    "entries": "sheet_id",
    "summaries": "sheet_id",
    "photos": "sheet_id",
}
_SHEETS_AT_ONCE = 8
_PAUSE_SECONDS = 0.005


def require_none_here(connection: Connection, sheet_ids: Sequence[str]) -> None:
    for batch in _in_batches(sheet_ids):
        if connection.scalar(select(SheetRow.id).where(SheetRow.id.in_(batch), HAS_ARRIVED).limit(1)):
            raise InvalidError("some of its sheets are already here")


def bring_in(source: Connection, engine: Engine, sheet_ids: Sequence[str], now: int) -> None:
    """Copies whole sheets from another database, in place of any that an unfinished import left."""
    for batch in _in_batches(sheet_ids):
        rows = {name: _rows_of_sheets(source, name, batch) for name in SHEET_TABLES}
        rows["arriving_sheets"] = [{"sheet_id": sheet_id, "at": now} for sheet_id in batch]
        with writing_to(engine) as target:
            require_none_here(target, batch)
            _delete_arriving(target, batch)
            for name, table_rows in rows.items():
                if table_rows:
                    target.execute(insert(db.metadata.tables[name]), table_rows)
        _let_tables_in()


def _rows_of_sheets(source: Connection, name: str, sheet_ids: Sequence[str]) -> list[dict[str, object]]:
    table = db.metadata.tables[name]
    rows = source.execute(select(table).where(table.c[SHEET_TABLES[name]].in_(sheet_ids)))
    return [dict(row) for row in rows.mappings()]


def mark_arrived(cursors: Mapping[str, str]) -> None:
    """Within the import's last transaction. `cursors` says where each sheet's log ended when it was checked."""
    sheet_ids = list(cursors)
    connection = db.session.connection()
    unmarked = connection.execute(delete(ArrivingSheet).where(ArrivingSheet.sheet_id.in_(sheet_ids))).rowcount
    stored = last_cursors(sheet_ids)
    if unmarked != len(sheet_ids) or stored != cursors:
        raise InvalidError("another import of the same sheets was under way")


def discard(engine: Engine, sheet_ids: Sequence[str]) -> None:
    """Deletes those of these sheets that are still arriving."""
    for batch in _in_batches(sheet_ids):
        with writing_to(engine) as connection:
            _delete_arriving(connection, batch)
        _let_tables_in()


def arriving_since_before(engine: Engine, at: int) -> list[str]:
    with reading_from(engine) as connection:
        return list(connection.scalars(select(ArrivingSheet.sheet_id).where(ArrivingSheet.at < at)))


def _delete_arriving(connection: Connection, sheet_ids: Sequence[str]) -> None:
    unmark = delete(ArrivingSheet).where(ArrivingSheet.sheet_id.in_(sheet_ids))
    delete_sheets(connection, connection.scalars(unmark.returning(ArrivingSheet.sheet_id)).all())


def _in_batches(sheet_ids: Sequence[str]) -> Iterator[Sequence[str]]:
    return (sheet_ids[start : start + _SHEETS_AT_ONCE] for start in range(0, len(sheet_ids), _SHEETS_AT_ONCE))


def _let_tables_in() -> None:
    """A thread that asks for the write lock again at once can get it ahead of those that were waiting."""
    time.sleep(_PAUSE_SECONDS)
