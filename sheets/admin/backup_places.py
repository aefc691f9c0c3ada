"""Where backups go: the data folder, and a second place that outlasts the laptop."""

import os
import tempfile
from dataclasses import dataclass
from pathlib import Path

import psutil

from sheets.rules.reading import InvalidError

_OUR_FOLDER = "Spades Sheets backups"
_WHERE_DRIVES_APPEAR = ("/media/", "/run/media/", "/mnt/", "/Volumes/")
# Under the user's home folder.
_SYNCED_FOLDERS = (
    "Dropbox*",
    "OneDrive*",
    "Google Drive",
    "My Drive",
    "iCloudDrive",
    "Nextcloud",
    "Library/CloudStorage/*",
    "Library/Mobile Documents/com~apple~CloudDocs",
)


@dataclass(frozen=True)
class Place:
    name: str
    path: Path


class BackupPlaces:
    def __init__(self, data: Path, given: Path | None) -> None:
        self.first = data / "backups"
        self.given = given
        """By an option, which outranks what is chosen at the desk."""
        # Not in the database: it is needed most when that is gone, and is no use to another computer.
        self._choice = data / "second-place.txt"

    @property
    def second(self) -> Path | None:
        if self.given or not self._choice.is_file():
            return self.given
        return Path(os.fsdecode(self._choice.read_bytes()))

    @property
    def folders(self) -> list[Path]:
        return [folder for folder in (self.first, self.second) if folder]

    def on_offer(self) -> list[Place]:
        """Lists the other drives and the synced folders that this computer has just now."""
        own_disk = next(folder for folder in self.first.parents if folder.is_dir()).stat().st_dev
        drives = [drive for drive in _drives() if drive.path.stat().st_dev != own_disk]
        return drives + _synced_folders()

    def choose(self, path: str) -> Place:
        place = next((place for place in self.on_offer() if str(place.path) == path), None)
        if place is None:
            raise InvalidError("That place is no longer there. Plug it in again, or choose another.")
        folder = place.path / _OUR_FOLDER
        try:
            folder.mkdir(mode=0o700, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
            self._choice.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._choice.write_bytes(os.fsencode(folder))
        except OSError as error:
            raise InvalidError(f"Backups cannot be written to {place.name}: {error.strerror}.") from error
        return place


def _drives() -> list[Place]:
    mounts = [Path(part.mountpoint) for part in psutil.disk_partitions() if "ro" not in part.opts.split(",")]
    usual = [path for path in mounts if path.drive or str(path).startswith(_WHERE_DRIVES_APPEAR)]
    return [Place(f"the drive {path.name or path.drive}", path) for path in usual if os.access(path, os.W_OK)]


def _synced_folders() -> list[Place]:
    found = {path.resolve() for pattern in _SYNCED_FOLDERS for path in Path.home().glob(pattern) if path.is_dir()}
    return [Place(path.name.replace("com~apple~CloudDocs", "iCloud Drive"), path) for path in sorted(found)]
