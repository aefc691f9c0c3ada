"""Hosts' decisions."""

import json
from collections.abc import Collection

from sqlalchemy import ColumnElement, func, select, update

from sheets.store.chain import next_link
from sheets.store.database import db
from sheets.store.tournament_models import DecisionRow

LAST_LINK = select(DecisionRow.chain).order_by(DecisionRow.id.desc()).limit(1)
"""The digest of the latest decision, in any event. Unlike its id, a restored database does not give it again."""


def _decisions(*conditions: ColumnElement[bool]) -> list[DecisionRow]:
    return list(db.session.scalars(select(DecisionRow).where(*conditions).order_by(DecisionRow.id)))


def decisions_after(event_id: int, decision_id: int) -> list[DecisionRow]:
    return _decisions(DecisionRow.event_id == event_id, DecisionRow.id > decision_id)


def decisions_with_ids(ids: Collection[int]) -> dict[int, DecisionRow]:
    return {row.id: row for row in _decisions(DecisionRow.id.in_(ids))}


def decision_with_key(event_id: int, key: str) -> DecisionRow | None:
    return next(iter(_decisions(DecisionRow.event_id == event_id, DecisionRow.key == key)), None)


def decisions_about(event_id: int, text: str) -> list[DecisionRow]:
    """Gives those that have the text in one of their subjects."""
    return _decisions(DecisionRow.event_id == event_id, DecisionRow.subjects.contains(text, autoescape=True))


def last_decision_id() -> int:
    return db.session.scalar(select(func.max(DecisionRow.id))) or 0


def last_link() -> str | None:
    return db.session.scalar(LAST_LINK)


def _link(chain: str, row: DecisionRow) -> str:
    return next_link(chain, f"{row.key}{row.deeds}{row.undoes}")


def add_decision(row: DecisionRow) -> None:
    latest = select(DecisionRow.chain).where(DecisionRow.event_id == row.event_id).order_by(DecisionRow.id.desc())
    row.chain = _link(db.session.scalar(latest.limit(1)) or "", row)
    db.session.add(row)
    db.session.flush()


def first_altered(event_id: int) -> DecisionRow | None:
    """Gives the first decision that no longer fits its chain."""
    chain = ""
    for row in decisions_after(event_id, 0):
        chain = _link(chain, row)
        if chain != row.chain:
            return row
    return None


def forget_rows(*conditions: ColumnElement[bool]) -> None:
    """Drops what these decisions noted of ordinary rows. They can then no longer be undone."""
    db.session.execute(
        update(DecisionRow).where(DecisionRow.rows != "[]", *conditions).values(rows="[]", is_final=True)
    )


def erase_from_decisions(old: str, in_json: str, new: str) -> None:
    forget_rows(DecisionRow.rows.contains(in_json, autoescape=True))
    db.session.execute(update(DecisionRow).values(did=func.replace(DecisionRow.did, old, new)))


def subjects_of(row: DecisionRow) -> list[str]:
    return list(json.loads(row.subjects))
