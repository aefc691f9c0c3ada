"""A sheet's stored entries, and cursors into them.

A cursor is the text by which a phone says how much of a log it has, such as "12.9f3a…" (docs/phone-api.md). It gives
the last entry's position, and its chain: a digest of every entry up to there, which tells one history from another.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, bindparam, func, insert, select
from sqlalchemy.orm import aliased

from sheets.store.chain import first_break, next_link
from sheets.store.condition import report_damage
from sheets.store.database import db
from sheets.store.models import EntryRow, SheetRow

_earlier = aliased(EntryRow)
LAST_POSITION = select(func.max(_earlier.position)).where(_earlier.sheet_id == SheetRow.id).scalar_subquery()

# These statements are built once, because every tap runs them.
_TAIL = (
    select(EntryRow.position, EntryRow.chain, EntryRow.body, EntryRow.key_digest)
    .where(EntryRow.sheet_id == bindparam("sheet_id"), EntryRow.position >= bindparam("start"))
    .order_by(EntryRow.position)
)
_LAST_ENTRIES = (
    select(SheetRow.id, EntryRow.position, EntryRow.chain)
    .join(EntryRow, (EntryRow.sheet_id == SheetRow.id) & (EntryRow.position == LAST_POSITION))
    .where(SheetRow.id.in_(bindparam("sheet_ids", expanding=True)))
)
_INSERT = insert(db.metadata.tables["entries"])


@dataclass(frozen=True)
class Tail:
    """The entries after the first `start`, and the cursor for what follows them."""

    start: int
    entries: list[dict[str, Any]]
    cursor: str
    size: int = 0
    """The size of those entries, in bytes."""
    key_digests: Sequence[str | None] = ()
    """Of the key that each came with. A host's entries have none."""


def cursor_at(position: int, chain: str) -> str:
    return f"{position}.{chain}"


def _chain_of(cursor: str) -> str:
    return cursor.partition(".")[2]


def position_of(cursor: str) -> int:
    """How many entries a cursor comes after. 0 for one that is empty or malformed."""
    digits = cursor.partition(".")[0]
    return int(digits) if digits.isdecimal() and len(digits) < 7 else 0


def read_log(connection: Connection, sheet_id: str, cursor: str = "") -> Tail:
    """What is new since `cursor`; everything, if the cursor is not from this very history (as after a restore).

    Raises DamagedError if what is stored no longer fits its chain.
    """
    start = position_of(cursor)
    rows = connection.execute(_TAIL, {"sheet_id": sheet_id, "start": start}).all()
    if start and not (rows and rows[0].chain == _chain_of(cursor)):
        return read_log(connection, sheet_id)
    new_rows = rows[1:] if start else rows  # The cursor's own row was read only to check its chain.
    links = ((sheet_id, row.position, row.body, row.chain) for row in new_rows)
    if damage := first_break(links, start, _chain_of(cursor) if start else ""):
        report_damage(connection.engine, damage)
    bodies = [row.body for row in new_rows]
    return Tail(
        start=start,
        entries=json.loads(f"[{','.join(bodies)}]"),
        cursor=cursor_at(rows[-1].position, rows[-1].chain) if rows else "",
        size=sum(map(len, bodies)),
        key_digests=[row.key_digest for row in new_rows],
    )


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
    rows = _rows_after(sheet_id, cursor, entries, now, key_digest)
    if not rows:
        return cursor
    connection.execute(_INSERT, rows)
    return cursor_at(rows[-1]["position"], rows[-1]["chain"])


def begin_logs(connection: Connection, logs: Mapping[str, Sequence[Mapping[str, object]]], now: int) -> None:
    """Adds a host's first entries to many empty sheets at once. `logs` has them by sheet id."""
    rows = [row for sheet_id, entries in logs.items() for row in _rows_after(sheet_id, "", entries, now, None)]
    if rows:
        connection.execute(_INSERT, rows)


def _rows_after(
    sheet_id: str, cursor: str, entries: Sequence[Mapping[str, object]], now: int, key_digest: str | None
) -> list[dict[str, Any]]:
    position = position_of(cursor)
    chain = _chain_of(cursor)
    rows = []
    shared = {"sheet_id": sheet_id, "received_at": now, "key_digest": key_digest}
    for entry in entries:
        body = body_of(entry)
        position += 1
        chain = next_link(chain, body)
        rows.append({**shared, "position": position, "entry_id": entry["id"], "body": body, "chain": chain})
    return rows


def ids_written_with(connection: Connection, key_digest: str, sheet_id: str) -> set[str]:
    """The ids of those of a sheet's entries that came with this key."""
    written = select(EntryRow.entry_id).where(EntryRow.sheet_id == sheet_id, EntryRow.key_digest == key_digest)
    return set(connection.scalars(written))


def last_cursors(sheet_ids: Sequence[str]) -> dict[str, str]:
    """Finds where each of these logs ends, in one query."""
    rows = db.session.execute(_LAST_ENTRIES, {"sheet_ids": sheet_ids})
    return {sheet_id: cursor_at(position, chain) for sheet_id, position, chain in rows}
