"""All the rows of one event, out of a database and into another."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import date
from itertools import islice
from typing import Any

from sqlalchemy import BigInteger, Column, ColumnElement, Table, insert, select

from sheets.rules.reading import InvalidError, read_number, read_object, shown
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
    "games": "event_id",
    "disputes": "game_id",
    "statements": "dispute_id",
    "rulings": "dispute_id",
    "conduct": "event_id",
    "tournaments": "event_id",
    "teams": "tournament_id",
    "rounds": "tournament_id",
    "matches": "tournament_id",
    "seatings": "match_id",
    "appearances": "match_id",
    "tournament_notes": "tournament_id",
}
_LATEST_TIME = 4_200_000_000_000
_UNSTORABLE = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")
_ROWS_AT_ONCE = 200


def rows_of(event_id: int, name: str) -> Iterator[Row]:
    table = db.metadata.tables[name]
    query = select(table).where(_belongs(table, event_id)).order_by(*table.primary_key)
    return (dict(row) for row in db.session.execute(query.execution_options(yield_per=_ROWS_AT_ONCE)).mappings())


def _belongs(table: Table, event_id: int) -> ColumnElement[bool]:
    column, games = table.c[TABLES[table.name]], db.metadata.tables["games"]
    if table.name == "events":
        return column == event_id
    if table.name == "sheets":
        return column.in_(select(games.c.sheet_id).where(games.c.event_id == event_id))
    parent = next(iter(column.foreign_keys)).column
    return column.in_(select(parent).where(_belongs(parent.table, event_id)))


def checked_rows(name: str, rows: Iterable[Mapping[str, object]]) -> Iterator[Row]:
    """Each value is of its column's type and size."""
    table = db.metadata.tables[name]
    for number, row in enumerate(rows, 1):
        place = f"{name}.jsonl, line {number}"
        given = read_object(row, place, list(table.c.keys()))
        yield {column.key: _checked(column, given.get(column.key), f"{place}: {column.key}") for column in table.c}


def _checked(column: Column[Any], value: object, place: str) -> object:
    kind = column.type.python_type
    if (value is None and column.nullable) or (kind is bool and isinstance(value, bool)):
        return value
    if kind is int:
        span = (0, _LATEST_TIME) if isinstance(column.type, BigInteger) else (-(2**31), 2**31 - 1)
        return read_number(value, place, *span)
    if kind is str and isinstance(value, str) and not _UNSTORABLE.search(value):
        if len(value) <= (getattr(column.type, "length", None) or len(value)):
            return value
    elif kind is date and isinstance(value, str):
        try:
            return date.fromisoformat(value)
        except ValueError:
            pass
    raise InvalidError(f"{place} cannot be {shown(value)}")


def insert_event(rows: Callable[[str], Iterable[Row]]) -> int:
    """Within the caller's transaction. Rows get new ids, and can point only to each other. Returns the event's id."""
    new_keys: dict[str, dict[object, Any]] = {}
    for name in TABLES:
        table, keys, waiting = db.metadata.tables[name], new_keys.setdefault(name, {}), iter(rows(name))
        key = next(iter(table.primary_key))
        renumbered = len(table.primary_key) == 1 and key.type.python_type is int
        while batch := [_repointed(table, row, new_keys) for row in islice(waiting, _ROWS_AT_ONCE)]:
            old = [row.pop(key.key) if renumbered else row[key.key] for row in batch]
            if renumbered:
                new = db.session.scalars(insert(table).returning(key, sort_by_parameter_order=True), batch).all()
            else:
                db.session.execute(insert(table), batch)
            keys.update(zip(old, new if renumbered else old, strict=True))
        if name == "events" and len(keys) != 1:
            raise InvalidError("it must hold exactly one event")
    return int(*new_keys["events"].values())


def _repointed(table: Table, row: Row, new_keys: Mapping[str, Mapping[object, object]]) -> Row:
    for key in table.foreign_keys:
        column, known = key.parent.key, new_keys[key.column.table.name]
        if row[column] is not None:
            if row[column] not in known:
                raise InvalidError(f"{table.name}.jsonl has a {column} of {shown(row[column])}, which is not in it")
            row[column] = known[row[column]]
    return row
