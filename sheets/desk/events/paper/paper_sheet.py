"""Typing in the hands of a game that was scored on paper."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from sheets.desk.events.games import NewEntry, new_entry, preview, sheet_of, write_as_host
from sheets.desk.events.paper.paper_result import totals_entry
from sheets.desk.events.results import certify_and_accept
from sheets.ledger.absences import seated
from sheets.ledger.hosted import ruled_hands
from sheets.ledger.on_paper import SIGNED_ON_PAPER
from sheets.ledger.sheet import Sheet, hand_at
from sheets.ledger.vocabulary import EntryKind
from sheets.rules.game import Setup, SignedTotals, score_game, tiebreak_bags
from sheets.rules.gamefile import write_hand, write_setup
from sheets.rules.hand import Hand, without_rulings
from sheets.rules.reading import InvalidError
from sheets.rules.seats import SEATS, TEAMS, Bidder, Seat, Team
from sheets.rules.words import count_of, figure, hand_name, team_name, verdict
from sheets.store.event_models import ScheduledGame

_SWAPPED: dict[Seat, Seat] = {"N": "N", "E": "W", "S": "S", "W": "E"}


@dataclass(frozen=True, kw_only=True)
class PaperGame:
    """By the seats that the sheet gives the players now."""

    first_dealer: Seat
    hands: tuple[Hand, ...]
    totals: tuple[Mapping[Team, int], ...]
    """After each hand, as far as the paper's were typed."""
    time_called: bool
    signed: bool
    swapped: bool
    """The second team's players sat the other way round."""


def arithmetic_slips(sheet: Sheet, paper: PaperGame) -> list[str]:
    """Where the paper's totals part from ours. A slip that is only carried forward is not named again."""
    play = preview(sheet, "A host", _entries_for(sheet, paper)).play
    setup = play.game.setup
    slips = []
    carried_error = dict.fromkeys(TEAMS, 0)
    for number, (line, totals) in enumerate(zip(play.result.lines, paper.totals, strict=False), 1):
        for team, written in totals.items():
            worked_out = line.teams[team].after.score
            if written - worked_out not in (0, carried_error[team]):
                place = f"{hand_name(setup, number)}, {team_name(setup, team)}"
                slips.append(f"{place}: the paper has {figure(written)}, but it comes to {figure(worked_out)}.")
            carried_error[team] = written - worked_out
    if uncounted := len(paper.hands) - len(play.result.lines):
        slips.append(f"The game ended earlier than the paper has it: {count_of(uncounted, 'hand')} will not count.")
    return slips


def totals_to_keep(sheet: Sheet, paper: PaperGame) -> SignedTotals | None:
    """Gives the paper's final totals, where its hands come to something else and the totals leave a winner.

    The hands say who won by a house rule, and who has fewer bags if the totals are level.
    """
    scores = paper.totals[-1]
    if len(scores) < len(TEAMS) or sheet.play.game.signed_totals:
        return None
    play = preview(sheet, "A host", _entries_for(sheet, paper)).play
    tallies, outcome = play.result.tallies, play.result.outcome
    if scores == {team: tallies[team].score for team in TEAMS}:
        return None
    if outcome and outcome.decided_by == "rule":
        return SignedTotals(scores=scores, winner=outcome.winner)
    if scores["NS"] != scores["EW"]:
        return SignedTotals(scores=scores)
    bags = {team: tiebreak_bags(tallies[team], play.game.setup.rules) for team in TEAMS}
    return SignedTotals(scores=scores, bags=bags) if bags["NS"] != bags["EW"] else None


def result_text(sheet: Sheet, paper: PaperGame, kept: SignedTotals | None) -> str:
    """Says who would win, with those totals kept or with none."""
    after = preview(sheet, "A host", [*_entries_for(sheet, paper), *([totals_entry(kept)] if kept else [])])
    headline, _reason = verdict(seated(after), after.play.result) or ("The game is not over", "")
    return headline


def type_in(game: ScheduledGame, host: str, paper: PaperGame, kept: SignedTotals | None) -> None:
    """`kept` are signed totals that are to stand over these hands."""
    entries = _entries_for(sheet_of(game), paper)
    write_as_host(game, host, *entries, *([totals_entry(kept)] if kept else []))
    if paper.signed or kept:
        certify_and_accept(game, host, SIGNED_ON_PAPER)


def type_hand(game: ScheduledGame, host: str, number: int, hand: Hand, first_dealer: Seat) -> None:
    """Adds or corrects one hand under a sheet's signed totals."""
    sheet = sheet_of(game)
    setup = sheet.play.game.setup
    if not sheet.play.game.signed_totals:
        raise InvalidError("This game has no result from paper. Save its final scores first.")
    entries = _correction(sheet, number, hand)
    if first_dealer != setup.first_dealer:
        entries.insert(0, new_entry(EntryKind.SETUP, **write_setup(replace(setup, first_dealer=first_dealer))))
    if entries:
        write_as_host(game, host, *entries)


def _correction(sheet: Sheet, number: int, hand: Hand) -> list[NewEntry]:
    """Empty if the sheet has that hand already."""
    if hand == without_rulings(hand_at(sheet.play, number)):
        return []
    if number in ruled_hands(sheet.hosted):
        name = hand_name(sheet.play.game.setup, number)
        raise InvalidError(f"{name} has been ruled on, so only a further ruling can change it.")
    return [new_entry(EntryKind.CORRECT, hand=number, to=write_hand(hand))]


def _entries_for(sheet: Sheet, paper: PaperGame) -> list[NewEntry]:
    game = sheet.play.game
    if len(paper.hands) < len(game.hands):
        raise InvalidError(f"The sheet already has {count_of(len(game.hands), 'hand')}, and fewer were typed.")
    setup = replace(game.setup, first_dealer=paper.first_dealer)
    hands = paper.hands
    if paper.swapped:
        setup = _setup_swapped(setup)
        hands = tuple(_hand_swapped(hand) for hand in hands)

    entries = [new_entry(EntryKind.SETUP, **write_setup(setup))]
    if paper.time_called:
        entries.append(new_entry(EntryKind.CALL_TIME, after=len(hands)))
    counted = len(score_game(replace(game, setup=setup, hands=hands, time_called_after=None)).lines)
    for number, hand in enumerate(hands[: max(counted, len(game.hands))], 1):
        entries += _correction(sheet, number, hand)
    return entries


def _setup_swapped(setup: Setup) -> Setup:
    players = {seat: setup.players[_SWAPPED[seat]] for seat in SEATS}
    return replace(setup, players=players, first_dealer=_SWAPPED[setup.first_dealer])


def _hand_swapped(hand: Hand) -> Hand:
    """Each player's bid follows them to their seat."""
    return replace(
        hand,
        bids={_bidder_swapped(bidder): bid for bidder, bid in hand.bids.items()},
        nil_tricks={_SWAPPED[seat]: took for seat, took in hand.nil_tricks.items()},
    )


def _bidder_swapped(bidder: Bidder) -> Bidder:
    return _SWAPPED[bidder] if bidder in SEATS else bidder
