"""A full disk and a locked database."""

import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import create_engine, event

from sheets.store import database
from sheets.store.database import db
from sheets.web import create_app
from tests.support.api import Caller
from tests.support.games import finished


def test_a_full_disk_asks_the_phone_to_try_again(app, client):
    table = Caller(client)
    pen = finished()
    cursor = table.send(pen.entries).json["cursor"]
    pen.sign("N", strokes=[[100, 100] * 1999])

    def fill(connection, *_):
        connection.execute("PRAGMA max_page_count = 1")

    with app.app_context():
        with closing(sqlite3.connect(db.engine.url.database)) as database:
            database.execute("VACUUM")  # Migrations leave free pages.
        event.listen(db.engine, "checkout", fill)
        answer = table.post("sync", entries=pen.entries, cursor=cursor)
        assert (answer.status_code, answer.json["error"]) == (503, "busy")
        assert "disk is full" in answer.json["message"]
        assert table.post("sync", cursor=cursor).json["entries"] == []
        event.remove(db.engine, "checkout", fill)
        db.engine.dispose()
    assert table.post("sync", entries=pen.entries, cursor=cursor).json["entries"] == pen.entries[-1:]


@pytest.mark.both_databases
def test_a_locked_database_asks_the_phone_to_try_again(tmp_path, database_url, monkeypatch):
    monkeypatch.setattr(database, "WAIT_SECONDS", 0.05)
    app = create_app(tmp_path, database_url)
    table = Caller(app.test_client())
    entries = finished().entries
    cursor = table.send(entries[:1]).json["cursor"]
    database.configure(other := create_engine(app.config["SQLALCHEMY_DATABASE_URI"]))
    with other.execution_options(writing=True).begin():
        answer = table.post("sync", entries=entries, cursor=cursor)
        assert (answer.status_code, answer.json["error"], "lock" in answer.json["message"]) == (503, "busy", True)
        assert table.post("sync", cursor=cursor).status_code == 200
    assert table.post("sync", entries=entries, cursor=cursor).json["entries"] == entries[1:]
