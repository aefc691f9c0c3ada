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

_loading = threading.Lock()
_decided = LRUCache[object, tuple[str | None, Weekend]](32)


class Told(NamedTuple):
    titles: list[str | None]
    kept_out: KeptOut


def as_last_decided(event_id: int, link: str | None) -> Weekend:
    """`link` is the digest of the last decision that the caller has seen."""
    if current_draft():
        return weekend_of(event_id)
    with _loading:  # After a decision, one poll loads it and the rest wait for that.
        kept = _decided.get((db.engine, event_id))
        if kept is None or kept[0] != link:
            kept = _decided[db.engine, event_id] = last_link(), weekend_of(event_id)
    return kept[1]


def told_at(status: SheetStatus) -> Told:
    weekend = as_last_decided(status.event_id, status.last_link) if status.event_id else None
    game = weekend.games.get(status.code or "") if weekend else None
    return Told(game.titles, kept_out_of(weekend, game, game.names)) if weekend and game else Told([], {})


def kept_out_at(status: SheetStatus) -> KeptOut:
    return told_at(status).kept_out
