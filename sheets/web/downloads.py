"""Files as responses. Their names are ours, never users' text."""

from collections.abc import Iterator

from flask import Response, request

from sheets.admin.site import stored_paper_size
from sheets.printing.pdf import PAPER_SIZES
from sheets.rules.reading import read_choice

_MIMETYPES = {
    "csv": "text/csv",
    "json": "application/json",
    "zip": "application/zip",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


def paper_size() -> str:
    """The paper size that this request asks for, or else the one that a host chose, or else Letter."""
    asked = request.values.get("paper") or stored_paper_size() or "letter"
    return read_choice(asked.lower(), "The paper size", list(PAPER_SIZES))


def pdf_response(pdf: bytes, name: str) -> Response:
    return Response(pdf, mimetype="application/pdf", headers={"Content-Disposition": f'inline; filename="{name}.pdf"'})


def attachment(content: bytes | Iterator[bytes], name: str) -> Response:
    """A file for the browser to save under this name."""
    _, _, extension = name.rpartition(".")
    mimetype = _MIMETYPES.get(extension, "application/octet-stream")
    return Response(content, mimetype=mimetype, headers={"Content-Disposition": f'attachment; filename="{name}"'})
