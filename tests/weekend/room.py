"""The server, its clock, two hosts and the tables' phones. Every request that may write goes through `Room.send`."""

import time
from collections import Counter

from sheets.desk.tournaments import drawing
from sheets.web import create_app
from tests.support import inside
from tests.support.desk import PASSWORD, HostDesk
from tests.support.games import NOON
from tests.weekend.dice import Deck, Dice
from tests.weekend.people import latecomers
from tests.weekend.stored import Stored

BOARD = "/host/events/1"
HOSTS = ("Pat", "Sam")
FORMATS = {
    "single": {"draw": "single"},
    "by hand": {"draw": "by-hand"},
    "double": {"draw": "double"},
    "double, with a second final": {"draw": "double-twice"},
    "one pool": {"draw": "round-robin"},
    "two pools": {"draw": "round-robin", "pools": 2, "going_on": 1},
    "side games": {"draw": "single", "consolation": "y", "third_place": "y"},
    "qualifying": {"draw": "qualifying", "qualifying_rounds": 2, "playoff_teams": 2, "later_target": 300},
    "open play": {"draw": "open-play", "open_until": "23:00", "playoff_teams": 2},
}


class Clock:
    """Stands still unless it is moved, so that a run can be repeated."""

    def __init__(self, now):
        self.now = now

    def time_ns(self):
        return self.now * 1_000_000

    def move(self, *, minutes=0, seconds=0):
        self.now += (minutes * 60 + seconds) * 1000


class Room:
    def __init__(self, app, clock, data):
        self.app = app
        self.data = data
        self.clock = clock
        self.dice = Dice(0)
        for name in HOSTS:
            if name not in [host.name for host in Stored(app)["hosts"]]:
                inside.add_host(app, name, PASSWORD)
        self.hosts = [HostDesk(app).sign_in(name, PASSWORD) for name in HOSTS]
        self.phones = []
        self.latecomers = latecomers()
        self.game_in_hand = None
        """The id of the game that was last acted on."""
        self.stored = Stored(app)
        self.formats = Deck(self.dice, FORMATS)
        self.done = Counter()
        """How often each host action has changed something."""
        self.repeatable = []
        """Requests that were acted on, each as its line in the diary and a function that sends it."""
        self.repeats_everything = True

    def look(self):
        self.stored = Stored(self.app)
        assert self.stored.worked_out

    def note(self, line):
        """Pytest shows these if the test fails."""
        print(line)

    def send(self, line, request, *, may_come_late=True):
        """Calls `request`, and then again as a double tap would. Returns the first answer, and whether it wrote."""
        self.clock.move(seconds=1)
        self.note(line)
        before = self.stored
        answer = request()
        self.look()
        wrote = bool(self.stored.tables_changed_since(before))
        if wrote and self.repeats_everything:
            self.send_again(line, request)
        if wrote and may_come_late:
            self.repeatable.append((line, request))
        return answer, wrote

    def send_again(self, line, request):
        request()
        changed = Stored(self.app).tables_changed_since(self.stored)
        assert not changed, f"Sent again, this changed {changed}: {line}"

    def back_up(self):
        backup = self.hosts[0].backup()
        self.look()
        return backup

    def restore(self, backup):
        """The hosts then sign in again."""
        self.note("  A backup is restored.")
        self.hosts[0].post("/host/data/restore", file=backup).press("Restore it")
        self.hosts = [HostDesk(self.app).sign_in(name, PASSWORD) for name in HOSTS]
        self.hosts[0].post("/host/data/restored")
        self.repeatable.clear()  # One that the restore has lost would rightly act again.
        self.look()

    def games(self, wanted):
        return [game for game in self.stored.games if wanted(game)]


def open_room(data, monkeypatch, now=NOON, prepare=lambda _app: None):
    """A room whose server keeps its data in this folder, and takes the time and its chances from the room."""
    clock = Clock(now)
    monkeypatch.setattr(time, "time_ns", clock.time_ns)
    app = create_app(data)
    app.testing = True
    prepare(app)
    room = Room(app, clock, data)
    monkeypatch.setattr(drawing.secrets, "randbelow", room.dice.randrange)
    return room


def answered(response):
    assert response.status_code < 500, f"{response.request.path} answered {response.status_code}"
    return response
