"""A folder of automatic backups, thinned out as they age.

Each name begins with a number, one higher than any in the folder. That orders them, since the clock may be wrong.
"""

import re
import shutil
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import groupby
from pathlib import Path

from sqlalchemy import Engine

from sheets.common.now import LATEST_MS
from sheets.store.backup import require_whole_copy, time_of_backup, whole_file, write_backup
from sheets.store.migrate import StorageError

ENDING = ".spades-backup"
# For the latest so many spans of ten minutes, hours and days that have a backup, the last of each is kept.
# A period is known by the start of a time stamp, so its key here is the length of that start.
_KEPT_BY_PERIOD = {len("2026-01-31-235"): 6, len("2026-01-31-23"): 12, len("2026-01-31"): 7}
_LATEST_KEPT = 8
# The first release's names have no number.
_AUTOMATIC = re.compile(r"((?P<number>\d{6,})-)?(?P<stamp>\d{4}-\d\d-\d\d-\d{6})Z" + re.escape(ENDING))


@dataclass(frozen=True, kw_only=True, order=True)
class _Automatic:
    number: int
    stamp: str
    path: Path


@dataclass(frozen=True, kw_only=True)
class ListedBackup:
    path: Path
    at: int
    occasion: str
    """Like "before restore". Empty for an automatic one."""


def listed_backups(folders: Iterable[Path]) -> list[ListedBackup]:
    """The latest first, going by their names alone."""
    listed = []
    for path in (path for folder in folders for path in folder.glob(f"*{ENDING}")):
        with suppress(ValueError):  # Someone has renamed it.
            made = datetime.strptime(_stamp_of(path), "%Y-%m-%d-%H%M%SZ").replace(tzinfo=UTC)
            occasion = " ".join(re.findall("[a-z]+", path.stem))
            if 0 <= (at := 1000 * int(made.timestamp())) <= LATEST_MS:
                listed.append(ListedBackup(path=path, at=at, occasion=occasion))
    return sorted(listed, key=lambda backup: (backup.at, backup.path.name), reverse=True)


def backup_name(now: int, prefix: str = "") -> str:
    stamp = f"{datetime.fromtimestamp(now / 1000, UTC):%Y-%m-%d-%H%M%S}Z"
    return f"{prefix}-{stamp}{ENDING}" if prefix else stamp + ENDING


def add_backup(engine: Engine, folder: Path, now: int, occasion: str = "") -> Path:
    """Writes a backup into the folder, and returns its path. One made for an `occasion` is never thinned out."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise StorageError(f"Cannot write backups to {folder}: {error.strerror}") from error
    path = _occasion_path(folder, now, occasion) if occasion else _next_path(folder, now)
    write_backup(engine, path, now)
    thin_out(folder)
    return path


def add_to_second_folder(engine: Engine, folder: Path, now: int, original: Path | None) -> None:
    """Copies the `original`, or writes a new backup if none could be made.

    The folder is never made here: if it is missing, its drive was pulled out.
    """
    path = _next_path(folder, now)
    if original is None:
        write_backup(engine, path, now)
    else:
        _copy(original, path)
    thin_out(folder)


def _copy(original: Path, path: Path) -> None:
    try:
        with whole_file(path) as part:
            shutil.copyfile(original, part)
            require_whole_copy(part)
    except OSError as error:
        raise StorageError(f"Cannot copy the backup to {path.parent}: {error.strerror}") from error


def _next_path(folder: Path, now: int) -> Path:
    highest = max((backup.number for backup in _automatic_backups(folder)), default=0)
    return folder / backup_name(now, f"{highest + 1:06}")


def _occasion_path(folder: Path, now: int, occasion: str) -> Path:
    """A name that no earlier one has, though the clock may have shown this second before."""
    path = folder / backup_name(now, occasion)
    repeat = 1
    while path.exists():
        repeat += 1
        path = folder / backup_name(now, f"{occasion}-{repeat}")
    return path


def _automatic_backups(folder: Path) -> list[_Automatic]:
    """In the order in which they were made."""
    backups = []
    for path in folder.glob(f"*{ENDING}"):
        if name := _AUTOMATIC.fullmatch(path.name):
            backups.append(_Automatic(number=int(name["number"] or 0), stamp=name["stamp"], path=path))
    return sorted(backups)


def thin_out(folder: Path) -> None:
    """Deletes the automatic backups that are no longer worth keeping."""
    backups = _automatic_backups(folder)
    kept = set(backups[-_LATEST_KEPT:])
    for length, count in _KEPT_BY_PERIOD.items():
        kept.update(_last_of_each_period(backups, length)[-count:])
    for backup in set(backups) - kept:
        with suppress(OSError):  # Windows keeps a file that is open. It goes next time.
            backup.path.unlink()


def _last_of_each_period(backups: list[_Automatic], length: int) -> list[_Automatic]:
    """Only neighbours share a period, so a change of the clock just begins a new one."""
    return [list(period)[-1] for _, period in groupby(backups, lambda backup: backup.stamp[:length])]


def newest_good_backup(folders: Iterable[Path]) -> Path | None:
    """Of each folder's last backup that can be restored, the latest."""
    found = [backup for folder in folders if (backup := _last_good_backup(folder))]
    return max(found, key=time_of_backup, default=None)


def _last_good_backup(folder: Path) -> Path | None:
    automatic = [backup.path for backup in reversed(_automatic_backups(folder))]
    others = sorted(set(folder.glob(f"*{ENDING}")) - set(automatic), key=_stamp_of, reverse=True)
    for path in automatic + others:
        with suppress(StorageError):
            time_of_backup(path)  # Raises unless it is whole.
            return path
    return None


def _stamp_of(path: Path) -> str:
    return path.stem[-len("2026-01-31-235959Z") :]
