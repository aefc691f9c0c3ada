"""How long the tables and the board wait in a full room."""

import asyncio
import tempfile
import time
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from benchmarks.ballroom import Ballroom
from benchmarks.cache import make
from benchmarks.client import Tally
from benchmarks.figures import cpu_seconds, megabytes, report, sampling
from benchmarks.samples import one_round
from benchmarks.scorekeeper import Scorekeeper
from benchmarks.venue import Venue, venue_of
from tests.support.postgres import Postgres
from tests.support.server import Server

_SECONDS = 30


@dataclass(frozen=True, kw_only=True)
class _Room:
    tables: int
    watchers_a_table: int
    seconds_a_tap: float
    boards: int
    goal_ms: int | None = None
    """For the 95th percentile of all requests. The board may take twice that."""


_BUSY_ROOM = _Room(tables=64, watchers_a_table=3, seconds_a_tap=2, boards=5, goal_ms=25)
_LARGEST_ROOM = _Room(tables=640, watchers_a_table=0, seconds_a_tap=10, boards=1)


def room_of_64() -> None:
    """64 tables, 4 phones each, a tap every 2 s, 5 hosts."""
    with venue_of(one_round(_BUSY_ROOM.tables)) as venue:
        _measure(_BUSY_ROOM, venue, [venue.server])


def room_of_640() -> None:
    """640 tables, 1 phone each, a tap every 10 s, 1 host."""
    with venue_of(one_round(_LARGEST_ROOM.tables)) as venue:
        _measure(_LARGEST_ROOM, venue, [venue.server])


def postgres_with_one_process() -> None:
    """The 640 tables on PostgreSQL."""
    _on_postgres(processes=1)


def postgres_with_two_processes() -> None:
    """The 640 tables on PostgreSQL, shared between two processes."""
    _on_postgres(processes=2)


def _on_postgres(processes: int) -> None:
    with ExitStack() as stack:
        url = stack.enter_context(Postgres()).new_database()
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        sample = make(one_round(_LARGEST_ROOM.tables), folder, url)
        servers = [stack.enter_context(Server(folder, "--database-url", url)) for _ in range(processes)]
        _measure(_LARGEST_ROOM, Venue(servers[0], sample), servers)


def _measure(room: _Room, venue: Venue, servers: Sequence[Server]) -> None:
    ballroom = Ballroom(venue, [server.port for server in servers], _SECONDS, room.seconds_a_tap)
    cpu_before = sum(cpu_seconds(server) for server in servers)
    with sampling(lambda: max(megabytes(server) for server in servers), pause=1) as memory:
        asyncio.run(ballroom.play(room.watchers_a_table, room.boards))
    tally = ballroom.tally
    report(f"p95 of all {tally.count:,} requests", tally.milliseconds(95), "ms", most=room.goal_ms)
    for kind in ("tap", "poll", "board"):
        label = f"p95 of {len(tally.seconds[kind]):,} {kind}s (median {tally.milliseconds(50, kind):.0f} ms)"
        goal_ms = room.goal_ms and room.goal_ms * (2 if kind == "board" else 1)
        report(label, tally.milliseconds(95, kind), "ms", most=goal_ms)
    report("a hand is on the board within", max(ballroom.board_delays), "s", most=3)
    report("peak memory of a process", max(memory), "MB", most=300)
    report(f"the server's CPU in {_SECONDS} s", sum(cpu_seconds(server) for server in servers) - cpu_before, "s")
    report("failed requests", tally.failures, "", most=0)
    for keeper in ballroom.keepers:
        keeper.require_stored(venue.server)


def reconnecting() -> None:
    """64 tables each send a whole game at once."""
    tally = Tally()

    async def send_whole_game(keeper: Scorekeeper, port: int) -> None:
        client = keeper.client(port, tally)
        await keeper.send(client, len(keeper.entries))
        client.close()

    async def send_all(keepers: Sequence[Scorekeeper], port: int) -> None:
        await asyncio.gather(*(send_whole_game(keeper, port) for keeper in keepers))

    with venue_of(one_round(64)) as venue:
        keepers = venue.seat(64)
        began = time.perf_counter()
        asyncio.run(send_all(keepers, venue.server.port))
        report("all are stored in", time.perf_counter() - began, "s", most=5)
        report("failed requests", tally.failures, "", most=0)
        for keeper in keepers:
            keeper.require_stored(venue.server)
