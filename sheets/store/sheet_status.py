"""All that a poll needs to know, in one query."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select
from sqlalchemy.orm import aliased

from sheets.store.event_models import Dispute, Event, ScheduledGame, Table
from sheets.store.log import LAST_POSITION
from sheets.store.models import EntryRow, KeyRow, SheetRow
from sheets.store.queries.decisions import LAST_LINK
from sheets.store.queries.sheets import HAS_ARRIVED
from sheets.weekend.vocabulary import GameState


class SheetStatus(NamedTuple):
    sheet_id: str
    recovery_code: str
    position: int | None
    chain: str | None
    game_state: GameState | None
    no_kibitzers: bool | None
    table: int | None
    call_id: int | None
    answered_by: str | None
    needs_hidden: bool | None
    says_books: bool | None
    club_words: str | None
    event_id: int | None
    code: str | None
    """Its game's."""
    last_link: str | None
    # These three are of the key that asked, if one did.
    key_digest: str | None = None
    signs_for: str | None = None
    asking_phone: str | None = None

    @property
    def cursor(self) -> str:
        return f"{self.position}.{self.chain}" if self.position else ""


_CALL = aliased(Dispute)
# Of a table's open calls it is told of one. Any that still waits comes first, so that no host is promised for it.
_CALL_TO_SHOW = (
    select(_CALL.id)
    .where(_CALL.game_id == ScheduledGame.id, _CALL.opened_by.is_(None), _CALL.closed_at.is_(None))
    .order_by(_CALL.answered_by.is_not(None), _CALL.id.desc())
    .limit(1)
    .correlate(ScheduledGame)
    .scalar_subquery()
)
_SHEET = (
    select(SheetRow.id, SheetRow.recovery_code, EntryRow.position, EntryRow.chain)
    .add_columns(ScheduledGame.state, ScheduledGame.no_kibitzers, Table.number, Dispute.id, Dispute.answered_by)
    .add_columns(Event.needs_hidden, Event.says_books, Event.club_words)
    .add_columns(ScheduledGame.event_id, ScheduledGame.code, LAST_LINK.scalar_subquery())
    .select_from(SheetRow)
    .outerjoin(EntryRow, (EntryRow.sheet_id == SheetRow.id) & (EntryRow.position == LAST_POSITION))
    .outerjoin(ScheduledGame, ScheduledGame.sheet_id == SheetRow.id)
    .outerjoin(Event, Event.id == ScheduledGame.event_id)
    .outerjoin(Table, Table.id == ScheduledGame.table_id)
    .outerjoin(Dispute, Dispute.id == _CALL_TO_SHOW)
    .where(HAS_ARRIVED)
)
_BY_ID = _SHEET.where(SheetRow.id == bindparam("id"))
_BY_KEY = (
    _SHEET.add_columns(KeyRow.digest, KeyRow.signs_for, KeyRow.asking_phone)
    .join(KeyRow, KeyRow.sheet_id == SheetRow.id)
    .where(KeyRow.digest == bindparam("digest"))
)


def status_of_sheet(connection: Connection, sheet_id: str) -> SheetStatus | None:
    row = connection.execute(_BY_ID, {"id": sheet_id}).first()
    return SheetStatus(*row) if row else None


def status_of_key(connection: Connection, digest: str) -> SheetStatus | None:
    row = connection.execute(_BY_KEY, {"digest": digest}).first()
    return SheetStatus(*row) if row else None
