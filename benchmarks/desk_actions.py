"""Does every action of the desk in a sample event, and times each. They are the random weekend's (tests/weekend)."""

import contextlib
import io
import statistics
import time
from collections import defaultdict
from collections.abc import Callable
from typing import Any

import pytest
from flask import Flask, Response, g, request

from benchmarks.cache import copy_of
from benchmarks.samples import Recipe
from sheets.cli.server import keep_pauses_short
from sheets.common.now import now_ms
from tests.weekend.actions import HOST_ACTIONS, NOT_AT_RANDOM
from tests.weekend.desk import send
from tests.weekend.dice import NothingToDoError
from tests.weekend.room import Room, open_room

Action = Callable[[Room], Any]

_MOST_COPIES = 4
_TIMES_EACH = 3
_MOST_TRIES = 8
_REFUSED = 400


def action_times(recipe: Recipe) -> tuple[dict[str, float], list[str]]:
    """Gives the median milliseconds of CPU of each action, and the names of any that could not be brought about."""
    waiting = list(dict.fromkeys([*HOST_ACTIONS, *NOT_AT_RANDOM]))
    costs: dict[str, list[float]] = defaultdict(list)
    done: set[str] = set()
    # One action can rule out another, which then gets a fresh copy of the event.
    for _copy in range(_MOST_COPIES):
        if waiting:
            done |= _do_all(recipe, waiting, costs)
            waiting = [action for action in waiting if action.__name__ not in done]
    return {name: statistics.median(costs[name]) for name in done}, [action.__name__ for action in waiting]


def _do_all(recipe: Recipe, actions: list[Action], costs: dict[str, list[float]]) -> set[str]:
    with copy_of(recipe) as (folder, _sample), pytest.MonkeyPatch.context() as patch:
        room = open_room(folder, patch, now_ms(), prepare=lambda app: _time_requests(app, costs))
        room.repeats_everything = False
        room.dice.seed(len(actions))
        with contextlib.redirect_stdout(io.StringIO()):
            for action in actions:
                _do_a_few_times(room, action)
    return {action.__name__ for action in actions if room.done[action.__name__]}


def _do_a_few_times(room: Room, action: Action) -> None:
    for _try in range(_MOST_TRIES):
        if room.done[action.__name__] >= _TIMES_EACH:
            return
        keep_pauses_short()  # As the server does. It also keeps the collector off what the benchmark holds.
        with contextlib.suppress(NothingToDoError):
            send(room, action(room))


def _time_requests(app: Flask, costs: dict[str, list[float]]) -> None:
    """Notes the cost of each form that is acted on or previewed, under the name of its route."""

    def begin() -> None:
        g.began = time.thread_time()

    def end(response: Response) -> Response:
        if request.method == "POST" and response.status_code != _REFUSED:
            costs[str(request.endpoint).removeprefix("host.")].append(1000 * (time.thread_time() - g.began))
        return response

    app.before_request_funcs[None].insert(0, begin)
    app.after_request_funcs[None].insert(0, end)
