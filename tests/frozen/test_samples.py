"""What earlier versions stored still opens to the same sheets. The phone's part is in tests/browser/test_phones.py."""

import re

import pytest

from sheets.web import create_app
from tests.frozen.samples import FOLDER, SAMPLES, json_of, sheets_in, standings_in, unpack
from tests.support.desk import HostDesk
from tests.support.games import scored

pytestmark = pytest.mark.parametrize("sample", SAMPLES)


def require_same_results(app, sample):
    expected = json_of(sample, "expected")
    assert sheets_in(app) == expected["sheets"]
    if "standings" in expected:  # The oldest sample did not record them.
        assert standings_in(app) == expected["standings"]


def require_whole(app, sample):
    require_same_results(app, sample)
    expected = json_of(sample, "expected")
    desk = HostDesk(app).sign_in(**expected["host"])
    assert "Sunday Classic" in desk.board()
    assert "The tricks show a renege" in desk.get("/host/events/1/report")
    assert "A sample mug" in desk.get("/hall-of-fame")
    require_forfeits_marked(desk, sample)


def require_forfeits_marked(desk, sample):
    outcomes = [facts["statement"]["outcome"] for facts in json_of(sample, "expected")["sheets"].values()]
    forfeits = sum(outcome["ended_by"] == "forfeit" for outcome in outcomes if outcome)
    links = desk.get("/host/events/1/tournaments").all("link")
    paths = {link.path for link in links if re.fullmatch(r"/host/tournaments/\d+", link.path)}
    assert sum(len(re.findall(r" forfeit\b", desk.get(path).text)) for path in paths) == forfeits


def test_the_database(sample, tmp_path, run):
    unpack(sample, "database", tmp_path / "sheets.sqlite3")
    require_whole(create_app(tmp_path), sample)
    assert run("check", "--data", tmp_path).status == 0


def test_the_backup(sample, tmp_path, run):
    assert run("restore", unpack(sample, "backup", tmp_path / "file"), "--data", tmp_path / "data").status == 0
    require_whole(create_app(tmp_path / "data"), sample)


def test_the_event_archive(sample, app):
    archive = (FOLDER / sample / "event.spades").read_bytes()
    desk = HostDesk.of_new_host(app, "Pat")
    assert "is imported" in desk.import_archive(archive)
    require_forfeits_marked(desk, sample)
    require_same_results(app, sample)


def test_the_game_files(sample):
    expected = json_of(sample, "expected")
    for sheet_id, facts in expected["sheets"].items():
        game = dict(facts["statement"])
        result = {key: game.pop(key) for key in ("score", "total_bags", "outcome")}
        game = expected["game_files"][sheet_id] if "game_files" in expected else game
        assert result.items() <= scored(game).items()
