"""Brings a database up to this version's schema."""

import threading

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError

from sheets.resources import MIGRATIONS
from sheets.store.database import writing_to

# Alembic keeps the migration that is under way in its modules.
_migrating = threading.Lock()


class StorageError(Exception):
    """The data cannot be opened. The message is written for a person."""


def alembic_config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config


def _migrations() -> ScriptDirectory:
    return ScriptDirectory.from_config(alembic_config())


def is_known_revision(revision: object) -> bool:
    return any(script.revision == revision for script in _migrations().walk_revisions())


def revision_of(connection: Connection) -> str | None:
    """A database's revision, or None if it is still empty. Raises StorageError if a newer version wrote it."""
    revision = MigrationContext.configure(connection).get_current_revision()
    if revision is not None and not is_known_revision(revision):
        raise StorageError("This data was written by a newer Spades Sheets. Install that version to open it.")
    return revision


def is_outdated(engine: Engine) -> bool:
    with engine.connect() as connection:
        return revision_of(connection) not in (None, _migrations().get_current_head())


def migrate(engine: Engine, revision: str = "head") -> None:
    """Upgrades a database in one transaction, so that a failure leaves the old data as it was."""
    config = alembic_config()
    with _migrating, writing_to(engine) as connection:
        revision_of(connection)  # Raises if a newer version wrote it.
        config.attributes["connection"] = connection
        try:
            command.upgrade(config, revision)
        except Exception as error:
            cause = error.orig if isinstance(error, DBAPIError) else error
            raise StorageError(f"The data could not be upgraded, and is as it was: {cause}") from error
