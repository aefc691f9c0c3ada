"""The desk's one editor of a hand. It is drawn by templates/host/games/hand_editor.html."""

import re

from wtforms import Form, StringField

from sheets.ledger.play import check_hand_by_name
from sheets.rules.game import Setup, rules_in_hand
from sheets.rules.gamefile import read_hand
from sheets.rules.hand import TRICKS, Bid, Hand, bids_due, is_nil
from sheets.rules.reading import InvalidError, shown
from sheets.rules.seats import BIDDERS, SEATS, TEAMS, Bidder, Seat, Team, other_team
from sheets.rules.words import bidder_name, hand_name
from sheets.web.host.forms.typed import read_figure

_BID = re.compile(r"(?P<blind>blind[ -]?)?(?:(?P<nil>nil|n|0)|0?(?P<tricks>[1-9]|1[0-3]))")


class HandForm(Form):
    """A box for each figure. A seat's box has its bid, and a team's its tricks."""

    N = StringField()
    E = StringField()
    S = StringField()
    W = StringField()
    N_took = StringField()
    E_took = StringField()
    S_took = StringField()
    W_took = StringField()
    NS = StringField()
    EW = StringField()
    NS_bid = StringField()
    EW_bid = StringField()
    NS_reneges = StringField()
    EW_reneges = StringField()
    offence = StringField()
    """What ended the hand early, and whose it was, such as "renege NS"."""
    misdeals = StringField()
    redeals = StringField()

    @property
    def is_blank(self) -> bool:
        return not any(self._text(field.short_name) for field in self)

    def read(self, setup: Setup, number: int, bids_only: bool = False) -> Hand:
        """The hand that was typed. Raises InvalidError, which names the box at fault."""
        place = hand_name(setup, number)
        bids = self._bids(setup, number)
        reneges = {team: self.figure(f"{team}_reneges", f"{place}: reneges") for team in TEAMS}
        fields: dict[str, object] = {
            "bids": bids,
            "misdeals": self.figure("misdeals", f"{place}: misdeals"),
            "redeals": self.figure("redeals", f"{place}: redeals"),
            "reneges": {team: count for team, count in reneges.items() if count},
        }
        offence, _, offenders = self._text("offence").partition(" ")
        if offence in ("renege", "misbid") and not bids_only:
            if any(self._text(team) for team in TEAMS):
                raise InvalidError(f"{place}: a {offence} ends the hand with no tricks. Clear one or the other.")
            fields[offence] = offenders.upper()
        elif not bids_only:
            fields["tricks"] = self._tricks(place)
            fields["nil_tricks"] = {seat: self._took(setup, seat, place) for seat in SEATS if is_nil(bids.get(seat))}
        hand = read_hand(fields, place)
        check_hand_by_name(hand, setup, number)
        return hand

    def figure(self, box: str, place: str) -> int | None:
        return read_figure(self._text(box), place)

    def _text(self, box: str) -> str:
        return str(self[box].data or "").strip().lower()

    def _bids(self, setup: Setup, number: int) -> dict[Bidder, Bid]:
        rules = rules_in_hand(setup, number)
        bids: dict[Bidder, Bid] = {}
        for bidder in BIDDERS:
            is_player = bidder in SEATS
            text = self._text(bidder if is_player else f"{bidder}_bid")
            found = _BID.fullmatch(text)
            if found and (is_player or not found["nil"]):
                bid = "nil" if found["nil"] else int(found["tricks"])
                bids[bidder] = f"blind-{bid}" if found["blind"] else bid
            elif text or bidder in bids_due(Hand(bids=bids), rules):
                box = f"{hand_name(setup, number)}: {bidder_name(setup, bidder)}'s bid"
                allowed = "1 to 13, or nil" if is_player else "1 to 13"
                raise InvalidError(f"{box} must be {allowed}, not {shown(text) if text else 'empty'}.")
        return bids

    def _took(self, setup: Setup, seat: Seat, place: str) -> int:
        name = setup.players[seat]
        took = self.figure(f"{seat}_took", f"{place}: what {name} took")
        if took is None:
            raise InvalidError(f"{place}: {name} bid nil, so say how many {name} took. A nil that was made took 0.")
        return took

    def _tricks(self, place: str) -> dict[Team, int]:
        """Both teams' tricks. If one box is empty, that team took the rest."""
        figures = {team: self.figure(team, f"{place}: tricks") for team in TEAMS}
        given = {team: took for team, took in figures.items() if took is not None}
        if not given or not all(0 <= took <= TRICKS for took in given.values()):
            raise InvalidError(f"{place}: give a team's tricks, 0 to {TRICKS}, or say whose renege ended it.")
        implied = {other_team(team): TRICKS - took for team, took in given.items()}
        return implied | given


def boxes_of(hand: Hand) -> dict[str, object]:
    """What a HandForm's boxes hold for this hand."""
    boxes: dict[str, object] = {"misdeals": hand.misdeals or "", "redeals": hand.redeals or ""}
    for bidder, bid in hand.bids.items():
        boxes[bidder if bidder in SEATS else f"{bidder}_bid"] = str(bid).replace("-", " ")
    for seat, took in hand.nil_tricks.items():
        boxes[f"{seat}_took"] = str(took)
    for team, count in hand.reneges.items():
        boxes[f"{team}_reneges"] = count
    if hand.tricks:
        boxes["NS"] = str(hand.tricks["NS"])  # One team's only, so that changing the tricks takes one box.
    if hand.renege or hand.misbid:
        boxes["offence"] = f"renege {hand.renege}" if hand.renege else f"misbid {hand.misbid}"
    return boxes
