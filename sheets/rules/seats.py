"""Seats, teams, and how the deal moves."""

from typing import Literal

Seat = Literal["N", "E", "S", "W"]
Team = Literal["NS", "EW"]
Bidder = Seat | Team

SEATS: tuple[Seat, ...] = ("N", "E", "S", "W")
TEAMS: tuple[Team, ...] = ("NS", "EW")
BIDDERS: tuple[Bidder, ...] = (*SEATS, *TEAMS)
PARTNERS: dict[Team, tuple[Seat, Seat]] = {"NS": ("N", "S"), "EW": ("E", "W")}
MISDEALS_TO_LOSE_DEAL = 2


def left_of(seat: Seat, places: int = 1) -> Seat:
    return SEATS[(SEATS.index(seat) + places) % len(SEATS)]


def team_of(bidder: Bidder) -> Team:
    return "NS" if bidder in ("N", "S", "NS") else "EW"


def other_team(team: Team) -> Team:
    return "EW" if team == "NS" else "NS"


def dealer_after_misdeals(due: Seat, misdeals: int, to_lose_deal: int | None = None) -> Seat:
    return left_of(due, misdeals // (to_lose_deal or MISDEALS_TO_LOSE_DEAL))


def bidding_order(dealer: Seat) -> list[Seat]:
    """The seats clockwise from the dealer's left. The first to bid also leads."""
    return [left_of(dealer, places) for places in (1, 2, 3, 4)]
