"""The stored summaries of closed games' sheets."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, String, cast, delete, insert, select
from sqlalchemy.orm import InstrumentedAttribute

from sheets.store.database import db
from sheets.store.event_models import ScheduledGame
from sheets.store.models import EntryRow, SummaryRow
from sheets.weekend.vocabulary import GameState

_END_OF_LOG = (
    select(cast(EntryRow.position, String) + "." + EntryRow.chain)
    .where(EntryRow.sheet_id == SummaryRow.sheet_id)
    .order_by(EntryRow.position.desc())
    .limit(1)
    .scalar_subquery()
)
_IS_CURRENT = SummaryRow.cursor == _END_OF_LOG


@dataclass(frozen=True, kw_only=True)
class StoredSummary:
    sheet_id: str
    cursor: str
    facts: str
    hands: str


def replace_summaries(connection: Connection, summaries: Sequence[StoredSummary]) -> None:
    if summaries:
        sheet_ids = [summary.sheet_id for summary in summaries]
        connection.execute(delete(SummaryRow).where(SummaryRow.sheet_id.in_(sheet_ids)))
        connection.execute(insert(SummaryRow), [vars(summary) for summary in summaries])


def current_summary(sheet_id: str) -> StoredSummary | None:
    """None if the sheet has none, or its log has grown since."""
    query = select(SummaryRow.__table__).where(SummaryRow.sheet_id == sheet_id, _IS_CURRENT)
    row = db.session.execute(query).mappings().first()
    return StoredSummary(**row) if row else None


def current_facts(sheet_ids: Sequence[str]) -> dict[str, str]:
    return _current(SummaryRow.facts, sheet_ids)


def current_hands(sheet_ids: Sequence[str]) -> dict[str, str]:
    return _current(SummaryRow.hands, sheet_ids)


def _current(column: InstrumentedAttribute[str], sheet_ids: Sequence[str]) -> dict[str, str]:
    if not sheet_ids:
        return {}
    query = select(SummaryRow.sheet_id, column.label("json")).where(SummaryRow.sheet_id.in_(sheet_ids), _IS_CURRENT)
    return {row.sheet_id: row.json for row in db.session.execute(query)}


def sheets_lacking_summaries() -> list[str]:
    """The ids of closed games' sheets that have no current summary, the newest game first."""
    is_closed = ScheduledGame.state.in_([state for state in GameState if state.is_closed])
    has_one = select(SummaryRow.sheet_id).where(SummaryRow.sheet_id == ScheduledGame.sheet_id, _IS_CURRENT).exists()
    lacking = select(ScheduledGame.sheet_id).where(is_closed, ~has_one)
    return list(db.session.scalars(lacking.order_by(ScheduledGame.id.desc())))
