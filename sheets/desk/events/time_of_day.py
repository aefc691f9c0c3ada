"""A time of day that a host types, as a moment."""

from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from sheets.common.now import now_ms

_STILL_MEANT = timedelta(hours=3)


def moment_at(at: time, zone: str) -> int:
    """The first time that the clock says so, counting from a few hours ago, which may be yesterday."""
    earliest = datetime.fromtimestamp(now_ms() / 1000, ZoneInfo(zone)) - _STILL_MEANT
    moment = datetime.combine(earliest.date(), at, earliest.tzinfo)
    if moment < earliest:
        moment += timedelta(days=1)
    return int(moment.timestamp() * 1000)
