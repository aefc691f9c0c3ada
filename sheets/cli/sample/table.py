"""A made-up table that writes the entries a phone would."""

import random
from dataclasses import replace
from typing import Self

from sheets.common.codes import new_code, new_secret
from sheets.desk.events.setup import cards
from sheets.desk.events.told import kept_out_at
from sheets.ledger.entries import VERSION
from sheets.ledger.play import next_bidder
from sheets.ledger.replay import take
from sheets.ledger.sheet import Play, Sheet, current_number
from sheets.ledger.signing import statement_of
from sheets.ledger.vocabulary import EntryKind
from sheets.rules.gamefile import write_hand, write_setup
from sheets.rules.hand import TRICKS, Bid, is_nil, trick_range, tricks_bid
from sheets.rules.seats import SEATS, Seat
from sheets.rules.settings import Rules, write_rules
from sheets.store.database import db, writing
from sheets.sync.delivery import Claim, Delivery, sync
from sheets.sync.record import load_sheet

_MS_A_TAP = 30_000
_MISDEAL_CHANCE = 0.06
_NIL_CHANCE = 0.07
_RENEGE_CHANCE = 0.04


class SampleTable:
    """It leaves the pen free, so the first phone to open its game can keep score."""

    def __init__(self, chance: random.Random, started_at: int, sheet: Sheet | None = None) -> None:
        self.key = new_secret()
        self.sheet_id = new_secret()
        self.outbox: list[dict[str, object]] = []
        self._chance = chance
        self._at = started_at
        self._sheet = sheet

    @classmethod
    def at_card(cls, chance: random.Random, card: str, game_id: int, started_at: int) -> Self:
        table = cls(chance, started_at)
        with writing():
            table.sheet_id = cards.claim(table.key, card, game_id, new_secret(), waiting=True).sheet_id
        table.send()
        setup = replace(table.play.game.setup, first_dealer=chance.choice(SEATS))
        table.write(EntryKind.SETUP, **write_setup(setup))
        return table

    @classmethod
    def alone(cls, chance: random.Random, rules: Rules, started_at: int, players: dict[str, str] | None = None) -> Self:
        table = cls(chance, started_at)
        table.write(EntryKind.START, rules=write_rules(rules), players=players, first_dealer=chance.choice(SEATS))
        return table

    @property
    def sheet(self) -> Sheet:
        assert self._sheet
        return self._sheet

    @property
    def play(self) -> Play:
        return self.sheet.play

    def write(self, kind: EntryKind, **fields: object) -> None:
        pen = self._sheet.pen if self._sheet else None
        entry = {"id": new_secret(), "v": VERSION, "kind": kind, "at": self._at, "pen": pen, **fields}
        self._sheet, held = take(self._sheet, entry)
        assert held is None, held
        self.outbox.append(entry)
        self._at += _MS_A_TAP

    def send(self) -> None:
        db.session.rollback()  # What it has read so far is about to be out of date.
        claim = Claim(sheet_id=self.sheet_id, recovery_code=new_code())
        sync(db.engine, self.key, Delivery(entries=self.outbox, claim=claim), kept_out_at)
        self._sheet, _cursor = load_sheet(self.sheet_id)
        self.outbox = []

    def play_hands(self, most: int, to_the_end: bool = True) -> None:
        """Stops sooner if the game ends. Without `to_the_end`, a hand that would end it is played again."""
        while not self.play.result.outcome and len(self.play.game.hands) < most:
            sheet_before = self._sheet
            entries_before = len(self.outbox)
            self._play_hand(current_number(self.play))
            if self.play.result.outcome and not to_the_end:
                self._sheet = sheet_before
                del self.outbox[entries_before:]

    def _play_hand(self, number: int) -> None:
        if self._chance.random() < _MISDEAL_CHANCE:
            self.write(EntryKind.MISDEAL, hand=number, count=1)
        while seat := next_bidder(self.play):
            self.write(EntryKind.BID, hand=number, seat=seat, bid=self._bid())
        if self._chance.random() < _RENEGE_CHANCE:
            self.write(EntryKind.RENEGE, hand=number, seat=self._chance.choice(SEATS))
            return
        for seat, bid in self.play.current.bids.items():
            if is_nil(bid):
                self.write(EntryKind.NIL_TRICKS, hand=number, seat=seat, took=self._chance.choice((0, 0, 0, 1)))
        took = self._first_teams_tricks()
        self.write(EntryKind.TRICKS, hand=number, tricks={"NS": took, "EW": TRICKS - took})

    def _bid(self) -> Bid:
        has_a_nil = any(is_nil(bid) for bid in self.play.current.bids.values())
        if self._chance.random() < _NIL_CHANCE and not has_a_nil:
            return "nil"
        return self._chance.choice((2, 2, 3, 3, 3, 4))

    def _first_teams_tricks(self) -> int:
        """Its bid, and about half of the tricks that nobody bid."""
        hand = self.play.current
        unbid = TRICKS - tricks_bid(hand, "NS") - tricks_bid(hand, "EW")
        took = tricks_bid(hand, "NS") + round(unbid / 2 + self._chance.uniform(-1.6, 1.6))
        least, most = trick_range(hand, "NS")
        return max(least, min(most, took))

    def correct_last_hand(self) -> None:
        hands = self.play.game.hands
        values = write_hand(hands[-1])
        seat, bid = next((seat, bid) for seat, bid in hands[-1].bids.items() if isinstance(bid, int))
        self.write(EntryKind.CORRECT, hand=len(hands), to={**values, "bids": {**values["bids"], seat: bid - 1}})

    def sign(self, seat: Seat) -> None:
        name = self.play.game.setup.players[seat]
        self.write(EntryKind.SIGN, seat=seat, statement=statement_of(self.play), typed=name)
