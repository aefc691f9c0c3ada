"""A sheet that was carried to the desk as QR codes: which game it is for, and making it that game's result."""

from sheets.carrying.codes import CarriedSheet
from sheets.carrying.entries import take_carried
from sheets.common.errors import require_confirmation
from sheets.desk.events import results
from sheets.desk.events.adoption import names_in_common, obstacle_to_adopting
from sheets.desk.events.games import hosted_part, new_entry, sheet_of, with_sheets, write_as_host
from sheets.desk.tournaments.adoption import adopt
from sheets.ledger.absences import seated
from sheets.ledger.fingerprint import fingerprint
from sheets.ledger.setups import CARRIED
from sheets.ledger.sheet import Sheet
from sheets.ledger.signing import is_signed, statement_of
from sheets.ledger.versions import as_the_table_has_it
from sheets.ledger.vocabulary import EntryKind
from sheets.presenters.sheet.paper import lay_out
from sheets.rules.game import Setup
from sheets.rules.hand import has_begun
from sheets.rules.reading import InvalidError
from sheets.rules.seats import PARTNERS
from sheets.rules.words import verdict
from sheets.store.database import db, writing
from sheets.store.event_models import ScheduledGame
from sheets.store.queries.games import game_with_code, game_with_sheet, open_games
from sheets.weekend.vocabulary import GameState

_NAMES_FOR_A_MATCH = 3


def sheet_if_taken(carried: CarriedSheet) -> Sheet:
    """As the server scores it. Nothing is stored."""
    with writing():
        sheet = take_carried(carried)
        db.session.rollback()
    return sheet


def matching_game(event_id: int, carried: CarriedSheet, sheet: Sheet) -> ScheduledGame | None:
    """The game that has this sheet, or whose slip began it, or else the open game that has its players."""
    known = game_with_sheet(carried.sheet_id) or (game_with_code(carried.game_code) if carried.game_code else None)
    if known:
        return known
    shared = {loaded.game: names_in_common(loaded.sheet, sheet) for loaded in with_sheets(open_games(event_id))}
    most = max(shared.values(), default=0)
    likeliest = [game for game, count in shared.items() if count == most]
    return likeliest[0] if most >= _NAMES_FOR_A_MATCH and len(likeliest) == 1 else None


def obstacle(game: ScheduledGame, carried: CarriedSheet, sheet: Sheet) -> str | None:
    """Why the sheet cannot be this game's result, if it cannot."""
    if game.state is GameState.OPEN:
        return None if game.sheet_id == carried.sheet_id else obstacle_to_adopting(game, sheet)
    if game.state is not GameState.ACCEPTED:
        return "This game was withdrawn, so its sheet does not count."
    if game.sheet_id == carried.sheet_id:
        return None if sheet.conflicts else "This sheet has already been accepted. There is nothing more to do."
    own = sheet_of(game)
    headline, _reason = verdict(seated(own), own.play.result) or ("", "")
    return f"This game already has a result: {headline}. To use this sheet instead, reopen the game first."


def is_verified(game: ScheduledGame, carried: CarriedSheet) -> bool:
    """Says whether the sheet is provably this game's: its phone has the game's key, or began it from its slip."""
    return carried.sheet_id == game.sheet_id or carried.game_code == game.code


def has_other_names(own: Sheet, other: Sheet) -> bool:
    return _teams_in(other.play.game.setup) not in (_teams_in(own.play.game.setup), _teams_in(seated(own)))


def _teams_in(setup: Setup) -> set[frozenset[str]]:
    return {frozenset(setup.players[seat] for seat in seats) for seats in PARTNERS.values()}


def _question(own: Sheet, other: Sheet) -> list[str]:
    """Sets both results side by side, if the other sheet would replace play or has other names."""
    has_play = own.play.game.hands or own.play.result.outcome or has_begun(own.play.current)
    if not (has_play or has_other_names(own, other)):
        return []
    return [f"The game's own sheet: {_result_of(own)}", f"The sheet that would replace it: {_result_of(other)}"]


def _result_of(sheet: Sheet) -> str:
    paper = lay_out("", sheet)
    scores = ", ".join(f"{side.name} {side.score}" for side in paper.sides)
    return f"{scores}. {paper.headline}. Begun {paper.started}. {paper.signing_status}."


def may_accept(sheet: Sheet) -> bool:
    """One that lacks a signature, or differs from what another phone sent, needs its game's page first."""
    return is_signed(sheet) and not sheet.conflicts


def bring_in(
    game: ScheduledGame, host: str, carried: CarriedSheet, *, seen: str, flipped: bool, confirmation: str
) -> None:
    """Accepts it too, if it may be. `seen` is the fingerprint that the host was shown."""
    before = sheet_of(game)
    sheet = take_carried(carried)
    if reason := obstacle(game, carried, sheet):
        raise InvalidError(reason)
    if seen != fingerprint(carried.sheet_id, statement_of(as_the_table_has_it(sheet).play)):
        raise InvalidError(results.HAS_CHANGED)
    if game.sheet_id != carried.sheet_id:
        warnings = _question(before, sheet) + adopt(game, host, carried.sheet_id, flipped)
        require_confirmation(warnings, confirmation)
    elif sheet == before and not may_accept(sheet):
        raise InvalidError("This sheet has already been brought in. Its game's page says what it still needs.")
    sheet = sheet_of(game)
    hosted = hosted_part(sheet)
    how_it_came = new_entry(EntryKind.HOSTED, event=hosted.event, round=hosted.round, zone=sheet.zone, pen=CARRIED)
    if may_accept(write_as_host(game, host, how_it_came)):
        results.accept(game, host)
