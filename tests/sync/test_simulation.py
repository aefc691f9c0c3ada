"""Hundreds of games between the phones' real sync code and the real app, with faults interleaved at random."""

import json
import subprocess
from pathlib import Path

import pytest
from sqlalchemy import delete

from sheets.store.database import db, writing
from sheets.store.log import read_log
from sheets.store.models import EntryRow, KeyRow, SheetRow
from tests.support.node import NODE

GAMES = 100


def restore(sheet_id, share):
    """As if from a backup made when the sheet had that share of its entries."""
    with writing():
        kept = int(len(read_log(db.session.connection(), sheet_id).entries) * share)
        db.session.execute(delete(EntryRow).where(EntryRow.sheet_id == sheet_id, EntryRow.position > kept))
        if not kept:
            db.session.execute(delete(KeyRow).where(KeyRow.sheet_id == sheet_id))
            db.session.execute(delete(SheetRow).where(SheetRow.id == sheet_id))


@pytest.mark.parametrize("seed", [101, 202])
def test_no_entry_is_lost_or_applied_twice(app, client, seed):
    command = [NODE, Path(__file__).with_name("simulation.js"), str(seed), str(GAMES)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as phones:
        for line in phones.stdout:
            message, answer = json.loads(line), {}
            if "counts" in message:
                break
            if "restore" in message:
                with app.app_context():
                    restore(message["restore"], message["share"])
            else:
                answer = client.open(
                    f"/api/v1/{message['path']}",
                    method="POST" if "body" in message else "GET",
                    json=message.get("body"),
                    headers={"Authorization": f"Bearer {message.get('key')}"},
                ).json
            print(json.dumps(answer), file=phones.stdin, flush=True)
    assert phones.returncode == 0
    counts = message["counts"]
    assert counts["games"] == GAMES
    for what in ("request lost", "reply lost", "request doubled", "server restored", "pen taken", "nonsense", "signed"):
        assert counts[what] >= 25, what
