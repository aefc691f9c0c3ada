"""Limits and headers that hold for every request."""

import base64
import hashlib

from flask import Flask, Response
from flask_limiter import Limiter
from flask_limiter.util import get_remote_address

MAX_REQUEST_BYTES = 500_000

limiter = Limiter(get_remote_address, storage_uri="memory://")

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def install(app: Flask) -> None:
    limiter.init_app(app)
    app.after_request(_add_headers)


def allow_style(response: Response, css: str) -> None:
    """Lets this one <style> through the policy, by its digest."""
    digest = base64.b64encode(hashlib.sha256(css.encode()).digest()).decode()
    response.headers["Content-Security-Policy"] = f"{_HEADERS['Content-Security-Policy']}; style-src 'sha256-{digest}'"


def _add_headers(response: Response) -> Response:
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)
    return response
