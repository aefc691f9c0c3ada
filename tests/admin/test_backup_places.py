"""The second place for backups, and data that has gone or been changed on disk."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from sheets.store.backup import last_actions_in
from sheets.sync import replay_cache
from sheets.web import create_app
from sheets.web.chores import doing_chores
from sheets.web.data import close_data
from tests.support.desk import PASSWORD, HostDesk


@pytest.fixture
def dropbox(tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    (tmp_path / "Dropbox").mkdir()
    return tmp_path / "Dropbox"


def stop(app):
    with doing_chores(app):
        pass


def test_a_second_place_is_chosen_at_the_desk_and_missed_on_the_board(app, desk, dropbox):
    desk.board().follow("Backups are on this computer only.").press("Use Dropbox")
    stop(app)
    [copy] = dropbox.glob("*/*.spades-backup")
    assert last_actions_in(copy, 1) == ["Pat chose Dropbox as the second place for backups."]
    assert "backups" not in desk.board().text.lower().replace("you chose dropbox as the second place for backups", "")

    shutil.rmtree(copy.parent)
    desk.post("/host/games/2/result", NS=142, EW=30)
    assert "is not there. Plug it in again." in desk.board()
    stop(app)
    copy.parent.mkdir()
    assert "The second place for backups is behind." in desk.board()
    stop(app)
    assert "second place" not in desk.board()


def test_only_a_place_on_offer_can_be_chosen(desk, dropbox, tmp_path):
    assert "no longer there" in desk.post("/host/data/second-place", value=str(tmp_path))


def test_a_lost_database_leads_to_its_backups(app, desk, run, tmp_path):
    stop(app)
    close_data(app)
    data = tmp_path / "data"
    for file in data.glob("sheets.sqlite3*"):
        file.unlink()
    [backup] = data.glob("backups/*")
    refused = run("serve", "--data", data, "--port", 0, "--host", "127.0.0.1")
    assert (refused.status, "it is missing" in refused.err, str(backup) in refused.err) == (2, True, True)
    assert "These hosts can sign in: Pat." in run("restore", backup, "--data", data).out
    assert "Round 1" in HostDesk(create_app(data)).sign_in("Pat", PASSWORD).board()


@pytest.mark.parametrize("found_by", ["a reader", "a backup"])
def test_one_changed_figure_is_damage(app, desk, table, client, tmp_path, monkeypatch, found_by):
    table.finish().sync()
    with closing(sqlite3.connect(tmp_path / "data/sheets.sqlite3")) as data, data:
        data.execute("""UPDATE entries SET body = replace(body, '"bid":4', '"bid":6')""")
    monkeypatch.setattr(replay_cache, "_cache", replay_cache.ReplayCache())
    if found_by == "a reader":
        assert client.get(f"/sheet/{table.caller.sheet_id}").status_code == 503
    stop(app)
    health = client.get("/health")
    assert (health.status_code, "was changed after it was stored" in health.json["cause"]) == (503, True)
    assert list(tmp_path.glob("data/backups/*")) == []
