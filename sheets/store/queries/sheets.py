"""Sheets, whether or not a game uses them. A query that takes a connection is for a phone's request."""

from collections.abc import Sequence

from sqlalchemy import Connection, RowMapping, delete, func, insert, select, update

from sheets.store.database import db
from sheets.store.event_models import ScheduledGame
from sheets.store.models import ArrivingSheet, EntryRow, SheetRow, Stray

HAS_ARRIVED = ~select(ArrivingSheet.sheet_id).where(ArrivingSheet.sheet_id == SheetRow.id).exists()
_IN_NO_GAME = ~select(ScheduledGame.id).where(ScheduledGame.sheet_id == SheetRow.id).exists() & HAS_ARRIVED
_IS_A_VISITORS = SheetRow.visitors_bytes.is_not(None) & _IN_NO_GAME
_SHEETS_AT_ONCE = 500


def all_sheet_ids() -> list[str]:
    return list(db.session.scalars(select(SheetRow.id).where(HAS_ARRIVED).order_by(SheetRow.created_at)))


def is_arriving(connection: Connection, sheet_id: str) -> bool:
    return connection.scalar(select(ArrivingSheet.at).where(ArrivingSheet.sheet_id == sheet_id)) is not None


def recovery_code_of(sheet_id: str) -> str:
    return db.session.get_one(SheetRow, sheet_id).recovery_code


def newest_sheet_with_code(recovery_code: str) -> str | None:
    with_code = select(SheetRow.id).where(SheetRow.recovery_code == recovery_code, HAS_ARRIVED)
    return db.session.scalar(with_code.order_by(SheetRow.created_at.desc()).limit(1))


def newest_loose_sheets(most: int) -> list[str]:
    """The ids of sheets that belong to no game."""
    loose = select(SheetRow.id).where(_IN_NO_GAME)
    return list(db.session.scalars(loose.order_by(SheetRow.created_at.desc()).limit(most)))


def stray_sheet_ids() -> list[str]:
    strays = select(SheetRow.id).join(Stray).where(_IN_NO_GAME)
    return list(db.session.scalars(strays.order_by(SheetRow.created_at)))


def forget_stray(sheet_id: str) -> None:
    db.session.execute(delete(Stray).where(Stray.sheet_id == sheet_id))


def entry_rows(sheet_id: str) -> Sequence[RowMapping]:
    """As they are stored, with their positions and chain."""
    columns = select(EntryRow.position, EntryRow.entry_id, EntryRow.body, EntryRow.chain)
    in_order = columns.where(EntryRow.sheet_id == sheet_id).order_by(EntryRow.position)
    return db.session.execute(in_order).mappings().all()


def count_entries() -> int:
    return db.session.execute(select(func.count()).select_from(EntryRow)).scalar_one()


def count_loose_sheets_since(connection: Connection, since: int) -> int:
    recent = select(func.count()).select_from(SheetRow).where(SheetRow.created_at > since, _IN_NO_GAME)
    return connection.execute(recent).scalar_one()


def add_sheet(connection: Connection, sheet_id: str, recovery_code: str, now: int, *, is_visitors: bool) -> None:
    row = {"id": sheet_id, "recovery_code": recovery_code, "created_at": now}
    connection.execute(insert(SheetRow).values(**row, visitors_bytes=0 if is_visitors else None))


def visitors_bytes(connection: Connection) -> int:
    """Adds up the room taken by visitors' games that no event uses."""
    return connection.scalar(select(func.sum(SheetRow.visitors_bytes)).where(_IS_A_VISITORS)) or 0


def add_to_visitors_bytes(connection: Connection, sheet_id: str, more: int) -> bool:
    """Returns whether the sheet is a visitor's."""
    theirs = update(SheetRow).where(SheetRow.id == sheet_id, SheetRow.visitors_bytes.is_not(None))
    return bool(connection.execute(theirs.values(visitors_bytes=SheetRow.visitors_bytes + more)).rowcount)


def visitors_sheet_ids() -> list[str]:
    return list(db.session.scalars(select(SheetRow.id).where(_IS_A_VISITORS)))


def delete_sheets(connection: Connection, sheet_ids: Sequence[str]) -> None:
    """Deletes them with all that points to them. No game may use them."""
    for start in range(0, len(sheet_ids), _SHEETS_AT_ONCE):
        batch = sheet_ids[start : start + _SHEETS_AT_ONCE]
        for table in reversed(db.metadata.sorted_tables):
            if "sheet_id" in table.c:
                connection.execute(delete(table).where(table.c.sheet_id.in_(batch)))
        connection.execute(delete(SheetRow).where(SheetRow.id.in_(batch)))


def add_stray(connection: Connection, sheet_id: str) -> None:
    connection.execute(insert(Stray).values(sheet_id=sheet_id))


def mark_game_claimed(connection: Connection, sheet_id: str, now: int) -> None:
    """Unless it is already, or no game uses the sheet."""
    unclaimed = update(ScheduledGame).where(ScheduledGame.sheet_id == sheet_id, ScheduledGame.claimed_at.is_(None))
    connection.execute(unclaimed.values(claimed_at=now))


def mark_late_differences(connection: Connection, sheet_id: str, has_any: bool) -> None:
    game = update(ScheduledGame).where(ScheduledGame.sheet_id == sheet_id)
    connection.execute(game.values(has_late_differences=has_any))
