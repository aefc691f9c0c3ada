"""Files as responses. Their names are ours, never users' text."""

from flask import Response, request

from sheets.printing.pdf import PAPER_SIZES
from sheets.rules.reading import read_choice


def paper_size() -> str:
    return read_choice((request.values.get("paper") or "letter").lower(), "The paper size", list(PAPER_SIZES))


def pdf_response(pdf: bytes, name: str) -> Response:
    return Response(pdf, mimetype="application/pdf", headers={"Content-Disposition": f'inline; filename="{name}.pdf"'})
