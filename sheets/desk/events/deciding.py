"""The one way in which an event changes: an action makes a decision, and its sheets are brought into line."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from sheets.common.codes import new_secret
from sheets.common.now import now_ms
from sheets.desk.events import weekends
from sheets.desk.events.aligning import bring_into_line
from sheets.desk.events.draft import Draft
from sheets.store.database import db, remembered
from sheets.store.journal import keeping
from sheets.store.queries.decisions import add_decision
from sheets.store.site_values import note_room_changed
from sheets.store.tournament_models import DecisionRow
from sheets.weekend.changes import Change, changes_between
from sheets.weekend.deeds import write_deeds


@dataclass
class Deciding:
    """All but `draft` is filled in as the block ends, if anything was done in it."""

    draft: Draft
    row: DecisionRow | None = None
    changes: list[Change] = field(default_factory=list)
    """What follows from it."""
    relies_on: set[str] = field(default_factory=set)
    """The subjects of what the action itself did, which its page must have shown as they are."""


@contextmanager
def deciding(event_id: int, host: str, did: str = "", key: str = "") -> Iterator[Deciding]:
    """Makes one decision of all that the block does. It goes inside the caller's transaction."""
    before = weekends.weekend_of(event_id)
    draft = Draft(event_id=event_id, key=key or new_secret(), at=now_ms(), host=host, did=did)
    made = Deciding(draft)
    remembered()[Draft] = draft
    try:
        with keeping(draft.journal):
            yield made
            db.session.flush()
            if not draft.progress:
                return
            made.relies_on = draft.subjects
            after = bring_into_line(before)
    finally:
        remembered().clear()
    made.changes = changes_between(before, after)
    made.row = _row_for(draft, made.changes)
    add_decision(made.row)
    note_room_changed()
    weekends.keep(after)


def _row_for(draft: Draft, changes: list[Change]) -> DecisionRow:
    return DecisionRow(
        event_id=draft.event_id,
        key=draft.key,
        at=draft.at,
        host=draft.host,
        did=draft.did.replace("\x00", ""),
        deeds=write_deeds(draft.deeds),
        undoes=json.dumps(draft.undoes),
        entries=json.dumps(draft.entries),
        rows=json.dumps(draft.journal.changes),
        subjects=json.dumps(sorted(draft.subjects | {change.subject for change in changes if change.subject})),
        is_final=draft.journal.is_final,
    )
