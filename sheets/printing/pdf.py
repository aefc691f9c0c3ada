"""PDFs, set by Typst."""

import json
from dataclasses import asdict
from functools import cache
from typing import TYPE_CHECKING

from sheets.actions.common import RefusedError
from sheets.printing.fingerprint import grouped
from sheets.printing.paper import Paper
from sheets.printing.qr import qr_svg
from sheets.resources import TEMPLATES

if TYPE_CHECKING:
    import typst

PAPER_SIZES = {"letter": "us-letter", "a4": "a4"}


def sheet_pdf(paper: Paper, link: str, size: str) -> bytes:
    return _compile("sheet.typ", {**asdict(paper), "fingerprint": grouped(paper.fingerprint), "qr": qr_svg(link)}, size)


def _compile(document: str, data: object, size: str) -> bytes:
    try:
        import typst
    except ImportError:
        raise RefusedError(
            "unavailable", "This computer cannot make PDFs. Print the sheet's page from the browser instead."
        ) from None
    # Users' text goes in as data, never as source.
    inputs = {"data": json.dumps(data), "paper": PAPER_SIZES[size]}
    compiler = typst.Compiler(TEMPLATES / "print" / document, font_paths=_fonts())
    try:
        # PDF/A suits an archive, and refuses a letter that no font has, where plain PDF shows a box in silence.
        pdf = compiler.compile(sys_inputs=inputs, pdf_standards="a-2b")
    except typst.TypstError as error:
        pdf = compiler.compile(sys_inputs={**inputs, **({"boxes": "yes"} if "displayed" in error.message else {})})
    assert isinstance(pdf, bytes)
    return pdf


@cache
def _fonts() -> "typst.Fonts":
    """Scanning the system's fonts is slow, so it is done once."""
    import typst

    return typst.Fonts()
