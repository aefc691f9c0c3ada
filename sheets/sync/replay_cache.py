"""Sheets kept replayed in memory, so that a new entry costs one step and not the whole game.

A cursor is a digest of the whole log, so what is kept under one can never be stale, whatever another process wrote.

Games in play have a large shelf, and all other sheets share a small one. Only a phone's writing can push a busy game
off the large shelf. So old sheets can be read in bulk, and a page of more games than fit replays only those left over.
"""

import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field

from cachetools import LRUCache, TTLCache
from sqlalchemy import Connection

from sheets.common.now import MINUTE_MS, now_ms
from sheets.ledger.replay import take
from sheets.ledger.sheet import Sheet
from sheets.ledger.signing import is_signed
from sheets.store.log import read_log
from sheets.sync.writers import Writers

# A game of eight hands weighs about 100,000 bytes. The small shelf has room for the largest legal sheet.
BYTES_IN_PLAY = 100_000_000
OTHER_BYTES = 25_000_000
_BYTES_AN_ENTRY = 1000
_BYTES_A_SECOND = 20_000_000
_IDLE_MS = 10 * MINUTE_MS


@dataclass(frozen=True, kw_only=True)
class Replayed:
    sheet: Sheet | None = None
    cursor: str = ""
    entry_ids: frozenset[object] = frozenset()
    size: int = 0
    """Of the whole log, in bytes."""
    seconds: float = 0
    """The processor's time that it took to replay."""
    writers: Writers = field(default_factory=Writers)


def weight_of(latest: Replayed) -> int:
    """Estimates its bytes in memory. Whatever took time to work out is kept, for Undo to go back to."""
    return _BYTES_AN_ENTRY * len(latest.entry_ids) + 5 * latest.size + round(_BYTES_A_SECOND * latest.seconds)


class ReplayCache:
    def __init__(self, bytes_in_play: int = BYTES_IN_PLAY, other_bytes: int = OTHER_BYTES) -> None:
        self._in_play = TTLCache[str, Replayed, int](bytes_in_play, _IDLE_MS, timer=now_ms, getsizeof=weight_of)
        self._others = LRUCache[str, Replayed](other_bytes, getsizeof=weight_of)
        self._lock = threading.Lock()

    def get(self, sheet_id: str) -> Replayed | None:
        with self._lock:
            if in_play := self._in_play.get(sheet_id):
                self._in_play[sheet_id] = in_play  # It is not idle.
            return in_play or self._others.get(sheet_id)

    def put(self, sheet_id: str, latest: Replayed, *, written: bool) -> None:
        """Keeps a sheet, unless it is larger than its shelf. `written` is whether a phone has just written on it."""
        with self._lock, suppress(ValueError):
            self._in_play.pop(sheet_id, None)
            self._others.pop(sheet_id, None)
            has_room = self._in_play.currsize + weight_of(latest) <= self._in_play.maxsize
            is_in_play = latest.sheet is not None and not _is_done_with(latest.sheet)
            shelf = self._in_play if is_in_play and (written or has_room) else self._others
            shelf[sheet_id] = latest


def _is_done_with(sheet: Sheet) -> bool:
    return bool(sheet.hosted.accepted) if sheet.hosted else is_signed(sheet)


_cache = ReplayCache()


def replayed(connection: Connection, sheet_id: str, cursor: str) -> Replayed:
    """The sheet as it stands at `cursor`, the end of its log, or later."""
    known = _cache.get(sheet_id) or Replayed()
    if known.cursor == cursor:
        return known
    tail = read_log(connection, sheet_id, known.cursor)
    if not tail.start:
        known = Replayed()
    sheet = known.sheet
    writers = known.writers
    began = time.thread_time()
    for entry, key in zip(tail.entries, tail.key_digests, strict=True):
        before = sheet
        sheet, held = take(before, entry)
        writers = writers.after(before, entry, key, bool(held))
    latest = Replayed(
        sheet=sheet,
        cursor=tail.cursor,
        entry_ids=known.entry_ids.union(entry["id"] for entry in tail.entries),
        size=known.size + tail.size,
        seconds=known.seconds + time.thread_time() - began,
        writers=writers,
    )
    _cache.put(sheet_id, latest, written=False)
    return latest


def keep(sheet_id: str, latest: Replayed) -> None:
    """For a sheet that a phone has just written on."""
    _cache.put(sheet_id, latest, written=True)
