"""One team's score for one hand, with the working kept so that it can be explained."""

from collections.abc import Mapping
from dataclasses import dataclass

from sheets.rules.hand import TRICKS, Hand, contract_of, is_blind, is_nil, nil_tricks_of, nil_value
from sheets.rules.seats import PARTNERS, Seat, Team, other_team
from sheets.rules.settings import Rules

POINTS_A_TRICK = 10
BIG_BID = 10


@dataclass(frozen=True)
class Tally:
    """Where a team stands between hands."""

    score: int
    bags: int
    """Carried toward the next penalty."""
    total_bags: int
    sets: int = 0
    sets_in_a_row: int = 0
    reneges: int = 0


@dataclass(frozen=True)
class NilResult:
    seat: Seat
    made: bool
    points: int


@dataclass(frozen=True)
class TeamScore:
    contract: int
    taken: int | None
    """The tricks that count toward the contract; None if the hand ended early."""
    made: bool
    contract_points: int
    nils: tuple[NilResult, ...]
    bags: int
    overtricks: int
    """The bags that came from the contract and not from a failed nil."""
    penalties: int
    points: int
    after: Tally
    moved: int
    """Tricks gained or lost through reneges."""
    doubled: bool
    boston: bool


def may_bid_blind(team: Team, tallies: Mapping[Team, Tally], behind: int | None) -> bool:
    return behind is None or tallies[other_team(team)].score - tallies[team].score >= behind


def score_team(hand: Hand, team: Team, rules: Rules, tallies: Mapping[Team, Tally]) -> TeamScore:
    before, contract = tallies[team], contract_of(hand, team, rules)
    offended = team in (hand.renege, hand.misbid)
    scores_nothing = hand.misbid == team and rules.misbid == "zero"
    moved = _tricks_forfeited(hand, other_team(team), rules) - _tricks_forfeited(hand, team, rules)

    taken, made, overtricks, bags, boston = None, not offended, 0, 0, False
    if hand.tricks:
        set_aside = 0 if rules.failed_nil == "helps-partner" else nil_tricks_of(hand, team)
        taken = hand.tricks[team] - set_aside + moved
        contract = taken if rules.first_hand else contract
        boston = hand.tricks[team] == TRICKS and not moved
        made = taken >= contract
        overtricks = max(0, taken - contract)
        bags = overtricks + (set_aside if rules.failed_nil == "bags" else 0)
    elif rules.first_hand:
        contract = rules.board or 0

    doubled = made and is_blind(hand.bids.get(team)) and may_bid_blind(team, tallies, rules.blind_bid_behind)
    contract_points = 0 if scores_nothing else _contract_points(contract, made, rules) * (2 if doubled else 1)
    if boston and rules.boston_points:
        contract_points, made, doubled, overtricks, bags = rules.boston_points, True, False, 0, 0

    nils = []
    for seat in PARTNERS[team]:
        if is_nil(hand.bids.get(seat)):
            nil_made = not offended and not hand.nil_tricks.get(seat)
            bid = hand.bids[seat] if may_bid_blind(team, tallies, rules.blind_nil_behind) else "nil"
            value = 0 if scores_nothing else nil_value(bid, rules) or 0
            nils.append(NilResult(seat, nil_made, value if nil_made else -value))

    penalties, carried = divmod(before.bags + bags, rules.bag_limit) if rules.bag_limit else (0, before.bags + bags)
    points = (
        contract_points
        + sum(nil.points for nil in nils)
        + bags * rules.bag_points
        - penalties * rules.bag_penalty
        + hand.adjust.get(team, 0)
    )
    after = Tally(
        before.score + points,
        carried,
        before.total_bags + bags,
        before.sets + (not made),
        0 if made else before.sets_in_a_row + 1,
        before.reneges + hand.reneges.get(team, 0) + (hand.renege == team),
    )
    working = (contract, taken, made, contract_points, tuple(nils), bags, overtricks, penalties)
    return TeamScore(*working, points, after, moved, doubled, boston)


def _contract_points(contract: int, made: bool, rules: Rules) -> int:
    big = contract >= BIG_BID and not rules.first_hand
    if made:
        return rules.ten_for if big and rules.ten_for else POINTS_A_TRICK * contract
    if big and rules.ten_set is not None:
        return -rules.ten_set
    return 0 if rules.set == "zero" else -POINTS_A_TRICK * contract


def _tricks_forfeited(hand: Hand, team: Team, rules: Rules) -> int:
    """No more than the team took, and none of a nil bidder's."""
    held = hand.tricks[team] - nil_tricks_of(hand, team) if hand.tricks else 0
    return min(held, hand.reneges.get(team, 0) * (rules.renege_tricks or 0))
