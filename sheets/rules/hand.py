"""What is recorded of one hand, finished or not, and which records are possible."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from sheets.rules.reading import InvalidError
from sheets.rules.seats import BIDDERS, PARTNERS, SEATS, TEAMS, Bidder, Seat, Team, bidding_order, other_team, team_of
from sheets.rules.settings import Rules

TRICKS = 13

Bid = int | str
"""A number, "nil", "blind-nil", or a blind team bid such as "blind-6"."""
NameOf = Callable[[Bidder], str]


@dataclass(frozen=True)
class Hand:
    bids: Mapping[Bidder, Bid] = field(default_factory=dict)
    """Under team bids, a seat has only a nil."""
    nil_tricks: Mapping[Seat, int] = field(default_factory=dict)
    tricks: Mapping[Team, int] | None = None
    renege: Team | None = None
    misbid: Team | None = None
    misdeals: int = 0
    adjust: Mapping[Team, int] = field(default_factory=dict)
    redeals: int = 0
    reneges: Mapping[Team, int] = field(default_factory=dict)
    """How many of each team's reneges cost tricks, and did not end the hand."""
    ruled_tricks: Mapping[Team, int] = field(default_factory=dict)
    """How many tricks a host has ruled that each team gives to the other."""


def without_rulings(hand: Hand) -> Hand:
    """As a table could have written it."""
    return replace(hand, adjust={}, ruled_tricks={})


def is_nil(bid: Bid | None) -> bool:
    return bid in ("nil", "blind-nil")


def is_blind(bid: Bid | None) -> bool:
    return str(bid).startswith("blind")


def has_begun(hand: Hand) -> bool:
    return bool(hand.bids or hand.reneges or is_finished(hand))


def is_finished(hand: Hand) -> bool:
    return bool(hand.tricks or hand.renege or hand.misbid)


def nil_value(bid: Bid, rules: Rules) -> int | None:
    return rules.blind_nil if bid == "blind-nil" else rules.nil


def tricks_bid(hand: Hand, team: Team) -> int:
    bids = [hand.bids.get(bidder, 0) for bidder in (team, *PARTNERS[team])]
    return sum(int(str(bid).removeprefix("blind-")) for bid in bids if not is_nil(bid))


def contract_of(hand: Hand, team: Team, rules: Rules) -> int:
    """A bid under the board counts as the board. Two nils have no contract."""
    bid = tricks_bid(hand, team)
    if bid == 0:
        return 0
    return max(bid, rules.board or 0)


def bids_due(hand: Hand, rules: Rules, dealer: Seat = "W") -> list[Bidder]:
    """Who has yet to bid, in turn."""
    if rules.first_hand:
        return []
    order = bidding_order(dealer)
    seats: list[Bidder] = [seat for seat in order if seat not in hand.bids]
    if not rules.bidding:
        return seats
    # A team whose players both bid nil has no bid of its own to make.
    teams_with_a_free_seat = {team_of(seat) for seat in seats}
    teams = [team_of(seat) for seat in order[:2]]
    return [team for team in teams if team not in hand.bids and team in teams_with_a_free_seat]


def is_redeal_due(hand: Hand, rules: Rules) -> bool:
    total = contract_of(hand, "NS", rules) + contract_of(hand, "EW", rules)
    bidding_is_over = bool(hand.bids) and not bids_due(hand, rules)
    return bidding_is_over and total < (rules.redeal_under or 0)


def nil_tricks_of(hand: Hand, team: Team) -> int:
    return sum(hand.nil_tricks.get(seat, 0) for seat in PARTNERS[team])


def trick_range(hand: Hand, team: Team) -> tuple[int, int]:
    """The fewest and the most tricks that a team can have, given what the nil bidders are known to have taken."""
    least, most = _own_range(hand, team)
    their_least, their_most = _own_range(hand, other_team(team))
    return max(least, TRICKS - their_most), min(most, TRICKS - their_least)


def _own_range(hand: Hand, team: Team) -> tuple[int, int]:
    known = nil_tricks_of(hand, team)
    both_counted = all(seat in hand.nil_tricks for seat in PARTNERS[team])
    most = known if both_counted else TRICKS
    return known, most


def check_hand(hand: Hand, rules: Rules, place: str, name: NameOf = str) -> None:
    """Raises InvalidError unless this could be a real hand, or the beginning of one. See `rules_in_hand`.

    Without `name`, the message calls players and teams by their letters, as a game file does.
    """
    fault = _house_fault(hand, rules, name) or _bidding_fault(hand, rules, name) or _tricks_fault(hand, name)
    if fault:
        raise InvalidError(f"{place}: {fault}")


def _house_fault(hand: Hand, rules: Rules, name: NameOf) -> str | None:
    if hand.bids and rules.first_hand:
        return "the first hand bids itself, so it has no bids"
    if hand.reneges and not rules.renege_tricks:
        return "under these rules a renege ends the hand"
    if hand.redeals and not rules.redeal_under:
        return "these rules have no redeal"
    for bidder in BIDDERS:
        if bidder not in hand.bids:
            continue
        bid = hand.bids[bidder]
        team = team_of(bidder)
        is_for_a_team_to_bid = bool(rules.bidding) and not is_nil(bid)
        if (bidder == team) != is_for_a_team_to_bid:
            who = "a team bids a number, and a player only nil" if rules.bidding else "each player bids"
            return f"{name(bidder)} cannot bid {bid}: under these rules {who}"
        if bidder == team and all(seat in hand.bids for seat in PARTNERS[team]):
            return f"{name(team)} have two nils, and so no other bid"
        may_be_blind = rules.blind_bid and tricks_bid(hand, team) >= rules.blind_bid
        if is_blind(bid) and not is_nil(bid) and not may_be_blind:
            return f"{name(bidder)} bids {bid}, which these rules do not allow"
    return None


def _bidding_fault(hand: Hand, rules: Rules, name: NameOf) -> str | None:
    cards_were_played = is_finished(hand) or hand.nil_tricks or hand.reneges
    if cards_were_played and (due := bids_due(hand, rules)):
        return f"the bid of {name(due[0])} is missing"
    for seat in SEATS:
        bid = hand.bids.get(seat)
        if bid is not None and is_nil(bid) and nil_value(bid, rules) is None:
            return f"{name(seat)} bids {bid}, which these rules do not allow"
        if seat in hand.nil_tricks and not is_nil(bid):
            return f"nil_tricks names {name(seat)}, who did not bid nil"
        if hand.tricks and is_nil(bid) and seat not in hand.nil_tricks:
            return f"{name(seat)} bid nil, so nil_tricks must say how many {name(seat)} took"
    return None


def _tricks_fault(hand: Hand, name: NameOf) -> str | None:
    if sum(ending is not None for ending in (hand.tricks, hand.renege, hand.misbid)) > 1:
        return "a hand has only one of tricks, renege and misbid"
    if hand.nil_tricks and (hand.renege or hand.misbid):
        return "no tricks are recorded after a renege or a misbid"
    if hand.tricks and (total := sum(hand.tricks.values())) != TRICKS:
        return f"the tricks add up to {total}, not {TRICKS}"
    for team in TEAMS if hand.nil_tricks else ():
        least, most = trick_range(hand, team)
        if least > most:
            return f"the nil bidders' tricks do not fit a hand of {TRICKS}"
        if hand.tricks and not least <= hand.tricks[team] <= most:
            return f"{name(team)} cannot have {hand.tricks[team]} tricks, given what the nil bidders took"
    return None
