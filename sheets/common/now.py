"""The server's clock. Times are milliseconds since 1970."""

import sys
import time

MINUTE_MS = 60_000
DAY_MS = 24 * 60 * MINUTE_MS
LATEST_MS = 4_200_000_000_000
"""In the year 2103. No stored time is later."""


def now_ms() -> int:
    return time.time_ns() // 1_000_000


def uptime_ms() -> int:
    """A clock that nobody can set. Unlike time.monotonic on Linux and macOS, it runs while a laptop sleeps."""
    if sys.platform == "win32":
        seconds = time.monotonic()
    elif sys.platform == "linux":
        seconds = time.clock_gettime(time.CLOCK_BOOTTIME)
    else:
        seconds = time.clock_gettime(time.CLOCK_MONOTONIC)
    return round(seconds * 1000)


def booted_at() -> int:
    """When the computer started, by its clock. This moves only when that clock is set, and by just as much."""
    return round(time.time() * 1000) - uptime_ms()
