"""Games that anyone starts with no account, and sheets that turn up after a restore."""

from sqlalchemy import Connection

from sheets.common.errors import RefusedError
from sheets.common.now import DAY_MS, now_ms
from sheets.store.queries.sheets import add_to_visitors_bytes, count_loose_sheets_since, visitors_bytes
from sheets.store.site_values import SiteFact, read_fact, read_restore, write_fact

MAX_GAMES_A_DAY = 2000
MAX_BYTES = 50_000_000
"""For all of their games together: about two thousand ordinary ones."""
_BYTES_A_ROW = 300  # Beside its text: its ids, its chain and its indexes.
_DAYS_PHONES_SEND_AGAIN = 4


def are_welcome(connection: Connection | None = None) -> bool:
    return read_fact(SiteFact.VISITORS, connection) != "off"


def set_welcome(welcome: bool) -> None:
    write_fact(SiteFact.VISITORS, "on" if welcome else "off")


def was_lately_restored(connection: Connection) -> bool:
    restore = read_restore(connection)
    return restore is not None and now_ms() - restore.restored_at < _DAYS_PHONES_SEND_AGAIN * DAY_MS


def require_room_for_a_game(connection: Connection, stray: bool) -> None:
    """A `stray` was an event's game before a restore, so it is taken even while visitors' games are not."""
    if not stray and not are_welcome(connection):
        raise RefusedError("refused", "The host takes only this event's games. Scan your table's card, or ask a host.")
    if count_loose_sheets_since(connection, now_ms() - DAY_MS) >= MAX_GAMES_A_DAY:
        raise RefusedError("refused", f"The host takes at most {MAX_GAMES_A_DAY:,} such games in a day.")


def take_room(connection: Connection, sheet_id: str, rows: int, size: int) -> None:
    """Counts what a visitor's game is about to store, and refuses it if their games have no room left."""
    is_visitors = add_to_visitors_bytes(connection, sheet_id, size + rows * _BYTES_A_ROW)
    if is_visitors and visitors_bytes(connection) > MAX_BYTES:
        advice = "The score is safe on this phone. A host can clear the old ones."
        raise RefusedError("refused", f"The host has no more room for visitors' games. {advice}")
