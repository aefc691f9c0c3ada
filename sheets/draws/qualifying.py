"""Qualifying: who meets whom next, from the games so far, and how the teams are ranked."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import combinations

from sheets.draws.pools import PoolGame, PoolLine, line_of

MAX_QUALIFYING_ROUNDS = 20
QUALIFYING_TIEBREAKS = (
    "games won, a bye counting as one; then fewer forfeits and missed rounds; fewer games lost; points won less points"
    " lost, for each game played; points won, for each game played; and the draw"
)

Pair = tuple[int, int]

# The costs of a pairing. Each outweighs all that 64 games could run up of the next.
_UNEARNED_BYE = 10**14
_SECOND_BYE = 10**12
_REMATCH = 10**9
_A_WIN_APART = 10**4
_NEIGHBOURS_TRIED = 12
_BYE = 0


class History:
    """What pairing needs to know of the games so far."""

    def __init__(self, games: Sequence[PoolGame], byes: Sequence[int] = ()) -> None:
        self.byes = Counter(byes)
        self.wins = Counter(game.winner for game in games) + Counter[int | None](byes)
        self.played = Counter(team for game in games for team in game.teams)
        self._meetings = Counter(frozenset(game.teams) for game in games)
        self._listed_first = Counter(game.teams[0] for game in games)

    def meetings(self, one: int, other: int) -> int:
        return self._meetings[frozenset((one, other))]

    def in_listed_order(self, pair: Pair) -> Pair:
        """The team listed first picks the table, so that goes to the one that has done so less."""
        one, other = pair
        return (other, one) if self._listed_first[other] < self._listed_first[one] else pair


def qualifying_table(
    teams: Sequence[int],
    games: Sequence[PoolGame],
    byes: Sequence[int],
    out: Collection[int],
    missed: Sequence[int] = (),
) -> list[PoolLine]:
    """Ranks the teams, with those that are `out` last. `teams` must be in the order of the draw.

    `missed` has a team for each round that it missed, which is a loss, and counts against it as a forfeit does.
    """
    games_of = defaultdict(list)
    for game in games:
        for team in game.teams:
            games_of[team].append(game)
    lines = []
    for team in teams:
        line = line_of(team, games_of[team])
        had, lacks = byes.count(team), missed.count(team)
        lines.append(
            replace(line, played=line.played + had + lacks, won=line.won + had, forfeits=line.forfeits + lacks)
        )

    def merit(line: PoolLine) -> tuple[object, ...]:
        return line.team not in out, line.won, -line.forfeits, -line.played, *line.averages

    return sorted(lines, key=merit, reverse=True)


def next_round(teams: Sequence[int], history: History) -> tuple[list[Pair], int | None]:
    """Winners against winners, and the team with the bye, if any. `teams` must be in the order of the draw.

    The bye goes to a team that has played. Nobody has a second, and then nobody has a rematch, if that can be avoided.
    """
    ranked = sorted(teams, key=lambda team: -history.wins[team])
    rank = {team: index for index, team in enumerate(ranked)}

    def cost(one: int, other: int) -> int:
        if other == _BYE:
            has_not_played = _UNEARNED_BYE * (not history.played[one])
            return (
                has_not_played
                + _SECOND_BYE * history.byes[one]
                + _A_WIN_APART * history.wins[one] ** 2
                + len(ranked)
                - rank[one]
            )
        wins_apart = history.wins[one] - history.wins[other]
        return _REMATCH * history.meetings(one, other) + _A_WIN_APART * wins_apart**2 + rank[other] - rank[one]

    with_bye = [(team, _BYE) for team in ranked] if len(ranked) % 2 else []
    every_pair = list(combinations(ranked, 2))
    # Neighbours nearly always do, and are several times quicker to match.
    near = [(one, other) for one, other in every_pair if rank[other] - rank[one] <= _NEIGHBOURS_TRIED]
    pairs = _cheapest_matching([*near, *with_bye], cost)
    if len(near) < len(every_pair) and any(cost(*pair) >= _REMATCH for pair in pairs):
        pairs = _cheapest_matching([*every_pair, *with_bye], cost)
    bye = next((one for one, other in pairs if other == _BYE), None)
    return [history.in_listed_order(pair) for pair in pairs if _BYE not in pair], bye


def pairs_among_free(free: Sequence[int], busy: Collection[int], history: History) -> list[Pair]:
    """For open play. Teams that have played least go first. Two meet again only if neither can wait for someone new."""

    def awaits_someone_new(team: int) -> bool:
        return any(not history.meetings(team, other) for other in busy)

    def cost(one: int, other: int) -> int:
        played = history.played[one] + history.played[other]
        return (
            _REMATCH * history.meetings(one, other)
            + _A_WIN_APART * played
            + abs(history.wins[one] - history.wins[other])
        )

    allowed = [
        (one, other)
        for one, other in combinations(free, 2)
        if not history.meetings(one, other) or not (awaits_someone_new(one) or awaits_someone_new(other))
    ]
    return [history.in_listed_order(pair) for pair in _cheapest_matching(allowed, cost)]


def _cheapest_matching(allowed: Sequence[Pair], cost: Callable[[int, int], int]) -> list[Pair]:
    """As many of these pairs as can be had with no team in two, in their own order."""
    chosen = _matching(tuple((one, other, cost(one, other)) for one, other in allowed))
    return [pair for pair in allowed if frozenset(pair) in chosen]


@lru_cache(maxsize=32)
def _matching(costs: tuple[tuple[int, int, int], ...]) -> set[frozenset[int]]:
    """It is remembered, because every replay of a weekend asks for the same one until the round is published."""
    import networkx  # Slow to import, and most events never need it.

    graph = networkx.Graph()
    graph.add_weighted_edges_from(costs)
    return {frozenset(pair) for pair in networkx.min_weight_matching(graph)}
