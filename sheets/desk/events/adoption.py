"""A sheet that a table started by itself takes the place of a scheduled game's own."""

from sheets.common.names import folded
from sheets.common.now import now_ms
from sheets.desk.events.games import entry_from, hosted_part, sheet_of, write_as_host
from sheets.desk.events.paper.photos import photo_of
from sheets.desk.events.schedule import hosted_entry
from sheets.ledger.sheet import Sheet
from sheets.ledger.vocabulary import Effect
from sheets.rules.reading import InvalidError
from sheets.rules.seats import PARTNERS
from sheets.store.database import db
from sheets.store.event_models import ScheduledGame
from sheets.store.models import Photo
from sheets.store.queries.disputes import disputes_of_game
from sheets.store.queries.games import game_with_sheet
from sheets.store.queries.sheets import is_arriving, newest_loose_sheets
from sheets.sync.record import entries_of, load_sheet
from sheets.weekend.vocabulary import GameState

_LOOKED_AT = 200
_OFFERED = 20
# These say nothing of seats, or of what was bid.
_FIT_THE_SAME_TEAMS = {Effect.NONE, Effect.ADJUST, Effect.MOVE_TRICKS}


def sheets_to_adopt(game: ScheduledGame) -> list[tuple[str, Sheet]]:
    """Recent sheets that belong to no game, with their ids. Those with the most of this game's names come first."""
    own = sheet_of(game)
    loose = [(sheet_id, load_sheet(sheet_id)[0]) for sheet_id in newest_loose_sheets(_LOOKED_AT)]
    # A hosted sheet with no hands is one that was released.
    begun = [(sheet_id, sheet) for sheet_id, sheet in loose if sheet.play.game.hands or not sheet.hosted]
    begun.sort(key=lambda candidate: -names_in_common(own, candidate[1]))
    return begun[:_OFFERED]


def names_in_common(one: Sheet, other: Sheet) -> int:
    return len(_first_names(one) & _first_names(other))


def _first_names(sheet: Sheet) -> set[str]:
    return {folded(name).partition(" ")[0] for name in sheet.play.game.setup.players.values()}


def obstacle_to_adopting(game: ScheduledGame, other: Sheet) -> str | None:
    """Why another sheet cannot take the place of this game's own, if it cannot."""
    if game.state is not GameState.OPEN:
        return "This game's own sheet has been accepted, so it cannot be replaced."
    own = sheet_of(game)
    ruled = _ruled_in_disputes(game)
    effects = {ruling.effect for ruling in hosted_part(own).rulings if ruling.id in ruled}
    fits_any_sheet = effects <= {Effect.NONE}
    if fits_any_sheet or (effects <= _FIT_THE_SAME_TEAMS and _sides_of(own) == _sides_of(other)):
        return None
    return (
        "This game's own sheet has been ruled on, so it cannot be replaced. "
        "Finish it on the game's page: type in the hands, or save the result."
    )


def _ruled_in_disputes(game: ScheduledGame) -> set[str]:
    """The ids of those rulings' entries."""
    return {row.entry_id for dispute in disputes_of_game(game.id) for row in dispute.rulings}


def _sides_of(sheet: Sheet) -> list[set[str]]:
    players = sheet.play.game.setup.players
    return [{players[seat] for seat in seats} for seats in PARTNERS.values()]


def adopt(game: ScheduledGame, host: str, sheet_id: str) -> Sheet:
    """The sheet stays as it is, signatures and all, but for the game's rulings, which are copied onto it."""
    if game_with_sheet(sheet_id) or is_arriving(db.session.connection(), sheet_id):
        raise InvalidError("That sheet already belongs to a game.")
    adopted, _cursor = load_sheet(sheet_id)
    if obstacle := obstacle_to_adopting(game, adopted):
        raise InvalidError(obstacle)
    ruled = _ruled_in_disputes(game)
    # Each keeps its id, its time and its host, by which its dispute knows it.
    rulings = [entry_from(dict(entry)) for entry in entries_of(game.sheet_id) if entry["id"] in ruled]
    if any(entry["id"] in ruled for entry in adopted.log):
        raise InvalidError("That sheet was used for this game before. Redo that, under What hosts have done.")
    if photo := photo_of(game):
        db.session.merge(Photo(sheet_id=sheet_id, jpeg=photo.jpeg, host=photo.host, at=photo.at))
    game.sheet_id = sheet_id
    game.claimed_at = now_ms()
    return write_as_host(game, host, hosted_entry(game.event, game.round), *rulings)
