"""A whole game: its running totals, its end, and its winner."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from sheets.rules.hand import TRICKS, Hand
from sheets.rules.scoring import Tally, TeamScore, score_team
from sheets.rules.seats import TEAMS, Seat, Team, dealer_after_misdeals, left_of, other_team
from sheets.rules.settings import Rules

HostEndingKind = Literal["forfeit", "disqualification"]
Loss = Literal["sets", "sets-in-a-row", "reneges", "boston", "first-hand"]
"""The ways to lose by a house rule, whatever the score."""
Ending = Literal["target", "floor", "lead", "hands", "time", "paper", "both-lost", Loss, HostEndingKind]
"""Why a game stopped."""
Decider = Literal["score", "bags", "extra-hand", "rule", "host"]
"""What chose the winner."""
Loser = Literal[Team, "both"]

LOSERS: tuple[Loser, ...] = (*TEAMS, "both")

# Templates for `words.fill_in`.
ENDING_SENTENCES: dict[Ending, str] = {
    "target": "The score reached {target}.",
    "floor": "A score fell to {floor}.",
    "lead": "The lead reached {lead}.",
    "hands": "The limit of {hands:hand} was reached.",
    "time": "Time was called.",
    "paper": "These are the totals from the paper sheet.",
    "both-lost": "Both teams lost by a house rule, so the score decides.",
    "sets": "{losers} reached {sets_lose:set}.",
    "sets-in-a-row": "{losers} reached {sets_in_a_row} sets in a row.",
    "reneges": "{losers} forfeit, with {reneges_lose:renege}.",
    "boston": "A Boston: all 13 tricks.",
    "first-hand": "{losers} took under {first_hand_least:trick} in the first hand.",
    "forfeit": "A host recorded a forfeit.",
    "disqualification": "A host recorded a disqualification.",
}


@dataclass(frozen=True)
class Setup:
    rules: Rules
    players: Mapping[Seat, str]
    first_dealer: Seat
    start: Mapping[Team, Tally]
    paper_hands: int = 0
    """Hands played before the game was picked up. They count toward the hand limit."""
    teams: Mapping[Team, str] = field(default_factory=dict)
    """The names of those that have their own."""


@dataclass(frozen=True)
class HostEnding:
    by: HostEndingKind
    loser: Loser


@dataclass(frozen=True)
class SignedTotals:
    """What both teams signed on paper. It stands over the hands, even if it was added up wrongly."""

    scores: Mapping[Team, int]
    bags: Mapping[Team, int] | None = None
    """Those that break a tie. They are needed only if the scores are level."""
    winner: Team | None = None
    """Given only if a house rule decided the game against the score."""


@dataclass(frozen=True)
class Game:
    setup: Setup
    hands: tuple[Hand, ...] = ()
    time_called_after: int | None = None
    ended: HostEnding | None = None
    signed_totals: SignedTotals | None = None

    @cached_property
    def result(self) -> "Result":
        """Scores the game when first asked, so that a run of corrections is scored once."""
        return score_game(self)

    def with_hand(self, hand: Hand) -> "Game":
        """Gives the game with one more hand, which alone needs scoring."""
        later = replace(self, hands=(*self.hands, hand))
        if not (self.signed_totals or self.ended):
            vars(later)["result"] = add_hand(self.result, hand, later)
        return later


@dataclass(frozen=True, slots=True)
class Line:
    """A counted hand."""

    dealer: Seat
    teams: Mapping[Team, TeamScore]
    extra: bool
    """Whether it was played to break a tie."""


@dataclass(frozen=True)
class Outcome:
    winner: Team | None
    ended_by: Ending
    decided_by: Decider


@dataclass(frozen=True)
class Result:
    lines: tuple[Line, ...]
    tallies: Mapping[Team, Tally]
    next_dealer: Seat | None
    tied_at: Ending | None
    """The ending that was reached with the teams level, while an extra hand is still to be played."""
    outcome: Outcome | None


def rules_in_hand(setup: Setup, number: int) -> Rules:
    """The rules that one hand is checked and scored by: `first_hand` is off in all the others."""
    is_first_hand = setup.paper_hands + number <= 1
    if setup.rules.first_hand and not is_first_hand:
        return replace(setup.rules, first_hand=None)
    return setup.rules


def score_game(game: Game) -> Result:
    if game.signed_totals:
        # A round's time call cannot know which hand a paper table had reached, so it cuts off none of the paper's.
        game = replace(game, time_called_after=None)
    setup = game.setup
    result = Result(
        lines=(),
        tallies=setup.start,
        next_dealer=setup.first_dealer,
        tied_at=None,
        outcome=None,
    )
    if game.time_called_after == 0:
        result = _decide(result, "time", setup.rules)
    for hand in game.hands:
        result = add_hand(result, hand, game)
    if game.signed_totals:
        result = _as_signed(result, game.signed_totals, setup.rules)
    if game.ended:
        winner = None if game.ended.loser == "both" else other_team(game.ended.loser)
        return _finished(result, Outcome(winner=winner, ended_by=game.ended.by, decided_by="host"))
    return result


def add_hand(before: Result, hand: Hand, game: Game) -> Result:
    """The result after one more hand. A hand after the end of the game changes nothing."""
    if before.next_dealer is None:
        return before
    rules = rules_in_hand(game.setup, len(before.lines) + 1)
    dealer = dealer_after_misdeals(before.next_dealer, hand.misdeals, rules.misdeals_lose_deal)
    teams = {team: score_team(hand, team, rules, before.tallies) for team in TEAMS}
    line = Line(dealer=dealer, teams=teams, extra=before.tied_at is not None)
    result = Result(
        lines=(*before.lines, line),
        tallies={team: teams[team].after for team in TEAMS},
        next_dealer=left_of(dealer),
        tied_at=before.tied_at,
        outcome=None,
    )

    losses: dict[Team, Loss] = {}
    for team in TEAMS:
        if loss := _loss(teams, before.tallies[team], team, rules, game.setup.paper_hands + len(result.lines)):
            losses[team] = loss
    if len(losses) == 1:
        loser, loss = losses.popitem()
        return _finished(result, Outcome(winner=other_team(loser), ended_by=loss, decided_by="rule"))

    if before.tied_at:
        return _decide(result, before.tied_at, rules)
    if losses:
        return _decide(result, "both-lost", rules)
    ending = _ending(result, game)
    return _decide(result, ending, rules) if ending else result


def tiebreak_bags(tally: Tally, rules: Rules) -> int:
    if rules.tiebreak_bags is None:
        return 0
    return tally.total_bags if rules.tiebreak_bags == "total" else tally.bags


def are_bags_known(game: Game) -> bool:
    """Signed totals seldom give the bags, and the hands under them may be only some of those played."""
    return game.signed_totals is None or game.signed_totals.bags is not None


def _as_signed(result: Result, totals: SignedTotals, rules: Rules) -> Result:
    tallies = {}
    for team in TEAMS:
        tallies[team] = replace(result.tallies[team], score=totals.scores[team])
        if totals.bags:
            tallies[team] = replace(tallies[team], bags=totals.bags[team], total_bags=totals.bags[team])
    result = replace(result, tallies=tallies, tied_at=None)
    if totals.winner:
        return replace(result, outcome=Outcome(winner=totals.winner, ended_by="paper", decided_by="rule"))
    return _decide(result, "paper", rules)


def _loss(teams: Mapping[Team, TeamScore], before: Tally, team: Team, rules: Rules, hands_played: int) -> Loss | None:
    """The house rule, if any, by which this hand has lost a team the game whatever the score."""
    after = teams[team].after
    if rules.reneges_lose and after.reneges >= rules.reneges_lose and after.reneges > before.reneges:
        return "reneges"
    others = teams[other_team(team)]
    if others.boston and (
        rules.boston == "wins" or (rules.boston and others.contract == TRICKS and not rules.first_hand)
    ):
        return "boston"
    taken = teams[team].taken
    if hands_played == 1 and taken is not None and taken < (rules.first_hand_least or 0):
        return "first-hand"
    if hands_played < (rules.sets_from_hand or 0):
        return None
    if rules.sets_in_a_row and after.sets_in_a_row >= rules.sets_in_a_row:
        return "sets-in-a-row"
    # Sets that came too early to end the game do so at the first hand that allows it.
    is_due = not teams[team].made or hands_played == rules.sets_from_hand
    if rules.sets_lose and after.sets >= rules.sets_lose and is_due:
        return "sets"
    return None


def _ending(result: Result, game: Game) -> Ending | None:
    """The first of the game's limits that has been reached, if any."""
    rules = game.setup.rules
    played = len(result.lines)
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


def _decide(result: Result, ended_by: Ending, rules: Rules) -> Result:
    """Names the winner by score, then by fewer bags. If both are level, an extra hand is due."""
    north_south = result.tallies["NS"]
    east_west = result.tallies["EW"]
    points_ahead = north_south.score - east_west.score
    fewer_bags = tiebreak_bags(east_west, rules) - tiebreak_bags(north_south, rules)
    margin = points_ahead or fewer_bags
    if margin == 0:
        return replace(result, tied_at=ended_by)
    decided_by: Decider = "score" if points_ahead else "bags"
    if result.tied_at:
        decided_by = "extra-hand"
    winner: Team = "NS" if margin > 0 else "EW"
    return _finished(result, Outcome(winner=winner, ended_by=ended_by, decided_by=decided_by))


def _finished(result: Result, outcome: Outcome) -> Result:
    return replace(result, next_dealer=None, tied_at=None, outcome=outcome)
