"""What a server puts in order in the background: when it starts, and now and then afterwards."""

from contextlib import suppress

from sqlalchemy import Engine

from sheets.admin.checks import DamagedSheetError, checked_sheet
from sheets.common.now import MINUTE_MS, now_ms
from sheets.desk.events.summaries import as_stored
from sheets.store import arrivals
from sheets.store.database import db, writing
from sheets.store.queries.summaries import replace_summaries, sheets_lacking_summaries

_LOOK_EVERY_MS = 10 * MINUTE_MS
_LONGEST_IMPORT_MS = 30 * MINUTE_MS
_SHEETS_AT_ONCE = 100


class Upkeep:
    """Sweeps up after imports, and fills in summaries.

    A closed game lacks its summary if it closed under an earlier release, or a phone has written on it since.
    """

    def __init__(self) -> None:
        self._looked_at = 0
        self._lacking: list[str] = []

    def do_a_little(self) -> None:
        """Little enough that tables hardly notice, and that a server can stop soon."""
        if abs(now_ms() - self._looked_at) >= _LOOK_EVERY_MS:
            sweep_unfinished_imports(db.engine)
            self._lacking = sheets_lacking_summaries()
            self._looked_at = now_ms()
        if self._lacking:
            _summarise(self._lacking[:_SHEETS_AT_ONCE])
            del self._lacking[:_SHEETS_AT_ONCE]


def sweep_unfinished_imports(engine: Engine) -> None:
    """Deletes the hidden sheets that an import left behind by failing, or by being killed."""
    arrivals.discard(engine, arrivals.arriving_since_before(engine, now_ms() - _LONGEST_IMPORT_MS))


def _summarise(sheet_ids: list[str]) -> None:
    summaries = []
    for sheet_id in sheet_ids:
        with suppress(DamagedSheetError):  # That is for `check` to report.
            sheet, cursor = checked_sheet(sheet_id)
            summaries.append(as_stored(sheet_id, cursor, sheet))
    with writing():
        replace_summaries(db.session.connection(), summaries)
