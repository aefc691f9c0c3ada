"""`spades-sheets restore`."""

import argparse
import sqlite3
from datetime import UTC
from pathlib import Path

from sqlalchemy import Engine
from sqlalchemy.exc import DBAPIError

from sheets.cli.arguments import CommandError
from sheets.cli.data import describe_data, locked_data, opened_app
from sheets.common.now import now_ms
from sheets.presenters.times import moment
from sheets.store.backup import opened_backup, opened_file
from sheets.store.backup_folder import add_backup
from sheets.store.database import db
from sheets.store.integrity import damage_in_database, is_empty
from sheets.store.location import sqlite_file
from sheets.store.lock import Use
from sheets.store.migrate import StorageError, migrate
from sheets.store.queries.hosts import has_data
from sheets.store.restore import restore
from sheets.store.site_values import Restore
from sheets.web.data import backup_places, find_database


def run(arguments: argparse.Namespace) -> int:
    put_back(arguments)
    print("Start the app again, at the same address. Phones will send what they have scored since.")
    return 0


def put_back(arguments: argparse.Namespace) -> None:
    place = describe_data(arguments)
    try:
        with opened_backup(arguments.file) as backup, locked_data(arguments, Use.RESTORE):
            _set_aside_if_damaged(arguments)
            _make_if_missing(arguments)
            done = _restore(arguments, backup)
    except StorageError as error:
        raise CommandError(str(error)) from error
    print(f"Restored {place} to {moment(done.backup_at, UTC)}.")
    if done.hosts:
        print(f"These hosts can sign in: {', '.join(done.hosts)}. Remove anyone who should not, under Hosts.")


def _make_if_missing(arguments: argparse.Namespace) -> None:
    """The app refuses to make a new database beside backups."""
    path = sqlite_file(find_database(arguments.data, arguments.database_url))
    if path and not path.exists():
        with opened_file(path) as database:
            migrate(database)


def _restore(arguments: argparse.Namespace, backup: Engine) -> Restore:
    with opened_app(arguments) as app, app.app_context():
        try:
            if has_data():
                _require_replace_option(arguments)
                kept = add_backup(db.engine, backup_places().first, now_ms(), "before-restore")
                print(f"What was there is kept as {kept}.")
            db.session.rollback()
            return restore(backup, db.engine, now_ms())
        except DBAPIError as error:
            place = describe_data(arguments)
            raise CommandError(f"{arguments.file} was not restored, and {place} is as it was: {error.orig}") from error


def _require_replace_option(arguments: argparse.Namespace) -> None:
    if not arguments.replace:
        raise CommandError(f"There is data in {describe_data(arguments)}. To set it aside and restore, add --replace.")


def _set_aside_if_damaged(arguments: argparse.Namespace) -> None:
    """A damaged database cannot be opened or backed up, so its files are renamed."""
    path = sqlite_file(find_database(arguments.data, arguments.database_url))
    try:
        if path is None or not path.is_file():
            return
        if damage_in_database(path):
            _require_replace_option(arguments)
        elif not is_empty(path):
            return
        kept = f"{path}.damaged-{now_ms()}"
        for ending in ("", "-wal", "-shm"):
            file = Path(f"{path}{ending}")
            if file.exists():
                file.rename(kept + ending)
    except (OSError, sqlite3.Error) as error:
        raise CommandError(f"Cannot open the database {path}: {error}") from error
    print(f"The damaged database is kept as {kept}.")
