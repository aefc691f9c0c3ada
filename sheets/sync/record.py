"""The sheet of record: what the server's log comes to."""

from collections.abc import Mapping, Sequence

from sqlalchemy import Connection

from sheets.common.errors import RefusedError
from sheets.ledger.sheet import Sheet
from sheets.store.database import db
from sheets.store.log import last_cursors, read_log
from sheets.store.sheet_status import SheetStatus, status_of_sheet
from sheets.sync.replay_cache import replayed

_NOT_HERE = "The host has no game at this link. If it is new, its phone may not have sent it yet."


def load_sheet(sheet_id: str) -> tuple[Sheet, str]:
    """The sheet, and the cursor at its end."""
    cursor = last_cursors([sheet_id]).get(sheet_id)
    if cursor is None:
        raise RefusedError("unknown", _NOT_HERE)
    return sheet_at(db.session.connection(), sheet_id, cursor), cursor


def sheet_at(connection: Connection, sheet_id: str, cursor: str) -> Sheet:
    sheet = replayed(connection, sheet_id, cursor).sheet
    assert sheet, "a sheet is stored only with a good start"
    return sheet


def is_hidden(connection: Connection, status: SheetStatus) -> bool:
    """Whether the table wants no kibitzers, and its game is not over."""
    return bool(status.no_kibitzers) and not sheet_at(connection, status.sheet_id, status.cursor).play.result.outcome


def require_public(connection: Connection, status: SheetStatus | None) -> SheetStatus:
    if status is None:
        raise RefusedError("unknown", _NOT_HERE)
    if is_hidden(connection, status):
        raise RefusedError(
            "forbidden", "This table has asked for no kibitzers, so its score is hidden until the game ends."
        )
    return status


def load_public_sheet(sheet_id: str) -> tuple[Sheet, str]:
    connection = db.session.connection()
    cursor = require_public(connection, status_of_sheet(connection, sheet_id)).cursor
    return sheet_at(connection, sheet_id, cursor), cursor


def entries_of(sheet_id: str) -> Sequence[Mapping[str, object]]:
    return read_log(db.session.connection(), sheet_id).entries
