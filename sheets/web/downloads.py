"""Files as responses. Their names are ours, never users' text."""

from flask import Response, request

from sheets.printing.pdf import PAPER_SIZES
from sheets.rules.reading import read_choice

_MIMETYPES = {
    "csv": "text/csv",
    "json": "application/json",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


def paper_size() -> str:
    return read_choice((request.values.get("paper") or "letter").lower(), "The paper size", list(PAPER_SIZES))


def pdf_response(pdf: bytes, name: str) -> Response:
    return Response(pdf, mimetype="application/pdf", headers={"Content-Disposition": f'inline; filename="{name}.pdf"'})


def attachment(content: bytes, name: str) -> Response:
    mimetype = _MIMETYPES.get(name.rpartition(".")[2], "application/octet-stream")
    return Response(content, mimetype=mimetype, headers={"Content-Disposition": f'attachment; filename="{name}"'})
