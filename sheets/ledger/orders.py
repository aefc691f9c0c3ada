"""A host's orders (rulings and time calls) win over what the table writes, whichever arrives first.

They are enforced again after every change. What an offline table writes in a ruled hand is struck out and not held,
and its signature on the old score arrives as void.
"""

from collections.abc import Sequence
from dataclasses import replace

from sheets.ledger.hosted import Hosted, Ruling, has_orders, ruled_hands
from sheets.ledger.play import overlay
from sheets.ledger.sheet import Play, Sheet, Step
from sheets.ledger.vocabulary import Effect, EntryKind
from sheets.rules.game import Game, HostEnding, HostEndingKind
from sheets.rules.hand import TRICKS, Hand
from sheets.rules.seats import TEAMS, Team

_ENDINGS: dict[Effect, HostEndingKind] = {
    Effect.FORFEIT: "forfeit",
    Effect.DISQUALIFY: "disqualification",
}
_KINDS_THAT_BEGIN_A_HAND = (EntryKind.BID,)
_KINDS_THAT_END_A_HAND = (EntryKind.TRICKS, EntryKind.RENEGE, EntryKind.MISBID)


def enforce(play: Play, hosted: Hosted | None, steps: Sequence[Step]) -> Play:
    """The play with the hosts' orders applied. Doing it twice changes nothing, so it follows every change."""
    if hosted is None or not has_orders(hosted):
        return play
    fixed = ruled_hands(hosted)
    hands = list(play.game.hands)
    current = play.current
    while len(hands) + 1 in fixed:
        hands.append(fixed[len(hands) + 1])
        current = Hand()
    for number in {ruling.hand for ruling in hosted.rulings if ruling.hand and ruling.hand <= len(hands)}:
        hands[number - 1] = with_rulings(fixed.get(number, hands[number - 1]), number, hosted.rulings)
    game = replace(
        play.game,
        hands=tuple(hands),
        time_called_after=_last_hand_in_time(play.game, hosted, steps),
        ended=_latest_ending([ruling for ruling in hosted.rulings if not ruling.mended]),
    )
    current = with_ruled_bids(current, len(hands) + 1, hosted.rulings)
    return replace(play, game=play.game if game == play.game else game, current=current)


def _latest_ending(rulings: Sequence[Ruling]) -> HostEnding | None:
    for ruling in reversed(rulings):
        if ruling.effect in _ENDINGS and ruling.team:
            return HostEnding(by=_ENDINGS[ruling.effect], loser=ruling.team)
    return None


def with_rulings(hand: Hand, number: int, rulings: Sequence[Ruling]) -> Hand:
    """Gives the hand with the bids that rulings fix, and the points and tricks that they move."""
    here = [ruling for ruling in rulings if ruling.hand == number and not ruling.mended]
    tricks = {team: min(count, TRICKS) for team, count in _totals(here, Effect.MOVE_TRICKS).items()}
    return replace(with_ruled_bids(hand, number, here), adjust=_totals(here, Effect.ADJUST), ruled_tricks=tricks)


def with_ruled_bids(hand: Hand, number: int, rulings: Sequence[Ruling]) -> Hand:
    """A ruled bid lapses if its hand is dealt again."""
    for ruling in rulings:
        if ruling.bids and ruling.hand == number and not ruling.mended and _is_same_deal(hand, ruling.overrode):
            hand = overlay(hand, Hand(bids=ruling.bids))
    return hand


def _is_same_deal(hand: Hand, earlier: Hand | None) -> bool:
    return earlier is not None and (hand.misdeals, hand.redeals) == (earlier.misdeals, earlier.redeals)


def _totals(rulings: Sequence[Ruling], effect: Effect) -> dict[Team, int]:
    here = [ruling for ruling in rulings if ruling.effect is effect]
    totals = {team: sum(ruling.points for ruling in here if ruling.team == team) for team in TEAMS}
    return {team: total for team, total in totals.items() if total}


def _last_hand_in_time(game: Game, hosted: Hosted, steps: Sequence[Step]) -> int | None:
    call = hosted.time_call
    if call is None:
        return game.time_called_after
    if call.final:
        return call.after
    may_finish = game.setup.rules.time_called == "finish-hand"
    kinds = _KINDS_THAT_BEGIN_A_HAND if may_finish else _KINDS_THAT_END_A_HAND
    in_time = [step.entry.hand or 0 for step in steps if step.entry.kind in kinds and step.entry.at <= call.at]
    return max([call.after, game.time_called_after or 0, *in_time])


def hand_in_question(sheet: Sheet) -> int | None:
    """The first uncounted hand, if the table wrote in it after a time call that it missed."""
    call = sheet.hosted and sheet.hosted.time_call
    if not call or call.final or not sheet.play.result.outcome:
        return None
    number = len(sheet.play.result.lines) + 1
    written_late = any(step.entry.hand == number and step.entry.at > call.at for step in sheet.steps)
    return number if written_late else None
