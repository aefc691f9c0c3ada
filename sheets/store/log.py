"""A sheet's stored entries, and cursors into them."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import func, select

from sheets.store.database import db
from sheets.store.models import EntryRow


@dataclass(frozen=True)
class Tail:
    """The entries after the first `start`, and the cursor for what follows them."""

    start: int
    entries: list[dict[str, Any]]
    cursor: str


def read_log(sheet_id: str, cursor: str = "") -> Tail:
    """What is new since `cursor`; everything, if the cursor is not from this very history (as after a restore)."""
    digits, _, chain = cursor.partition(".")
    start = int(digits) if digits.isdecimal() and len(digits) < 7 else 0
    rows = db.session.execute(
        select(EntryRow.position, EntryRow.chain, EntryRow.body)
        .where(EntryRow.sheet_id == sheet_id, EntryRow.position >= start)
        .order_by(EntryRow.position)
    ).all()
    if start and not (rows and rows[0].chain == chain):
        return read_log(sheet_id)
    entries = [json.loads(row.body) for row in rows if row.position > start]
    return Tail(start, entries, f"{rows[-1].position}.{rows[-1].chain}" if rows else "")


def next_link(chain: str, body: str) -> str:
    return hashlib.sha256(f"{chain}{body}".encode()).hexdigest()[:16]


def append(sheet_id: str, cursor: str, entry: Mapping[str, object], now: int, key_digest: str | None) -> str:
    """Adds an entry at `cursor`, the end of the log, and returns the new end."""
    digits, _, previous = cursor.partition(".")
    position = int(digits or 0) + 1
    body = json.dumps(entry, separators=(",", ":"))
    chain = next_link(previous, body)
    db.session.add(
        EntryRow(
            sheet_id=sheet_id,
            position=position,
            entry_id=entry["id"],
            body=body,
            chain=chain,
            received_at=now,
            key_digest=key_digest,
        )
    )
    return f"{position}.{chain}"


def ids_written_with(key_digest: str, sheet_id: str) -> set[str]:
    written = select(EntryRow.entry_id).where(EntryRow.sheet_id == sheet_id, EntryRow.key_digest == key_digest)
    return set(db.session.scalars(written))


def has_sheets() -> bool:
    return db.session.scalar(select(EntryRow.sheet_id).limit(1)) is not None


@dataclass(frozen=True)
class Head:
    cursor: str
    received_at: int


def heads(sheet_ids: Sequence[str]) -> dict[str, Head]:
    """Where each of these logs ends, in one query."""
    ends = (
        select(EntryRow.sheet_id, func.max(EntryRow.position).label("position"))
        .where(EntryRow.sheet_id.in_(sheet_ids))
        .group_by(EntryRow.sheet_id)
        .subquery()
    )
    rows = db.session.execute(
        select(EntryRow.sheet_id, EntryRow.position, EntryRow.chain, EntryRow.received_at).join(
            ends, (EntryRow.sheet_id == ends.c.sheet_id) & (EntryRow.position == ends.c.position)
        )
    )
    return {row.sheet_id: Head(f"{row.position}.{row.chain}", row.received_at) for row in rows}
