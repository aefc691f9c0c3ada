"""A tournament's games in words, round by round."""

from dataclasses import dataclass
from string import ascii_uppercase

from sheets.desk.events.weekends import event_of
from sheets.draws.knockout import CONSOLATION_FINAL, THIRD_PLACE, is_consolation
from sheets.draws.layout import source_past_byes
from sheets.draws.plan import Source, SourceKind
from sheets.draws.pools import TIEBREAKS, PoolLine
from sheets.draws.progress import Fixture, FixtureState
from sheets.draws.qualifying import QUALIFYING_TIEBREAKS
from sheets.presenters.room.about import about
from sheets.rules.words import figure
from sheets.store.event_models import ScheduledGame
from sheets.store.queries.games import games_with_ids
from sheets.weekend.state import Match, Round, Team, Tournament
from sheets.weekend.vocabulary import GameState

BYE = "Bye"


@dataclass(frozen=True, kw_only=True)
class Slot:
    """One side of a game: a team, a bye, or where its team will come from."""

    name: str
    team: Team | None
    points: str
    won: bool
    mark: str = ""
    """How it lost, if not by play."""


@dataclass(frozen=True, kw_only=True)
class GameLine:
    match: Match
    row: ScheduledGame | None
    """Its game, while that is in play."""
    round: Round
    sources: tuple[Source, Source]
    slots: list[Slot]
    state: FixtureState

    @property
    def teams(self) -> list[Team]:
        """Those that are known."""
        return [slot.team for slot in self.slots if slot.team]

    def slots_for(self, team: Team) -> tuple[Slot, Slot]:
        """That team's, and then its opponents'."""
        first, second = self.slots
        return (first, second) if first.team is team else (second, first)

    @property
    def sheet_id(self) -> str | None:
        return public_sheet_id(self.match) if self.is_played else None

    @property
    def place(self) -> str:
        table = self.row.table if self.row else None
        return f"Table {table.number}" if table and self.state is FixtureState.ISSUED else ""

    @property
    def has_table_choice(self) -> bool:
        """The team listed first picks the table, until it has sat down."""
        return self.state is FixtureState.ISSUED and not self.place

    @property
    def pool(self) -> str:
        return pool_name(self.match.pool) if self.match.pool and self.match.tournament.pools > 1 else ""

    @property
    def is_waiting(self) -> bool:
        return self.state is FixtureState.WAITING

    @property
    def is_played(self) -> bool:
        return self.state is FixtureState.PLAYED

    @property
    def is_bye(self) -> bool:
        return self.state is FixtureState.BYE

    @property
    def is_needless_second_final(self) -> bool:
        return self.is_bye and self.sources[0].kind is SourceKind.FIRST_LOSS

    @property
    def is_worth_listing(self) -> bool:
        """A bye is listed only if a team has it."""
        return not self.is_bye or (bool(self.teams) and not self.is_needless_second_final)


@dataclass(frozen=True, kw_only=True)
class RoundLines:
    round: Round
    lines: list[GameLine]

    def in_state(self, *states: FixtureState) -> list[GameLine]:
        return [line for line in self.lines if line.state in states]

    def count(self, *states: FixtureState) -> int:
        return len(self.in_state(*states))

    @property
    def all_waiting(self) -> bool:
        return all(line.is_waiting for line in self.lines)

    @property
    def is_current(self) -> bool:
        """In play, or announced."""
        is_announced = self.round.starts_at and self.count(FixtureState.READY)
        return bool(self.count(FixtureState.ISSUED) or is_announced)


def public_sheet_id(match: Match) -> str | None:
    """The sheet that the room's pages link to. None if it is in play, or tells of someone's conduct."""
    if match.game is None or match.game.state is not GameState.ACCEPTED or match.is_disqualification:
        return None
    return match.game.sheet_id


def pool_name(number: int) -> str:
    return f"Pool {ascii_uppercase[number - 1]}"


class Overview:
    """For the `public`, a round that is being paired by hand is left out until it is published."""

    def __init__(self, tournament: Tournament, public: bool = False) -> None:
        self.tournament = tournament
        self.public = public
        self.event = event_of(tournament)
        self.progress = tournament.progress
        self.teams = tournament.teams
        matches = tournament.matches.values()
        in_play = [match.game.id for match in matches if match.game and not match.result]
        self._rows = {row.id: row for row in games_with_ids(tournament.event_id, in_play)}
        self.lines = {match.number: self._line(match) for match in matches}
        if public and tournament.format.is_open_play:
            # Who would meet next changes with every result.
            self.lines = {number: line for number, line in self.lines.items() if line.match.game or not line.match.pool}
        self.rounds = self._rounds()
        if public and tournament.format.paired_by_hand:
            self.rounds = [games for games in self.rounds if games.count(FixtureState.ISSUED, FixtureState.PLAYED)]

    @property
    def about(self) -> str:
        return about(self.tournament)

    @property
    def current(self) -> list[RoundLines]:
        return [games for games in self.rounds if games.is_current]

    @property
    def to_come(self) -> list[GameLine]:
        """The games that have no result yet, the earliest first."""
        states = (FixtureState.WAITING, FixtureState.READY, FixtureState.ISSUED)
        return [line for games in self.rounds for line in games.in_state(*states)]

    @property
    def is_in_pools(self) -> bool:
        return any(fixture.pairing.pool and not fixture.is_decided for fixture in self.progress.fixtures.values())

    @property
    def placed(self) -> list[Team]:
        """The winners, then the runners-up."""
        return sorted((team for team in self.teams.values() if team.finish), key=lambda team: team.finish or 0)

    @property
    def also_placed(self) -> list[tuple[str, Team]]:
        """The winners of third place and of the consolation draw, each after what they won."""
        labels = {THIRD_PLACE: "Third place"}
        fixtures = self.progress.fixtures
        played = [line for number, line in self.lines.items() if fixtures[number].state is FixtureState.PLAYED]
        if any(is_consolation(line.round.title) for line in played):
            labels[CONSOLATION_FINAL] = "Consolation winners"
        placed = []
        for number, line in reversed(self.lines.items()):
            winner = self.progress.fixtures[number].winner
            if line.round.title in labels and isinstance(winner, int) and winner not in self.progress.draw.out:
                placed.append((labels[line.round.title], self.teams[winner]))
        return placed

    @property
    def departures(self) -> str:
        """Byes are not drawn, so this accounts for a game that is missing. It does not say why a team left."""
        names = [team.name for team in self.teams.values() if team.out and team.place]
        return f"Left the draw, so their later games are byes: {', '.join(names)}" if names else ""

    @property
    def tiebreaks(self) -> str:
        return QUALIFYING_TIEBREAKS if self.tournament.format.has_qualifying else TIEBREAKS

    @property
    def pools(self) -> dict[str, list[PoolLine]]:
        """Each pool's table, by its title."""
        numbers = sorted({match.pool for match in self.tournament.matches.values() if match.pool})
        if len(numbers) == 1:
            return {
                "Qualifying" if self.tournament.format.has_qualifying else "Table": self.progress.pool_table(numbers[0])
            }
        return {pool_name(number): self.progress.pool_table(number) for number in numbers}

    @property
    def left_pools(self) -> list[Team]:
        """The teams whose games count for nothing in their pools' tables."""
        if self.tournament.format.has_qualifying:
            return []
        numbers = {match.pool for match in self.tournament.matches.values() if match.pool}
        leavers = {team_id for number in numbers for team_id in self.progress.leavers_of(number)}
        return [team for team in self.teams.values() if team.id in leavers]

    def _rounds(self) -> list[RoundLines]:
        rounds = {round_.number: RoundLines(round=round_, lines=[]) for round_ in self.tournament.rounds.values()}
        for line in self.lines.values():
            if line.is_worth_listing:
                rounds[line.round.number].lines.append(line)
        return [games for games in rounds.values() if games.lines]

    def _line(self, match: Match) -> GameLine:
        fixture = self.progress.fixtures[match.number]
        return GameLine(
            match=match,
            row=self._rows.get(match.game.id) if match.game else None,
            round=match.round,
            sources=fixture.pairing.sources,
            slots=[self._slot(match, fixture, 0), self._slot(match, fixture, 1)],
            state=fixture.state,
        )

    def _slot(self, match: Match, fixture: Fixture, index: int) -> Slot:
        side = fixture.sides[index]
        if not isinstance(side, int):
            source = source_past_byes(self.progress.fixtures, fixture.pairing.sources[index])
            if source.kind is SourceKind.FIRST_DEFEAT and not self.progress.fixtures[source.number].is_decided:
                source = source._replace(kind=SourceKind.BEATEN)
            name = BYE if side == "nobody" else _awaited(source, self.tournament)
            return Slot(name=name, team=None, points="", won=False)
        team = self.teams[side]
        return Slot(
            name=match.name_of(team),
            team=team,
            points=figure(fixture.points[index]) if fixture.points and any(fixture.points) else "",
            won=fixture.state is FixtureState.PLAYED and side == fixture.winner,
            mark=self._mark_of_loss(match) if fixture.state is FixtureState.PLAYED and side != fixture.winner else "",
        )

    def _mark_of_loss(self, match: Match) -> str:
        if match.is_disqualification:
            # The room is told nothing of anyone's conduct.
            return "ruled out" if self.public else "disqualified"
        return "forfeit" if match.fixture.forfeited else ""


def _awaited(source: Source, tournament: Tournament) -> str:
    match source.kind:
        case SourceKind.POOL | SourceKind.ALSO_RAN:
            return f"Number {source.rank} in {pool_name(source.number)}"
        case SourceKind.FIRST_DEFEAT:
            return "A team that loses its first game"
        case SourceKind.FIRST_LOSS:
            return "The unbeaten team, if it loses the final"
        case SourceKind.WINNER:
            return f"Winners of game {tournament.labels[source.number]}"
        case _:
            return f"Losers of game {tournament.labels[source.number]}"
