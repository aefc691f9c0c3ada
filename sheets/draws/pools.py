"""Round robin: everyone in a pool meets once, and the best may go on to a knockout."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import groupby

from sheets.draws.knockout import add_knockout, bracket_order
from sheets.draws.plan import Plan, Source
from sheets.rules.reading import InvalidError

MAX_POOL = 16
MAX_POOLS = 26
TIEBREAKS = "games won; then games won among the tied teams; points won less points lost; points won; and the draw"


@dataclass(frozen=True)
class PoolGame:
    teams: tuple[int, int]
    winner: int | None
    points: tuple[int, int]


@dataclass(frozen=True)
class PoolLine:
    team: int
    played: int
    won: int
    points: int
    against: int


def round_robin(teams: int, pools: int, going_on: int) -> Plan:
    """Places are dealt to the pools in turn. An odd pool gets an empty place, which is its bye."""
    _check(teams, pools, going_on)
    circles = [list(range(pool, teams + 1, pools)) for pool in range(1, pools + 1)]
    circles = [places + [teams + pool] * (len(places) % 2) for pool, places in enumerate(circles, 1)]
    plan = Plan()
    for turn in range(max(map(len, circles)) - 1):
        games = [(pool, pair) for pool, places in enumerate(circles, 1) for pair in _turned(places, turn)]
        plan.add_round(f"Round {turn + 1}", [pair for _, pair in games], [pool for pool, _ in games])
    return add_knockout(plan, _knockout_sources(pools, going_on)) if pools * going_on > 1 else plan


def _check(teams: int, pools: int, going_on: int) -> None:
    if teams < 2 * pools:
        raise InvalidError(f"{pools} pools need at least {2 * pools} teams, and there are {teams}.")
    if teams > MAX_POOL * pools:
        raise InvalidError(f"A pool holds at most {MAX_POOL} teams, so {teams} teams need more pools.")
    if going_on > teams // pools:
        raise InvalidError(f"{going_on} teams cannot go on from a pool of {teams // pools}.")


def _turned(places: list[int], turn: int) -> list[tuple[Source, Source]]:
    """One place stays, and the others move round it. Who is listed first, and so chooses the table, alternates."""
    if turn >= len(places) - 1:
        return []
    moving = places[1:]
    circle = [Source("place", place) for place in (places[0], *moving[turn:], *moving[:turn])]
    pairs = [(circle[index], circle[-1 - index]) for index in range(len(circle) // 2)]
    return [(b, a) if (index or turn) % 2 else (a, b) for index, (a, b) in enumerate(pairs)]


def _knockout_sources(pools: int, going_on: int) -> list[Source]:
    ranked = [Source("pool", pool, rank) for rank in range(1, going_on + 1) for pool in range(1, pools + 1)]
    nobody = Source("place", 0)
    sources = [ranked[place - 1] if place <= len(ranked) else nobody for place in bracket_order(len(ranked))]
    # Two teams of one pool would meet again at once: trade the lower for another game's, where that mends it.
    lower = [index for index in range(1, len(sources), 2) if sources[index] != nobody]
    for index in lower:
        pool = sources[index].number
        others = [each for each in lower if pool not in (sources[each - 1].number, sources[each].number)]
        if pool == sources[index - 1].number and others:
            other = min(others, key=lambda each: abs(sources[each].rank - sources[index].rank))
            sources[index], sources[other] = sources[other], sources[index]
    return sources


def pool_table(teams: Sequence[int], games: Sequence[PoolGame], out: Collection[int]) -> list[PoolLine]:
    """Best first, by TIEBREAKS. `teams` are in the order of the draw. Those that are out come last."""
    lines = sorted((_line(team, games) for team in teams), key=lambda line: (line.team in out, -line.won))
    table = []
    for _, level in groupby(lines, lambda line: (line.team in out, line.won)):
        tied = {line.team: line for line in level}
        between = [game for game in games if set(game.teams) <= tied.keys()]
        won = {team: _line(team, between).won for team in tied}
        table += sorted(tied.values(), key=lambda line: (-won[line.team], line.against - line.points, -line.points))
    return table


def _line(team: int, games: Sequence[PoolGame]) -> PoolLine:
    own = [(game, game.teams.index(team)) for game in games if team in game.teams]
    return PoolLine(
        team,
        len(own),
        sum(game.winner == team for game, _ in own),
        sum(game.points[side] for game, side in own),
        sum(game.points[1 - side] for game, side in own),
    )
