"""Walks the desk: every kind of page that its links lead to, and a round of the actions that change an event."""

import re
import statistics
import time
from collections import deque
from collections.abc import Iterator
from urllib.parse import urlencode, urlsplit

from bs4 import BeautifulSoup

from benchmarks.figures import costing, report, report_cost
from benchmarks.samples import EVENT_ID, Recipe, large_event_in_play, small_event_in_play
from benchmarks.venue import Venue, venue_of

_EVENT = f"/host/events/{EVENT_ID}"
_GOAL_MS = 100
_SENT = "input[type=hidden], button[name]"
_VISITS = 3
_SLOWEST_SHOWN = 8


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
        _report_slowest("pages", dict(_page_times(venue)))
        _report_slowest("actions", dict(_action_times(venue)))
        with costing(venue.server) as cost:
            venue.host.submit(f"{_EVENT}/website", on=f"{_EVENT}/finish")
            while b"Download the website" not in venue.open(venue.host.path):
                time.sleep(0.25)
        report_cost("the results website", cost, most=4)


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


def _action_times(venue: Venue) -> Iterator[tuple[str, float]]:
    first, *others = (f"/host/games/{game}" for game in venue.sample.open_games)
    tournament = f"/host/tournaments/{venue.sample.tournament_id}"
    yield "start the clock", _press(venue, _EVENT, "/clock")
    yield "register a player", _press(venue, f"{_EVENT}/roster", "/roster", name="Joker Sample")
    yield "a no-show", _press(venue, first, "/no-show", value="NS")
    yield "undo it", _press(venue, "/host/log", "/undo")
    yield "redo it", _press(venue, "/host/log", "/undo")
    results = [_press(venue, f"{game}/result", "/result", NS="412", EW="230") for game in others]
    yield "a result from paper", statistics.mean(results)
    yield "publish a round", _press(venue, tournament, "/publish")
    yield "undo the round", _press(venue, "/host/log", "/undo")
    yield "reopen a sheet", _press(venue, others[0], "/reopen")


def _press(venue: Venue, page: str, ending: str, **typed: str) -> float:
    """Sends the page's first form whose address ends so, and agrees if asked. Gives the dearer request's cost."""
    forms = BeautifulSoup(venue.open(page), "html.parser").select("form[method=post]")
    form = next((form for form in forms if str(form.get("action", page)).endswith(ending)), None)
    costs = []
    while form is not None:
        fields = {str(field["name"]): str(field.get("value", "")) for field in form.select(_SENT)}
        with costing(venue.server) as cost:
            answer = venue.host.post(str(form.get("action", page)), urlencode(fields | typed).encode())
        costs.append(1000 * cost.cpu_seconds)
        if venue.host.status == 303:
            return max(costs)
        asked = BeautifulSoup(answer, "html.parser")
        page = venue.host.path
        form = asked.select_one("form:has([name=despite])") if len(costs) == 1 else None
    raise AssertionError(f"{page} did not take {ending}")
