import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from sheets.store.database import db
from sheets.store.migrate import StorageError
from sheets.store.models import Base
from sheets.web import create_app


def test_the_migrations_build_what_the_models_say(app):
    with app.app_context(), db.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Base.metadata) == []


def test_the_secret_key_is_made_once_for_each_installation(app, tmp_path):
    assert create_app(tmp_path / "data").secret_key == app.secret_key != create_app(tmp_path / "other").secret_key


def test_data_from_a_newer_version_is_refused(app, tmp_path):
    with closing(sqlite3.connect(tmp_path / "data" / "sheets.sqlite3")) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StorageError, match="newer Spades Sheets"):
        create_app(tmp_path / "data")
