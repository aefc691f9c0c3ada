"""The connection, and transactions. Writers take turns, across threads and processes, on either database.

SQLite runs in WAL mode, fully synchronous, and a write takes its lock before its first read. On PostgreSQL a tap locks
only its own sheet and a host's action locks everything, so no action needs to think of races.
"""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any
from weakref import WeakKeyDictionary

from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import URL, Connection, Engine, event, make_url, text
from sqlalchemy.exc import DBAPIError, OperationalError
from sqlalchemy.orm import Session, SessionTransaction

from sheets.store import (
    event_models,  # noqa: F401 - adds their tables.
    host_models,  # noqa: F401 - adds their tables.
    temporary_models,  # noqa: F401 - adds their tables.
    tournament_models,  # noqa: F401 - adds their tables.
)
from sheets.store.models import Base

db = SQLAlchemy(metadata=Base.metadata, session_options={"expire_on_commit": False})

WAIT_SECONDS = 3
_ADVISORY_LOCK = 5213
_LOCK_ONE_SHEET = text(
    f"SELECT pg_advisory_xact_lock_shared({_ADVISORY_LOCK}), pg_advisory_xact_lock({_ADVISORY_LOCK},"
    " hashtext(coalesce((SELECT sheet_id FROM keys WHERE digest = :digest), :claimed)))"
)

# Writers queue here, which is fairer and quicker than SQLite's sleep-and-retry.
_write_locks: WeakKeyDictionary[Engine, threading.Lock] = WeakKeyDictionary()


def engine_options(url: str | URL) -> dict[str, Any]:
    # Parameters are left out of errors, because they hold links' secrets and errors are logged.
    postgresql = {"connect_timeout": 5, "options": f"-c lock_timeout={WAIT_SECONDS}s"}
    waiting = postgresql if make_url(url).get_backend_name() == "postgresql" else {"timeout": WAIT_SECONDS}
    return {"hide_parameters": True, "connect_args": waiting, "pool_size": 16}


def configure(engine: Engine) -> None:
    _write_locks[engine] = threading.Lock()
    if engine.dialect.name == "sqlite":
        event.listen(engine, "connect", _configure_sqlite)
    event.listen(engine, "begin", _begin)


def _configure_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None  # The driver would begin too late, and never for a change of schema.
    # Without fullfsync, macOS leaves a commit in the drive's cache. It covers checkpoints, and other systems ignore it.
    for pragma in ("fullfsync = ON", "journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {pragma}")


def close(engine: Engine) -> None:
    """Closes the connections. As the last of any process closes, SQLite folds its log into the one file."""
    if engine.dialect.name == "sqlite":
        # In case a thread still has a connection. What a full disk will not take stays safe in the log.
        with suppress(DBAPIError), reading_from(engine) as connection:
            connection.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)")
    engine.dispose()


def _begin(connection: Connection) -> None:
    """A writer has the database to itself from its first read. A reader sees one moment, unless it asks not to."""
    options = connection.get_execution_options()
    sqlite = connection.dialect.name == "sqlite"
    if options.get("writing"):
        connection.exec_driver_sql("BEGIN IMMEDIATE" if sqlite else f"SELECT pg_advisory_xact_lock({_ADVISORY_LOCK})")
    elif not options.get("no_snapshot"):
        connection.exec_driver_sql("BEGIN" if sqlite else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")


@contextmanager
def _turn_to_write(engine: Engine) -> Iterator[None]:
    lock = _write_locks[engine]
    if not lock.acquire(timeout=WAIT_SECONDS):
        raise OperationalError(None, None, TimeoutError("the database is busy"))
    try:
        yield
    finally:
        lock.release()


@contextmanager
def writing() -> Iterator[None]:
    """One transaction of the session, which is on disk when the block ends."""
    db.session.rollback()  # Ends any reading, so that what is read from here on is read under the lock.
    with _turn_to_write(db.engine):
        try:
            db.session.connection(execution_options={"writing": True})
            yield
            db.session.commit()
        except BaseException:
            db.session.rollback()
            raise


@event.listens_for(db.session, "before_flush")
def _require_writing(session: Session, *_: object) -> None:
    if not session.connection().get_execution_options().get("writing"):
        raise RuntimeError("Rows were changed outside `with writing():`, and would have been lost.")


def remembered() -> dict[object, Any]:
    """Gives a place to keep what has been worked out from the session's transaction, for as long as that lasts."""
    kept: dict[object, Any] = db.session.info.setdefault("remembered", {})
    return kept


@event.listens_for(db.session, "after_transaction_end")
def _forget(session: Session, transaction: SessionTransaction) -> None:
    if transaction.parent is None:
        session.info.pop("remembered", None)


@contextmanager
def writing_to(engine: Engine) -> Iterator[Connection]:
    """The same, without a session or an app's context."""
    with _turn_to_write(engine), engine.connect() as connection, connection.execution_options(writing=True).begin():
        yield connection


@contextmanager
def writing_one_sheet(engine: Engine, key_digest: str, claimed_sheet_id: str | None) -> Iterator[Connection]:
    """A transaction that changes only the sheet of this key or, if the key is new, the sheet that it claims.

    On PostgreSQL these wait only for each other on the same sheet, and for `writing`, which has the database to itself.
    """
    if engine.dialect.name == "sqlite":
        with writing_to(engine) as connection:
            yield connection
        return
    with reading_from(engine) as connection, connection.begin():
        connection.execute(_LOCK_ONE_SHEET, {"digest": key_digest, "claimed": claimed_sheet_id or ""})
        yield connection


def reading_from(engine: Engine) -> Connection:
    """For reads that need not agree with each other, which saves a round trip."""
    return engine.connect().execution_options(no_snapshot=True)
