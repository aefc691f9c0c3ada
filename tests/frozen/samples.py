"""The frozen samples, and what has to stay the same in them."""

import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

from sheets.ledger.fingerprint import edition, fingerprint
from sheets.ledger.signing import statement_of, unsigned_teams
from tests.support import inside

FOLDER = Path(__file__).parent
SAMPLES = sorted(path.parent.name for path in FOLDER.glob("*/expected.json"))


def json_of(sample, name):
    return json.loads((FOLDER / sample / f"{name}.json").read_text())


def unpack(sample, name, path):
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(gzip.decompress((FOLDER / sample / f"{name}.gz").read_bytes()))
    return path


def pack_database(data, path):
    with closing(sqlite3.connect(data / "sheets.sqlite3")) as database:
        database.execute("VACUUM INTO ?", [str(data / "database")])
    path.write_bytes(gzip.compress((data / "database").read_bytes()))


def sheets_in(app):
    return {sheet_id: _facts(sheet_id, sheet) for sheet_id, sheet in inside.stored_sheets(app).items()}


def standings_in(app):
    """Each player's games won and lost, in the first event."""
    return inside.games_won_and_lost(app, event_id=1)


def _facts(sheet_id, sheet):
    statement = statement_of(sheet.play)
    return {
        "statement": statement,
        "printed": [fingerprint(sheet_id, statement), edition(sheet)],
        "unsigned": unsigned_teams(sheet),
    }
