"""How far a draw has got, given the games issued and their results."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Literal

from sheets.draws.plan import OUT_OF_THE_RUNNING, Pairing, Source, SourceKind
from sheets.draws.pools import PoolGame, PoolLine, pool_table
from sheets.draws.qualifying import qualifying_table

Side = int | Literal["nobody", "unknown"]
"""A team's number; "nobody" if no team will come; or "unknown" until an earlier game is decided."""


class FixtureState(StrEnum):
    """How far one pairing has got."""

    WAITING = "waiting"
    """A team is not known yet, or has an earlier game to finish."""
    READY = "ready"
    """Both teams are known and free, so its game can be issued."""
    ISSUED = "issued"
    """Its game has been given to the teams, and has no result yet."""
    PLAYED = "played"
    """Its game has a result."""
    BYE = "bye"
    """A side has no team, so there is no game."""


@dataclass(frozen=True)
class Score:
    """A game's result."""

    winner: int | None
    """None if both teams lost."""
    points: tuple[int, int]
    forfeited: bool = False
    """Whether each team that did not win forfeited."""


@dataclass(frozen=True)
class Issued:
    """The game that was issued for a pairing."""

    teams: tuple[int, int]
    score: Score | None = None


@dataclass(frozen=True)
class Draw:
    """A plan's pairings, with all that has happened to them."""

    pairings: Sequence[Pairing]
    places: Mapping[int, int]
    """The team in each place that has one."""
    issued: Mapping[int, Issued] = field(default_factory=dict)
    """The games issued, by their pairings' numbers."""
    out: frozenset[int] = frozenset()
    """Withdrawn or disqualified teams. They play no game that is not yet issued."""
    has_qualifying: bool = False
    """Its one pool is paired as it goes, and every game in it counts."""
    late: frozenset[int] | None = None
    """In open play only: the teams that entered once it had begun."""
    ranks: Mapping[int, Sequence[int]] = field(default_factory=dict)
    """Each pool's teams in the order that the room was told, once something rests on it."""
    left: frozenset[int] = frozenset()
    """With `ranks`: the teams whose games counted for nothing."""


@dataclass(frozen=True)
class Fixture:
    """A pairing with its teams and its result, as far as they are known."""

    pairing: Pairing
    sides: tuple[Side, Side]
    state: FixtureState
    winner: Side = "unknown"
    loser: Side = "unknown"
    points: tuple[int, int] | None = None
    forfeited: bool = False
    spare_loser: int | None = None
    """A second beaten team, after a double forfeit on the winners' side, where a game has room for one loser.
    The next game there is a bye, so this team takes the place of that game's loser."""

    @property
    def is_decided(self) -> bool:
        return self.state in (FixtureState.PLAYED, FixtureState.BYE)


class Progress:
    """Every fixture of a draw, worked out in the order of the pairings."""

    def __init__(self, draw: Draw) -> None:
        self.draw = draw
        self.fixtures: dict[int, Fixture] = {}
        self.stale: list[int] = []
        """Pairings that were issued to other teams than the draw now gives them."""
        self._last_issued = {team: number for number, game in sorted(draw.issued.items()) for team in game.teams}
        self.awaiting_a_place: set[int] = set()
        """Spare losers whose game on the losers' side is not known yet."""
        self._busy_teams: set[Side] = set()
        sources = [source for pairing in draw.pairings for source in pairing.sources]
        self._winners_side = {source.number for source in sources if source.kind is SourceKind.LOSER}
        self._next_for_winner = {
            source.number: pairing.number
            for pairing in draw.pairings
            for source in pairing.sources
            if source.kind is SourceKind.WINNER
        }
        self._final_tables: dict[int, list[PoolLine]] = {}
        self.side_games: set[int] = set()
        """The pairings that have no bearing on the title."""
        for pairing in draw.pairings:
            if any(map(self._is_out_of_the_running, pairing.sources)):
                self.side_games.add(pairing.number)
            fixture = self._fixture(pairing)
            if pairing.number in self._winners_side:
                fixture = self._with_double_forfeits(fixture)
            self.fixtures[pairing.number] = fixture
            if not fixture.is_decided:
                self._busy_teams.update(side for side in fixture.sides if isinstance(side, int))

    def _is_out_of_the_running(self, source: Source) -> bool:
        won_a_side_game = source.kind is SourceKind.WINNER and source.number in self.side_games
        return won_a_side_game or source.kind in OUT_OF_THE_RUNNING

    def _fixture(self, pairing: Pairing) -> Fixture:
        first, second = (self._unless_out(self._side(source, pairing), pairing.number) for source in pairing.sources)
        sides = (first, second)
        issued = self.draw.issued.get(pairing.number)
        if issued and issued.teams != sides:
            self.stale.append(pairing.number)
        elif issued and issued.score:
            return _played(pairing, issued.teams, issued.score)
        elif issued:
            return Fixture(pairing=pairing, sides=sides, state=FixtureState.ISSUED)
        if "nobody" in sides:
            winner = second if first == "nobody" else first
            return Fixture(pairing=pairing, sides=sides, state=FixtureState.BYE, winner=winner, loser="nobody")
        if "unknown" in sides or self._busy_teams.intersection(sides):
            return Fixture(pairing=pairing, sides=sides, state=FixtureState.WAITING)
        return Fixture(pairing=pairing, sides=sides, state=FixtureState.READY)

    def _with_double_forfeits(self, fixture: Fixture) -> Fixture:
        """A fixture of the winners' side, with the teams that it sends to the losers' side after a double forfeit."""
        if fixture.state is FixtureState.PLAYED and fixture.winner == "nobody":
            beaten = list(self.draw.issued[fixture.pairing.number].teams)
        else:
            feeders = [source.number for source in fixture.pairing.sources if source.kind is SourceKind.WINNER]
            beaten = [team for feeder in feeders if (team := self.fixtures[feeder].spare_loser)]
        if not beaten:
            return fixture
        if fixture.winner == "unknown":  # The other game that feeds this one may yet be a double forfeit too.
            self.awaiting_a_place.update(beaten)
            return replace(fixture, loser="unknown")
        return replace(fixture, loser=beaten[0], spare_loser=beaten[1] if len(beaten) > 1 else None)

    def _unless_out(self, side: Side, pairing_number: int) -> Side:
        """A team that is out is "nobody" in every pairing after its last game."""
        if isinstance(side, int) and side in self.draw.out and self._last_issued.get(side, 0) < pairing_number:
            return "nobody"
        return side

    def _side(self, source: Source, pairing: Pairing) -> Side:
        match source.kind:
            case SourceKind.PLACE:
                return self.draw.places.get(source.number, "nobody")
            case SourceKind.POOL | SourceKind.ALSO_RAN:
                return self._team_at_rank(source.number, source.rank)
            case SourceKind.WINNER:
                feeder = self.fixtures[source.number]
                # From the winners' last round, a spare loser has only the final to go to.
                if feeder.spare_loser and pairing.number not in self._winners_side:
                    return feeder.spare_loser
                return feeder.winner
            case SourceKind.LOSER:
                return self.fixtures[source.number].loser
            case SourceKind.BEATEN:
                return _beaten_in(self.fixtures[source.number])
            case SourceKind.FIRST_DEFEAT:
                return self._first_defeated(self.fixtures[source.number])
            case SourceKind.FIRST_LOSS:
                final = self.fixtures[source.number]
                if self.fixtures[final.pairing.sources[0].number].spare_loser:
                    return "nobody"  # Neither finalist was unbeaten.
                unbeaten = final.sides[0]
                return final.loser if final.loser in ("unknown", unbeaten) else "nobody"

    def _first_defeated(self, opening: Fixture) -> Side:
        """After a bye, only a game of the next round counts, and only one that comes earlier in the plan."""
        if opening.state is not FixtureState.BYE:
            return _beaten_in(opening)
        following = self.fixtures.get(self._next_for_winner[opening.pairing.number])
        if following is None or opening.winner == "nobody":
            return "nobody"
        beaten = _beaten_in(following)
        return beaten if beaten in ("unknown", opening.winner) else "nobody"

    def _team_at_rank(self, pool: int, rank: int) -> Side:
        if pool not in self._final_tables:
            if not all(fixture.is_decided for fixture in self._in_pool(pool)):
                return "unknown"
            self._final_tables[pool] = self.pool_table(pool)
        table = self._final_tables[pool]
        return table[rank - 1].team if rank <= len(table) else "nobody"

    def _in_pool(self, pool: int) -> list[Fixture]:
        return [fixture for fixture in self.fixtures.values() if fixture.pairing.pool == pool]

    def pool_table(self, pool: int) -> list[PoolLine]:
        """A pool's lines, best first. A team that left it is last, and its games count for nothing."""
        places = self.draw.places
        if self.draw.has_qualifying:
            teams = [team for _place, team in sorted(places.items())]
            missed = [team for team, _round in self.rounds_missed()]
            table = qualifying_table(teams, *self.qualifying_games(), self.draw.out, missed)
        else:
            leavers = self.leavers_of(pool)
            games = [game for _fixture, game in self._decided_in_pool(pool) if leavers.isdisjoint(game.teams)]
            pool_places = {source.number for fixture in self._in_pool(pool) for source in fixture.pairing.sources}
            table = pool_table([places[place] for place in sorted(pool_places) if place in places], games, leavers)
        told = {team: rank for rank, team in enumerate(self.draw.ranks.get(pool, ()))}
        return sorted(table, key=lambda line: told.get(line.team, len(told)))

    def qualifying_games(self) -> tuple[list[PoolGame], list[int]]:
        """Those that have a result, and the team of each bye in a round that has begun."""
        fixtures = [fixture for fixture in self.fixtures.values() if fixture.pairing.pool]
        begun = {fixture.pairing.round for fixture in fixtures if fixture.pairing.number in self.draw.issued}
        games = []
        byes = []
        for fixture in fixtures:
            winner = fixture.winner if isinstance(fixture.winner, int) else None
            if fixture.points:
                teams = self.draw.issued[fixture.pairing.number].teams
                games.append(PoolGame(teams=teams, winner=winner, points=fixture.points, forfeited=fixture.forfeited))
            elif winner and fixture.pairing.round in begun:
                byes.append(winner)
        return games, byes

    def rounds_missed(self) -> list[tuple[int, int]]:
        """Lists each team with each round of qualifying that began without it. Late in open play misses the first."""
        fixtures = [fixture for fixture in self.fixtures.values() if fixture.pairing.pool]
        begun = {fixture.pairing.round for fixture in fixtures if fixture.pairing.number in self.draw.issued}
        present = {(fixture.pairing.round, side) for fixture in fixtures for side in fixture.sides}
        teams = [team for team in self.draw.places.values() if team not in self.draw.out]
        if self.draw.late is not None:
            return [(team, 1) for team in teams if team in self.draw.late]
        return [(team, round_) for team in teams for round_ in begun if (round_, team) not in present]

    def leavers_of(self, pool: int) -> set[int]:
        """The teams that went out without having met all the others of the pool."""
        if pool in self.draw.ranks:
            return set(self.draw.left).intersection(self.draw.ranks[pool])
        leavers: set[int] = set()
        for fixture, game in self._decided_in_pool(pool):
            losers = {team for team in game.teams if team != game.winner}
            if fixture.state is FixtureState.BYE:
                leavers |= losers
            elif fixture.forfeited and not any(game.points):
                leavers |= losers & self.draw.out
        return leavers

    def _decided_in_pool(self, pool: int) -> Iterator[tuple[Fixture, PoolGame]]:
        """A game against a team that is out is won, with no points."""
        for fixture in self._in_pool(pool):
            first, second = (self.draw.places.get(source.number) for source in fixture.pairing.sources)
            if first and second and fixture.is_decided:
                winner = fixture.winner if isinstance(fixture.winner, int) else None
                was_not_played = fixture.forfeited or fixture.points is None
                yield fixture, PoolGame((first, second), winner, fixture.points or (0, 0), forfeited=was_not_played)

    def without(self, team: int) -> "Progress":
        """The progress if a new team had this team's place. Its `stale` lists the games that would be undone."""
        new_team = max(self.draw.places.values()) + 1
        places = {place: new_team if holder == team else holder for place, holder in self.draw.places.items()}
        return Progress(replace(self.draw, places=places))

    @property
    def finished(self) -> bool:
        return bool(self.fixtures) and all(fixture.is_decided for fixture in self.fixtures.values())

    @property
    def is_title_decided(self) -> bool:
        for_the_title = [fixture for number, fixture in self.fixtures.items() if number not in self.side_games]
        return bool(for_the_title) and all(fixture.is_decided for fixture in for_the_title)

    def top_two(self) -> tuple[int | None, int | None]:
        """The winners and runners-up, once known. A team that is out, or forfeits the final, has neither."""
        if not self.is_title_decided:
            return None, None
        last = self.fixtures[max(self.fixtures)]
        if last.pairing.pool:  # One pool, with no knockout after it.
            winners = self._team_at_rank(pool=1, rank=1)
            runners_up = self._team_at_rank(pool=1, rank=2)
        else:
            winners = last.winner
            final = self._final(last)
            runners_up = next((side for side in final.sides if side != winners), "nobody")
            if final.forfeited and runners_up != final.winner:
                runners_up = "nobody"
        return self._team_still_in(winners), self._team_still_in(runners_up)

    def _final(self, last: Fixture) -> Fixture:
        """The last fixture, or the one before it if a second final was not needed."""
        source = last.pairing.sources[0]
        if last.state == FixtureState.BYE and source.kind == SourceKind.FIRST_LOSS:
            return self.fixtures[source.number]
        return last

    def _team_still_in(self, side: Side) -> int | None:
        return side if isinstance(side, int) and side not in self.draw.out else None


def _beaten_in(fixture: Fixture) -> Side:
    return "nobody" if fixture.forfeited else fixture.loser


def _played(pairing: Pairing, teams: tuple[int, int], score: Score) -> Fixture:
    first, second = teams
    loser = second if score.winner == first else first
    return Fixture(
        pairing=pairing,
        sides=teams,
        state=FixtureState.PLAYED,
        points=score.points,
        forfeited=score.forfeited,
        winner="nobody" if score.winner is None else score.winner,
        loser="nobody" if score.winner is None else loser,
    )
