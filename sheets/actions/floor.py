"""What a host does to one game's sheet, short of a ruling."""

from collections.abc import Mapping
from dataclasses import replace

from sheets.actions.record import Deed, load_game, write_as_host
from sheets.ledger.conflicts import their_hand
from sheets.ledger.fingerprint import fingerprint
from sheets.ledger.sheet import Sheet
from sheets.ledger.signing import statement_of
from sheets.rules.gamefile import write_hand, write_setup
from sheets.rules.reading import InvalidError
from sheets.rules.seats import Seat
from sheets.store.database import db, writing
from sheets.store.models import SheetRow


def write(game_id: int, host: str, kind: str, **fields: object) -> None:
    with writing():
        write_as_host(load_game(game_id).game, host, (kind, fields))


def accept(game_id: int, host: str, seen: str, certified_because: str | None = None) -> None:
    """`seen` is the fingerprint of the sheet that the host was looking at."""
    with writing():
        found = load_game(game_id)
        statement = statement_of(found.sheet.play)
        if seen != fingerprint(found.game.sheet_id, statement):
            raise InvalidError("The sheet has changed. Look at it again before accepting it.")
        certifying: list[Deed] = [] if certified_because is None else [("certify", {"reason": certified_because})]
        write_as_host(found.game, host, *certifying, ("accept", {"statement": statement}))


def adopt_held(game_id: int, host: str, conflict_id: str) -> None:
    """Makes the sheet say what a held entry says."""
    with writing():
        found = load_game(game_id)
        write_as_host(found.game, host, _adoption(found.sheet, conflict_id))


def _adoption(sheet: Sheet, conflict_id: str) -> Deed:
    conflict = next((each for each in sheet.conflicts if each.id == conflict_id), None)
    if conflict is None or conflict.entry is None:
        raise InvalidError("There is no such difference to settle.")
    if theirs := their_hand(sheet, conflict):
        return "correct", {"hand": conflict.entry.hand, "to": write_hand(replace(theirs, adjust={}))}
    return conflict.entry.kind, conflict.entry.fields


def rename(game_id: int, host: str, players: Mapping[Seat, str]) -> None:
    with writing():
        found = load_game(game_id)
        write_as_host(found.game, host, ("setup", write_setup(replace(found.sheet.play.game.setup, players=players))))


def recovery_code(sheet_id: str) -> str:
    return db.session.get_one(SheetRow, sheet_id).recovery_code
