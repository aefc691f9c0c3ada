"""Choosing between the two versions of a sheet: the one that the desk closed, and its table's (ledger/versions.py)."""

from sheets.common.errors import require_confirmation
from sheets.desk.events.games import new_entry, sheet_of, write_as_host
from sheets.ledger.signing import is_signed, statement_of
from sheets.ledger.versions import TablesVersion, tables_version
from sheets.ledger.vocabulary import EntryKind
from sheets.rules.reading import InvalidError
from sheets.store.event_models import ScheduledGame


def keep_desks_version(game: ScheduledGame, host: str) -> None:
    _other_version(game)
    while conflicts := sheet_of(game).conflicts:
        write_as_host(game, host, new_entry(EntryKind.SETTLE, target=conflicts[0].id))


def use_tables_version(game: ScheduledGame, host: str, confirmation: str) -> None:
    """One that both teams signed is accepted in the same writing, so that the draw never finds it without a result."""
    version = _other_version(game)
    words = f"{host} chose this version, from the table's phone, in place of the one at the desk."
    entries = [new_entry(EntryKind.REVISE, skip=version.skip, count=version.count, words=words)]
    if is_signed(version.sheet):
        entries.append(new_entry(EntryKind.ACCEPT, statement=statement_of(version.sheet.play)))
    else:
        require_confirmation(["The game then has no result, until the phone's sheet is accepted."], confirmation)
    write_as_host(game, host, *entries)


def _other_version(game: ScheduledGame) -> TablesVersion:
    version = tables_version(sheet_of(game))
    if version is None:
        raise InvalidError("This sheet no longer has two versions.")
    return version
