"""Adds random weekends to a frozen sample. Run: .venv/bin/python -m tests.frozen.freeze_weekends NAME SEED...

One with an odd seed is left in mid-round, and the others are played to their end.
"""

import gzip
import json
import sys
import tempfile
from contextlib import redirect_stdout
from pathlib import Path

import pytest

from tests.frozen.samples import FOLDER, pack_database
from tests.frozen.weekends import as_shown
from tests.weekend.machine import play
from tests.weekend.room import open_room

STEPS = 120


def freeze(into, seed, scratch):
    with pytest.MonkeyPatch.context() as patch, (scratch / "diary").open("w") as diary, redirect_stdout(diary):
        weekend = play(lambda: open_room(Path(tempfile.mkdtemp(dir=scratch)), patch), seed, STEPS)
        if seed % 2 == 0:
            weekend.end()
        host = weekend.room.hosts[0]
        shown = {"now": weekend.room.clock.now, **as_shown(host)}
        archive = host.client.get("/host/events/1/export/event.spades").data
    into.mkdir(parents=True)
    pack_database(weekend.room.data, into / "database.gz")
    (into / "event.spades").write_bytes(archive)
    (into / "shown.json.gz").write_bytes(gzip.compress(json.dumps(shown).encode()))


if __name__ == "__main__":
    sample, *seeds = sys.argv[1:]
    for seed in seeds:
        with tempfile.TemporaryDirectory() as folder:
            freeze(FOLDER / sample / f"weekend-{seed}", int(seed), Path(folder))
