"""How long the largest of the host's actions keep everyone else from writing, on SQLite."""

import io
import random
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing

from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from benchmarks.figures import costing, report, report_cost, sampling
from benchmarks.samples import EVENT_ID, large_event, one_round
from benchmarks.scorekeeper import Scorekeeper
from benchmarks.venue import Venue, venue_of
from sheets.ledger.vocabulary import EntryKind
from sheets.store.location import DATABASE_FILE

_GOAL_SECONDS = 0.5
_SECONDS_BETWEEN_LOOKS = 0.005


class _LockWatcher:
    """Looks at the lock from outside the server, through a connection of its own that never waits."""

    def __init__(self, venue: Venue) -> None:
        path = venue.server.data / DATABASE_FILE
        self._connection = sqlite3.connect(path, timeout=0, isolation_level=None, check_same_thread=False)
        self._version = None
        self._held_since = time.perf_counter()

    def seconds_held(self) -> float:
        """So far, by the transaction that has the lock now. A commit ends a hold, even if another follows at once."""
        version = self._connection.execute("PRAGMA data_version").fetchone()
        if version != self._version or self._is_free():
            self._version = version
            self._held_since = time.perf_counter()
        return time.perf_counter() - self._held_since

    def _is_free(self) -> bool:
        try:
            self._connection.execute("BEGIN IMMEDIATE")
        except sqlite3.OperationalError:
            return False
        self._connection.execute("ROLLBACK")
        return True

    def close(self) -> None:
        self._connection.close()


def importing() -> None:
    """Importing an event of 835 games, while the tables of another tap."""
    with venue_of(large_event) as source:
        archive = source.open(f"/host/events/{EVENT_ID}/export/event.spades")
    with venue_of(one_round(64)) as venue:
        fields = dict(venue.host.hidden_fields("/host/archive", on="/host/archive"))
        file = FileStorage(io.BytesIO(archive), "event.spades")
        boundary, form = encode_multipart({**fields, "file": file})
        headers = {"Content-Type": f"multipart/form-data; boundary={boundary}"}
        _measure(venue, lambda: venue.host.open("/host/archive", form, headers))
        assert venue.host.path == f"/host/events/{EVENT_ID + 1}", "The event was not imported."


def starting_clocks() -> None:
    """Starting the clocks of 640 games, while some of their tables tap."""
    with venue_of(one_round(640)) as venue:
        venue.open(f"/host/events/{EVENT_ID}")  # The button is on the board.
        _measure(venue, lambda: venue.host.submit("/host/rounds/1/clock", on="/host/rounds/1", minutes=45))
        last_table = Scorekeeper(venue.server, random.Random(1), venue.sample.open_games[-1], venue.sample.cards[-1])
        kinds = [entry["kind"] for entry in venue.server.entries(last_table.sheet_id)]
        assert EntryKind.CLOCK in kinds, "The clocks were not started."


def _measure(venue: Venue, act: Callable[[], object]) -> None:
    with (
        venue.tapping() as waits,
        closing(_LockWatcher(venue)) as watcher,
        sampling(watcher.seconds_held, _SECONDS_BETWEEN_LOOKS) as holds,
        costing(venue.server) as cost,
    ):
        act()
    report("the longest hold of the write lock", max(holds), "s", most=_GOAL_SECONDS)
    report(f"the slowest of {len(waits)} taps", max(waits), "s")
    report_cost("the whole action, and the page after it", cost)
