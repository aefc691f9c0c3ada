"""One team's score for one hand, with the working kept so that it can be explained."""

from dataclasses import dataclass

from sheets.rules.hand import Hand, contract_of, is_nil, nil_tricks_of, nil_value
from sheets.rules.seats import PARTNERS, Seat, Team
from sheets.rules.settings import Rules

POINTS_A_TRICK = 10


@dataclass(frozen=True)
class Tally:
    """Where a team stands between hands."""

    score: int
    bags: int
    """Carried toward the next penalty."""
    total_bags: int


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


def score_team(hand: Hand, team: Team, rules: Rules, before: Tally) -> TeamScore:
    contract = contract_of(hand, team)
    offended = team in (hand.renege, hand.misbid)
    scores_nothing = hand.misbid == team and rules.misbid == "zero"

    taken, made, overtricks, bags = None, not offended, 0, 0
    if hand.tricks:
        set_aside = 0 if rules.failed_nil == "helps-partner" else nil_tricks_of(hand, team)
        taken = hand.tricks[team] - set_aside
        made = taken >= contract
        overtricks = max(0, taken - contract)
        bags = overtricks + (set_aside if rules.failed_nil == "bags" else 0)

    contract_points = POINTS_A_TRICK * contract
    if not made:
        contract_points = 0 if scores_nothing or rules.set == "zero" else -contract_points

    nils = []
    for seat in PARTNERS[team]:
        if is_nil(hand.bids[seat]):
            nil_made = not offended and not hand.nil_tricks.get(seat)
            value = 0 if scores_nothing else nil_value(hand.bids[seat], rules) or 0
            nils.append(NilResult(seat, nil_made, value if nil_made else -value))

    penalties, carried = divmod(before.bags + bags, rules.bag_limit) if rules.bag_limit else (0, before.bags + bags)
    points = (
        contract_points
        + sum(nil.points for nil in nils)
        + bags * rules.bag_points
        - penalties * rules.bag_penalty
        + hand.adjust.get(team, 0)
    )
    after = Tally(before.score + points, carried, before.total_bags + bags)
    return TeamScore(contract, taken, made, contract_points, tuple(nils), bags, overtricks, penalties, points, after)
