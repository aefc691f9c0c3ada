"""The decision that a host's action is making. deciding.py begins it, and stores it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from sheets.ledger.vocabulary import EntryKind
from sheets.store.database import remembered
from sheets.store.journal import Journal
from sheets.weekend.deeds import Deed
from sheets.weekend.inputs import Decision

THE_DESK = "The desk"
"""Stands in a host's place on what the server does by itself."""

# The parts of a sheet that an entry can be about. All other kinds are about its play.
_PARTS = {
    "seats": (EntryKind.SETUP, EntryKind.AWAY, EntryKind.BACK, EntryKind.SUBSTITUTE, EntryKind.SAT_IN),
    "time": (EntryKind.CLOCK, EntryKind.CALL_TIME),
    "phone": (EntryKind.PEN, EntryKind.HAND_OVER, EntryKind.KEEP_PEN),
    "differences": (EntryKind.SETTLE,),
}


def subject_of_entry(sheet_id: str, kind: object) -> str:
    return f"sheet {sheet_id} {next((part for part, kinds in _PARTS.items() if kind in kinds), 'play')}"


@dataclass(kw_only=True)
class Draft:
    event_id: int
    key: str
    at: int
    host: str
    did: str = ""
    deeds: list[Deed] = field(default_factory=list)
    undoes: list[str] = field(default_factory=list)
    entries: dict[str, list[str]] = field(default_factory=dict)
    journal: Journal = field(default_factory=Journal)
    written_on: set[str] = field(default_factory=set)
    """The subjects of its entries."""

    @property
    def progress(self) -> tuple[object, ...]:
        """Changes with anything that is added to it. It is empty while it has done nothing."""
        counts = (len(self.deeds), len(self.undoes), sum(map(len, self.entries.values())), len(self.journal.changes))
        return (self.key, self.did, *counts) if any(counts) or self.journal.is_final else ()

    @property
    def subjects(self) -> set[str]:
        of_rows = (subject for change in self.journal.changes for subject in change.subjects)
        return {
            *self.written_on,
            *of_rows,
            *self.journal.disputed,
            *(deed.subject for deed in self.deeds if deed.subject),
        }

    def as_decision(self) -> Decision:
        return Decision(
            key=self.key, at=self.at, host=self.host, did=self.did, deeds=tuple(self.deeds), undoes=tuple(self.undoes)
        )


def current_draft() -> Draft | None:
    draft: Draft | None = remembered().get(Draft)
    return draft


def require_draft() -> Draft:
    draft = current_draft()
    assert draft, "an event is changed only inside `with deciding(...)`"
    return draft


def decide(*deeds: Deed) -> None:
    """Adds deeds to the decision that is being made. Any weekend that is in hand is then out of date."""
    require_draft().deeds.extend(deeds)


def note_entries(sheet_id: str, entries: Sequence[Mapping[str, object]]) -> None:
    if draft := current_draft():
        draft.entries.setdefault(sheet_id, []).extend(str(entry["id"]) for entry in entries)
        draft.written_on.update(subject_of_entry(sheet_id, entry["kind"]) for entry in entries)
