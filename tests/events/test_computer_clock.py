import time

import pytest

from sheets.common.now import now_ms
from sheets.web import create_app
from tests.events.test_clock import minutes_left
from tests.support.desk import PASSWORD, HostDesk


@pytest.fixture
def set_clock(monkeypatch, wait):
    """Sets the computer's clock on by some minutes, or back, with no time passing."""

    def set_clock(minutes):
        before = time.time
        monkeypatch.setattr(time, "time", lambda: before() + minutes * 60)
        wait(minutes)

    return set_clock


@pytest.fixture
def start_process(app, tmp_path, database_url):
    return lambda: create_app(tmp_path / "data", database_url)


def board_of(app):
    return HostDesk(app).sign_in("Pat", PASSWORD).board()


@pytest.mark.parametrize("minutes", [-60, 60])
def test_setting_the_clock_leaves_the_time_left_in_every_process(app, desk, table, start_process, set_clock, minutes):
    desk.post("/host/rounds/1/clock", minutes=30)
    desk.post("/host/games/1/more-time", minutes=5)
    other_process = start_process()
    set_clock(minutes)
    assert minutes_left(table) == 35
    assert "Round 1 30 min left" in board_of(other_process)
    assert "Round 1 30 min left" in board_of(app)
    assert abs(table.now - now_ms()) < 60_000


def test_a_clock_set_back_while_the_server_was_stopped_gives_no_time(desk, start_process, set_clock):
    desk.post("/host/rounds/1/clock", minutes=30)
    set_clock(-60)
    assert "Round 1 30 min left" in board_of(start_process())


def test_a_call_stands_when_the_clock_is_set_back(desk, table, set_clock):
    desk.post("/host/rounds/1/clock", minutes=30)
    table.bid(4).sync()
    desk.post("/host/games/1/call-time")
    set_clock(-60)
    table.sync()
    table.bid(3, 3, 2).write("tricks", hand=1, tricks={"NS": 8, "EW": 5})
    table.write("bid", hand=2, seat="E", bid=3)
    assert table.sync().play.result.outcome.ended_by == "time"


def test_a_limit_is_undone_after_the_clock_was_set(desk, table, set_clock):
    desk.post("/host/rounds/1/clock", minutes=30)
    desk.post("/host/rounds/1/clock", minutes=45)
    set_clock(60)
    assert minutes_left(table) == 45
    desk.undo("to 45 minutes")
    assert minutes_left(table) == 30
