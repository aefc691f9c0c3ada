"""Whether an SQLite file is whole: the live database, or a backup."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path, PurePath
from urllib.parse import quote

from sheets.store.chain import first_break
from sheets.store.migrate import StorageError

_DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_ROWS_AT_ONCE = 500
_EVERY_LOG = "SELECT sheet_id, position, body, chain FROM entries ORDER BY sheet_id, position"


class DamagedError(StorageError):
    """The live database is damaged, so only a backup can help."""

    def __init__(self, message: str, damage: str) -> None:
        super().__init__(message)
        self.damage = damage
        """What is wrong with it, in a few words."""


def sqlite_code(error: BaseException) -> int | None:
    """SQLite's main result code for an error, without the detail that its higher bits add."""
    code = getattr(error, "sqlite_errorcode", None)
    return None if code is None else code & 0xFF


def means_damage(error: BaseException) -> bool:
    """Whether a database driver's error says that the data is damaged. PostgreSQL says so by these two states."""
    return sqlite_code(error) in _DAMAGE_CODES or getattr(error, "sqlstate", None) in ("XX001", "XX002")


def open_unchanging(path: PurePath) -> sqlite3.Connection:
    """Opens a file that nothing is writing, without locking it or putting anything beside it."""
    # Slashes are escaped too. Path.as_uri makes a Windows share's server the URI's host, which SQLite refuses.
    return sqlite3.connect(f"file:{quote(os.fsencode(path), safe='')}?immutable=1", uri=True)


def damage_in_copy(path: Path) -> str | None:
    """What is wrong with a file that nothing is writing."""
    with closing(open_unchanging(path)) as copy:
        return _damage_in(copy)


def damage_in_database(path: Path) -> str | None:
    """What is wrong with a database that may be in use. One that is missing is not damaged."""
    if not path.is_file():
        return None
    with closing(sqlite3.connect(path)) as database:
        return _damage_in(database)


def is_empty(path: Path) -> bool:
    """Whether a database has no tables. SQLite sees no damage in a file that was cut down to nothing."""
    with closing(sqlite3.connect(path)) as database:
        return database.execute("SELECT 1 FROM sqlite_master").fetchone() is None


def _damage_in(database: sqlite3.Connection) -> str | None:
    """Raises sqlite3.Error if it cannot tell, as when the file is locked."""
    database.text_factory = bytes.decode  # Its error, unlike the driver's, does not quote what is stored.
    try:
        if database.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
            return "part of its file cannot be read"
        if database.execute("PRAGMA foreign_key_check").fetchone():
            return "some of its rows are missing"
        tables = [name for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        for table in tables:
            _read_all_text(database, table)
        return first_break(database.execute(_EVERY_LOG)) if "entries" in tables else None
    except UnicodeError:
        return "some of its text is garbled"
    except sqlite3.DatabaseError as error:
        if not means_damage(error):
            raise
        return str(error)


def _read_all_text(database: sqlite3.Connection, table: str) -> None:
    """Raises UnicodeError at garbled text, which SQLite's own check passes and a restore would stop at.

    SQLite joins many rows into one value, so that Python, which the tables' taps also need, has little to do.
    """
    text_columns = "SELECT name FROM pragma_table_info(?) WHERE type = 'TEXT' OR type LIKE 'VARCHAR%'"
    joined = [f"group_concat({_quoted(name)})" for (name,) in database.execute(text_columns, [table])]
    batch = f"SELECT rowid AS batch_row, * FROM {_quoted(table)} WHERE rowid > ? ORDER BY rowid LIMIT {_ROWS_AT_ONCE}"
    query = f"SELECT {', '.join(['max(batch_row)', *joined])} FROM ({batch})"
    last_row = 0
    while last_row is not None:
        last_row = database.execute(query, [last_row]).fetchone()[0]


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'
