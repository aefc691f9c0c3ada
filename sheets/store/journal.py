"""What a decision changes in ordinary rows, noted as it is written, so that Undo needs no inverse of any action."""

import base64
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import date
from typing import Any, NamedTuple

from sqlalchemy import event, inspect, select
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Session

from sheets.rules.reading import InvalidError
from sheets.store.database import db
from sheets.store.event_models import Dispute, Event, RoundOfPlay, RulingRow, ScheduledGame, Table, Testimony
from sheets.store.host_models import RuleSet
from sheets.store.models import Base, Photo
from sheets.store.tournament_models import PlayerRow, TournamentRow

Values = Mapping[str, Any]

# The column that tells each row from the others of its event. SQLite may give a deleted row's id to another.
_KEYS: dict[type[Base], str] = {
    Event: "id",
    Table: "number",
    PlayerRow: "number",
    TournamentRow: "number",
    RoundOfPlay: "id",
    ScheduledGame: "code",
    Dispute: "id",
    Photo: "sheet_id",
    RuleSet: "name",
}
_MODELS = {model.__tablename__: model for model in _KEYS}
# A game that is undone is hidden and not deleted, since its sheet may be on a phone or in print.
_KEPT_ONCE_MADE = (RoundOfPlay, ScheduledGame)
_FINAL_ONCE_MADE = (Dispute, Testimony, RulingRow)
_COUNTERS = ("last_tag_number", "last_tournament_number", "games_made_at")
_REDUNDANT = ("state", "has_late_differences")


class RowChange(NamedTuple):
    """It is stored as a JSON list, in this order."""

    table: str
    key: Any
    before: Values | None
    """The columns that changed: all of a row that was deleted, and None for one that was made."""
    after: Values | None
    """Empty for a row that was made, and None for one that was deleted."""

    @property
    def subjects(self) -> list[str]:
        row = f"{self.table} {self.key}"
        return [f"{row} {column}" for column in self.after] if self.after else [row]


@dataclass
class Journal:
    changes: list[RowChange] = field(default_factory=list)
    is_final: bool = False
    """It has put something on a dispute's record, which stays."""
    disputed: set[str] = field(default_factory=set)
    """The subjects of the disputes that it has opened."""

    def forget(self) -> None:
        """Drops the earlier values, for a change that must leave no trace of them."""
        self.changes.clear()
        self.is_final = True


@contextmanager
def keeping(journal: Journal) -> Iterator[None]:
    db.session.flush()
    db.session.info["journal"] = journal
    try:
        yield
    finally:
        del db.session.info["journal"]


def note_made(row: Base) -> None:
    """For a row that is stored past the session."""
    if journal := db.session.info.get("journal"):
        journal.changes.append(_change(row, None, {}))


@event.listens_for(db.session, "after_flush")
def _note_changes(session: Session, _context: object) -> None:
    journal: Journal | None = session.info.get("journal")
    if journal is None:
        return
    for row in session.new:
        if isinstance(row, Dispute):
            journal.disputed.add(f"disputes of {row.game_id}")
        if isinstance(row, _FINAL_ONCE_MADE):
            journal.is_final = True
        elif type(row) in _KEYS and not isinstance(row, _KEPT_ONCE_MADE):
            note_made(row)
    for row in session.dirty:
        if type(row) in _KEYS and (before := _earlier_values(row)):
            journal.changes.append(_change(row, before, {column: _as_json(getattr(row, column)) for column in before}))
    for row in session.deleted:
        if type(row) in _KEYS:
            values = {column.key: _as_json(getattr(row, column.key)) for column in inspect(type(row)).column_attrs}
            journal.changes.append(_change(row, values, None))


def _change(row: Base, before: Values | None, after: Values | None) -> RowChange:
    return RowChange(row.__tablename__, getattr(row, _KEYS[type(row)]), before, after)


def _earlier_values(row: Base) -> Values:
    state = inspect(row)
    columns = [column.key for column in state.mapper.column_attrs if column.key not in (*_COUNTERS, *_REDUNDANT)]
    histories = {column: state.attrs[column].history for column in columns}
    earlier = {column: _as_json(next(iter(was.deleted), None)) for column, was in histories.items() if was.added}
    if isinstance(row, ScheduledGame) and "table_id" in earlier:
        earlier.setdefault("claimed_at", row.claimed_at)  # A game that a phone takes afterwards stays at its table.
    return earlier


def _as_json(value: object) -> object:
    if isinstance(value, bytes):
        return base64.b64encode(value).decode()
    return value.isoformat() if isinstance(value, date) else value


def _from_json(model: type[Base], values: Values) -> dict[str, Any]:
    readers: dict[type, Any] = {bytes: base64.b64decode, date: date.fromisoformat}
    read = {}
    for name, value in values.items():
        kind = inspect(model).columns[name].type
        reader = getattr(kind, "words", None) or readers.get(kind.python_type)
        read[name] = reader(value) if reader and value is not None else value
    return read


def reverse(event_id: int, change: RowChange) -> bool:
    """Puts a row back as it was, unless it has been changed again since. Returns whether it did."""
    model = _MODELS[change.table]
    query = select(model).where(getattr(model, _KEYS[model]) == change.key)
    row = db.session.scalar(query.filter_by(event_id=event_id) if hasattr(model, "event_id") else query)
    if (row is None) != (change.after is None):
        return False
    if any(_as_json(getattr(row, column)) != value for column, value in (change.after or {}).items()):
        return False
    if isinstance(row, Dispute) and row.rulings and list(change.after or {}) != ["precedent"]:
        raise InvalidError("That dispute has been ruled on since, and a ruling is final.")
    values = _from_json(model, change.before or {})
    if change.before is None:
        db.session.delete(row)
    elif change.after is None:
        is_taken = "id" in values and (db.session.get(model, values["id"]) is not None)
        db.session.add(model(**{**values, "id": None} if is_taken else values))
    else:
        for column, value in values.items():
            setattr(row, column, value)
    try:
        db.session.flush()
    except IntegrityError as error:
        raise InvalidError("That cannot be undone, because a game has since come to depend on it.") from error
    return True
