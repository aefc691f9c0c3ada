"""How the entries that keep score change the play."""

from dataclasses import replace

from sheets.ledger.entries import Entry, read_table_setup
from sheets.ledger.sheet import Mark, Play, current_number
from sheets.rules.game import Game, add_hand, score_game
from sheets.rules.hand import Hand, check_hand, is_finished, is_nil
from sheets.rules.reading import InvalidError, read_choice, read_number
from sheets.rules.seats import SEATS, Seat, bidding_order, dealer_after_misdeals
from sheets.rules.settings import MAX_HANDS
from sheets.rules.words import hand_name


def dealer_now(play: Play) -> Seat | None:
    due = play.result.next_dealer
    return dealer_after_misdeals(due, play.current.misdeals) if due else None


def next_bidder(play: Play) -> Seat | None:
    dealer = dealer_now(play)
    return next((seat for seat in bidding_order(dealer) if seat not in play.current.bids), None) if dealer else None


def last_hand_if_time_called(play: Play) -> int:
    finishing = play.current.bids and play.game.setup.rules.time_called == "finish-hand"
    return len(play.game.hands) + (1 if finishing else 0)


def overlay(hand: Hand, values: Hand) -> Hand:
    """`hand` with `values` written over it. A further misdeal clears it first."""
    if values.misdeals > hand.misdeals:
        return values
    bids = {**hand.bids, **values.bids}
    ending = values if is_finished(values) else hand
    nil_tricks = {} if ending.renege or ending.misbid else {**hand.nil_tricks, **values.nil_tricks}
    nil_tricks = {seat: took for seat, took in nil_tricks.items() if seat not in bids or is_nil(bids[seat])}
    return Hand(bids, nil_tricks, ending.tricks, ending.renege, ending.misbid, hand.misdeals, hand.adjust)


def advance(play: Play, entry: Entry, past_end: bool) -> Play:
    """Raises InvalidError if the entry does not fit. With `past_end`, hands after the end are kept, uncounted."""
    if entry.hand is None or entry.values is None:
        return _change_setup(play, entry) if entry.kind == "setup" else _record_time(play, entry)
    if entry.values.misbid and play.game.setup.rules.alt is None:
        raise InvalidError("A misbid is possible only in an Alt. format.")
    if entry.kind == "correct" and entry.hand < current_number(play):
        return _correct(play, entry.hand, entry.values)
    if play.result.outcome and not past_end:
        raise InvalidError("The game is over.")
    if entry.hand != current_number(play):
        raise InvalidError(f"{hand_name(play.game.setup, entry.hand)} is not the hand in play.")
    if entry.kind == "correct":
        return _with_current(play, entry.values)
    return _record(play, entry, entry.hand, entry.values)


def _record(play: Play, entry: Entry, number: int, values: Hand) -> Play:
    hand, marks = play.current, play.marks
    if hand.bids.keys() & values.bids.keys() or hand.nil_tricks.keys() & values.nil_tricks.keys():
        raise InvalidError("That is already written down.")
    if entry.kind == "misdeal":
        if values.misdeals != hand.misdeals + 1:
            raise InvalidError(f"That would be misdeal number {hand.misdeals + 1} of this hand.")
        marks = tuple(mark for mark in marks if mark.hand != number)
    elif entry.kind in ("bid", "renege", "misbid"):
        seat = read_choice(entry.fields["seat"], "seat", SEATS)
        if entry.kind != "bid" or next_bidder(play) not in (seat, None):
            marks = (*marks, Mark(number, seat, "out-of-turn" if entry.kind == "bid" else entry.kind))
    return _with_current(Play(play.game, play.result, hand, marks), overlay(hand, values))


def _correct(play: Play, number: int, hand: Hand) -> Play:
    game = play.game
    name = hand_name(game.setup, number)
    check_hand(hand, game.setup.rules, name)
    if not is_finished(hand):
        raise InvalidError(f"{name} was finished, so its correction must be too.")
    return _rescored(play, replace(game, hands=(*game.hands[: number - 1], hand, *game.hands[number:])))


def _record_time(play: Play, entry: Entry) -> Play:
    after = read_number(entry.fields["after"], "after", 0, MAX_HANDS)
    if play.result.outcome or play.result.tied_at or play.game.time_called_after is not None:
        raise InvalidError("It is too late to call time: the end of the game is already set.")
    if after != last_hand_if_time_called(play):
        raise InvalidError("Time was called at another point in the game.")
    if after < current_number(play):
        # Should a tie follow, the extra hand is dealt afresh.
        marks = tuple(mark for mark in play.marks if mark.hand <= after)
        play = replace(play, current=Hand(misdeals=play.current.misdeals), marks=marks)
    return _rescored(play, replace(play.game, time_called_after=after))


def _change_setup(play: Play, entry: Entry) -> Play:
    setup = read_table_setup(entry.fields)
    for number, hand in enumerate((*play.game.hands, play.current), 1):
        check_hand(hand, setup.rules, hand_name(setup, number))
    return _rescored(play, replace(play.game, setup=setup))


def _with_current(play: Play, hand: Hand) -> Play:
    setup = play.game.setup
    check_hand(hand, setup.rules, hand_name(setup, current_number(play)))
    if not is_finished(hand):
        return Play(play.game, play.result, hand, play.marks)
    game = replace(play.game, hands=(*play.game.hands, hand))
    return Play(game, add_hand(play.result, hand, game), Hand(), play.marks)


def _rescored(play: Play, game: Game) -> Play:
    return replace(play, game=game, result=score_game(game))
