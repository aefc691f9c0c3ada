"""Keeping the laptop from sleeping while games are in play."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from flask import Flask
from sqlalchemy.exc import DBAPIError
from wakepy import keep

from sheets.common.now import MINUTE_MS, now_ms
from sheets.store.queries.games import open_rounds
from sheets.sync.presence import last_poll_of_any

_EVERY_SECONDS = 2
_BETWEEN_ROUNDS_MS = 30 * MINUTE_MS


@contextmanager
def keeping_awake(app: Flask) -> Iterator[None]:
    stopping = threading.Event()
    thread = threading.Thread(target=_watch, args=[app, stopping], name="awake", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join()


def _watch(app: Flask, stopping: threading.Event) -> None:
    play = _Play(app)
    while not stopping.wait(_EVERY_SECONDS):
        if not play.is_going_on():
            continue
        # Most Windows laptops begin their standby when the display goes off, so there it has to stay on.
        staying_awake = keep.presenting if sys.platform == "win32" else keep.running
        with staying_awake(on_fail="pass") as mode:
            app.extensions["laptop"].may_fall_asleep = not mode.active
            while not stopping.wait(_EVERY_SECONDS) and play.is_going_on():
                pass


class _Play:
    """An event's open games, or any phone that is keeping score, and a break after either."""

    def __init__(self, app: Flask) -> None:
        self._app = app
        self._had_open_games_at = 0

    def is_going_on(self) -> bool:
        try:
            with self._app.app_context():
                if open_rounds():
                    self._had_open_games_at = now_ms()
        except DBAPIError:
            return True  # Sleeping would not help.
        return now_ms() - max(self._had_open_games_at, last_poll_of_any()) < _BETWEEN_ROUNDS_MS
