"""A whole game: its running totals, its end, and its winner."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal

from sheets.rules.hand import Hand
from sheets.rules.scoring import Tally, TeamScore, score_team
from sheets.rules.seats import TEAMS, Seat, Team, dealer_after_misdeals, left_of, other_team
from sheets.rules.settings import Rules


@dataclass(frozen=True)
class Setup:
    rules: Rules
    players: Mapping[Seat, str]
    first_dealer: Seat
    start: Mapping[Team, Tally]
    paper_hands: int = 0
    """Hands played before the game was picked up. They count toward the hand limit."""


@dataclass(frozen=True)
class HostEnding:
    by: str
    loser: Team | Literal["both"]


@dataclass(frozen=True)
class Game:
    setup: Setup
    hands: tuple[Hand, ...] = ()
    time_called_after: int | None = None
    ended: HostEnding | None = None


@dataclass(frozen=True)
class Line:
    """A counted hand."""

    dealer: Seat
    teams: Mapping[Team, TeamScore]
    extra: bool


@dataclass(frozen=True)
class Outcome:
    winner: Team | None
    ended_by: str
    decided_by: str


@dataclass(frozen=True)
class Result:
    lines: tuple[Line, ...]
    tallies: Mapping[Team, Tally]
    next_dealer: Seat | None
    tied_at: str | None
    """The ending that was reached with the teams level, while an extra hand is still to be played."""
    outcome: Outcome | None


def rules_in_hand(setup: Setup, number: int) -> Rules:
    """The rules that one hand is checked and scored by: `first_hand` is off in all the others."""
    rules = setup.rules
    return replace(rules, first_hand=None) if rules.first_hand and setup.paper_hands + number > 1 else rules


def score_game(game: Game) -> Result:
    setup = game.setup
    result = Result((), setup.start, setup.first_dealer, None, None)
    if game.time_called_after == 0:
        result = _decide(result, "time", setup.rules)
    for hand in game.hands:
        result = add_hand(result, hand, game)
    if game.ended:
        winner = None if game.ended.loser == "both" else other_team(game.ended.loser)
        return Result(result.lines, result.tallies, None, None, Outcome(winner, game.ended.by, "host"))
    return result


def add_hand(before: Result, hand: Hand, game: Game) -> Result:
    """A hand after the end of the game changes nothing."""
    if before.next_dealer is None:
        return before
    rules = rules_in_hand(game.setup, len(before.lines) + 1)
    dealer = dealer_after_misdeals(before.next_dealer, hand.misdeals)
    teams = {team: score_team(hand, team, rules, before.tallies) for team in TEAMS}
    lines = (*before.lines, Line(dealer, teams, before.tied_at is not None))
    result = Result(lines, {team: teams[team].after for team in TEAMS}, left_of(dealer), before.tied_at, None)
    losses = {team: why for team in TEAMS if (why := _loss(teams, before.tallies[team], team, rules))}
    if len(losses) == 1:
        [(loser, why)] = losses.items()
        return Result(lines, result.tallies, None, None, Outcome(other_team(loser), why, "rule"))
    ended_by = before.tied_at or ("both-lost" if losses else _ending(result, game))
    return _decide(result, ended_by, rules) if ended_by else result


def tiebreak_bags(tally: Tally, rules: Rules) -> int:
    return tally.total_bags if rules.tiebreak_bags == "total" else tally.bags


def _loss(teams: Mapping[Team, TeamScore], before: Tally, team: Team, rules: Rules) -> str | None:
    """The house rule, if any, by which this hand has lost a team the game whatever the score."""
    after = teams[team].after
    if rules.reneges_lose and after.reneges >= rules.reneges_lose and after.reneges > before.reneges:
        return "reneges"
    if rules.boston and teams[other_team(team)].boston:
        return "boston"
    if rules.sets_in_a_row and after.sets_in_a_row >= rules.sets_in_a_row:
        return "sets-in-a-row"
    if rules.sets_lose and after.sets >= rules.sets_lose and not teams[team].made:
        return "sets"
    return None


def _ending(result: Result, game: Game) -> str | None:
    rules, played = game.setup.rules, len(result.lines)
    low, high = sorted(tally.score for tally in result.tallies.values())
    if rules.target is not None and high >= rules.target:
        return "target"
    if rules.floor is not None and low <= rules.floor:
        return "floor"
    if rules.lead is not None and high - low >= rules.lead:
        return "lead"
    if rules.hands is not None and game.setup.paper_hands + played >= rules.hands:
        return "hands"
    if game.time_called_after is not None and played >= game.time_called_after:
        return "time"
    return None


def _decide(result: Result, ended_by: str, rules: Rules) -> Result:
    ns, ew = result.tallies["NS"], result.tallies["EW"]
    margin = ns.score - ew.score or tiebreak_bags(ew, rules) - tiebreak_bags(ns, rules)
    if margin == 0:
        return Result(result.lines, result.tallies, result.next_dealer, ended_by, None)
    decided_by = "extra-hand" if result.tied_at else "bags" if ns.score == ew.score else "score"
    outcome = Outcome("NS" if margin > 0 else "EW", ended_by, decided_by)
    return Result(result.lines, result.tallies, None, None, outcome)
