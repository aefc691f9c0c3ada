"""Limits and headers that hold for every request, and logs that hold no secrets."""

import base64
import hashlib
import logging
import re

from flask import Flask, Response, abort, request

MAX_REQUEST_BYTES = 500_000

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
# Safari lays out its PDF viewer with inline styles. Without them it shows the PDF as a thin strip.
_POLICY_FOR_A_PDF = f"{HEADERS['Content-Security-Policy']}; style-src 'unsafe-inline'"
_SECRET_IN_A_PATH = re.compile(r"/(sheets?|join|enter|welcome|scan|print|printed|carried)/[^\s/]+")


def install(app: Flask) -> None:
    app.before_request(_refuse_nul)
    for logger in (app.logger, logging.getLogger("uvicorn.error")):
        logger.addFilter(_without_secrets)
    app.after_request(_add_headers)


def allow_inline(response: Response, *, style: str, scripts: list[str]) -> None:
    policy = HEADERS["Content-Security-Policy"]
    response.headers["Content-Security-Policy"] = policy_with_inline(policy, style=style, scripts=scripts)


def policy_with_inline(policy: str, *, style: str, scripts: list[str]) -> str:
    """Lets just this <style> and these <script>s through, by their digests."""
    script_sources = " ".join(_source_of(script) for script in scripts)
    return f"{policy}; style-src {_source_of(style)}; script-src 'self' {script_sources}"


def _source_of(text: str) -> str:
    digest = base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
    return f"'sha256-{digest}'"


def _add_headers(response: Response) -> Response:
    if response.mimetype == "application/pdf":
        response.headers["Content-Security-Policy"] = _POLICY_FOR_A_PDF
    for name, value in HEADERS.items():
        response.headers.setdefault(name, value)
    return response


def _refuse_nul() -> None:
    """Refuses a path with a NUL character in it, which PostgreSQL cannot even look for."""
    if "\x00" in request.path:
        abort(404)


def _without_secrets(record: logging.LogRecord) -> bool:
    """A logging filter that keeps every record, but blanks the secrets in its paths."""
    record.msg = _SECRET_IN_A_PATH.sub(r"/\1/…", record.getMessage())
    record.args = None
    return True
