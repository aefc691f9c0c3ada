"""An app's data: finding it, opening it if it is whole, and closing it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from flask import Flask, current_app
from sqlalchemy import URL
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from sheets.admin.backup_places import BackupPlaces
from sheets.admin.backups import Backups
from sheets.admin.site import secret_key
from sheets.admin.troubles import way_back
from sheets.common.now import now_ms
from sheets.desk.events.computer_clock import allow_for_jump_while_stopped
from sheets.store import condition, location
from sheets.store.backup_folder import add_backup, newest_good_backup
from sheets.store.database import close, configure, db, engine_options, writing
from sheets.store.integrity import DamagedError, damage_in_database, is_empty
from sheets.store.migrate import StorageError, is_outdated, migrate


def find_database(data: Path | None, database_url: str | None) -> URL:
    """The database that an app would open, which is not touched.

    An app is asked, because Flask-SQLAlchemy has its own idea of where a relative path leads.
    """
    app = Flask(__name__, static_folder=None)
    _attach(app, location.database_url(data, database_url))
    with app.app_context():
        return db.engine.url


def open_data(app: Flask, data: Path | None, database_url: str | None, second_folder: Path | None) -> None:
    """Makes or migrates the database as needed. Raises StorageError if it cannot, or DamagedError."""
    second_named = second_folder or os.environ.get("SPADES_SHEETS_BACKUP_TO")
    places = BackupPlaces(location.data_folder(data), Path(second_named).absolute() if second_named else None)
    app.extensions["backup_places"] = places
    app.extensions["backups"] = Backups(places)
    app.config["PRINT_FOLDER"] = location.data_folder(data) / "printed"
    url = location.database_url(data, database_url)
    _attach(app, url)
    try:
        with _in_plain_words(url), app.app_context():
            configure(db.engine)
            condition.watch(db.engine)
            _require_whole(places)
            if is_outdated(db.engine):
                add_backup(db.engine, places.first, now_ms(), "before-upgrade")
            migrate(db.engine)
            with writing():
                app.secret_key = secret_key()
                allow_for_jump_while_stopped()
    except BaseException:
        with app.app_context():
            db.engine.dispose()
        raise


def close_data(app: Flask) -> None:
    with app.app_context():
        close(db.engine)


def backup_places() -> BackupPlaces:
    places: BackupPlaces = current_app.extensions["backup_places"]
    return places


def _attach(app: Flask, url: str | URL) -> None:
    with _in_plain_words(url):
        app.config["SQLALCHEMY_DATABASE_URI"] = url
        app.config["SQLALCHEMY_ENGINE_OPTIONS"] = engine_options(url)
        db.init_app(app)


def _require_whole(places: BackupPlaces) -> None:
    database = location.sqlite_file(db.engine.url)
    if database is None:
        return
    damage = damage_in_database(database)
    # A lost or emptied file would pass for a new one, whose backups would then push out the good ones.
    if not database.is_file():
        if database.parent == places.first.parent and newest_good_backup([places.first]):
            damage = "it is missing, though it has backups"
    elif not damage and is_empty(database) and newest_good_backup([places.first]):
        damage = "it is empty, though it has backups"
    if damage:
        advice = way_back(db.engine.url, places.folders)
        raise DamagedError(f"The database {database} is damaged: {damage}.\n{advice}", damage)


@contextmanager
def _in_plain_words(url: str | URL) -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        raise StorageError(
            f"Cannot open the database: {error}. For PostgreSQL, install the extra [postgres]."
        ) from error
    except (SQLAlchemyError, sqlite3.Error, ValueError, TypeError) as error:
        place = "at the URL given" if isinstance(url, str) else url.database  # A URL may hold a password.
        cause = error.orig if isinstance(error, DBAPIError) else error
        raise StorageError(f"Cannot open the database {place}: {cause}") from error
