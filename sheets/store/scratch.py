"""A database that an archive's rows are loaded into and upgraded in, which nobody waits for and nothing is kept of."""

import base64
import re
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import date
from itertools import islice
from typing import Any

from flask import Flask
from sqlalchemy import BigInteger, Column, Connection, MetaData, StaticPool, Table, insert
from sqlalchemy.exc import IntegrityError

from sheets.common.now import LATEST_MS
from sheets.rules.reading import InvalidError, read_number, read_object, shown
from sheets.store.database import configure, db, writing_to
from sheets.store.migrate import StorageError, is_known_revision, migrate

RawRows = Iterable[Mapping[str, object]]

_UNSTORABLE = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")
_ROWS_AT_ONCE = 200


@contextmanager
def scratch_database(revision: str, tables: Mapping[str, RawRows]) -> Iterator[None]:
    """Inside the block, `db.session` may write on a database that holds just these rows, migrated to today's schema.

    `revision` is the schema that they were written under. Raises InvalidError if they do not fit it.
    """
    if not is_known_revision(revision):
        raise InvalidError("it was written by a newer Spades Sheets. Install that version to open it")
    app = Flask(__name__)
    app.config["SQLALCHEMY_DATABASE_URI"] = "sqlite://"
    app.config["SQLALCHEMY_ENGINE_OPTIONS"] = {"creator": _connect, "poolclass": StaticPool, "hide_parameters": True}
    db.init_app(app)
    with app.app_context():
        configure(db.engine)
        try:
            _fill(revision, tables)
            db.session.connection(execution_options={"writing": True})
            yield
        finally:
            db.session.remove()
            db.engine.dispose()


def _connect() -> sqlite3.Connection:
    """With no name, SQLite uses a temporary file that goes when the connection does, even if the process is killed."""
    return sqlite3.connect("")


def _fill(revision: str, tables: Mapping[str, RawRows]) -> None:
    migrate(db.engine, revision)
    schema = MetaData()
    with writing_to(db.engine) as connection:
        schema.reflect(connection, only=lambda name, _schema: name in tables)
        for table in schema.sorted_tables:
            _load(connection, table, tables.get(table.name, ()))
    try:
        migrate(db.engine)
    except StorageError as error:
        raise InvalidError("its parts do not fit together") from error


def _load(connection: Connection, table: Table, rows: RawRows) -> None:
    checked = (_checked_row(table, row, f"{table.name}.jsonl, line {number}") for number, row in enumerate(rows, 1))
    while batch := list(islice(checked, _ROWS_AT_ONCE)):
        try:
            connection.execute(insert(table), batch)
        except IntegrityError as error:
            fault = "points to something that is not in it" if "FOREIGN" in str(error) else "has the same thing twice"
            raise InvalidError(f"{table.name}.jsonl {fault}") from error


def _checked_row(table: Table, row: Mapping[str, object], place: str) -> dict[str, object]:
    """Raises InvalidError at a value that is not of its column's type and size."""
    given = read_object(row, place, list(table.c.keys()))
    return {column.key: _checked(column, given.get(column.key), f"{place}: {column.key}") for column in table.c}


def _checked(column: Column[Any], value: object, place: str) -> object:
    kind = column.type.python_type
    if value is None and column.nullable:
        return None
    if kind is bool and isinstance(value, bool):
        return value
    if isinstance(column.type, BigInteger):  # Only times are so large.
        return read_number(value, place, 0, LATEST_MS)
    if kind is int:
        return read_number(value, place, -(2**31), 2**31 - 1)
    if kind is str and isinstance(value, str) and _can_store(column, value):
        return value
    if kind is bytes and isinstance(value, str):
        with suppress(ValueError):
            return base64.b64decode(value, validate=True)
    if kind is date and isinstance(value, str):
        with suppress(ValueError):
            return date.fromisoformat(value)
    raise InvalidError(f"{place} cannot be {shown(value)}")


def _can_store(column: Column[Any], text: str) -> bool:
    longest = getattr(column.type, "length", None)
    return not _UNSTORABLE.search(text) and (longest is None or len(text) <= longest)
