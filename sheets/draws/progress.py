"""How far a draw has got, given the games issued and their results."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from sheets.draws.plan import Pairing, Source
from sheets.draws.pools import PoolGame, PoolLine, pool_table

Side = int | Literal["nobody", "unknown"]
State = Literal["waiting", "ready", "issued", "played", "bye"]


@dataclass(frozen=True)
class Score:
    winner: int | None
    """None if both teams lost."""
    points: tuple[int, int]


@dataclass(frozen=True)
class Issued:
    teams: tuple[int, int]
    score: Score | None = None


@dataclass(frozen=True)
class Draw:
    pairings: Sequence[Pairing]
    places: Mapping[int, int]
    """The team in each place that has one."""
    issued: Mapping[int, Issued] = field(default_factory=dict)
    out: frozenset[int] = frozenset()
    """Withdrawn or disqualified: such a team plays no game that is not yet issued."""


@dataclass(frozen=True)
class Fixture:
    pairing: Pairing
    sides: tuple[Side, Side]
    state: State
    winner: Side = "unknown"
    loser: Side = "unknown"
    points: tuple[int, int] | None = None


class Progress:
    def __init__(self, draw: Draw) -> None:
        self.draw = draw
        self.fixtures: dict[int, Fixture] = {}
        self.stale: list[int] = []
        """Pairings that were issued to other teams than the draw now gives them."""
        self._last_issued = {team: number for number, each in sorted(draw.issued.items()) for team in each.teams}
        self._busy: set[Side] = set()
        for pairing in draw.pairings:
            self.fixtures[pairing.number] = fixture = self._fixture(pairing)
            if fixture.state not in ("played", "bye"):
                self._busy.update(side for side in fixture.sides if isinstance(side, int))

    def _fixture(self, pairing: Pairing) -> Fixture:
        first, second = (self._present(self._side(source), pairing.number) for source in pairing.sources)
        issued = self.draw.issued.get(pairing.number)
        if issued and issued.teams != (first, second):
            self.stale.append(pairing.number)
        elif issued and issued.score:
            winner = issued.score.winner
            beaten: Side = "nobody" if winner is None else second if winner == first else first
            return Fixture(pairing, (first, second), "played", winner or "nobody", beaten, issued.score.points)
        elif issued:
            return Fixture(pairing, (first, second), "issued")
        if "nobody" in (first, second):
            return Fixture(pairing, (first, second), "bye", second if first == "nobody" else first, "nobody")
        waiting = "unknown" in (first, second) or first in self._busy or second in self._busy
        return Fixture(pairing, (first, second), "waiting" if waiting else "ready")

    def _present(self, side: Side, number: int) -> Side:
        gone = isinstance(side, int) and side in self.draw.out and self._last_issued.get(side, 0) < number
        return "nobody" if gone else side

    def _side(self, source: Source) -> Side:
        if source.kind == "place":
            return self.draw.places.get(source.number, "nobody")
        if source.kind == "pool":
            return self._ranked(source.number, source.rank)
        feeder = self.fixtures[source.number]
        if source.kind == "first-loss" and feeder.loser not in ("unknown", feeder.sides[0]):
            return "nobody"
        return feeder.winner if source.kind == "winner" else feeder.loser

    def _ranked(self, pool: int, rank: int) -> Side:
        if any(each.state not in ("played", "bye") for each in self._in_pool(pool)):
            return "unknown"
        teams = [line.team for line in self.pool_table(pool)]
        return teams[rank - 1] if rank <= len(teams) else "nobody"

    def _in_pool(self, pool: int) -> list[Fixture]:
        return [each for each in self.fixtures.values() if each.pairing.pool == pool]

    def pool_table(self, pool: int) -> list[PoolLine]:
        """A game against a team that is out counts as won, with no points."""
        fixtures, places, games, walkovers = self._in_pool(pool), self.draw.places, [], []
        for each in fixtures:
            first, second = (places.get(source.number) for source in each.pairing.sources)
            if first and second and each.state in ("played", "bye"):
                winner = each.winner if isinstance(each.winner, int) else None
                games.append(PoolGame((first, second), winner, each.points or (0, 0)))
                walkovers += games[-1:] if each.state == "bye" else []
        numbers = sorted({source.number for each in fixtures for source in each.pairing.sources})
        # Only a team that left games unplayed loses its rank. If a later exit moved ranks, it would undo the knockout.
        absent = [team for game in walkovers for team in game.teams if team != game.winner]
        return pool_table([places[number] for number in numbers if number in places], games, absent)

    def without(self, team: int) -> "Progress":
        """As if another team had its place."""
        other = max(self.draw.places.values()) + 1
        places = {place: other if each == team else each for place, each in self.draw.places.items()}
        return Progress(replace(self.draw, places=places))

    @property
    def finished(self) -> bool:
        return bool(self.fixtures) and all(each.state in ("played", "bye") for each in self.fixtures.values())

    def top_two(self) -> tuple[int | None, int | None]:
        """The winners and runners-up, once all is played. A team that is out has neither place."""
        if not self.finished:
            return None, None
        last = self.fixtures[len(self.fixtures)]
        if last.pairing.pool:
            sides = [self._ranked(1, 1), self._ranked(1, 2)]
        else:
            no_second_final = last.state == "bye" and last.pairing.sources[0].kind == "first-loss"
            final = self.fixtures[last.pairing.sources[0].number] if no_second_final else last
            sides = [last.winner, next((side for side in final.sides if side != last.winner), "nobody")]
        first, second = (side if isinstance(side, int) and side not in self.draw.out else None for side in sides)
        return first, second
