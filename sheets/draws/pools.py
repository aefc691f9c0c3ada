"""Round robin: everyone in a pool meets once, and the best may go on to a knockout."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby

from sheets.draws.knockout import NO_SIDE_GAMES, SideGames, add_knockout
from sheets.draws.plan import Plan, Source, SourceKind
from sheets.draws.seeding import bracket_after_pools
from sheets.rules.reading import InvalidError

MAX_POOL = 16
MAX_POOLS = 26
TIEBREAKS = (
    "games won; then fewer forfeits; games won among the tied teams; points won less points lost, for each game played;"
    " points won, for each game played; and the draw"
)


@dataclass(frozen=True)
class PoolGame:
    """A finished game between two teams of a pool."""

    teams: tuple[int, int]
    winner: int | None
    points: tuple[int, int]
    forfeited: bool = False
    """By each team that did not win. Its points then count for nothing."""


@dataclass(frozen=True)
class PoolLine:
    """One team's line in its pool's table."""

    team: int
    played: int
    won: int
    points: int
    against: int
    forfeits: int = 0
    games_scored: int = 0
    """Those that `points` and `against` are from: no bye or forfeit is among them."""

    @property
    def averages(self) -> tuple[Fraction, Fraction]:
        """Gives its lead and its points, for each game that was really played."""
        games = self.games_scored or 1
        return Fraction(self.points - self.against, games), Fraction(self.points, games)


def round_robin(teams: int, pools: int, going_on: int, side_games: SideGames = NO_SIDE_GAMES) -> Plan:
    """The pools' rounds, and then a knockout for the best `going_on` teams of every pool."""
    _check_shape(teams, pools, going_on)
    places_by_pool = {pool: _places_in(pool, teams, pools) for pool in range(1, pools + 1)}
    rounds = max(len(places) for places in places_by_pool.values()) - 1
    plan = Plan()
    for turn in range(rounds):
        pairs = []
        pool_of_pair = []
        for pool, places in places_by_pool.items():
            for pair in _pairs_at_turn(places, turn):
                pairs.append(pair)
                pool_of_pair.append(pool)
        plan.add_round(f"Round {turn + 1}", pairs, pool_of_pair)
    if pools * going_on > 1:
        add_knockout(plan, bracket_after_pools(pools, going_on), side_games)
    return plan


def _check_shape(teams: int, pools: int, going_on: int) -> None:
    if teams < 2 * pools:
        raise InvalidError(f"{pools} pools need at least {2 * pools} teams, and there are {teams}.")
    if teams > MAX_POOL * pools:
        raise InvalidError(f"A pool holds at most {MAX_POOL} teams, so {teams} teams need more pools.")
    if going_on > teams // pools:
        raise InvalidError(f"{going_on} teams cannot go on from a pool of {teams // pools}.")


def _places_in(pool: int, teams: int, pools: int) -> list[int]:
    """Places are dealt to the pools in turn. An odd pool also gets an empty place, which is its bye."""
    places = list(range(pool, teams + 1, pools))
    if len(places) % 2:
        places.append(teams + pool)
    return places


def _pairs_at_turn(places: list[int], turn: int) -> list[tuple[Source, Source]]:
    """One round of a pool, by the circle method: the first place stays, and the others move round it."""
    if turn >= len(places) - 1:
        return []
    fixed, *moving = places
    circle = [Source(SourceKind.PLACE, place) for place in (fixed, *moving[turn:], *moving[:turn])]
    pairs = []
    for index in range(len(circle) // 2):
        near = circle[index]
        far = circle[-1 - index]
        # The team listed first chooses the table, so that alternates.
        far_is_first = turn % 2 if index == 0 else index % 2
        pairs.append((far, near) if far_is_first else (near, far))
    return pairs


def pool_table(teams: Sequence[int], games: Sequence[PoolGame], out: Collection[int]) -> list[PoolLine]:
    """A pool's lines, best first by TIEBREAKS, with the teams that are `out` last.

    `teams` must be in the order of the draw, which is the last tiebreak.
    """

    def by_wins(line: PoolLine) -> tuple[bool, int, int]:
        return line.team in out, -line.won, line.forfeits

    lines = sorted((line_of(team, games) for team in teams), key=by_wins)
    table = []
    for _, tied in groupby(lines, by_wins):
        table += _break_tie(list(tied), games)
    return table


def _break_tie(tied: list[PoolLine], games: Sequence[PoolGame]) -> list[PoolLine]:
    teams = {line.team for line in tied}
    among_tied = [game for game in games if set(game.teams) <= teams]

    def merit(line: PoolLine) -> tuple[int, Fraction, Fraction]:
        return line_of(line.team, among_tied).won, *line.averages

    return sorted(tied, key=merit, reverse=True)


def line_of(team: int, games: Sequence[PoolGame]) -> PoolLine:
    played = [game for game in games if team in game.teams]
    scored = [game for game in played if not game.forfeited]
    points = sum(game.points[game.teams.index(team)] for game in scored)
    return PoolLine(
        team=team,
        played=len(played),
        won=sum(game.winner == team for game in played),
        points=points,
        against=sum(sum(game.points) for game in scored) - points,
        forfeits=sum(game.forfeited and game.winner != team for game in played),
        games_scored=len(scored),
    )
