"""What every action needs: the time, and a way to say no."""

import time


class RefusedError(Exception):
    """`reason` is a word for programs (docs/phone-api.md); the message is for a person."""

    def __init__(self, reason: str, message: str) -> None:
        super().__init__(message)
        self.reason = reason


def now_ms() -> int:
    return time.time_ns() // 1_000_000
