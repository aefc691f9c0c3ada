"""What this process has seen go wrong with its database. It is kept in memory, since the database may not take it."""

import sqlite3
import time
from contextlib import suppress
from dataclasses import dataclass
from typing import NoReturn
from weakref import WeakKeyDictionary

from sqlalchemy import Engine, event
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.exc import DBAPIError

from sheets.store.database import writing_to
from sheets.store.integrity import DamagedError, damage_in_database, means_damage, sqlite_code
from sheets.store.location import sqlite_file
from sheets.store.site_values import SiteFact, write_fact

_SQLITE_DISK_CODES = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY)
_POSTGRESQL_DISK_STATES = ("53100", "58030", "25006")  # The same three: full, failing, and read-only.
_TRIAL_BYTES = 64_000
_LEAST_SECONDS_BETWEEN_CHECKS = 10
_REST_PER_SECOND_CHECKING = 100


@dataclass(kw_only=True)
class Condition:
    damage: str | None = None
    """It stands until the app is started again, which checks the data."""
    way_back: str | None = None
    """What hosts are told to do about the damage."""
    write_failure: str | None = None
    """Why the disk refused a write, until it takes one again."""
    unrecorded_backup_failure: str | None = None
    """Why the last backup failed, while the database has not taken that news."""
    next_check_at: float = 0
    """By time.monotonic, which setting the clock does not move."""


_conditions: WeakKeyDictionary[Engine, Condition] = WeakKeyDictionary()


def watch(engine: Engine) -> None:
    """From now on, notes each error of this engine that tells of its disk or its file, whoever meets it."""
    condition = Condition()
    _conditions[engine] = condition

    @event.listens_for(engine, "handle_error")
    def note(context: ExceptionContext) -> None:
        error = context.original_exception
        if means_damage(error):
            condition.damage = str(error)
        elif sqlite_code(error) in _SQLITE_DISK_CODES or getattr(error, "sqlstate", None) in _POSTGRESQL_DISK_STATES:
            condition.write_failure = str(error).partition("\n")[0]


def condition_of(engine: Engine) -> Condition:
    return _conditions[engine]


def report_damage(engine: Engine, damage: str) -> NoReturn:
    """Notes damage that the database itself cannot see, and raises DamagedError."""
    if engine in _conditions:
        _conditions[engine].damage = damage
    raise DamagedError(f"The data is damaged: {damage}.", damage)


def retry_writing(engine: Engine) -> None:
    """After a refused write, tries one as large as a tap can be, to learn whether the disk takes them again."""
    condition = condition_of(engine)
    if not condition.write_failure:
        return
    with suppress(DBAPIError):
        for value in ("x" * _TRIAL_BYTES, None):
            with writing_to(engine) as connection:
                write_fact(SiteFact.TRIAL, value, connection)
        condition.write_failure = None


def check_if_due(engine: Engine) -> None:
    """Looks for damage where no request has yet met it. The larger the file, the longer the rest between checks."""
    condition = condition_of(engine)
    database = sqlite_file(engine.url)
    began = time.monotonic()
    if database is None or condition.damage or began < condition.next_check_at:
        return
    if damage := damage_in_database(database):
        condition.damage = damage
    ended = time.monotonic()
    condition.next_check_at = ended + max(_LEAST_SECONDS_BETWEEN_CHECKS, _REST_PER_SECOND_CHECKING * (ended - began))
