"""A host revises a sheet by naming entries: some to skip, and held ones to count. It is then replayed from its start.

That is how a host's action is undone, and how another version of a sheet is chosen. A revision can skip a revision.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from sheets.ledger.history import with_note
from sheets.ledger.sheet import Entry, Sheet
from sheets.ledger.vocabulary import EntryKind
from sheets.rules.reading import InvalidError, read_list, read_text

MAX_REVISION_WORDS = 600
_MOST_NAMED = 3000

Stored = Mapping[str, Any]


def apply_revision(sheet: Sheet, entry: Entry) -> Sheet:
    """Checks it, and notes it on the sheet. replay.py does the rest."""
    for name in ("skip", "count"):
        if not all(isinstance(named, str) for named in read_list(entry.fields[name], name, _MOST_NAMED)):
            raise InvalidError("A revision names entries by their ids.")
    return with_note(sheet, entry, read_text(entry.fields["words"], "The words", MAX_REVISION_WORDS))


def in_force(log: Sequence[Stored]) -> list[Stored]:
    """Gives the log as its revisions leave it. The entry that starts the game always stays."""
    skipped: set[str] = set()
    counted: set[str] = set()
    for stored in reversed(log):
        if stored.get("kind") == EntryKind.REVISE and not stored.get("held") and stored["id"] not in skipped:
            skipped.update(stored["skip"])
            counted.update(stored["count"])
    kept = [log[0], *(stored for stored in log[1:] if stored.get("id") not in skipped)]
    return [{**stored, "held": None} if stored.get("id") in counted else stored for stored in kept]
