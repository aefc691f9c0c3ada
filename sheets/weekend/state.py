"""The parts of a weekend. Replay fills them in, and nothing changes them afterwards."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import count
from typing import NamedTuple

from sheets.draws.plan import NO_PLACE, Pairing
from sheets.draws.progress import Draw, Fixture, FixtureState, Progress, Score
from sheets.rules.seats import PARTNERS, SEATS, TEAMS, Seat
from sheets.rules.seats import Team as Side
from sheets.weekend.deeds import Enter, Hold, Publish
from sheets.weekend.inputs import Decision, Player, Settings, Summary
from sheets.weekend.people import People, Person
from sheets.weekend.vocabulary import Exit, Finish, GameState, with_title

LineUp = tuple[Player, ...]


class Result(NamedTuple):
    winner: int | None
    """None if both teams lost."""
    points: tuple[int, int]
    ended_by: str
    """Empty, or "forfeit" or "disqualification" for whoever did not win."""

    @property
    def score(self) -> Score:
        return Score(winner=self.winner, points=self.points, forfeited=self.ended_by == "forfeit")


@dataclass(kw_only=True, eq=False)
class Game:
    id: int
    code: str
    sheet_id: str
    round_id: int
    summary: Summary
    is_claimed: bool
    people: People
    numbers: dict[str, int | None] = field(default_factory=dict)
    """The player that each name on its sheet stands for, as far as a host has said."""
    teams: dict[str, int] = field(default_factory=dict)
    position: int | None = None
    """Among the decisions, of the one that set it up. None if that is undone."""
    published: Publish | None = None
    match: "Match | None" = None
    hold: Hold | None = None
    withdrawn_because: str | None = None
    is_told: bool = False

    @property
    def state(self) -> GameState:
        is_typed = self.position is not None and not self.published and self.withdrawn_because is None
        if self.match or is_typed:
            return GameState.ACCEPTED if self.summary.accepted_at is not None else GameState.OPEN
        was_never_meant = self.position is None or not self.published
        if was_never_meant and not (self.is_claimed or self.summary.has_begun or self.summary.over):
            return GameState.UNDONE
        return GameState.WITHDRAWN if self.is_told or self.summary.accepted_at is not None else GameState.RECALLED

    def player(self, name: str) -> Player | None:
        return self.people.numbered(self.numbers.get(name)) or self.person(name).player

    def person(self, name: str) -> Person:
        return self.people.person(name, self.numbers[name] if name in self.numbers else self._by_elimination(name))

    def _by_elimination(self, name: str) -> int | None:
        """A restore can lose the decision that respelt a name, and keep the sheet that has it."""
        for side, seats in PARTNERS.items():
            names = [self.summary.began[seat] for seat in seats]
            if self.published and name in names:
                players = self.published.players[self.published.teams.index(self.team_ids[side])]
                left = [number for number in players if number not in map(self.numbers.get, names)]
                return left[[other for other in names if other not in self.numbers].index(name)] if left else None
        return None

    @cached_property
    def team_ids(self) -> dict[Side, int]:
        """Says which of the draw's two teams each side of the sheet is."""
        assert self.published
        first, second = self.published.teams
        north_south, east_west = (
            [self.teams.get(self.summary.began[seat]) for seat in PARTNERS[side]] for side in TEAMS
        )
        is_flipped = second in north_south or first in east_west
        return {"NS": second, "EW": first} if is_flipped else {"NS": first, "EW": second}

    @property
    def figures(self) -> Mapping[str, Sequence[int]]:
        """Gives those that count for its players. What is written on a reopened sheet does not yet."""
        return self.hold.figures if self.hold and self.summary.accepted_at is None else self.summary.figures

    @property
    def titles(self) -> list[str | None]:
        """Gives the names that the teams on the two sides of the sheet have chosen."""
        return [self.match.tournament.teams[self.team_ids[side]].title if self.match else None for side in TEAMS]

    def side_of(self, team_id: int) -> Side:
        return "NS" if self.team_ids["NS"] == team_id else "EW"

    def seated(self, side: Side) -> list[Person]:
        return [self.person(self.summary.players[seat]) for seat in PARTNERS[side]]

    @property
    def names(self) -> list[str]:
        """Lists all that its sheet has had."""
        return list(dict.fromkeys([*self.summary.names, *self.numbers]))

    def has_named(self, person: Person) -> bool:
        return any(self.person(name).identity == person.identity for name in self.names)

    def is_sitting(self, person: Person, seat: Seat) -> bool:
        name = self.summary.sitting[seat]
        return name is not None and self.person(name).identity == person.identity

    def seat_of(self, person: Person) -> Seat | None:
        """Gives the seat that the person is in, or is away from."""
        for seat in SEATS:
            if self.is_sitting(person, seat) or self.person(self.summary.owner_of(seat)).identity == person.identity:
                return seat
        return None

    @cached_property
    def own_result(self) -> Result | None:
        """Gives what its sheet says, once that is accepted."""
        summary = self.summary
        if summary.accepted_at is None or not self.published:
            return None
        first, second = (summary.scores[self.side_of(team_id)] for team_id in self.published.teams)
        ended_by = summary.ended_by if summary.ended_against else ""
        return Result(self.team_ids[summary.winner] if summary.winner else None, (first, second), ended_by or "")


class Change(NamedTuple):
    """Something that bears on a team's line-up: a game, or one player in place of another."""

    position: int
    game: Game | None = None
    old: Player | None = None
    new: Player | None = None


@dataclass(kw_only=True, eq=False)
class Team:
    id: int
    """Its number in its tournament."""
    tournament: "Tournament"
    entry: Enter
    entered: LineUp
    title: str | None
    place: int | None
    changes: list[Change] = field(default_factory=list)
    players: LineUp = ()
    """As they are now, with any permanent substitute."""
    out: Exit | None = None
    out_by: Decision | None = None
    finish: Finish | None = None

    @property
    def name(self) -> str:
        return self.name_with(self.players)

    def name_with(self, players: LineUp) -> str:
        return with_title(self.title, " & ".join(player.shown_as for player in players))

    @property
    def address(self) -> str:
        """Tells it from every other tournament's teams."""
        return f"{self.tournament.id}-{self.id}"

    @property
    def is_still_in(self) -> bool:
        """Says whether the team has a game to come, or may yet be given one."""
        tournament = self.tournament
        if tournament.finished or self.id in tournament.progress.draw.out:
            return False
        if tournament.format.paired_by_hand or not tournament.published:
            return True
        return tournament.awaits_a_ranking or self.id in tournament.teams_with_a_game_to_come

    @property
    def has_more_to_play(self) -> bool:
        """Also counts a game that it is playing again, while the draw keeps the result that put it out."""
        return self.is_still_in or self.match_in_play is not None

    @property
    def match_in_play(self) -> "Match | None":
        """Gives its published match whose game is not over."""
        theirs = (match for match in self.tournament.matches.values() if self.id in match.fixture.sides)
        return next((match for match in theirs if match.game and not match.game.summary.over), None)


@dataclass(kw_only=True, eq=False)
class Match:
    """A pairing of the draw and, once it is published, its game and the result that the draw follows."""

    tournament: "Tournament"
    fixture: Fixture
    game: Game | None = None
    result: Result | None = None

    @property
    def number(self) -> int:
        return self.fixture.pairing.number

    @property
    def label(self) -> int:
        """Gives the number that people call its game by."""
        return self.tournament.labels[self.number]

    @property
    def pool(self) -> int | None:
        return self.fixture.pairing.pool

    @property
    def round(self) -> "Round":
        return self.tournament.rounds[self.fixture.pairing.round]

    @property
    def teams(self) -> list[Team]:
        """Gives those that are known."""
        return [self.tournament.teams[side] for side in self.fixture.sides if isinstance(side, int)]

    @property
    def is_disqualification(self) -> bool:
        return bool(self.result and self.result.ended_by == "disqualification")

    def name_of(self, team: Team) -> str:
        """Names the team as it was when this was decided."""
        played = self.tournament.byes.get(self.number, ())
        if self.game and self.result:
            played = tuple(person.player for person in self.game.seated(self.game.side_of(team.id)) if person.player)
        if len(set(played)) != 2:
            return team.name
        # Whoever is still in the team keeps their side of the "&".
        one, two = team.players
        return team.name_with(tuple(sorted(played, key=lambda who: (who is not one, who is two, who.number))))

    @property
    def is_held(self) -> bool:
        """Says whether the draw keeps a result that the sheet no longer has."""
        return bool(self.game and self.result and self.result != self.game.own_result)

    @property
    def stands(self) -> bool:
        game = self.game
        return bool(self.is_held and game and game.hold and game.hold.despite == game.summary.fingerprint)

    @property
    def overturned(self) -> bool:
        """Says whether the sheet is accepted with another result, and a host has yet to choose."""
        return bool(self.is_held and self.game and self.game.own_result and not self.stands)


@dataclass(kw_only=True, eq=False)
class Round:
    tournament: "Tournament"
    number: int
    title: str
    matches: list[Match] = field(default_factory=list)
    starts_at: int | None = None

    @property
    def name(self) -> str:
        return f"{self.tournament.name}, {self.title}"

    @property
    def ready(self) -> list[Match]:
        """Gives the matches that could be published now."""
        return [match for match in self.matches if match.fixture.state is FixtureState.READY]


@dataclass(kw_only=True, eq=False)
class Tournament(Settings):
    teams: dict[int, Team] = field(default_factory=dict)
    seed: int | None = None
    partner_seed: int | None = None
    odd_player: Player | None = None
    changed_by_hand: bool = False
    excluded: set[Player] = field(default_factory=set)
    """Those whom a host removed from it for their conduct."""
    decisions: list[Decision] = field(default_factory=list)
    stored: dict[int, Pairing] = field(default_factory=dict)
    """The pairings that are decided. In qualifying, those that follow them are worked out."""
    progress: Progress = field(default_factory=lambda: Progress(Draw(pairings=[], places={})))
    matches: dict[int, Match] = field(default_factory=dict)
    rounds: dict[int, Round] = field(default_factory=dict)
    byes: Mapping[int, LineUp] = field(default_factory=dict)
    """Who has each bye, by its pairing's number."""
    published: bool = False
    has_winners: bool = False
    """The title is decided, though a side game may be left."""
    finished: bool = False
    places_are_stored: bool = False
    time_is_up: bool = False
    """Open play begins no more games."""

    @property
    def rounds_published(self) -> int:
        return max((match.fixture.pairing.round for match in self.matches.values() if match.game), default=0)

    @property
    def playoff_has_begun(self) -> bool:
        return any(match.game for match in self.matches.values() if not match.pool)

    @property
    def is_qualifying(self) -> bool:
        """Says whether it is under way, and has no playoff yet."""
        return self.format.has_qualifying and self.published and all(match.pool for match in self.matches.values())

    @cached_property
    def rounds_missed(self) -> set[tuple[int, int]]:
        """Gives each team with each round of qualifying that began without it."""
        return set(self.progress.rounds_missed()) if self.format.has_qualifying and self.published else set()

    @property
    def open_bye(self) -> Match | None:
        """Gives the bye of the round of qualifying in play. Another team can take it on until there is a result."""
        latest = self.rounds.get(self.rounds_published)
        if latest is None or self.playoff_has_begun or any(match.result for match in latest.matches):
            return None
        return next((match for match in latest.matches if NO_PLACE in match.fixture.pairing.sources), None)

    @cached_property
    def awaits_a_ranking(self) -> bool:
        in_pools = any(match.pool and not match.fixture.is_decided for match in self.matches.values())
        return bool(self.going_on) and (in_pools or self.is_qualifying)

    @cached_property
    def teams_with_a_game_to_come(self) -> set[object]:
        to_come = (match.fixture for match in self.matches.values() if not match.fixture.is_decided)
        return {*self.progress.awaiting_a_place, *(side for fixture in to_come for side in fixture.sides)}

    @cached_property
    def labels(self) -> dict[int, int]:
        """Numbers the games for people, by their pairings' numbers. The draw's own byes use up none."""
        told = {
            number: match.game.published.label
            for number, match in self.matches.items()
            if match.game and match.game.published
        }
        if None in told.values():
            return {number: number for number in self.matches}  # As an earlier release printed them.
        as_drawn = Progress(replace(self.progress.draw, issued={}, out=frozenset())).fixtures
        taken = set(told.values())
        free = (label for label in count(1) if label not in taken)
        is_a_game = {
            number: as_drawn[number].state is not FixtureState.BYE or match.fixture.state is FixtureState.READY
            for number, match in self.matches.items()
        }
        return {number: told.get(number) or (next(free) if is_a_game[number] else 0) for number in self.matches}

    def placed(self, finish: Finish) -> Team | None:
        return next((team for team in self.teams.values() if team.finish is finish), None)
