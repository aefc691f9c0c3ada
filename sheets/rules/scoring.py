"""One team's score for one hand, with the working kept so that it can be explained."""

from collections.abc import Mapping
from dataclasses import dataclass

from sheets.rules.hand import TRICKS, Hand, contract_of, is_blind, is_nil, nil_tricks_of, nil_value, tricks_bid
from sheets.rules.seats import PARTNERS, Seat, Team, other_team
from sheets.rules.settings import Rules

POINTS_A_TRICK = 10
BIG_BID = 10


@dataclass(frozen=True, slots=True)
class Tally:
    """Where a team stands between hands."""

    score: int
    bags: int
    """Carried toward the next penalty."""
    total_bags: int
    sets: int = 0
    sets_in_a_row: int = 0
    reneges: int = 0


@dataclass(frozen=True, slots=True)
class NilResult:
    seat: Seat
    made: bool
    points: int


@dataclass(frozen=True, slots=True)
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
    """Tricks gained or lost through reneges or rulings."""
    doubled: bool
    boston: bool
    fixed_by: str | None = None
    """The setting whose figure was scored in place of the contract and the bags."""


def may_bid_blind(team: Team, tallies: Mapping[Team, Tally], behind: int | None) -> bool:
    return behind is None or tallies[other_team(team)].score - tallies[team].score >= behind


def score_team(hand: Hand, team: Team, rules: Rules, tallies: Mapping[Team, Tally]) -> TeamScore:
    before = tallies[team]
    contract = contract_of(hand, team, rules)
    gained_by_reneges = 0 if rules.renege_tricks_to == "nobody" else rules.renege_tricks
    moved = _tricks_forfeited(hand, other_team(team), gained_by_reneges) - _tricks_forfeited(
        hand, team, rules.renege_tricks
    )

    if hand.tricks:
        set_aside = 0 if rules.failed_nil == "helps-partner" else nil_tricks_of(hand, team)
        taken = hand.tricks[team] - set_aside + moved
        if rules.first_hand:
            contract = taken
        boston = hand.tricks[team] == TRICKS and not moved
        made = taken >= contract
        overtricks = max(0, taken - contract)
        bags = overtricks + (set_aside if rules.failed_nil == "bags" else 0)
    else:
        # A renege or a misbid ended the hand.
        taken = None
        if rules.first_hand:
            contract = rules.board or 0
        boston = False
        made = not _offended(hand, team)
        overtricks = 0
        bags = 0

    bid_blind = is_blind(hand.bids.get(team))
    doubled = (
        (made or rules.blind_bid_set == "double") and bid_blind and may_bid_blind(team, tallies, rules.blind_bid_behind)
    )
    contract_points = 0 if _scores_nothing(hand, team, rules) else _contract_points(contract, made, rules)
    if doubled:
        contract_points *= 2

    fixed_by = _boston_setting(hand, team, rules) if boston else None
    if fixed_by:
        contract_points = getattr(rules, fixed_by)
        made = True
        doubled = False
        overtricks = 0
        bags = 0

    nils = _score_nils(hand, team, rules, tallies)
    penalties = 0
    carried = before.bags + bags
    if rules.bag_limit:
        penalties, carried = divmod(carried, rules.bag_limit)
    points = (
        contract_points
        + sum(nil.points for nil in nils)
        + bags * rules.bag_points
        - penalties * rules.bag_penalty
        + hand.adjust.get(team, 0)
    )
    after = Tally(
        score=before.score + points,
        bags=carried,
        total_bags=before.total_bags + bags,
        sets=before.sets if made else before.sets + 1,
        sets_in_a_row=0 if made else before.sets_in_a_row + 1,
        reneges=before.reneges + hand.reneges.get(team, 0) + int(hand.renege == team),
    )
    return TeamScore(
        contract=contract,
        taken=taken,
        made=made,
        contract_points=contract_points,
        nils=nils,
        bags=bags,
        overtricks=overtricks,
        penalties=penalties,
        points=points,
        after=after,
        moved=moved,
        doubled=doubled,
        boston=boston,
        fixed_by=fixed_by,
    )


def _boston_setting(hand: Hand, team: Team, rules: Rules) -> str | None:
    """The setting whose figure a Boston scores, if any."""
    if rules.boston_bid and tricks_bid(hand, team) == TRICKS:
        return "boston_bid"
    return "boston_points" if rules.boston_points else None


def _offended(hand: Hand, team: Team) -> bool:
    return team in (hand.renege, hand.misbid)


def _scores_nothing(hand: Hand, team: Team, rules: Rules) -> bool:
    return hand.misbid == team and rules.misbid == "zero"


def _score_nils(hand: Hand, team: Team, rules: Rules, tallies: Mapping[Team, Tally]) -> tuple[NilResult, ...]:
    nils = []
    for seat in PARTNERS[team]:
        if not is_nil(hand.bids.get(seat)):
            continue
        made = not _offended(hand, team) and not hand.nil_tricks.get(seat)
        bid = hand.bids[seat] if may_bid_blind(team, tallies, rules.blind_nil_behind) else "nil"
        value = 0 if _scores_nothing(hand, team, rules) else nil_value(bid, rules) or 0
        nils.append(NilResult(seat=seat, made=made, points=value if made else -value))
    return tuple(nils)


def _contract_points(contract: int, made: bool, rules: Rules) -> int:
    big = contract >= BIG_BID and not rules.first_hand
    if made:
        return rules.ten_for if big and rules.ten_for else POINTS_A_TRICK * contract
    if big and rules.ten_set is not None:
        return -rules.ten_set
    return 0 if rules.set == "zero" else -POINTS_A_TRICK * contract


def _tricks_forfeited(hand: Hand, team: Team, for_a_renege: int | None) -> int:
    """The tricks that reneges and rulings cost a team: no more than it took, and none of a nil bidder's."""
    taken = hand.tricks[team] - nil_tricks_of(hand, team) if hand.tricks else 0
    return min(taken, hand.reneges.get(team, 0) * (for_a_renege or 0) + hand.ruled_tricks.get(team, 0))
