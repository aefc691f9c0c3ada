"""A time of day that a host types, as a moment."""

from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from sheets.common.now import now_ms

_STILL_TODAY = timedelta(hours=3)


def moment_at(at: time, zone: str) -> int:
    """Today, or tomorrow if that was hours ago."""
    now = datetime.fromtimestamp(now_ms() / 1000, ZoneInfo(zone))
    moment = datetime.combine(now.date(), at, now.tzinfo)
    if moment < now - _STILL_TODAY:
        moment += timedelta(days=1)
    return int(moment.timestamp() * 1000)
