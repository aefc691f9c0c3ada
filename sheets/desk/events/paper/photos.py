"""The photo of a game's signed paper. Only hosts ever see it."""

from sheets.common.now import now_ms
from sheets.desk.events.games import new_entry, sheet_of, write_as_host
from sheets.ledger.on_paper import SIGNED_ON_PAPER
from sheets.ledger.sheet import Sheet
from sheets.ledger.signing import is_signed
from sheets.ledger.vocabulary import EntryKind
from sheets.rules.reading import InvalidError
from sheets.store.database import db
from sheets.store.event_models import ScheduledGame
from sheets.store.models import Photo


def photo_of(game: ScheduledGame) -> Photo | None:
    return db.session.get(Photo, game.sheet_id)


def require_photo(game: ScheduledGame) -> Photo:
    photo = photo_of(game)
    if photo is None:
        raise InvalidError("This game has no photo.")
    return photo


def awaits_signatures(game: ScheduledGame, sheet: Sheet) -> bool:
    """Whether a photo would stand for the signatures that the sheet lacks."""
    return game.state.counts and sheet.play.result.outcome is not None and not is_signed(sheet)


def attach_photo(game: ScheduledGame, host: str, jpeg: bytes) -> None:
    """It takes the place of any other."""
    db.session.merge(Photo(sheet_id=game.sheet_id, jpeg=jpeg, host=host, at=now_ms()))
    if awaits_signatures(game, sheet_of(game)):
        write_as_host(game, host, new_entry(EntryKind.CERTIFY, reason=SIGNED_ON_PAPER))


def redraw_photo(game: ScheduledGame, jpeg: bytes) -> None:
    """The same photo, turned. Who attached it, and when, stay as they were."""
    require_photo(game).jpeg = jpeg


def remove_photo(game: ScheduledGame) -> None:
    db.session.delete(require_photo(game))
