"""When backups are made, and what the desk says of them and of a restore."""

import json
import threading
import time
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from sheets.admin.backup_places import BackupPlaces
from sheets.admin.troubles import has_room_for_backup
from sheets.common.now import MINUTE_MS, now_ms
from sheets.store.backup_folder import add_backup, add_to_second_folder
from sheets.store.condition import condition_of
from sheets.store.database import db, writing
from sheets.store.integrity import DamagedError
from sheets.store.migrate import StorageError
from sheets.store.queries.hosts import last_log_line_id
from sheets.store.queries.sheets import count_entries
from sheets.store.site_values import Restore, SiteFact, read_fact, read_restore, write_fact, write_restore

PLAY_MINUTES = 3
LEAST_GAP_MS = 10_000
_RETRY_MS = MINUTE_MS
_GAP_PER_MS_TAKEN = 20


@dataclass(frozen=True, kw_only=True)
class LastBackup:
    at: int = 0
    tried_at: int = 0
    took_ms: int = 0
    log_line: int = 0
    """The id of the last line of the hosts' log that it has."""
    entries: int = 0
    failure: str | None = None
    second_folder: str | None = None
    """The second place that it was also meant for."""
    second_failure: str | None = None


def last_backup() -> LastBackup:
    stored = read_fact(SiteFact.LAST_BACKUP)
    last = LastBackup(**json.loads(stored)) if stored else LastBackup()
    return replace(last, failure=condition_of(db.engine).unrecorded_backup_failure or last.failure)


class Backups:
    """No phone can send a host's work again, so that is backed up within seconds, and play every few minutes.

    It runs between requests, and opens its own transactions.
    """

    def __init__(self, places: BackupPlaces) -> None:
        self._places = places
        self._counted_at = 0
        self._tried_at = 0
        self._one_at_a_time = threading.Lock()

    def make_if_due(self) -> Path | None:
        last = last_backup()
        now = now_ms()
        since_tried = now - max(last.tried_at, self._tried_at)
        # A slow disk gets longer gaps, so that backups never take more than a small share of its time.
        gap = _RETRY_MS if last.failure else max(LEAST_GAP_MS, _GAP_PER_MS_TAKEN * last.took_ms)
        if 0 <= since_tried < gap:
            return None
        is_retry = last.failure or (last.second_failure and abs(since_tried) >= _RETRY_MS)
        is_urgent = is_retry or last_log_line_id() != last.log_line
        if not is_urgent and 0 <= now - max(last.at, self._counted_at) < PLAY_MINUTES * MINUTE_MS:
            return None
        self._counted_at = now
        return self.make_if_behind()

    def make_if_behind(self) -> Path | None:
        """Makes one now, unless the last has everything and reached every place."""
        with self._one_at_a_time:
            db.session.rollback()
            if condition_of(db.engine).damage:
                return None  # The backups that there are must stay as they are.
            last = last_backup()
            wanted = replace(last, log_line=last_log_line_id(), entries=count_entries())
            if wanted == last and not (last.failure or last.second_failure):
                return None
            return self._make(wanted)

    def _make(self, record: LastBackup) -> Path | None:
        db.session.rollback()
        began = time.monotonic()
        self._tried_at = now_ms()
        condition = condition_of(db.engine)
        second = self._places.second
        try:
            path, failure = self._write_first()
            second_failure = self._write_second(second, path) if second else None
        except DamagedError as error:
            condition.damage = error.damage
            return None
        record = replace(
            record,
            at=self._tried_at if path else record.at,
            tried_at=self._tried_at,
            took_ms=round(1000 * (time.monotonic() - began)),
            failure=failure,
            second_folder=str(second) if second else None,
            second_failure=second_failure,
        )
        condition.unrecorded_backup_failure = failure  # What stopped the backup may stop the next lines too.
        with writing():
            write_fact(SiteFact.LAST_BACKUP, json.dumps(asdict(record)))
        condition.unrecorded_backup_failure = None
        return path

    def _write_first(self) -> tuple[Path | None, str | None]:
        """Gives the new backup, or else why there is none."""
        folder = self._places.first
        if not has_room_for_backup(folder):
            return None, f"There is no room for it in {folder}."
        try:
            return add_backup(db.engine, folder, self._tried_at), None
        except (StorageError, OSError) as error:
            return None, _cause(error)

    def _write_second(self, folder: Path, original: Path | None) -> str | None:
        """Says what failed. The second place gets a backup even if the first could not."""
        try:
            add_to_second_folder(db.engine, folder, self._tried_at, original)
        except (StorageError, OSError) as error:
            return _cause(error)
        return None


def _cause(error: Exception) -> str:
    if isinstance(error, DamagedError):
        raise error
    return f"{error}."


def second_place_trouble(places: BackupPlaces) -> str | None:
    """Says so if the second place is missing or behind."""
    second = places.second
    if second is None:
        return "Backups are on this computer only."
    if not second.is_dir():
        return f"The second place for backups, {second}, is not there. Plug it in again."
    last = last_backup()
    if last.second_failure and last.second_folder == str(second):
        return f"The second place for backups is behind. {last.second_failure}"
    return None


def restore_to_note() -> Restore | None:
    """Gives the last restore, until a host has read the notice about it."""
    restore = read_restore()
    return restore if restore and not restore.noted else None


def note_restore() -> None:
    if restore := read_restore():
        write_restore(replace(restore, noted=True, lost=()))
