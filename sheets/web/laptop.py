"""What the desk knows of the computer that it runs on. Under another WSGI server that is nothing."""

import hmac
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from flask import current_app, request

from sheets.common.codes import new_secret
from sheets.common.now import MINUTE_MS, now_ms

_MINUTES_TO_CHOOSE_A_PASSWORD = 30


class Welcome:
    """The link that a double click opens. It works once, and lets that browser choose one host a new password."""

    def __init__(self, on_new_token: Callable[[str], object]) -> None:
        self._on_new_token = on_new_token
        self._permit: str | None = None
        self._used_at = 0
        self._renew_token()

    def _renew_token(self) -> None:
        self._token = new_secret()
        self._on_new_token(self._token)

    def use(self, token: str) -> str | None:
        """Gives a permit for the browser to keep, if the token is the link's. The link then changes."""
        if not hmac.compare_digest(token.encode(), self._token.encode()):
            return None
        self._renew_token()
        self._permit = new_secret()
        self._used_at = now_ms()
        return self._permit

    def honours(self, permit: str) -> bool:
        is_recent = abs(now_ms() - self._used_at) < _MINUTES_TO_CHOOSE_A_PASSWORD * MINUTE_MS
        return is_recent and self._permit is not None and hmac.compare_digest(permit, self._permit)

    def withdraw_permit(self) -> None:
        self._permit = None


@dataclass(kw_only=True)
class Laptop:
    addresses: Callable[[], list[str]] = list
    """Those that phones could be given just now, the likeliest first."""
    has_no_terminal: bool = False
    """It was started by a double click, so the desk may stop it, and advises no commands."""
    https_port: int | None = None
    """Where it serves the desk with its own certificate, unless a proxy does that."""
    welcome: Welcome | None = None
    first_invitation: str | None = None
    """Where the welcome link leads while there is no host."""
    may_fall_asleep: bool = False
    """Keeping it awake was tried, and failed."""
    stopping: threading.Event = field(default_factory=threading.Event)


def laptop() -> Laptop:
    found: Laptop = current_app.extensions["laptop"]
    return found


def is_asked_on_the_laptop() -> bool:
    """Whether the request came from this computer, by any of its addresses."""
    own = {urlsplit(address).hostname for address in laptop().addresses()}
    return request.remote_addr in {"127.0.0.1", "::1", *own}
