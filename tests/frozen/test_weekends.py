"""The weekends that a release played open to the same brackets, standings, exports and conduct."""

import time

import pytest

from sheets.admin.checks import check_sheets
from tests.frozen.samples import FOLDER, unpack
from tests.frozen.weekends import WEEKENDS, as_frozen, as_shown
from tests.support.desk import HostDesk
from tests.weekend.check_time import check_clocks_are_in_line
from tests.weekend.machine import finish_all
from tests.weekend.room import open_room

pytestmark = pytest.mark.parametrize("frozen", WEEKENDS)


def test_the_database_shows_the_same_and_its_tournaments_can_be_finished(frozen, tmp_path, monkeypatch):
    expected = as_frozen(frozen)
    unpack(frozen, "database", tmp_path / "sheets.sqlite3")
    room = open_room(tmp_path, monkeypatch, now=expected.pop("now"))
    assert as_shown(room.hosts[0]) == expected
    check_clocks_are_in_line(room)
    finish_all(room)
    with room.app.app_context():
        assert not any(check_sheets().values())


def test_the_archive_shows_the_same(frozen, app, monkeypatch):
    expected = as_frozen(frozen)
    now = expected.pop("now")
    monkeypatch.setattr(time, "time_ns", lambda: now * 1_000_000)
    desk = HostDesk.of_new_host(app, "Pat")
    assert "is imported" in desk.import_archive((FOLDER / frozen / "event.spades").read_bytes())
    shown = as_shown(desk)
    # A sheet that was given back belongs to no game, so an archive leaves it out.
    assert shown.pop("sheets").items() <= expected.pop("sheets").items()
    assert shown == expected
