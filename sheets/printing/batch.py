"""Making a large PDF in the background, while its host watches the progress."""

import logging
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from sheets.actions.access import new_secret
from sheets.printing.pdf import Printout, sheets_pdf

_JOBS_KEPT = 8

# One at a time, so that a core is always left for the tables.
_press = ThreadPoolExecutor(1, "printing")
_jobs: dict[str, "PrintJob"] = {}
_jobs_lock = threading.Lock()


@dataclass
class PrintJob:
    total: int
    laid_out: int = 0
    pdf: bytes | None = None
    failure: str | None = None


def start_job(items: Sequence[int], lay_out: Callable[[int], Printout], size: str) -> str:
    job_id, job = new_secret(), PrintJob(len(items))
    with _jobs_lock:
        _jobs[job_id] = job
        for old in list(_jobs)[:-_JOBS_KEPT]:
            del _jobs[old]

    def printouts() -> Iterator[Printout]:
        for item in items:
            yield lay_out(item)
            job.laid_out += 1

    def run() -> None:
        try:
            job.pdf = sheets_pdf(printouts(), size)
        except Exception as error:
            logging.getLogger(__name__).exception("Printing failed")
            job.failure = str(error)

    _press.submit(run)
    return job_id


def find_job(job_id: str) -> PrintJob | None:
    return _jobs.get(job_id)
