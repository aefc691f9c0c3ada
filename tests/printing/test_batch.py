"""Long PDFs: their parts, the child processes that set them, and the folders that keep them."""

import io
import os
import subprocess
import sys
import time

import psutil
import pytest
from pypdf import PdfReader

from sheets.common.errors import RefusedError
from sheets.printing import batch, parts
from sheets.printing.child_process import run_in_child
from sheets.printing.pdf import BlankSheet, blank_sheets_pdf
from sheets.printing.typesetting import Document
from tests.support.pdf import pages_of
from tests.support.server import ROOT

NO_FONT_HAS = "\U0010fffd"

# Starts a job that leaves a part behind and then waits in a child process, whose id it prints.
STUCK_JOB = """
import pathlib, sys, time
from sheets.printing import batch
from sheets.printing.child_process import run_in_child

def wait_for_ever(target, report):
    target.with_name("part-0.pdf").write_bytes(b"%PDF")
    report(50)
    run_in_child(exec, f"import os, time; open({sys.argv[2]!r}, 'w').write(str(os.getpid())); time.sleep(600)")

print(batch.start_making(pathlib.Path(sys.argv[1]), "sheets.pdf", 100, wait_for_ever), flush=True)
time.sleep(600)
"""


def blank(event):
    return BlankSheet(event=event, rules="To 500", hands=2, team_bids=False)


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def ended(folder, job_id):
    deadline = time.monotonic() + 60
    while not ((job := batch.find_job(folder, job_id)).file or job.failure):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return job


@pytest.mark.parametrize(
    ("count", "lengths"), [(1, [1]), (40, [40]), (41, [20, 21]), (80, [40, 40]), (101, [33, 34, 34])]
)
def test_parts_are_of_nearly_equal_length(count, lengths):
    split = parts.split(range(count))
    assert [len(part) for part in split] == lengths
    assert [item for part in split for item in part] == list(range(count))


def test_a_long_pdf_has_every_page_in_order_and_is_still_for_archives():
    pdf = blank_sheets_pdf([blank(f"Table {number}.") for number in range(51)], "a4")
    pages = pages_of(pdf)
    assert len(pages) == 51
    assert all(f"Table {number}." in page for number, page in enumerate(pages))
    joined = PdfReader(io.BytesIO(pdf))
    assert (joined.xmp_metadata.pdfaid_part, joined.xmp_metadata.pdfaid_conformance) == ("2", "B")
    assert b"NPages>51<" in joined.xmp_metadata.stream.get_data()
    assert "/OutputIntents" in joined.root_object
    assert "/StructTreeRoot" not in joined.root_object
    assert "/ID" in joined.trailer
    assert pdf.startswith(b"%PDF-1.7")


def test_one_part_that_is_not_for_archives_spoils_the_whole(tmp_path):
    paths = [tmp_path / "first.pdf", tmp_path / "second.pdf"]
    for path, event in zip(paths, ("Plain", NO_FONT_HAS), strict=True):
        path.write_bytes(blank_sheets_pdf([blank(event)], "a4"))
    parts.join(paths, tmp_path / "whole.pdf")
    joined = PdfReader(tmp_path / "whole.pdf")
    assert len(joined.pages) == 2
    assert not joined.xmp_metadata.pdfaid_part


def test_a_child_that_dies_is_put_into_words():
    with pytest.raises(RefusedError, match="may be short of memory"):
        run_in_child(os._exit, 1)


@pytest.mark.prints_elsewhere
def test_a_job_that_typst_refuses_says_why_and_keeps_no_pdf(tmp_path):
    job_id = batch.start_job(tmp_path, [1], lambda _: Document(template="sheets.typ", data="not JSON", paper="a4"))
    assert "JSON" in ended(tmp_path, job_id).failure
    assert not list(tmp_path.rglob("*.pdf"))


@pytest.mark.prints_elsewhere
def test_a_job_whose_server_is_killed_says_so_and_leaves_nothing(tmp_path, tmp_path_factory):
    note = tmp_path_factory.mktemp("child") / "pid"
    note.touch()
    with subprocess.Popen(
        [sys.executable, "-c", STUCK_JOB, tmp_path, note], cwd=ROOT, stdout=subprocess.PIPE
    ) as server:
        try:
            job_id = server.stdout.readline().decode().strip()
            wait_until(note.read_text)
            child = psutil.Process(int(note.read_text()))
            assert child.nice() != psutil.Process(server.pid).nice()
            batch.tidy_jobs(tmp_path)
            assert batch.find_job(tmp_path, job_id) == batch.Job(id=job_id, total=100, done=50, file=None, failure=None)
        finally:
            server.kill()
        wait_until(lambda: has_ended(child))
    batch.tidy_jobs(tmp_path)
    assert not list(tmp_path.rglob("*.pdf"))
    assert batch.find_job(tmp_path, job_id).failure == "The app stopped while it was being made."


@pytest.mark.parametrize("job_id", ["unknown", "..", ".", "*"])
def test_only_a_job_is_found(tmp_path, job_id):
    with pytest.raises(RefusedError, match="no longer kept"):
        batch.find_job(tmp_path, job_id)
