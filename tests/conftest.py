import pytest
from hypothesis import settings

from sheets.store.database import db
from sheets.web import create_app

pytest.register_assert_rewrite("tests.support")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=200)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _never_the_users_own_data(tmp_path, monkeypatch):
    monkeypatch.setenv("SPADES_SHEETS_DATA", str(tmp_path / "default-data"))
    monkeypatch.delenv("SPADES_SHEETS_DATABASE_URL", raising=False)


@pytest.fixture
def app(tmp_path):
    app = create_app(tmp_path / "data")
    app.testing = True
    yield app
    with app.app_context():
        db.engine.dispose()


@pytest.fixture
def client(app):
    return app.test_client()
