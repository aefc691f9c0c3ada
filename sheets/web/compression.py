"""Answers go out gzipped. Nothing else is offered, since over plain HTTP no browser takes anything better."""

import gzip
from functools import lru_cache

from flask import Response, request

_TEXT_TYPES = ("text/", "application/json")
_LEAST_BYTES = 500
_QUICK_LEVEL = 5


def compress(response: Response) -> Response:
    """For after every request."""
    is_text = (response.mimetype or "").startswith(_TEXT_TYPES) and not response.direct_passthrough
    if not is_text or (response.content_length or 0) < _LEAST_BYTES:
        return response
    response.vary.add("Accept-Encoding")
    if request.accept_encodings["gzip"]:
        is_kept_by_browsers = response.cache_control.max_age
        body = response.get_data()
        response.set_data(_gzipped_hard(body) if is_kept_by_browsers else gzip.compress(body, _QUICK_LEVEL))
        response.content_encoding = "gzip"
    return response


@lru_cache(maxsize=8)
def _gzipped_hard(content: bytes) -> bytes:
    """For the app's page and its files, which are the same for everyone."""
    return gzip.compress(content)
