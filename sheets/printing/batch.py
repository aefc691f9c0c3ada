"""Making a long PDF in the background.

A job is a folder, so any process that shares the data folder can show its progress and serve its PDF. The thread that
runs a job holds a lock on a file, which the system frees if the process dies. That is how a dead job is known.
"""

import json
import logging
import os
import shutil
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from sheets.common.codes import new_secret
from sheets.common.errors import RefusedError
from sheets.common.now import MINUTE_MS, now_ms
from sheets.printing import parts
from sheets.printing.typesetting import Document

KEPT_MS = 30 * MINUTE_MS
_PLAN_FILE = "job.json"
_ENDING_FILE = "ending.json"
_DONE_MARK = ".done"
_DIED = "The app stopped while it was being made."

DocumentMaker = Callable[[Sequence[int]], Document]
"""Takes the ids of some games."""
Report = Callable[[int], None]
"""Takes the number of sheets that are done."""
Maker = Callable[[Path, Report], None]


@dataclass(frozen=True, kw_only=True)
class Job:
    """A job as it stands. It has ended once it has a file or a failure."""

    id: str
    total: int
    """The number of sheets."""
    done: int
    file: Path | None
    failure: str | None


@dataclass(frozen=True, kw_only=True)
class _Ending:
    at: int
    failure: str | None

    @property
    def expired(self) -> bool:
        return abs(now_ms() - self.at) > KEPT_MS  # The clock may have been set back.


def start_job(jobs_folder: Path, game_ids: Sequence[int], document_of: DocumentMaker) -> str:
    """Begins one PDF of these games, and returns the job's id."""

    def make(target: Path, report: Report) -> None:
        parts.set_in_parts(game_ids, document_of, target, report)

    return start_making(jobs_folder, "sheets.pdf", len(game_ids), make)


def start_making(jobs_folder: Path, name: str, sheets: int, make: Maker) -> str:
    """Begins a file of this name, which has so many sheets in it, and returns the job's id."""
    folder = jobs_folder / new_secret()
    lock = _lock_of(folder)
    try:
        jobs_folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire()  # Before there is a folder, which would look like a dead job's.
        folder.mkdir()
        _write_json(folder / _PLAN_FILE, {"sheets": sheets, "name": name})
    except OSError as error:
        lock.release()
        raise RefusedError("unavailable", f"The file cannot be kept in {jobs_folder}: {error.strerror}.") from error
    threading.Thread(target=_run, args=(folder / name, lock, make), name="printing", daemon=True).start()
    return folder.name


def _run(target: Path, lock: FileLock, make: Maker) -> None:
    folder = target.parent
    try:
        make(target, lambda done: (folder / f"{done}{_DONE_MARK}").touch())
    except Exception as error:
        logging.getLogger(__name__).exception("Printing failed")
        _end(folder, failure=str(getattr(error, "orig", error)))
    else:
        _end(folder, failure=None)
    finally:
        lock.release()


def _end(folder: Path, failure: str | None) -> None:
    for path in [*parts.part_files(folder), *folder.glob(f"*{_DONE_MARK}"), *(_made_in(folder) if failure else [])]:
        path.unlink(missing_ok=True)
    _write_json(folder / _ENDING_FILE, {"at": now_ms(), "failure": failure})


def _made_in(folder: Path) -> list[Path]:
    return [path for path in folder.iterdir() if path.suffix != ".json"]


def find_job(jobs_folder: Path, job_id: str) -> Job:
    # The id comes from an address, so it is compared with the folders' names and never made into a path.
    for folder in _folders_in(jobs_folder):
        if folder.name == job_id:
            with suppress(FileNotFoundError):  # It is being removed.
                ending = _ending_of(folder)
                if not (ending and ending.expired):
                    return _job_in(folder, ending)
    raise RefusedError("unknown", "That file is no longer kept. Make it again.")


def _job_in(folder: Path, ending: _Ending | None) -> Job:
    plan = json.loads((folder / _PLAN_FILE).read_text())
    succeeded = ending is not None and ending.failure is None
    return Job(
        id=folder.name,
        total=plan["sheets"],
        done=max((int(mark.stem) for mark in folder.glob(f"*{_DONE_MARK}")), default=0),
        file=folder / plan["name"] if succeeded else None,
        failure=ending.failure if ending else None,
    )


def tidy_jobs(jobs_folder: Path) -> None:
    """Removes what dead jobs have left, and jobs that have had their time."""
    for folder in _folders_in(jobs_folder):
        # Another process may be removing it too, or Windows may have the PDF open. The next turn tries again.
        with suppress(FileNotFoundError, PermissionError):
            ending = _ending_of(folder)
            if ending and ending.expired:
                for path in _made_in(folder):
                    path.unlink()
                Path(_lock_of(folder).lock_file).unlink(missing_ok=True)
                shutil.rmtree(folder)


def _ending_of(folder: Path) -> _Ending | None:
    """None while the job runs. A job that nobody is running is ended here."""
    path = folder / _ENDING_FILE
    if not path.exists():
        try:
            with _lock_of(folder):
                if not path.exists():
                    _end(folder, failure=_DIED)
        except Timeout:
            return None
    return _Ending(**json.loads(path.read_text()))


def _folders_in(jobs_folder: Path) -> list[Path]:
    return [path for path in jobs_folder.glob("*") if path.is_dir()]


def _lock_of(folder: Path) -> FileLock:
    """It never waits, and one thread may take it for another to release."""
    return FileLock(folder.with_name(f"{folder.name}.lock"), blocking=False, thread_local=False)


def _write_json(path: Path, values: dict[str, object]) -> None:
    """A reader finds the whole file or none, even after a power cut."""
    unfinished = path.with_suffix(".unfinished")
    with unfinished.open("w") as file:
        json.dump(values, file)
        file.flush()
        os.fsync(file.fileno())
    unfinished.replace(path)
