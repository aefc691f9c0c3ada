"""The result of a game that was scored on paper: two totals, with or without the hands."""

from collections.abc import Sequence
from dataclasses import replace

from sheets.desk.events.games import NewEntry, hosted_part, new_entry, preview, sheet_of, write_as_host
from sheets.desk.events.paper.paper_tables import games_on_paper
from sheets.desk.events.rulings_in_force import effects_in_force
from sheets.ledger.absences import seated
from sheets.ledger.hosted import clock_ends_at
from sheets.ledger.on_paper import SIGNED_ON_PAPER, is_signed_on_paper, totals_text
from sheets.ledger.sheet import Sheet, is_locked
from sheets.ledger.signing import statement_of
from sheets.ledger.vocabulary import EntryKind
from sheets.rules.game import Result, SignedTotals, score_game, tiebreak_bags
from sheets.rules.gamefile import write_signed_totals
from sheets.rules.paper_totals import doubts_about_totals
from sheets.rules.reading import InvalidError
from sheets.rules.seats import TEAMS
from sheets.store.event_models import ScheduledGame


def obstacle_to_result(game: ScheduledGame, sheet: Sheet) -> str | None:
    """Why this game can take no result from paper, if it cannot."""
    if not game.state.counts:
        return "This game is withdrawn from its draw, so it takes no result."
    if ended := sheet.play.game.ended:
        return f"A host ended this game by {ended.by}. Undo that first, on the game's page."
    return None


def doubts_about_result(game: ScheduledGame, sheet: Sheet, totals: SignedTotals) -> list[str]:
    """What a host should read before these totals are saved."""
    setup = seated(sheet)
    timed = bool(clock_ends_at(hosted_part(sheet).clock) or setup.rules.minutes)
    doubts = doubts_about_totals(setup, totals, timed)
    by_hands = totals_by_hands(sheet)
    if sheet.play.game.hands and result_by_hands(sheet).outcome and by_hands.scores != totals.scores:
        doubts.append(f"The hands on this sheet add up to {totals_text(setup, by_hands)}.")
    if not sheet.play.game.signed_totals and not result_by_hands(sheet).outcome:
        doubts += [f"These totals must include a host's ruling: {effect}" for effect in effects_in_force(sheet)]
    if is_locked(sheet) and not is_signed_on_paper(sheet):
        doubts.append("This sheet is already signed or certified. Saving these totals makes that void.")
    elif game.claimed_at and not sheet.play.result.outcome:
        doubts.append("A phone has this game. Saving these totals ends it there.")
    return doubts


def result_by_hands(sheet: Sheet) -> Result:
    """What the sheet would come to without its signed totals."""
    game = sheet.play.game
    time_called_after = None if game.signed_totals else game.time_called_after
    return score_game(replace(game, signed_totals=None, time_called_after=time_called_after))


def totals_by_hands(sheet: Sheet) -> SignedTotals:
    tallies = result_by_hands(sheet).tallies
    scores = {team: tallies[team].score for team in TEAMS}
    if scores["NS"] != scores["EW"]:
        return SignedTotals(scores=scores)
    rules = sheet.play.game.setup.rules
    return SignedTotals(scores=scores, bags={team: tiebreak_bags(tallies[team], rules) for team in TEAMS})


def record_result(game: ScheduledGame, host: str, totals: SignedTotals) -> None:
    """Saves or corrects the totals, and accepts the sheet."""
    sheet = sheet_of(game)
    if obstacle := obstacle_to_result(game, sheet):
        raise InvalidError(obstacle)
    is_unchanged = totals == sheet.play.game.signed_totals
    if is_unchanged and hosted_part(sheet).accepted:
        return
    write_as_signed_on_paper(game, host, [*reopening(sheet), *([] if is_unchanged else [totals_entry(totals)])])


def set_totals_aside(game: ScheduledGame, host: str) -> str:
    """Lets the hands decide the game. Returns what a host must agree to first."""
    sheet = sheet_of(game)
    signed = sheet.play.game.signed_totals
    if not (signed and result_by_hands(sheet).outcome):
        raise InvalidError("These hands do not finish the game. Type the rest, or correct the result.")
    write_as_signed_on_paper(game, host, [*reopening(sheet), totals_entry(None)])
    was, now = (totals_text(seated(sheet), totals) for totals in (signed, totals_by_hands(sheet)))
    return f"Both teams signed {was}. The sheet would have {now}."


def totals_entry(totals: SignedTotals | None) -> NewEntry:
    return new_entry(EntryKind.PAPER_TOTALS, totals=write_signed_totals(totals) if totals else None)


def reopening(sheet: Sheet) -> list[NewEntry]:
    return [new_entry(EntryKind.REOPEN)] if is_locked(sheet) else []


def write_as_signed_on_paper(game: ScheduledGame, host: str, entries: Sequence[NewEntry]) -> None:
    """The entries and the acceptance are one writing, so that a draw never finds a corrected game without a result."""
    statement = statement_of(preview(sheet_of(game), host, entries).play)
    certificate = new_entry(EntryKind.CERTIFY, reason=SIGNED_ON_PAPER)
    write_as_host(game, host, *entries, certificate, new_entry(EntryKind.ACCEPT, statement=statement))


def next_on_paper(game: ScheduledGame) -> ScheduledGame | None:
    """The next game of the same round that awaits a result from paper. After the round's last comes its first."""
    others = [loaded.game for loaded in games_on_paper(game.round_of_play) if loaded.game is not game]
    return min(others, key=lambda other: (other.id < game.id, other.id), default=None)
