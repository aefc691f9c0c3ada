"""A long PDF, set a part at a time and then joined, because Typst needs about 2 MB of memory for each page."""

import re
from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise
from math import ceil
from pathlib import Path
from typing import TypeVar

from sheets.printing.child_process import run_in_child
from sheets.printing.typesetting import Document, require_typst, typeset

Item = TypeVar("Item")

MOST_IN_A_PART = 40
_PART_FILES = "part-*.pdf"
_PAGE_COUNT = re.compile(rb"(?<=NPages>)\d+")  # In a PDF's metadata.


def split(items: Sequence[Item]) -> list[Sequence[Item]]:
    """Into parts of nearly equal length, so that none is left with one sheet, which would number its own pages."""
    count = ceil(len(items) / MOST_IN_A_PART)
    edges = [len(items) * number // count for number in range(count + 1)]
    return [items[start:end] for start, end in pairwise(edges)]


def set_in_parts(
    items: Sequence[Item],
    document_of: Callable[[Sequence[Item]], Document],
    target: Path,
    report: Callable[[int], None] = lambda _done: None,
) -> None:
    """Writes one PDF of all the items. Its parts are left beside it, so give it a folder of its own."""
    require_typst()
    parts = split(items)
    paths = [target.with_name(f"part-{number}.pdf") for number in range(len(parts))]
    if len(parts) == 1:
        target.write_bytes(run_in_child(typeset, document_of(items)))
        return
    for part, path, done in zip(parts, paths, accumulate(map(len, parts)), strict=True):
        path.write_bytes(run_in_child(_typeset_untagged, document_of(part)))
        report(done)
    run_in_child(join, paths, target)


def part_files(folder: Path) -> list[Path]:
    """The parts that are set so far, in no order."""
    return list(folder.glob(_PART_FILES))


def _typeset_untagged(document: Document) -> bytes:
    return typeset(document, tagged=False)


def join(paths: Sequence[Path], target: Path) -> None:
    """The whole has the first part's title and colour profile. It claims to be PDF/A only if every part does."""
    from pypdf import PdfReader, PdfWriter  # Only the child process needs it.

    whole = PdfWriter(clone_from=paths[0])
    metadata = whole.xmp_metadata
    assert metadata, "Typst always writes it"
    for path in paths[1:]:
        part = PdfReader(path)
        whole.append(part, import_outline=False)
        if not (part.xmp_metadata and part.xmp_metadata.pdfaid_part):
            metadata.pdfaid_part = None
            metadata.pdfaid_conformance = None
    whole.xmp_metadata = _PAGE_COUNT.sub(b"%d" % len(whole.pages), metadata.stream.get_data())
    whole.write(target)
