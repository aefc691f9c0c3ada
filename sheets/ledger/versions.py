"""A sheet was closed at the desk while its table, out of reach, went on with it. So it has two versions."""

from dataclasses import dataclass, replace

from sheets.ledger.entries import VERSION
from sheets.ledger.kinds import KINDS
from sheets.ledger.replay import take
from sheets.ledger.revisions import Stored, in_force
from sheets.ledger.sheet import Sheet
from sheets.ledger.vocabulary import EntryKind, When, Writer

_PLAY = [name for name, kind in KINDS.items() if kind.when is When.UNTIL_SIGNED]
_BY_A_TABLE = [name for name, kind in KINDS.items() if kind.writer is not Writer.HOST]
_CLOSING = (EntryKind.PAPER_TOTALS, EntryKind.CORRECT, EntryKind.REOPEN, EntryKind.CERTIFY, EntryKind.ACCEPT)


@dataclass(frozen=True, kw_only=True)
class TablesVersion:
    sheet: Sheet
    skip: list[str]
    count: list[str]
    """These two are the fields of the revision that chooses it."""


def tables_version(sheet: Sheet) -> TablesVersion | None:
    """Gives the sheet as the table's phone has it, signatures and all, if a host's closing stands in its way."""
    if not sheet.conflicts:
        return None
    log = in_force(sheet.log)
    last_heard = max((place for place, stored in enumerate(log) if _is_tables_play(stored)), default=0)
    since = log[last_heard + 1 :]
    skip = [stored["id"] for stored in since if stored.get("host") and stored.get("kind") in _CLOSING]
    count = [stored["id"] for stored in since if stored.get("held") and stored.get("kind") in _BY_A_TABLE]
    if not (skip and count):
        return None
    trial = {"id": "a-trial-only", "v": VERSION, "kind": EntryKind.REVISE, "at": 0, "host": "A host"}
    revised, _held = take(sheet, {**trial, "skip": skip, "count": count, "words": "This is the table's version."})
    assert revised
    if {conflict.id for conflict in revised.conflicts} >= {conflict.id for conflict in sheet.conflicts}:
        return None
    return TablesVersion(sheet=replace(revised, notes=revised.notes[:-1]), skip=skip, count=count)


def _is_tables_play(stored: Stored) -> bool:
    return stored.get("kind") in _PLAY and not (stored.get("host") or stored.get("held"))


def as_the_table_has_it(sheet: Sheet) -> Sheet:
    version = tables_version(sheet)
    return version.sheet if version else sheet
