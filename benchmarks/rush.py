"""The end of a round: everyone opens the pairings at once, while other tables are still tapping."""

import asyncio
from urllib.parse import urlencode

from benchmarks.client import Client, Tally
from benchmarks.figures import costing, report, report_cost
from benchmarks.samples import EVENT_ID, Recipe, double_elimination, large_event_in_play
from benchmarks.venue import TAP_GOAL_SECONDS, Venue, venue_of

_PLAYERS = 250
_PAGE_GOAL_SECONDS = 3
_SECONDS_TO_READ = 1


def after_many_games() -> None:
    """250 players open /room as a 128-team knockout begins, in an event of 835 games."""
    _measure(large_event_in_play)


def in_a_double_elimination() -> None:
    """250 players open /room in the fourth round of a 128-team double elimination."""
    _measure(double_elimination)


def _measure(recipe: Recipe) -> None:
    tally = Tally()
    with venue_of(recipe) as venue:
        venue.open(f"/host/events/{EVENT_ID}")  # The host who published the round has seen the board.
        with venue.tapping() as waits, costing(venue.server) as cost:
            asyncio.run(_everyone_looks(venue, tally))
    report(f"the slowest of {len(waits)} taps", max(waits), "s", most=TAP_GOAL_SECONDS)
    for kind, seconds in tally.seconds.items():
        report(f"the slowest of {len(seconds)} {kind}", max(seconds), "s", most=_PAGE_GOAL_SECONDS)
    report_cost("the whole rush", cost)
    report("failed requests", tally.failures, "", most=0)


async def _everyone_looks(venue: Venue, tally: Tally) -> None:
    await asyncio.gather(*(_one_player_looks(venue, tally, number) for number in range(_PLAYERS)))


async def _one_player_looks(venue: Venue, tally: Tally, number: int) -> None:
    """Half come by the short address. Then two in five search for their names, and one in five opens the bracket."""
    pairings = f"/room/{EVENT_ID}"
    client = Client(venue.server.port, tally, "Accept-Encoding: gzip, deflate")
    await client.fetch("pairings", "/room" if number % 2 else pairings)
    await asyncio.sleep(_SECONDS_TO_READ)
    if number % 5 < 2:
        await client.fetch("searches", f"{pairings}?{urlencode({'name': venue.sample.players[number]})}")
    elif number % 5 == 2:
        await client.fetch("brackets", f"/room/tournaments/{venue.sample.tournament_id}")
    client.close()
