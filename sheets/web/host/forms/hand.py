"""A hand as a host types it, one box for each figure."""

import re
from collections import defaultdict
from collections.abc import Mapping

from sheets.ledger.play import check_hand_by_name
from sheets.rules.game import Setup, rules_in_hand
from sheets.rules.gamefile import read_hand
from sheets.rules.hand import TRICKS, Bid, Hand, bids_due, is_nil
from sheets.rules.reading import InvalidError, shown
from sheets.rules.seats import BIDDERS, PARTNERS, SEATS, TEAMS, Bidder, Seat, Team, other_team
from sheets.rules.words import bidder_name, hand_name, team_name
from sheets.web.host.forms.typed import read_figure

_NIL = re.compile(r"(?:(?P<blind>b|bn|blind(?:[ -]?nil)?)|n|nil|0(?!\d))[ :/]*(?P<took>\d{1,2})?")
_COUNT = re.compile(r"(?P<blind>b(?:lind)?[ -]?)?(?P<tricks>0?[1-9]|1[0-3])")
_OFFENCES = {"r": "renege", "renege": "renege", "m": "misbid", "misbid": "misbid"}


def read_boxes(boxes: Mapping[str, str], setup: Setup, number: int, bids_only: bool = False) -> Hand:
    """A hand from boxes named by seat, by team, "NS_bid", "NS_reneges", "misdeals" and "redeals".

    A bid is a number, "n" for a nil, "n2" for one that took 2, or "b6" for a team's blind 6. Tricks are a number in
    either team's box, or "r" or "m" in the offenders'. With `bids_only`, those boxes are ignored.
    """
    typed = defaultdict(str, {name: text.strip().lower() for name, text in boxes.items()})
    place = hand_name(setup, number)
    fields: dict[str, object] = {
        "misdeals": read_figure(typed["misdeals"], f"{place}: misdeals"),
        "redeals": read_figure(typed["redeals"], f"{place}: redeals"),
        "reneges": _read_reneges(typed, place),
    }
    bids, nil_tricks = _read_bids(typed, setup, number)
    fields["bids"] = bids
    if not bids_only:
        fields.update(_read_ending(typed, nil_tricks, place))
    hand = read_hand(fields, place)
    check_hand_by_name(hand, setup, number)
    return hand


def _read_ending(typed: Mapping[str, str], nil_tricks: Mapping[Bidder, int], place: str) -> dict[str, object]:
    for team in TEAMS:
        if offence := _OFFENCES.get(typed[team]):
            return {offence: team}
    return {"tricks": _read_tricks(typed, place), "nil_tricks": nil_tricks}


def _read_reneges(typed: Mapping[str, str], place: str) -> dict[Team, int]:
    counts = {team: read_figure(typed[f"{team}_reneges"], f"{place}: reneges") for team in TEAMS}
    return {team: count for team, count in counts.items() if count}


def _read_bids(typed: Mapping[str, str], setup: Setup, number: int) -> tuple[dict[Bidder, Bid], dict[Bidder, int]]:
    """The bids, and the tricks taken by each player who bid nil."""
    rules = rules_in_hand(setup, number)
    bids: dict[Bidder, Bid] = {}
    nil_tricks = {}
    for bidder in BIDDERS:
        is_player = bidder in SEATS
        text = typed[bidder if is_player else f"{bidder}_bid"]
        if is_player and (nil := _NIL.fullmatch(text)):
            bids[bidder] = "blind-nil" if nil["blind"] else "nil"
            nil_tricks[bidder] = int(nil["took"] or 0)
        elif count := _COUNT.fullmatch(text):
            tricks = int(count["tricks"])
            bids[bidder] = f"blind-{tricks}" if count["blind"] else tricks
        elif text or bidder in bids_due(Hand(bids=bids), rules):
            box = f"{hand_name(setup, number)}: {bidder_name(setup, bidder)}'s bid"
            allowed = "1 to 13, or n for nil" if is_player else "1 to 13"
            found = shown(text) if text else "empty"
            raise InvalidError(f"{box} must be {allowed}, not {found}.")
    return bids, nil_tricks


def _read_tricks(typed: Mapping[str, str], place: str) -> dict[Team, int]:
    """Both teams' tricks. If one box is empty, that team took the rest."""
    figures = {team: read_figure(typed[team], f"{place}: tricks") for team in TEAMS}
    given = {team: took for team, took in figures.items() if took is not None}
    if not given or not all(0 <= took <= TRICKS for took in given.values()):
        raise InvalidError(f"{place}: give a team's tricks, 0 to {TRICKS}; or r for a renege, or m for a misbid.")
    implied = {other_team(team): TRICKS - took for team, took in given.items()}
    return implied | given


def boxes_of(hand: Hand) -> dict[str, str]:
    """The text of the boxes from which read_boxes would read this hand."""
    boxes = {"misdeals": str(hand.misdeals or ""), "redeals": str(hand.redeals or "")}
    for seat in SEATS:
        if seat in hand.bids:
            boxes[seat] = _bid_text(hand, seat)
    for team in TEAMS:
        boxes[f"{team}_bid"] = str(hand.bids.get(team, "")).replace("blind-", "b")
        boxes[f"{team}_reneges"] = str(hand.reneges.get(team, ""))
        boxes[team] = _offence_letter(hand, team)
    if hand.tricks:
        boxes["NS"] = str(hand.tricks["NS"])  # One team's only, so that changing the tricks takes one box.
    return boxes


def _bid_text(hand: Hand, seat: Seat) -> str:
    bid = hand.bids[seat]
    if not is_nil(bid):
        return str(bid)
    letter = "b" if bid == "blind-nil" else "n"
    return f"{letter}{hand.nil_tricks.get(seat) or ''}"


def _offence_letter(hand: Hand, team: Team) -> str:
    if hand.renege == team:
        return "r"
    return "m" if hand.misbid == team else ""


def box_titles(setup: Setup, team: Team) -> dict[str, str]:
    """The titles, by name, of the boxes that these rules need for a team's bids and reneges."""
    rules = setup.rules
    titles: dict[str, str] = {}
    if rules.bidding:
        titles[f"{team}_bid"] = f"{team_name(setup, team)}'s bid"
    for seat in PARTNERS[team]:
        if not rules.bidding:
            titles[seat] = f"{setup.players[seat]}'s bid"
        elif rules.nil is not None or rules.blind_nil is not None:
            titles[seat] = f"{setup.players[seat]}'s nil"
    if rules.renege_tricks:
        titles[f"{team}_reneges"] = f"{team_name(setup, team)}'s reneges"
    return titles
