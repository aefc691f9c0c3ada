"""What is recorded of one hand, finished or not, and which records are possible."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from sheets.rules.reading import InvalidError
from sheets.rules.seats import PARTNERS, SEATS, TEAMS, Seat, Team, other_team
from sheets.rules.settings import Rules

TRICKS = 13

Bid = int | Literal["nil", "blind-nil"]


@dataclass(frozen=True)
class Hand:
    bids: Mapping[Seat, Bid] = field(default_factory=dict)
    nil_tricks: Mapping[Seat, int] = field(default_factory=dict)
    tricks: Mapping[Team, int] | None = None
    renege: Team | None = None
    misbid: Team | None = None
    misdeals: int = 0
    adjust: Mapping[Team, int] = field(default_factory=dict)


def is_nil(bid: Bid | None) -> bool:
    return bid in ("nil", "blind-nil")


def is_finished(hand: Hand) -> bool:
    return bool(hand.tricks or hand.renege or hand.misbid)


def nil_value(bid: Bid, rules: Rules) -> int | None:
    return rules.blind_nil if bid == "blind-nil" else rules.nil


def contract_of(hand: Hand, team: Team) -> int:
    return sum(bid for seat in PARTNERS[team] if isinstance(bid := hand.bids.get(seat), int))


def nil_tricks_of(hand: Hand, team: Team) -> int:
    return sum(hand.nil_tricks.get(seat, 0) for seat in PARTNERS[team])


def trick_range(hand: Hand, team: Team) -> tuple[int, int]:
    """The fewest and the most tricks that a team can have, given what the nil bidders are known to have taken."""
    least, most = _own_range(hand, team)
    their_least, their_most = _own_range(hand, other_team(team))
    return max(least, TRICKS - their_most), min(most, TRICKS - their_least)


def _own_range(hand: Hand, team: Team) -> tuple[int, int]:
    known = nil_tricks_of(hand, team)
    return known, known if all(seat in hand.nil_tricks for seat in PARTNERS[team]) else TRICKS


def check_hand(hand: Hand, rules: Rules, place: str) -> None:
    """Raises InvalidError unless this could be a real hand, or the beginning of one."""
    fault = _bidding_fault(hand, rules) or _tricks_fault(hand)
    if fault:
        raise InvalidError(f"{place}: {fault}")


def _bidding_fault(hand: Hand, rules: Rules) -> str | None:
    for seat in SEATS:
        bid = hand.bids.get(seat)
        if bid is None and (is_finished(hand) or hand.nil_tricks):
            return f"the bid of {seat} is missing"
        if bid is not None and is_nil(bid) and nil_value(bid, rules) is None:
            return f"{seat} bids {bid}, which these rules do not allow"
        if seat in hand.nil_tricks and not is_nil(bid):
            return f"nil_tricks names {seat}, who did not bid nil"
        if hand.tricks and is_nil(bid) and seat not in hand.nil_tricks:
            return f"{seat} bid nil, so nil_tricks must say how many {seat} took"
    return None


def _tricks_fault(hand: Hand) -> str | None:
    if sum(ending is not None for ending in (hand.tricks, hand.renege, hand.misbid)) > 1:
        return "a hand has only one of tricks, renege and misbid"
    if hand.nil_tricks and (hand.renege or hand.misbid):
        return "no tricks are recorded after a renege or a misbid"
    if hand.tricks and (total := sum(hand.tricks.values())) != TRICKS:
        return f"the tricks add up to {total}, not {TRICKS}"
    for team in TEAMS:
        least, most = trick_range(hand, team)
        if least > most:
            return f"the nil bidders' tricks do not fit a hand of {TRICKS}"
        if hand.tricks and not least <= hand.tricks[team] <= most:
            return f"{team} cannot have {hand.tricks[team]} tricks, given what the nil bidders took"
    return None
