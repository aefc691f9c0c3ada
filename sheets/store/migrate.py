"""Brings a database up to this version's schema."""

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Engine

from sheets.resources import MIGRATIONS


class StorageError(Exception):
    """The data cannot be opened. The message is written for a person."""


def alembic_config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config


def migrate(engine: Engine) -> None:
    """In one transaction, so that a failure leaves the old data as it was."""
    config = alembic_config()
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    with engine.execution_options(writing=True).begin() as connection:
        if MigrationContext.configure(connection).get_current_revision() not in {None, *known}:
            raise StorageError("This data was written by a newer Spades Sheets. Install that version to open it.")
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
