"""Putting a backup back while the app runs.

Nothing in memory goes stale by it: replayed sheets are kept under a digest of their log, and pages under the room's
version. Each step opens its own transaction.
"""

import shutil
from pathlib import Path
from typing import IO

from sqlalchemy.exc import DBAPIError

from sheets.admin import accounts
from sheets.admin.site import store_address, stored_address
from sheets.common.now import now_ms
from sheets.rules.reading import InvalidError
from sheets.store.backup import opened_backup, time_of_backup, whole_file
from sheets.store.backup_folder import add_backup, backup_name
from sheets.store.database import db, writing
from sheets.store.host_models import Host
from sheets.store.migrate import StorageError
from sheets.store.restore import restore
from sheets.store.site_values import note_room_changed


def take_in(upload: IO[bytes], folder: Path) -> Path:
    """Keeps a file that a host has brought among the backups, if it is one."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    path = folder / backup_name(now_ms(), "being-checked")
    with whole_file(path) as part, part.open("wb") as file:
        shutil.copyfileobj(upload, file)
    try:
        return path.replace(folder / backup_name(time_of_backup(path), "uploaded"))
    except StorageError as error:
        path.unlink()
        raise InvalidError(f"That file was not taken{str(error).removeprefix(str(path))}.") from error


def go_back_to(path: Path, folder: Path, host_name: str) -> Host:
    """What is there now becomes a backup. Returns the host's account, which outlasts the restore."""
    address = stored_address()
    db.session.rollback()
    try:
        with opened_backup(path) as backup:
            add_backup(db.engine, folder, now_ms(), "before-restore")
            restore(backup, db.engine, now_ms())
    except (StorageError, DBAPIError) as error:
        raise InvalidError(f"Nothing was changed. {getattr(error, 'orig', error)}.") from error
    with writing():
        if address:
            store_address(address)
        note_room_changed()
        return accounts.host_called(host_name)
