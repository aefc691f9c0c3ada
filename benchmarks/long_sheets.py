"""How long the largest sheets take to replay, and the memory that they keep: `python -m benchmarks.long_sheets`."""

import itertools
import tempfile
import time
import tracemalloc
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from sheets.common.codes import new_code, new_secret
from sheets.rules.settings import read_rules, write_rules
from sheets.store.database import db
from sheets.store.log import last_cursors
from sheets.sync import replay_cache
from sheets.web import create_app
from sheets.web.data import close_data

Deed = dict[str, Any]
_ENDLESS = {"hands": None, "target": None, "floor": None, "lead": None}
_HANDS = 199


def _correction(number: int, turn: int) -> Deed:
    bids = dict.fromkeys("NESW", 1 + turn % 5)
    return {"kind": "correct", "hand": number, "to": {"bids": bids, "tricks": {"NS": turn % 13, "EW": 13 - turn % 13}}}


def _corrections() -> Iterator[Deed]:
    return (_correction(1 + turn % _HANDS, turn) for turn in range(1900))


def _corrections_between_bids() -> Iterator[Deed]:
    """Each forces the whole game to be scored again."""
    for turn in range(1000):
        yield _correction(1, turn)
        yield {"kind": "bid", "hand": _HANDS + 1, "seat": "N", "bid": 3}


def _differences() -> Iterator[Deed]:
    for turn in range(1000):
        yield {**_correction(1 + turn % _HANDS, turn), "pen": f"another-pen-{turn}"}
        yield _correction(1, turn)


def _played() -> Iterator[Deed]:
    for number in range(1, _HANDS + 1):
        yield from ({"kind": "bid", "hand": number, "seat": seat, "bid": 3} for seat in "NESW")
        yield {"kind": "tricks", "hand": number, "tricks": {"NS": 7, "EW": 6}}


def measure(name: str, afterwards: Callable[[], Iterator[Deed]]) -> None:
    """Sends a game with no key of a host's, until all is sent or the server refuses more."""
    start = {"kind": "start", "rules": write_rules(read_rules(_ENDLESS)), "first_dealer": "W"}
    deeds = itertools.chain([start], _played(), afterwards())
    entries = [{"id": f"entry-{n:06}", "v": 1, "at": n, "pen": "entry-000000", **deed} for n, deed in enumerate(deeds)]
    claim = {"sheet": new_secret(), "code": new_code()}
    headers = {"Authorization": f"Bearer {new_secret()}"}
    with tempfile.TemporaryDirectory() as folder:
        app = create_app(Path(folder))
        cursor = ""
        for first in range(0, len(entries), 50):
            body = {"entries": entries[first : first + 50], "claim": claim, "cursor": cursor}
            cursor = app.test_client().post("/api/v1/sync", json=body, headers=headers).get_json().get("cursor", "")
            if not cursor:
                break
        with app.app_context():
            seconds, _latest = _replay_afresh(claim["sheet"])
            tracemalloc.start()
            _seconds, latest = _replay_afresh(claim["sheet"])
            kept, _peak = tracemalloc.get_traced_memory()
            tracemalloc.stop()
        close_data(app)
    print(f"{name}: {len(latest.entry_ids)} of {len(entries)} entries taken, {seconds:.2f} s, {kept / 1e6:.1f} MB")


def _replay_afresh(sheet_id: str) -> tuple[float, replay_cache.Replayed]:
    replay_cache._cache = replay_cache.ReplayCache()
    began = time.process_time()
    latest = replay_cache.replayed(db.session.connection(), sheet_id, last_cursors([sheet_id])[sheet_id])
    assert latest.sheet
    assert latest.sheet.play.result
    return time.process_time() - began, latest


if __name__ == "__main__":
    measure("199 hands and 1,900 corrections", _corrections)
    measure("corrections between bids", _corrections_between_bids)
    measure("differences between corrections", _differences)
