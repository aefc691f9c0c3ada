"""Reading a ruling into a sheet, and saying what it does."""

from collections.abc import Mapping
from dataclasses import replace
from typing import assert_never

from sheets.ledger.absences import seated
from sheets.ledger.history import strike, with_note
from sheets.ledger.hosted import Ruling
from sheets.ledger.orders import enforce
from sheets.ledger.play import check_hand_by_name, overlay
from sheets.ledger.sheet import Entry, Play, Sheet, current_number, hand_at, hosted_part
from sheets.ledger.vocabulary import Effect, EntryKind
from sheets.rules.game import LOSERS, Setup
from sheets.rules.gamefile import MAX_POINTS, read_hand
from sheets.rules.hand import TRICKS, Bid, Hand, has_begun, is_finished
from sheets.rules.reading import InvalidError, read_choice, read_number, read_text
from sheets.rules.seats import TEAMS, Bidder, Team
from sheets.rules.settings import MAX_HANDS
from sheets.rules.words import bid_text, bidder_name, count_of, hand_name, signed, team_name

EFFECTS = tuple(Effect)
MAX_WORDS = 500
NO_EFFECT = "No figure on the sheet changes."
_TOTALS_STAND = "This game's totals are from paper, so a ruling on a hand would not change them. Correct the result."


def apply_ruling(sheet: Sheet, entry: Entry) -> Sheet:
    words = read_text(entry.fields["words"], "The ruling", MAX_WORDS)
    hosted = hosted_part(sheet)
    play = sheet.play
    steps = sheet.steps
    rulings = list(hosted.rulings)
    title = f"Ruling {len(rulings) + 1} by {entry.host}"
    takes_back = False

    if entry.fields["mends"] is not None:
        index = _index_to_mend(rulings, entry.fields["mends"])
        title += f", in place of ruling {index + 1}"
        play = _withdrawn(play, rulings[index])
        steps = ()
        takes_back = rulings[index].effect not in (Effect.NONE, Effect.REPLAY)
        rulings[index] = replace(rulings[index], mended=True)

    ruling = _read_ruling(play, entry)
    if ruling.hand and play.game.signed_totals:
        raise InvalidError(_TOTALS_STAND)
    ruling = replace(ruling, words=words, first_id=_first_id_on(sheet, entry), takes_back=takes_back)
    if ruling.effect is Effect.REPLAY and ruling.hand:
        play = _replayed(play, ruling.hand)
        steps = ()
        rulings = [replace(old, fixed=None, bids=None) if old.hand == ruling.hand else old for old in rulings]

    hosted = replace(hosted, rulings=(*rulings, ruling))
    play = enforce(play, hosted, steps)
    struck = sheet.struck
    for number in range(1, current_number(sheet.play) + 1):
        struck += strike(sheet.play, play, number, entry)
    effect = effect_text(seated(sheet, ruling.hand), ruling)
    sheet = with_note(sheet, entry, f"{title}: “{words}” {effect}", ruling.hand)
    return replace(sheet, play=play, steps=steps, hosted=hosted, struck=struck)


def first_id_of(entry: Entry) -> str:
    """A host needs no pen, so a ruling that is counted again gives the lost one's id in that field."""
    return entry.pen if entry.pen and entry.phone is None else entry.id


def _first_id_on(sheet: Sheet, entry: Entry) -> str:
    """A ruling that names no lost one stands for the first that it repeats in every field."""
    if entry.pen is None:
        for conflict in sheet.conflicts:
            lost = conflict.entry
            if lost and lost.kind is EntryKind.RULING and lost.fields == entry.fields:
                return first_id_of(lost)
    return first_id_of(entry)


def _index_to_mend(rulings: list[Ruling], ruling_id: object) -> int:
    for index, ruling in enumerate(rulings):
        if ruling.id == ruling_id and not ruling.mended:
            return index
    raise InvalidError("There is no such ruling to mend.")


def _read_ruling(play: Play, entry: Entry) -> Ruling:
    fields = entry.fields
    effect = read_choice(fields["effect"], "effect", EFFECTS)
    ruling = Ruling(id=entry.id, effect=effect)
    match effect:
        case Effect.NONE:
            return ruling
        case Effect.FORFEIT | Effect.DISQUALIFY:
            return replace(ruling, team=read_choice(fields["team"], "team", LOSERS))
        case Effect.REPLAY:
            return replace(ruling, hand=_hand_ruled_on(entry))
        case Effect.ADJUST:
            return replace(
                ruling,
                hand=_hand_ruled_on(entry),
                points=read_number(fields["points"], "The points", -MAX_POINTS, MAX_POINTS),
                team=read_choice(fields["team"], "team", TEAMS),
            )
        case Effect.MOVE_TRICKS:
            return replace(
                ruling,
                hand=_hand_ruled_on(entry),
                points=read_number(fields["points"], "The tricks", 1, TRICKS),
                team=read_choice(fields["team"], "team", TEAMS),
            )
        case Effect.BID:
            return _with_fixed_bid(ruling, play, entry)
        case Effect.CORRECT | Effect.RENEGE | Effect.MISBID:
            return _with_fixed_hand(ruling, play, entry)
        case unknown:
            assert_never(unknown)


def _hand_ruled_on(entry: Entry) -> int:
    return read_number(entry.fields["about"], "The hand", 1, MAX_HANDS)


def _with_fixed_bid(ruling: Ruling, play: Play, entry: Entry) -> Ruling:
    number = _hand_ruled_on(entry)
    bids = read_hand(entry.fields["to"], hand_name(play.game.setup, number)).bids
    if len(bids) != 1:
        raise InvalidError("The ruling must give one bid.")
    check_hand_by_name(overlay(hand_at(play, number), Hand(bids=bids)), play.game.setup, number)
    return replace(ruling, hand=number, bids=bids, overrode=hand_at(play, number))


def _with_fixed_hand(ruling: Ruling, play: Play, entry: Entry) -> Ruling:
    setup = play.game.setup
    number = _hand_ruled_on(entry)
    name = hand_name(setup, number)
    fixed = read_hand(entry.fields["to"], name)
    check_hand_by_name(fixed, setup, number)
    offenders = _offenders(ruling.effect, fixed, entry.fields["team"])
    is_complete = is_finished(fixed) if ruling.effect is Effect.CORRECT else offenders is not None
    if not is_complete:
        raise InvalidError(f"The ruling must say how {name.lower()} ended.")
    return replace(ruling, hand=number, team=offenders, fixed=fixed, overrode=hand_at(play, number))


def _offenders(effect: Effect, hand: Hand, named_team: object) -> Team | None:
    """The team whose renege or misbid the ruled hand records."""
    if effect is Effect.MISBID:
        return hand.misbid
    if effect is not Effect.RENEGE:
        return None
    if hand.tricks:
        # The renege cost tricks, and the hand was played out.
        return next((team for team in hand.reneges if team == named_team), None)
    return hand.renege


def _withdrawn(play: Play, mistaken: Ruling) -> Play:
    """Puts back what the table had, unless that was an unfinished hand which play has since left behind."""
    hands = play.game.hands
    number = mistaken.hand
    overrode = mistaken.overrode
    if mistaken.bids and number and overrode:
        return _with_bids_as_before(play, number, mistaken.bids, overrode)
    if not mistaken.fixed or number is None or overrode is None or number > len(hands):
        return play
    if is_finished(overrode):
        restored = (*hands[: number - 1], overrode, *hands[number:])
        return replace(play, game=replace(play.game, hands=restored))
    if number == len(hands) and not has_begun(play.current):
        return replace(play, game=replace(play.game, hands=hands[:-1]), current=overrode)
    return play


def _with_bids_as_before(play: Play, number: int, ruled: Mapping[Bidder, Bid], before: Hand) -> Play:
    """A nil cannot be put back in a finished hand unless what it took is known."""
    bids = {bidder: before.bids[bidder] for bidder in ruled if bidder in before.bids}
    hand = overlay(hand_at(play, number), Hand(bids=bids, nil_tricks=before.nil_tricks))
    try:
        check_hand_by_name(hand, play.game.setup, number)
    except InvalidError:
        return play
    if number >= current_number(play):
        return replace(play, current=hand) if number == current_number(play) else play
    hands = play.game.hands
    return replace(play, game=replace(play.game, hands=(*hands[: number - 1], hand, *hands[number:])))


def _replayed(play: Play, number: int) -> Play:
    if not current_number(play) - 1 <= number <= current_number(play):
        raise InvalidError(
            "Only the latest hand can be replayed. For another, have it played, and correct it to the result."
        )
    game = replace(play.game, hands=play.game.hands[: number - 1])
    marks = tuple(mark for mark in play.marks if mark.hand < number)
    current = Hand(misdeals=hand_at(play, number).misdeals)
    return replace(play, game=game, current=current, marks=marks)


def effect_text(setup: Setup, ruling: Ruling) -> str:
    if ruling.effect is Effect.NONE and ruling.takes_back:
        return "The earlier ruling no longer counts."
    hand = hand_name(setup, ruling.hand or 0)
    team = "Both teams" if ruling.team is None or ruling.team == "both" else team_name(setup, ruling.team)
    bids = "".join(f"{bidder_name(setup, who)}'s bid is {bid_text(bid)}" for who, bid in (ruling.bids or {}).items())
    return {
        Effect.NONE: NO_EFFECT,
        Effect.BID: f"{hand}: {bids}.",
        Effect.CORRECT: f"{hand} is corrected.",
        Effect.RENEGE: f"{hand} is a renege by {team}.",
        Effect.MISBID: f"{hand} is a misbid by {team}.",
        Effect.ADJUST: f"{hand}: {signed(ruling.points)} for {team}.",
        Effect.MOVE_TRICKS: f"{hand}: {team} give the other team {count_of(ruling.points, 'trick')}.",
        Effect.REPLAY: f"{hand} is played again.",
        Effect.FORFEIT: f"{team} forfeit.",
        Effect.DISQUALIFY: f"{team} are disqualified.",
    }[ruling.effect]


def describe_ruling(entry: Entry) -> str:
    return f"a ruling, {_quoted_words(entry)}"


def is_already_ruled(sheet: Sheet, entry: Entry) -> bool:
    rulings = sheet.hosted.rulings if sheet.hosted else ()
    return any(ruling.first_id == first_id_of(entry) for ruling in rulings)


def _quoted_words(entry: Entry) -> str:
    try:
        return f"“{read_text(entry.fields['words'], 'words', MAX_WORDS)}”"
    except InvalidError:
        return "with no words"
