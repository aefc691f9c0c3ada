from functools import partial

import pytest
from hypothesis import settings
from jinja2 import FileSystemBytecodeCache
from werkzeug.security import generate_password_hash

from sheets.actions import hosts
from sheets.store.database import db
from sheets.web import create_app

pytest.register_assert_rewrite("tests.support")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=200)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _never_the_users_own_data(tmp_path, monkeypatch):
    monkeypatch.setenv("SPADES_SHEETS_DATA", str(tmp_path / "default-data"))
    monkeypatch.delenv("SPADES_SHEETS_DATABASE_URL", raising=False)


@pytest.fixture(autouse=True)
def _cheap_password_hashes(monkeypatch):
    monkeypatch.setattr(hosts, "generate_password_hash", partial(generate_password_hash, method="pbkdf2:sha256:1"))


@pytest.fixture(scope="session")
def compiled_templates(tmp_path_factory):
    return FileSystemBytecodeCache(str(tmp_path_factory.mktemp("templates")))


@pytest.fixture
def app(tmp_path, compiled_templates):
    app = create_app(tmp_path / "data")
    app.testing, app.jinja_env.bytecode_cache = True, compiled_templates
    yield app
    with app.app_context():
        db.engine.dispose()


@pytest.fixture
def client(app):
    return app.test_client()
