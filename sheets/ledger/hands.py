"""The entries that write in one hand. Each kind has a reader for its values, and a handler."""

from collections.abc import Mapping
from dataclasses import replace

from sheets.ledger.changes import with_change, with_overruled
from sheets.ledger.hosted import has_orders
from sheets.ledger.orders import with_ruled_bids
from sheets.ledger.play import check_hand_by_name, next_bidder, overlay, rules_now, with_current
from sheets.ledger.sheet import Entry, Mark, Play, Sheet, current_number, hand_values
from sheets.ledger.vocabulary import MarkKind
from sheets.rules.gamefile import read_bid, read_hand
from sheets.rules.hand import Hand, is_finished, is_redeal_due
from sheets.rules.reading import InvalidError, read_choice
from sheets.rules.seats import BIDDERS, SEATS, Seat, team_of
from sheets.rules.words import hand_name

Fields = Mapping[str, object]


def read_bid_values(fields: Fields, place: str) -> Hand:
    bidder = read_choice(fields["seat"], "seat", BIDDERS)
    return Hand(bids={bidder: read_bid(fields["bid"], f"{place}: bids.{bidder}")})


def apply_bid(sheet: Sheet, entry: Entry) -> Sheet:
    play = _play_to_write_in(sheet, entry)
    bidder = read_choice(entry.fields["seat"], "seat", BIDDERS)
    if bidder in _as_ruled(sheet, Hand(misdeals=play.current.misdeals, redeals=play.current.redeals), entry).bids:
        return with_overruled(sheet, entry)
    if bidder in play.current.bids:
        raise InvalidError("That is already written down.")
    if bidder in SEATS and next_bidder(play) not in (bidder, team_of(bidder), None):
        play = _with_mark(play, entry, MarkKind.OUT_OF_TURN)
    return _write(sheet, entry, play)


def read_nil_tricks_values(fields: Fields, place: str) -> Hand:
    return read_hand({"nil_tricks": {_seat_in(fields): fields["took"]}}, place)


def apply_nil_tricks(sheet: Sheet, entry: Entry) -> Sheet:
    play = _play_to_write_in(sheet, entry)
    if _seat_in(entry.fields) in play.current.nil_tricks:
        raise InvalidError("That is already written down.")
    return _write(sheet, entry, play)


def read_tricks_values(fields: Fields, place: str) -> Hand:
    tricks = {} if fields["tricks"] is None else fields["tricks"]
    return read_hand({"tricks": tricks}, place)


def apply_tricks(sheet: Sheet, entry: Entry) -> Sheet:
    return _write(sheet, entry, _play_to_write_in(sheet, entry))


def read_renege_values(fields: Fields, place: str) -> Hand:
    return read_hand({"renege": team_of(_seat_in(fields))}, place)


def apply_renege(sheet: Sheet, entry: Entry) -> Sheet:
    play = _play_to_write_in(sheet, entry)
    return _write(sheet, entry, _with_mark(play, entry, MarkKind.RENEGE))


def read_misbid_values(fields: Fields, place: str) -> Hand:
    return read_hand({"misbid": team_of(_seat_in(fields))}, place)


def apply_misbid(sheet: Sheet, entry: Entry) -> Sheet:
    _check_misbid_is_possible(sheet.play)
    play = _play_to_write_in(sheet, entry)
    return _write(sheet, entry, _with_mark(play, entry, MarkKind.MISBID))


def read_misdeal_values(fields: Fields, place: str) -> Hand:
    return read_hand({"misdeals": fields["count"]}, place)


def apply_misdeal(sheet: Sheet, entry: Entry) -> Sheet:
    play = _play_to_write_in(sheet, entry)
    expected = play.current.misdeals + 1
    if entry.fields["count"] != expected:
        raise InvalidError(f"That would be misdeal number {expected} of this hand.")
    return _write(sheet, entry, _without_marks(play), counter="misdeals")


def read_redeal_values(fields: Fields, place: str) -> Hand:
    return read_hand({"redeals": fields["count"]}, place)


def apply_redeal(sheet: Sheet, entry: Entry) -> Sheet:
    play = _play_to_write_in(sheet, entry)
    expected = play.current.redeals + 1
    if entry.fields["count"] != expected or not is_redeal_due(play.current, rules_now(play)):
        raise InvalidError("No redeal is due.")
    return _write(sheet, entry, _without_marks(play), counter="redeals")


def read_trick_penalty_values(fields: Fields, place: str) -> Hand:
    return read_hand({"reneges": {team_of(_seat_in(fields)): fields["count"]}}, place)


def apply_trick_penalty(sheet: Sheet, entry: Entry) -> Sheet:
    play = _play_to_write_in(sheet, entry)
    team = team_of(_seat_in(entry.fields))
    if entry.fields["count"] != play.current.reneges.get(team, 0) + 1:
        raise InvalidError("That renege is out of step with those written down.")
    return _write(sheet, entry, _with_mark(play, entry, MarkKind.TRICK_PENALTY), counter="reneges")


def read_correction_values(fields: Fields, place: str) -> Hand:
    values = read_hand(fields["to"], place)
    if values.adjust:
        raise InvalidError("Only a host can adjust points.")
    if values.ruled_tricks:
        raise InvalidError("Only a host can move tricks.")
    return values


def apply_correction(sheet: Sheet, entry: Entry) -> Sheet:
    """Replaces the whole of a hand, whether it is finished or in play."""
    number, written = hand_values(entry)
    hand = _as_ruled(sheet, written, entry)
    if hand.misbid:
        _check_misbid_is_possible(sheet.play)
    if number >= current_number(sheet.play):
        return with_change(sheet, entry, with_current(_play_to_write_in(sheet, entry), hand))
    game = sheet.play.game
    name = hand_name(game.setup, number)
    check_hand_by_name(hand, game.setup, number)
    if not is_finished(hand):
        raise InvalidError(f"{name} was finished, so its correction must be too.")
    hands = (*game.hands[: number - 1], hand, *game.hands[number:])
    return with_change(sheet, entry, replace(sheet.play, game=replace(game, hands=hands)))


def _as_ruled(sheet: Sheet, hand: Hand, entry: Entry) -> Hand:
    return with_ruled_bids(hand, entry.hand or 0, sheet.hosted.rulings) if sheet.hosted else hand


def _seat_in(fields: Fields) -> Seat:
    return read_choice(fields["seat"], "seat", SEATS)


def _check_misbid_is_possible(play: Play) -> None:
    if play.game.setup.rules.alt is None:
        raise InvalidError("A misbid is possible only in an Alt. format.")


def _play_to_write_in(sheet: Sheet, entry: Entry) -> Play:
    """The sheet's play. Raises InvalidError unless the entry is about the hand in play."""
    play = sheet.play
    number, _ = hand_values(entry)
    # A host may have ended the game before the table heard. Its later hands are then kept, uncounted.
    # And the hands under signed totals may be typed at any time.
    if play.result.outcome and not has_orders(sheet.hosted) and not play.game.signed_totals:
        raise InvalidError("The game is over.")
    if number != current_number(play):
        raise InvalidError(f"{hand_name(play.game.setup, number)} is not the hand in play.")
    return play


def _with_mark(play: Play, entry: Entry, what: MarkKind) -> Play:
    mark = Mark(hand=current_number(play), seat=_seat_in(entry.fields), what=what)
    return replace(play, marks=(*play.marks, mark))


def _without_marks(play: Play) -> Play:
    """Drops the marks of the hand in play, which is being dealt again."""
    number = current_number(play)
    return replace(play, marks=tuple(mark for mark in play.marks if mark.hand != number))


def _write(sheet: Sheet, entry: Entry, play: Play, counter: str | None = None) -> Sheet:
    """Adds the entry's values to the hand in play."""
    _, values = hand_values(entry)
    return with_change(sheet, entry, with_current(play, overlay(play.current, values)), counter)
