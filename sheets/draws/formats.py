"""The kinds of draw that a tournament can have. All that differs between them is said here."""

from dataclasses import dataclass, replace
from math import ceil

from sheets.draws.knockout import (
    NO_SIDE_GAMES,
    SideGames,
    add_consolation_round,
    add_knockout,
    bracket_order,
    double_elimination,
    single_elimination,
)
from sheets.draws.plan import NO_PLACE, Plan, Source, SourceKind, in_pairs
from sheets.draws.pools import MAX_POOL, round_robin
from sheets.rules.reading import InvalidError

QUALIFYING = 1
"""The number of the one pool that qualifying games are in."""
USUAL_ROUNDS = 4
USUAL_PLAYOFF = 8
_USUAL_POOL = 5


@dataclass(frozen=True, kw_only=True)
class Shape:
    """What a host chooses about a draw. A format heeds only its own parts."""

    pools: int = 1
    going_on: int = 0
    """From each pool, or from qualifying."""
    side_games: SideGames = NO_SIDE_GAMES


@dataclass(frozen=True, kw_only=True)
class Length:
    """What to expect of a format, with its usual settings."""

    games: str
    """For each team."""
    rounds: int | None
    """One after another. None if a host decides."""


class DrawFormat:
    key: str
    """As it is stored, and sent by forms."""
    label: str
    sentence: str
    has_pools = False
    has_qualifying = False
    """Its first stage is paired as it goes, and a playoff follows."""
    is_open_play = False
    has_consolation = False
    has_third_place = False
    """This and the last say only what a host may choose."""
    paired_by_hand = False
    """A host pairs each round and names the winners, so there is nothing to draw."""
    swaps_between_rounds = False
    """Whether teams can still change places in its knockout once the draw is published."""

    @property
    def has_two_stages(self) -> bool:
        return self.has_pools or self.has_qualifying

    def check(self, shape: Shape) -> None:
        """Raises InvalidError if no number of teams could be drawn so."""

    def plan(self, teams: int, shape: Shape) -> Plan:
        raise NotImplementedError

    def length(self, teams: int) -> Length:
        return Length(games="as many games as you pair", rounds=None)


def usual_rounds(teams: int) -> int:
    return min(USUAL_ROUNDS, teams - 1)


def usual_playoff(teams: int) -> int:
    """Small enough that qualifying means something."""
    return next((size for size in (USUAL_PLAYOFF, 4) if teams >= 1.5 * size), 2)


def usual_pools(teams: int) -> int:
    return 1 if teams <= MAX_POOL // 2 else ceil(teams / _USUAL_POOL)


def _knockout_rounds(teams: int) -> int:
    return (teams - 1).bit_length()


class SingleElimination(DrawFormat):
    key = "single"
    label = "Single elimination"
    sentence = "Lose once and you are out."
    has_consolation = True
    has_third_place = True
    swaps_between_rounds = True

    def plan(self, teams: int, shape: Shape) -> Plan:
        return single_elimination(teams, shape.side_games)

    def length(self, teams: int) -> Length:
        return Length(games=f"1 to {_knockout_rounds(teams)} games", rounds=_knockout_rounds(teams))


class PairedByHand(DrawFormat):
    key = "by-hand"
    label = "A host pairs each round"
    sentence = "You choose every game, and name the winners."
    paired_by_hand = True

    def plan(self, teams: int, shape: Shape) -> Plan:
        return Plan()


class DoubleElimination(DrawFormat):
    key = "double"
    label = "Double elimination, one final"
    sentence = "Out after two losses, but one final decides it."

    def plan(self, teams: int, shape: Shape) -> Plan:
        return double_elimination(teams, second_final=False)

    def length(self, teams: int) -> Length:
        return Length(games="2 or more games", rounds=2 * _knockout_rounds(teams))


class DoubleEliminationWithSecondFinal(DoubleElimination):
    key = "double-twice"
    label = "Double elimination, second final if needed"
    sentence = "Out after two losses, even in the final."

    def plan(self, teams: int, shape: Shape) -> Plan:
        return double_elimination(teams, second_final=True)

    def length(self, teams: int) -> Length:
        return Length(games="2 or more games", rounds=2 * _knockout_rounds(teams) + 1)


class RoundRobin(DrawFormat):
    key = "round-robin"
    label = "Round robin"
    sentence = "Everyone in a pool meets once, and the best may go on."
    has_pools = True
    has_third_place = True
    swaps_between_rounds = True

    def check(self, shape: Shape) -> None:
        if shape.pools > 1 and not shape.going_on:
            raise InvalidError(
                "With several pools, at least one team must go on from each, or there would be no winner."
            )

    def plan(self, teams: int, shape: Shape) -> Plan:
        return round_robin(teams, shape.pools, shape.going_on, shape.side_games)

    def length(self, teams: int) -> Length:
        if usual_pools(teams) == 1:
            return Length(games=f"{teams - 1} games", rounds=teams - 1 + teams % 2)
        playoff = _knockout_rounds(usual_pools(teams))
        return Length(games=f"in pools of {_USUAL_POOL}, {_USUAL_POOL - 1} or more games", rounds=_USUAL_POOL + playoff)


class QualifyingRounds(DrawFormat):
    key = "qualifying"
    label = "Qualifying rounds, then a playoff"
    sentence = "Everyone plays every round, winners against winners. The best go on to a knockout."
    has_qualifying = True
    has_consolation = True
    has_third_place = True
    swaps_between_rounds = True

    def check(self, shape: Shape) -> None:
        if shape.going_on < 2:
            raise InvalidError("A playoff needs at least two teams.")

    def plan(self, teams: int, shape: Shape) -> Plan:
        """Only the first games. weekend/ahead.py adds the others as results come in."""
        places = [Source(SourceKind.PLACE, place) for place in range(1, teams + 1)]
        if teams % 2:
            places = places[:-1] if self.is_open_play else [*places, NO_PLACE]
        plan = Plan()
        plan.add_round(self.title_of_round(1), in_pairs(places), [QUALIFYING] * (len(places) // 2))
        return plan

    def title_of_round(self, number: int) -> str:
        return f"Qualifying round {number}"

    def length(self, teams: int) -> Length:
        playoff = _knockout_rounds(usual_playoff(teams))
        rounds = usual_rounds(teams)
        games = f"{rounds} to {rounds + playoff} games, if {usual_playoff(teams)} go on after round {rounds}"
        return Length(games=games, rounds=rounds + playoff)


class OpenPlay(QualifyingRounds):
    key = "open-play"
    label = "Open play, then a playoff"
    sentence = "Teams play whoever is free until a set time. Those with most wins go on to a knockout."
    is_open_play = True

    def title_of_round(self, number: int) -> str:
        return "Open play"

    def length(self, teams: int) -> Length:
        playoff = _knockout_rounds(usual_playoff(teams))
        return Length(games=f"as many games as there is time for, then up to {playoff}", rounds=None)


def add_playoff(plan: Plan, teams: int, side_games: SideGames, others: int = 0) -> Plan:
    """Number 1 in qualifying meets the last to go on, and the best have any byes. `others` miss it."""
    if side_games.consolation and others > 1:
        consoled = [Source(SourceKind.ALSO_RAN, QUALIFYING, teams + rank) for rank in bracket_order(others)]
        while len(consoled) > 1:
            consoled = add_consolation_round(plan, consoled)
    order = bracket_order(teams)
    sources = [Source(SourceKind.POOL, QUALIFYING, rank) if rank <= teams else NO_PLACE for rank in order]
    return add_knockout(plan, sources, replace(side_games, consolation=False), early_title="Playoff round of {teams}")


DEFAULT_FORMAT = SingleElimination()
_OFFERED = (
    DEFAULT_FORMAT,
    QualifyingRounds(),
    RoundRobin(),
    OpenPlay(),
    DoubleElimination(),
    DoubleEliminationWithSecondFinal(),
    PairedByHand(),
)
FORMATS: dict[str, DrawFormat] = {draw_format.key: draw_format for draw_format in _OFFERED}
