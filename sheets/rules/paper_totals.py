"""Final scores from paper: who won by them, and which are unlikely. Only a host types them, so there is no twin."""

from collections.abc import Iterator, Mapping

from sheets.rules.game import Setup, SignedTotals
from sheets.rules.reading import InvalidError
from sheets.rules.scoring import POINTS_A_TRICK
from sheets.rules.seats import TEAMS, Team, other_team
from sheets.rules.settings import Rules
from sheets.rules.words import count_of, figure, team_name

# More than one hand brings or costs, but for a freak: a big contract, with a nil beside it.
_LARGEST_HAND = 250


def signed_totals(
    rules: Rules, scores: Mapping[Team, int], bags: Mapping[Team, int] | None, winner: Team | None
) -> SignedTotals:
    """Keeps the bags, and whom the paper names as `winner`, only where they decide the game.

    Raises InvalidError if more is needed to say who won.
    """
    if may_be_lost_by_a_rule(rules):
        if winner is None:
            raise InvalidError("Say who won. Under these rules the lower score can win.")
        loser = other_team(winner)
        has_fewer_bags = bags is not None and bags[winner] < bags[loser]
        if scores[winner] < scores[loser] or (scores[winner] == scores[loser] and not has_fewer_bags):
            return SignedTotals(scores=scores, winner=winner)
    if scores["NS"] != scores["EW"]:
        return SignedTotals(scores=scores)
    if rules.tiebreak_bags is None:
        raise InvalidError("The scores are level, so the table plays one more hand.")
    if bags is None:
        raise InvalidError("The scores are level, so fewer bags wins. Type each team's bags.")
    if bags["NS"] == bags["EW"]:
        raise InvalidError("Scores and bags are both level, so the table plays one more hand.")
    return SignedTotals(scores=scores, bags=bags)


def doubts_about_totals(setup: Setup, totals: SignedTotals, timed: bool) -> list[str]:
    """Reasons to look at the paper again. A `timed` game may have stopped at any score."""
    doubts = []
    for team in TEAMS:
        if reason := _doubt_about_score(totals.scores[team], setup.rules):
            doubts.append(f"{team_name(setup, team)} have {figure(totals.scores[team])}, but {reason}.")
    return doubts or list(_doubts_about_the_pair(totals, setup.rules, timed))


def _doubt_about_score(score: int, rules: Rules) -> str | None:
    if rules.target is not None and score >= rules.target + _LARGEST_HAND:
        return f"the game ends at {rules.target}"
    if rules.floor is not None and score <= rules.floor - _LARGEST_HAND:
        return f"the game ends at {figure(rules.floor)}"
    if rules.hands is not None and abs(score) > rules.hands * _LARGEST_HAND:
        return f"the game has only {count_of(rules.hands, 'hand')}"
    if rules.bag_points == 0 and score % POINTS_A_TRICK:
        return "bags score nothing here, so a total usually ends in 0"
    return None


def _doubts_about_the_pair(totals: SignedTotals, rules: Rules, timed: bool) -> Iterator[str]:
    low, high = sorted(totals.scores.values())
    if rules.lead is not None and high - low >= rules.lead + _LARGEST_HAND:
        yield f"The winners lead by {high - low}, but the game ends at a lead of {rules.lead}."
    may_end_anywhere = timed or may_be_lost_by_a_rule(rules)
    if rules.hands is None and not may_end_anywhere and not _reaches_a_limit(low, high, rules):
        yield "By these scores the game is not over, and it has no limit on hands or time."
    if totals.bags and rules.bag_points == 1 and (totals.bags["NS"] - totals.bags["EW"]) % POINTS_A_TRICK:
        yield "At a point a bag, teams on the same score usually differ by ten bags, or by none."


def _reaches_a_limit(low: int, high: int, rules: Rules) -> bool:
    reached_target = rules.target is not None and high >= rules.target
    reached_floor = rules.floor is not None and low <= rules.floor
    reached_lead = rules.lead is not None and high - low >= rules.lead
    return reached_target or reached_floor or reached_lead


def may_be_lost_by_a_rule(rules: Rules) -> bool:
    """Whether the team with the higher score can lose, which two totals cannot show."""
    return bool(rules.sets_lose or rules.sets_in_a_row or rules.reneges_lose or rules.boston or rules.first_hand_least)
