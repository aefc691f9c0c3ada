"""All the rows of one event, out of a database and into another."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import Any

from sqlalchemy import ColumnElement, Table, column, insert, select

from sheets.store.database import db

Row = dict[str, Any]

# Each table after those that it points to, with the column that ties it to the event.
TABLES = {
    "events": "id",
    "tables": "event_id",
    "players": "event_id",
    "sheets": "id",
    "keys": "sheet_id",
    "entries": "sheet_id",
    "photos": "sheet_id",
    "rounds_of_play": "event_id",
    "games": "event_id",
    "disputes": "game_id",
    "statements": "dispute_id",
    "rulings": "dispute_id",
    "tournaments": "event_id",
    "decisions": "event_id",
}
_ROWS_AT_ONCE = 200


def rows_of(event_id: int, name: str) -> Iterator[Row]:
    """An event's rows in the table of this name."""
    table = db.metadata.tables[name]
    query = select(table).where(_belongs(table, event_id)).order_by(*table.primary_key)
    rows = db.session.execute(query.execution_options(yield_per=_ROWS_AT_ONCE))
    return (dict(row) for row in rows.mappings())


def _belongs(table: Table, event_id: int) -> ColumnElement[bool]:
    """The condition that a row of this table is the event's, directly or through the rows that it points to."""
    tie = table.c[TABLES[table.name]]
    if table.name == "events":
        return tie == event_id
    if table.name == "sheets":
        games = db.metadata.tables["games"]
        return tie.in_(select(games.c.sheet_id).where(games.c.event_id == event_id))
    parent = next(iter(tie.foreign_keys)).column
    return tie.in_(select(parent).where(_belongs(parent.table, event_id)))


def values_in(table_name: str, column_name: str) -> list[object]:
    """The different values that a column holds, as they are stored."""
    return list(db.session.scalars(select(column(column_name)).select_from(db.metadata.tables[table_name]).distinct()))


def insert_event(rows: Mapping[str, Iterable[Row]], sheets_here: Iterable[str]) -> int:
    """Adds an event within the caller's transaction, and returns its id. `rows` are by their table's name.

    The rows get new ids, and can point only to each other and to `sheets_here`, the ids of sheets already stored.
    """
    new_keys: dict[str, dict[object, Any]] = {name: {} for name in TABLES}
    new_keys["sheets"].update({sheet_id: sheet_id for sheet_id in sheets_here})
    for name in TABLES:
        table = db.metadata.tables[name]
        waiting = map(dict, rows.get(name, ()))
        while batch := [_repointed(table, row, new_keys) for row in islice(waiting, _ROWS_AT_ONCE)]:
            new_keys[name].update(_insert_batch(table, batch))
    [event_id] = new_keys["events"].values()
    return int(event_id)


def _insert_batch(table: Table, batch: list[Row]) -> dict[object, Any]:
    """Inserts rows, and returns their new keys by their old ones. Only a key that is one whole number changes."""
    key, *other_keys = table.primary_key
    if other_keys or key.type.python_type is not int:
        db.session.execute(insert(table), batch)
        return {row[key.key]: row[key.key] for row in batch}
    old_ids = [row.pop(key.key) for row in batch]
    # SQLite numbers rows in the order given, but if it is asked to return them so, it is sent one row at a time.
    in_order = db.session.connection().dialect.name != "sqlite"
    new_ids = sorted(db.session.scalars(insert(table).returning(key, sort_by_parameter_order=in_order), batch))
    return dict(zip(old_ids, new_ids, strict=True))


def _repointed(table: Table, row: Row, new_keys: Mapping[str, Mapping[object, object]]) -> Row:
    """The row, changed to point to the new keys of the rows that it pointed to."""
    for foreign_key in table.foreign_keys:
        key = foreign_key.parent.key
        if row[key] is not None:
            row[key] = new_keys[foreign_key.column.table.name][row[key]]
    return row
