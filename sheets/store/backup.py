"""A backup is one SQLite file, whichever database it is of, and can be restored into either."""

import errno
import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, MetaData, Table, create_engine, insert, select
from sqlalchemy.exc import DBAPIError

from sheets.common.now import LATEST_MS
from sheets.store.chain import first_break
from sheets.store.database import configure
from sheets.store.integrity import DamagedError, damage_in_copy, damage_in_database, open_unchanging
from sheets.store.location import sqlite_file
from sheets.store.migrate import StorageError, migrate, revision_of
from sheets.store.models import EntryRow
from sheets.store.temporary_models import TEMPORARY_TABLES

_ROWS_AT_ONCE = 200
_SQLITE_HEADER = b"SQLite format 3\x00"


def write_backup(engine: Engine, path: Path, now: int) -> None:
    """Writes a backup, even while the app is serving. The file appears whole and checked, or not at all.

    Raises StorageError, which is a DamagedError if the database itself is at fault.
    """
    try:
        with whole_file(path) as part:
            if engine.dialect.name == "sqlite":
                _copy_pages(engine, part)
            else:
                _copy_tables(engine, part)
            _mark_as_backup(part, now)
            require_whole_copy(part)
    except (OSError, sqlite3.Error, UnicodeError, DBAPIError) as error:
        _require_whole_source(engine)
        cause = error.strerror if isinstance(error, OSError) else getattr(error, "orig", error)
        raise StorageError(f"Cannot write the backup {path}: {cause}") from error


def require_whole_copy(path: Path) -> None:
    """Raises OSError, like any other failure to write it, unless a file that was just written reads back whole."""
    try:
        damage = damage_in_copy(path)
    except sqlite3.Error as error:
        damage = str(error)
    if damage:
        raise OSError(errno.EIO, f"the copy came out damaged ({damage})")


def _require_whole_source(engine: Engine) -> None:
    with suppress(sqlite3.Error, DBAPIError):
        database = sqlite_file(engine.url)
        if damage := damage_in_database(database) if database else _damage_in_logs(engine):
            raise DamagedError(f"The data is damaged, so no backup was made: {damage}.", damage)


def _damage_in_logs(engine: Engine) -> str | None:
    links = select(EntryRow.sheet_id, EntryRow.position, EntryRow.body, EntryRow.chain)
    in_order = links.order_by(EntryRow.sheet_id, EntryRow.position).execution_options(yield_per=_ROWS_AT_ONCE)
    with engine.connect() as connection:
        return first_break(connection.execute(in_order).tuples())


@contextmanager
def whole_file(path: Path) -> Iterator[Path]:
    """Yields a temporary file that only its owner can read, which replaces `path` once it is all on disk."""
    handle, name = tempfile.mkstemp(suffix=".part", prefix=".", dir=path.parent)
    os.close(handle)
    part = Path(name)
    try:
        yield part
        with part.open("rb+") as file:
            os.fsync(file.fileno())
        part.replace(path)
    finally:
        part.unlink(missing_ok=True)


def _copy_pages(engine: Engine, path: Path) -> None:
    """Copies SQLite by its own backup call. Copying the file would miss what is still in the write-ahead log."""
    with closing(engine.raw_connection()) as source, closing(sqlite3.connect(path)) as target:
        assert source.driver_connection
        source.driver_connection.backup(target)


def _copy_tables(engine: Engine, path: Path) -> None:
    """Copies any database row by row. The copy has the source's revision, so this works before a migration too."""
    with engine.connect() as source, opened_file(path) as copy:
        migrate(copy, revision_of(source) or "head")
        schema = MetaData()
        schema.reflect(copy)
        with copy.begin() as target:
            for table in schema.sorted_tables:
                if table.name not in ("alembic_version", *TEMPORARY_TABLES):
                    copy_rows(table, source, target)


def _mark_as_backup(path: Path, now: int) -> None:
    """Makes a copied database one self-contained file, without temporary rows, that says when it was made."""
    with closing(sqlite3.connect(path, isolation_level=None)) as copy:
        copy.execute("PRAGMA journal_mode = DELETE")
        tables = {name for (name,) in copy.execute("SELECT name FROM sqlite_master")}
        for table in tables.intersection(TEMPORARY_TABLES):
            copy.execute(f"DELETE FROM {table}")
        copy.execute("INSERT OR REPLACE INTO site_values (name, value) VALUES ('backup_at', ?)", [str(now)])


def copy_rows(table: Table, source: Connection, target: Connection) -> None:
    rows = source.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE))
    for batch in rows.mappings().partitions():
        target.execute(insert(table), [dict(row) for row in batch])


@contextmanager
def opened_file(path: Path) -> Iterator[Engine]:
    engine = create_engine(URL.create("sqlite", database=str(path)), hide_parameters=True)
    configure(engine)
    try:
        yield engine
    finally:
        engine.dispose()


def time_of_backup(path: Path) -> int:
    """When a backup was made. Raises StorageError unless the file is a backup, and whole."""
    try:
        with path.open("rb") as file:
            if file.read(len(_SQLITE_HEADER)) != _SQLITE_HEADER:
                raise StorageError(f"{path}: it is not a backup of Spades Sheets")
        if damage_in_copy(path):
            raise StorageError(f"{path}: it is damaged. Try an earlier backup")
        with closing(open_unchanging(path)) as backup:
            made = backup.execute("SELECT value FROM site_values WHERE name = 'backup_at'").fetchone()
    except OSError as error:
        raise StorageError(f"{path}: cannot be read: {error.strerror}") from error
    except (sqlite3.Error, UnicodeError) as error:
        raise StorageError(f"{path}: it cannot be read as a backup of Spades Sheets ({error})") from error
    if not (made and str(made[0]).isdecimal()):
        raise StorageError(f"{path}: it is not a backup, though it may be a database. Use that folder with --data")
    if len(str(made[0])) > len(str(LATEST_MS)) or int(made[0]) > LATEST_MS:
        raise StorageError(f"{path}: it is damaged, since its date is impossible. Try an earlier backup")
    return int(made[0])


def last_actions_in(path: Path, most: int) -> list[str]:
    """Gives the last lines of a backup's log of hosts' actions, in order. There are none if it cannot be read."""
    with suppress(sqlite3.Error, UnicodeError), closing(open_unchanging(path)) as backup:
        lines = backup.execute("SELECT host, action FROM host_log ORDER BY id DESC LIMIT ?", [most]).fetchall()
        return [f"{host} {action}" for host, action in reversed(lines)]
    return []


@contextmanager
def opened_backup(path: Path) -> Iterator[Engine]:
    """Opens a temporary copy of a backup, brought up to this version's schema."""
    time_of_backup(path)  # Raises if it is not a backup.
    with tempfile.TemporaryDirectory() as folder:
        copy_path = Path(folder) / "copy"
        shutil.copyfile(path, copy_path)
        copy_path.chmod(0o600)
        with opened_file(copy_path) as copy:
            try:
                migrate(copy)
            except (StorageError, DBAPIError) as error:
                raise StorageError(f"{path}: {getattr(error, 'orig', error)}") from error
            yield copy
