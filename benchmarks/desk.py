"""Walks the desk: every kind of page that its links lead to, and every action that changes an event."""

import re
import statistics
import time
from collections import deque
from collections.abc import Iterator
from urllib.parse import urlsplit

from bs4 import BeautifulSoup

from benchmarks.desk_actions import action_times
from benchmarks.figures import costing, report, report_cost
from benchmarks.samples import EVENT_ID, Recipe, large_event_in_play, small_event_in_play
from benchmarks.venue import Venue, venue_of

_EVENT = f"/host/events/{EVENT_ID}"
_GOAL_MS = 100
_VISITS = 3
_SLOWEST_SHOWN = 8
_LONGEST_WAIT_SECONDS = 60
_QUIET_SECONDS = 3
_QUIET_CPU_SECONDS = 0.05


def at_90_games() -> None:
    """The desk's pages and actions, in an event of 90 games."""
    _walk(small_event_in_play)


def at_900_games() -> None:
    """The same, in an event of 900 games."""
    _walk(large_event_in_play)


def _walk(recipe: Recipe) -> None:
    with venue_of(recipe) as venue:
        venue.restart()
        with costing(venue.server) as cost:
            venue.open(_EVENT)
        report_cost("the board, first after a start", cost, most=1)
        _wait_for_quiet(venue)
        _report_slowest("pages", dict(_page_times(venue)))
        with costing(venue.server) as cost:
            venue.host.submit(f"{_EVENT}/website", on=f"{_EVENT}/finish")
            while b"Download the website" not in venue.open(venue.host.path):
                time.sleep(0.25)
        report_cost("the results website", cost, most=4)
    milliseconds, not_done = action_times(recipe)
    _report_slowest("actions", milliseconds)
    report("Undo or Redo", milliseconds["undo_decision"], "ms CPU", most=_GOAL_MS)
    print(f"  actions that could not be brought about: {', '.join(not_done) or 'none'}")


def _wait_for_quiet(venue: Venue) -> None:
    """Waits out the backup and the checks that follow a start, whose CPU would be counted as a page's."""
    for _ in range(_LONGEST_WAIT_SECONDS // _QUIET_SECONDS):
        with costing(venue.server) as cost:
            time.sleep(_QUIET_SECONDS)
        if cost.cpu_seconds < _QUIET_CPU_SECONDS:
            return
    raise RuntimeError(f"The server is still busy {_LONGEST_WAIT_SECONDS} s after its start.")


def _report_slowest(what: str, milliseconds: dict[str, float]) -> None:
    report(f"the median of {len(milliseconds)} {what}", statistics.median(milliseconds.values()), "ms CPU")
    for label in sorted(milliseconds, key=milliseconds.__getitem__, reverse=True)[:_SLOWEST_SHOWN]:
        report(f"  {label}", milliseconds[label], "ms CPU", most=_GOAL_MS)


def _page_times(venue: Venue) -> Iterator[tuple[str, float]]:
    """Gives the mean of a few visits to one page of each shape of address. Files are left out."""
    game, tournament = venue.sample.open_games[0], venue.sample.tournament_id
    waiting = deque([_EVENT, f"/host/games/{game}", f"/host/tournaments/{tournament}", f"{_EVENT}/search?q=a"])
    seen = set()
    while waiting:
        address = waiting.popleft()
        shape = re.sub(r"\d+", "N", urlsplit(address).path)
        if shape in seen or "." in shape:
            continue
        seen.add(shape)
        page = BeautifulSoup(venue.host.open(address), "html.parser")
        waiting.extend(str(link["href"]).split("#")[0] for link in page.select('a[href^="/host"]'))
        with costing(venue.server) as cost:
            for _ in range(_VISITS):
                venue.host.open(address)
        yield shape, 1000 * cost.cpu_seconds / _VISITS
