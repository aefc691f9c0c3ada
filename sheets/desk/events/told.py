"""What a table is told of the weekend: its teams' names, and who may not take a seat back.

Phones ask all the time, and only a decision changes either. So they get the weekend as of the last decision.
"""

import threading
from typing import NamedTuple

from cachetools import LRUCache

from sheets.desk.events.draft import current_draft
from sheets.desk.events.weekends import weekend_of
from sheets.store.database import db
from sheets.store.queries.decisions import last_link
from sheets.store.sheet_status import SheetStatus
from sheets.weekend.replay import Weekend
from sheets.weekend.seating import KeptOut, kept_out_of


class Told(NamedTuple):
    titles: list[str | None]
    kept_out: KeptOut


class _Decided(NamedTuple):
    link: str | None
    weekend: Weekend
    told: dict[str, Told]
    """By the code of each game that has asked."""


_loading = threading.Lock()
_decided = LRUCache[object, _Decided](32)


def told_to(event_id: int, code: str, link: str | None) -> Told:
    """`link` is the digest of the last decision that the caller has seen."""
    _link, weekend, told = _as_of(event_id, link)
    if code not in told:
        game = weekend.games.get(code)
        told[code] = Told(game.titles, kept_out_of(weekend, game, game.names)) if game else Told([], {})
    return told[code]


def _as_of(event_id: int, link: str | None) -> _Decided:
    if current_draft():
        return _Decided(None, weekend_of(event_id), {})  # It may yet be rolled back, so it is not kept.
    key = db.engine, event_id
    with _loading:  # After a decision, one poll loads it and the rest wait for that.
        if key not in _decided or _decided[key].link != link:
            _decided[key] = _Decided(last_link(), weekend_of(event_id), {})
        return _decided[key]


def told_at(status: SheetStatus) -> Told:
    return told_to(status.event_id, status.code, status.last_link) if status.event_id and status.code else Told([], {})


def kept_out_at(status: SheetStatus) -> KeptOut:
    return told_at(status).kept_out
