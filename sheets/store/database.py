"""The connection, and transactions that write."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import Connection, Engine, event

from sheets.store import event_models, host_models, tournament_models  # noqa: F401 - importing them adds their tables.
from sheets.store.models import Base

db = SQLAlchemy(metadata=Base.metadata, session_options={"expire_on_commit": False})

# Writers queue here, which is fairer and quicker than SQLite's sleep-and-retry.
_write_lock = threading.Lock()


def configure(engine: Engine) -> None:
    if engine.dialect.name == "sqlite":
        event.listen(engine, "connect", _configure_sqlite)
        event.listen(engine, "begin", _begin_sqlite)


def _configure_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None  # The driver would begin too late, and never for a change of schema.
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {pragma}")


def _begin_sqlite(connection: Connection) -> None:
    connection.exec_driver_sql("BEGIN IMMEDIATE" if connection.get_execution_options().get("writing") else "BEGIN")


@contextmanager
def writing() -> Iterator[None]:
    """One transaction that holds the write lock from its first read, and is on disk when the block ends."""
    db.session.rollback()  # Ends any reading, so that what is read from here on is read under the lock.
    with _write_lock:
        db.session.connection(execution_options={"writing": True})
        try:
            yield
            db.session.commit()
        except BaseException:
            db.session.rollback()
            raise
