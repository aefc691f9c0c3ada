"""What many actions need."""

import time
import unicodedata

MINUTE_MS = 60_000


class RefusedError(Exception):
    """`reason` is a word for programs (docs/phone-api.md); the message is for a person."""

    def __init__(self, reason: str, message: str) -> None:
        super().__init__(message)
        self.reason = reason


def now_ms() -> int:
    return time.time_ns() // 1_000_000


def folded(name: str) -> str:
    """A name as it is compared: without regard to case, spacing, or how its accents are encoded."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())
