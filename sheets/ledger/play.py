"""How the entries that keep score change the play."""

from dataclasses import replace

from sheets.ledger.entries import Entry, read_table_setup
from sheets.ledger.sheet import Mark, Play, current_number
from sheets.rules.game import Game, add_hand, rules_in_hand, score_game
from sheets.rules.hand import Hand, bids_due, check_hand, has_begun, is_finished, is_nil, is_redeal_due
from sheets.rules.reading import InvalidError, read_number
from sheets.rules.seats import SEATS, Bidder, Seat, dealer_after_misdeals, team_of
from sheets.rules.settings import MAX_HANDS, Rules
from sheets.rules.words import hand_name


def dealer_now(play: Play) -> Seat | None:
    due = play.result.next_dealer
    return dealer_after_misdeals(due, play.current.misdeals) if due else None


def rules_now(play: Play) -> Rules:
    return rules_in_hand(play.game.setup, current_number(play))


def next_bidder(play: Play) -> Bidder | None:
    dealer = dealer_now(play)
    return next(iter(bids_due(play.current, rules_now(play), dealer)), None) if dealer else None


def last_hand_if_time_called(play: Play) -> int:
    finishing = has_begun(play.current) and play.game.setup.rules.time_called == "finish-hand"
    return len(play.game.hands) + (1 if finishing else 0)


def overlay(hand: Hand, values: Hand) -> Hand:
    """`hand` with `values` written over it. A further misdeal or redeal clears it first."""
    if values.misdeals > hand.misdeals or values.redeals > hand.redeals:
        return replace(values, misdeals=max(hand.misdeals, values.misdeals), redeals=max(hand.redeals, values.redeals))
    bids = {**hand.bids, **values.bids}
    ending = values if is_finished(values) else hand
    nil_tricks = {} if ending.renege or ending.misbid else {**hand.nil_tricks, **values.nil_tricks}
    nil_tricks = {seat: took for seat, took in nil_tricks.items() if seat not in bids or is_nil(bids[seat])}
    kept = (hand.misdeals, hand.adjust, hand.redeals, {**hand.reneges, **values.reneges})
    return Hand(bids, nil_tricks, ending.tricks, ending.renege, ending.misbid, *kept)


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
    if entry.kind == "misdeal" and values.misdeals != hand.misdeals + 1:
        raise InvalidError(f"That would be misdeal number {hand.misdeals + 1} of this hand.")
    if entry.kind == "redeal" and not (values.redeals == hand.redeals + 1 and is_redeal_due(hand, rules_now(play))):
        raise InvalidError("No redeal is due.")
    if any(count != hand.reneges.get(team, 0) + 1 for team, count in values.reneges.items()):
        raise InvalidError("That renege is out of step with those written down.")
    seat = next((seat for seat in SEATS if seat == entry.fields.get("seat")), None)
    if entry.kind in ("misdeal", "redeal"):
        marks = tuple(mark for mark in marks if mark.hand != number)
    elif seat and entry.kind in ("renege", "misbid", "trick-penalty"):
        marks = (*marks, Mark(number, seat, entry.kind))
    elif seat and entry.kind == "bid" and next_bidder(play) not in (seat, team_of(seat), None):
        marks = (*marks, Mark(number, seat, "out-of-turn"))
    return _with_current(Play(play.game, play.result, hand, marks), overlay(hand, values))


def _correct(play: Play, number: int, hand: Hand) -> Play:
    game = play.game
    name = hand_name(game.setup, number)
    check_hand(hand, rules_in_hand(game.setup, number), name)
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
        check_hand(hand, rules_in_hand(setup, number), hand_name(setup, number))
    return _rescored(play, replace(play.game, setup=setup))


def _with_current(play: Play, hand: Hand) -> Play:
    setup = play.game.setup
    check_hand(hand, rules_now(play), hand_name(setup, current_number(play)))
    if not is_finished(hand):
        return Play(play.game, play.result, hand, play.marks)
    game = replace(play.game, hands=(*play.game.hands, hand))
    return Play(game, add_hand(play.result, hand, game), Hand(), play.marks)


def _rescored(play: Play, game: Game) -> Play:
    return replace(play, game=game, result=score_game(game))
