"""Limits on guessing codes and passwords.

Wrong tries are counted in the database, so that every process has the same count, and also in memory, so that the
limit holds while the database cannot be written.
"""

import hmac
import ipaddress
import threading
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass
from functools import wraps
from typing import Any

from cachetools import TLRUCache
from flask import Response, abort, after_this_request, current_app, request
from flask.typing import ResponseReturnValue
from sqlalchemy.exc import DBAPIError

from sheets.common.codes import digest_of
from sheets.common.now import MINUTE_MS, now_ms
from sheets.store.database import db
from sheets.store.queries.guesses import add_guess, guesses_under

View = Callable[..., ResponseReturnValue]

_SEAL_LENGTH = 12
_MOST_COUNTS_IN_MEMORY = 50_000


@dataclass(frozen=True)
class Limit:
    """So many wrong tries in so many minutes, from the first of them."""

    tries: int
    minutes: int
    counted_under: Callable[[], str | None]
    """Says what this request is guessing, and who guesses it. None if it is no guess."""


class GuessCounts:
    """One process's counts of wrong tries."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        # The tries, and when they expire.
        self._counts = TLRUCache[str, tuple[int, int], int](
            _MOST_COUNTS_IN_MEMORY, ttu=lambda _digest, count, _now: count[1], timer=now_ms
        )

    def tries(self, digest: str) -> int:
        with self._lock:
            own, _expires_at = self._counts.get(digest, (0, 0))
        return max(own, guesses_under(db.engine, digest, now_ms()))

    def add(self, digest: str, minutes: int) -> None:
        with self._lock:
            tries, expires_at = self._counts.get(digest, (0, now_ms() + minutes * MINUTE_MS))
            self._counts[digest] = (tries + 1, expires_at)
        with suppress(DBAPIError):
            add_guess(db.engine, digest, now_ms(), expires_at)


def limited(*limits: Limit, wrong_statuses: Collection[int]) -> Callable[[View], View]:
    """Refuses a view's requests while any of these limits is reached. An answer with such a status is a wrong try."""

    def decorate(view: View) -> View:
        @wraps(view)
        def limited_view(**ids: Any) -> ResponseReturnValue:
            counts: GuessCounts = current_app.extensions["guess_counts"]
            in_force = {
                digest_of(f"{limit.minutes} {guess}"): limit for limit in limits if (guess := limit.counted_under())
            }
            if any(counts.tries(digest) >= limit.tries for digest, limit in in_force.items()):
                abort(429)

            @after_this_request
            def count_if_wrong(response: Response) -> Response:
                if response.status_code in wrong_statuses:
                    for digest, limit in in_force.items():
                        counts.add(digest, limit.minutes)
                return response

            return view(**ids)

        return limited_view

    return decorate


def address_of_client() -> str:
    """Behind a trusted proxy, the server has put the client's address here. One IPv6 client has a whole network."""
    given = request.remote_addr or ""
    try:
        address = ipaddress.IPv6Address(given)
    except ValueError:
        return given
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


def sealed(code: str) -> str:
    """A code as a QR code carries it: too long to guess, so that no limit ever stops an honest scan."""
    seal = hmac.new(str(current_app.secret_key).encode(), code.encode(errors="replace"), "sha256").hexdigest()
    return f"{code}.{seal[:_SEAL_LENGTH]}"


def unsealed(text: object) -> object:
    """A code without its seal, if it has one. What is not text is left for the caller to refuse."""
    return text.partition(".")[0] if isinstance(text, str) else text


def is_sealed(text: object) -> bool:
    """Whether this is a code with the seal that this site gave it."""
    if not isinstance(text, str) or not text.isascii():
        return False
    code, _, _ = text.partition(".")
    return hmac.compare_digest(text, sealed(code))
