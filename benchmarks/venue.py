"""A sample event on the real server, with its host signed in."""

import random
import time
from collections.abc import Iterator
from contextlib import contextmanager

from benchmarks.cache import copy_of
from benchmarks.figures import sampling
from benchmarks.samples import Recipe, Sample
from benchmarks.scorekeeper import Scorekeeper
from sheets.cli.sample.weekend import SAMPLE_HOST
from tests.support.browsing import Browser
from tests.support.server import Server

TAP_GOAL_SECONDS = 0.05
_TAPPING_TABLES = 16
_SECONDS_BETWEEN_TAPS = 0.2


class Venue:
    def __init__(self, server: Server, sample: Sample) -> None:
        self.server = server
        self.sample = sample
        self.host = Browser(f"http://127.0.0.1:{server.port}")
        self.host.submit("/host/sign-in", name=SAMPLE_HOST, password=sample.password)

    def open(self, path: str) -> bytes:
        """One of the host's pages or files."""
        content = self.host.open(path)
        assert (self.host.status, self.host.path) == (200, path), f"{path} gave {self.host.status} at {self.host.path}"
        return content

    def seat(self, tables: int) -> list[Scorekeeper]:
        """So many phones each take a game at a table of their own."""
        chance = random.Random(tables)
        seats = zip(self.sample.open_games[:tables], self.sample.cards, strict=False)
        return [Scorekeeper(self.server, chance, game_id, card) for game_id, card in seats]

    def restart(self) -> None:
        self.server.kill()
        self.server.start()

    @contextmanager
    def tapping(self) -> Iterator[list[float]]:
        """The seconds that each tap waited, as a few tables take turns to tap for as long as the block lasts."""
        keepers = self.seat(_TAPPING_TABLES)

        def tap() -> float:
            keeper = min(keepers, key=lambda keeper: (keeper.done, keeper.sent))
            began = time.perf_counter()
            keeper.send_now(self.server, 1)
            return time.perf_counter() - began

        with sampling(tap, _SECONDS_BETWEEN_TAPS) as waits:
            yield waits


@contextmanager
def venue_of(recipe: Recipe) -> Iterator[Venue]:
    with copy_of(recipe) as (folder, sample), Server(folder) as server:
        yield Venue(server, sample)
