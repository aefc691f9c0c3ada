"""A sheet's stored entries, and cursors into them. The statements are built once: every tap runs them."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, bindparam, func, insert, select
from sqlalchemy.orm import aliased

from sheets.store.database import db
from sheets.store.models import EntryRow, SheetRow

_earlier = aliased(EntryRow)
LAST_POSITION = select(func.max(_earlier.position)).where(_earlier.sheet_id == SheetRow.id).scalar_subquery()

_TAIL = (
    select(EntryRow.position, EntryRow.chain, EntryRow.body)
    .where(EntryRow.sheet_id == bindparam("sheet_id"), EntryRow.position >= bindparam("start"))
    .order_by(EntryRow.position)
)
_INSERT = insert(db.metadata.tables["entries"])


@dataclass(frozen=True)
class Tail:
    """The entries after the first `start`, and the cursor for what follows them."""

    start: int
    entries: list[dict[str, Any]]
    cursor: str
    size: int = 0
    """Of those entries, in bytes."""


def position_of(cursor: str) -> int:
    digits = cursor.partition(".")[0]
    return int(digits) if digits.isdecimal() and len(digits) < 7 else 0


def read_log(connection: Connection, sheet_id: str, cursor: str = "") -> Tail:
    """What is new since `cursor`; everything, if the cursor is not from this very history (as after a restore)."""
    start = position_of(cursor)
    rows = connection.execute(_TAIL, {"sheet_id": sheet_id, "start": start}).all()
    if start and not (rows and rows[0].chain == cursor.partition(".")[2]):
        return read_log(connection, sheet_id)
    bodies, end = [row.body for row in rows[bool(start) :]], f"{rows[-1].position}.{rows[-1].chain}" if rows else ""
    return Tail(start, json.loads(f"[{','.join(bodies)}]"), end, sum(map(len, bodies)))


def next_link(chain: str, body: str) -> str:
    return hashlib.sha256(f"{chain}{body}".encode()).hexdigest()[:16]


def body_of(entry: Mapping[str, object]) -> str:
    return json.dumps(entry, separators=(",", ":"))


def append(
    connection: Connection,
    sheet_id: str,
    cursor: str,
    entries: Sequence[Mapping[str, object]],
    now: int,
    key_digest: str | None,
) -> str:
    """Adds entries at `cursor`, the end of the log, and returns the new end."""
    position, chain, rows = position_of(cursor), cursor.partition(".")[2], []
    shared = {"sheet_id": sheet_id, "received_at": now, "key_digest": key_digest}
    for entry in entries:
        body = body_of(entry)
        position, chain = position + 1, next_link(chain, body)
        rows.append({**shared, "position": position, "entry_id": entry["id"], "body": body, "chain": chain})
    if rows:
        connection.execute(_INSERT, rows)
    return f"{position}.{chain}" if rows else cursor


def has_written(connection: Connection, key_digest: str, sheet_id: str) -> bool:
    written = select(EntryRow.position).where(EntryRow.sheet_id == sheet_id, EntryRow.key_digest == key_digest)
    return connection.scalar(written.limit(1)) is not None


@dataclass(frozen=True)
class Head:
    cursor: str
    received_at: int


def heads(sheet_ids: Sequence[str]) -> dict[str, Head]:
    """Where each of these logs ends, in one query."""
    rows = db.session.execute(
        select(SheetRow.id, EntryRow.position, EntryRow.chain, EntryRow.received_at)
        .join(EntryRow, (EntryRow.sheet_id == SheetRow.id) & (EntryRow.position == LAST_POSITION))
        .where(SheetRow.id.in_(sheet_ids))
    )
    return {sheet_id: Head(f"{position}.{chain}", received_at) for sheet_id, position, chain, received_at in rows}
