import time

import pytest

from tests.support.desk import EVENT, GAMES, EventTable, HostDesk
from tests.support.weekend import Weekend


@pytest.fixture
def desk(app):
    """Pat hosts an event of two-hand games, with two games set up."""
    desk = HostDesk.of_new_host(app, "Pat")
    desk.post("/host/events", **EVENT)
    desk.post("/host/events/1/games", round="Round 1", games=GAMES)
    return desk


@pytest.fixture
def table(desk, client):
    return EventTable(client, desk.card(1), 1)


@pytest.fixture
def wait(monkeypatch):
    """Moves the server's clock on by some minutes."""

    def wait(minutes):
        before = time.time_ns
        monkeypatch.setattr(time, "time_ns", lambda: before() + int(minutes * 60e9))

    return wait


@pytest.fixture
def weekend(app):
    """Pat hosts an event of one-hand games, with eight usual teams on its roster, a spare player and a guest."""
    return Weekend.of_new_host(app, "Pat").begin()
