"""The hand in play: whose turn it is, and what happens when something is written in it."""

from dataclasses import replace
from functools import partial

from sheets.ledger.sheet import Play, current_number
from sheets.rules.game import Setup, rules_in_hand
from sheets.rules.hand import Hand, bids_due, check_hand, has_begun, is_finished, is_nil
from sheets.rules.seats import Bidder, Seat, dealer_after_misdeals
from sheets.rules.settings import Rules
from sheets.rules.words import bidder_name, hand_name


def dealer_now(play: Play) -> Seat | None:
    due = play.result.next_dealer
    return dealer_after_misdeals(due, play.current.misdeals, play.game.setup.rules.misdeals_lose_deal) if due else None


def rules_now(play: Play) -> Rules:
    return rules_in_hand(play.game.setup, current_number(play))


def next_bidder(play: Play) -> Bidder | None:
    dealer = dealer_now(play)
    if dealer is None:
        return None
    due = bids_due(play.current, rules_now(play), dealer)
    return due[0] if due else None


def last_hand_if_time_called(play: Play) -> int:
    finishing = has_begun(play.current) and play.game.setup.rules.time_called == "finish-hand"
    return len(play.game.hands) + (1 if finishing else 0)


def overlay(hand: Hand, values: Hand) -> Hand:
    """`hand` with `values` written over it. A further misdeal or redeal clears it first."""
    misdeals = max(hand.misdeals, values.misdeals)
    redeals = max(hand.redeals, values.redeals)
    if misdeals > hand.misdeals or redeals > hand.redeals:
        return replace(values, misdeals=misdeals, redeals=redeals)
    bids = {**hand.bids, **values.bids}
    ending = values if is_finished(values) else hand
    taken = {} if ending.renege or ending.misbid else {**hand.nil_tricks, **values.nil_tricks}
    return Hand(
        bids=bids,
        nil_tricks={seat: took for seat, took in taken.items() if seat not in bids or is_nil(bids[seat])},
        tricks=ending.tricks,
        renege=ending.renege,
        misbid=ending.misbid,
        misdeals=misdeals,
        adjust=hand.adjust,
        ruled_tricks=hand.ruled_tricks,
        redeals=redeals,
        reneges={**hand.reneges, **values.reneges},
    )


def check_hand_by_name(hand: Hand, setup: Setup, number: int) -> None:
    """Raises InvalidError, in the players' own names, unless this could be that hand of the game."""
    check_hand(hand, rules_in_hand(setup, number), hand_name(setup, number), partial(bidder_name, setup))


def with_current(play: Play, hand: Hand) -> Play:
    """Checks `hand` and makes it the hand in play. If it is finished, it is scored and the next begins."""
    check_hand_by_name(hand, play.game.setup, current_number(play))
    if not is_finished(hand):
        return replace(play, current=hand)
    return replace(play, game=play.game.with_hand(hand), current=Hand())


def with_last_hand(play: Play, after: int | None) -> Play:
    """The play with time called after that hand or, given None, with time not called."""
    return replace(play, game=replace(play.game, time_called_after=after))


def without_late_hand(play: Play, after: int) -> Play:
    """Clears the hand in play if it comes after the last that counts. Should a tie follow, it is dealt afresh."""
    if current_number(play) <= after:
        return play
    marks = tuple(mark for mark in play.marks if mark.hand <= after)
    return replace(play, current=Hand(misdeals=play.current.misdeals), marks=marks)
