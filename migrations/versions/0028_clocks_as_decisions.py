"""A round's clock, and a table's extra minutes, are decisions. They are worked out from the rows and the sheets."""

import hashlib
import json
import math
import secrets
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0028"
down_revision = "0027"

Deed = dict[str, Any]

_MINUTE_MS = 60_000
_CLOCKS_OF_OPEN_GAMES = """
    SELECT games.code, entries.body FROM games JOIN entries ON entries.sheet_id = games.sheet_id
    WHERE games.state = 'open' AND entries.body LIKE '%"clock"%' ORDER BY entries.position
"""


def upgrade() -> None:
    games = defaultdict(list)
    for game in _all("SELECT code, round_id FROM games ORDER BY id"):
        games[game.round_id].append(game.code)
    clocks = _clocks_on_sheets()
    deeds: dict[int, list[Deed]] = defaultdict(list)
    for round_ in _all("SELECT * FROM rounds_of_play ORDER BY id"):
        codes = games[round_.id]
        if codes:
            deeds[round_.event_id] += _of_round(round_, codes[0])
            deeds[round_.event_id] += [_of_table(round_, code, clocks[code]) for code in codes if code in clocks]
    for event_id, its_deeds in deeds.items():
        if its_deeds:
            _store(event_id, its_deeds)
    # These noted the columns' earlier values, which can no longer be put back.
    op.execute("UPDATE decisions SET rows = '[]', is_final = true WHERE rows LIKE '%\"rounds_of_play\"%'")
    for column in ("started_at", "minutes", "called_at"):
        op.drop_column("rounds_of_play", column)
    op.execute("DELETE FROM summaries")


def _all(query: str, **values: object) -> Sequence[Any]:
    return op.get_bind().execute(sa.text(query), values).all()


def _clocks_on_sheets() -> dict[str, dict[str, Any]]:
    """Gives each open game's last clock, by its code."""
    entries = [(row.code, json.loads(row.body)) for row in _all(_CLOCKS_OF_OPEN_GAMES)]
    return {code: entry for code, entry in entries if entry.get("kind") == "clock" and not entry.get("held")}


def _of_round(round_: Any, code: str) -> Iterator[Deed]:
    started_at, minutes, called_at = round_.started_at, round_.minutes, round_.called_at
    if started_at is not None:
        # A call never comes after the limit, but a limit could be cut to less than the round had run.
        if minutes and called_at and started_at + minutes * _MINUTE_MS < called_at:
            minutes = math.ceil((called_at - started_at) / _MINUTE_MS)
        yield {"kind": "Limit", "round_of": code, "at": started_at, "started_at": started_at, "minutes": minutes}
    if called_at is not None:
        yield {"kind": "CallTime", "round_of": code, "at": called_at}


def _of_table(round_: Any, code: str, clock: dict[str, Any]) -> Deed:
    minutes = clock.get("minutes")
    is_the_rounds = (clock["started_at"], minutes) == (round_.started_at, round_.minutes)
    since = clock["started_at"] + minutes * _MINUTE_MS if minutes and not is_the_rounds else None
    return {"kind": "OwnTime", "table_of": code, "minutes": clock["extra"], "since": since}


def _store(event_id: int, deeds: Sequence[Deed]) -> None:
    last = _all("SELECT at, chain FROM decisions WHERE event_id = :id ORDER BY id DESC LIMIT 1", id=event_id)[0]
    key = secrets.token_hex(8)
    text = json.dumps(deeds, separators=(",", ":"))
    row = {"event_id": event_id, "key": key, "at": last.at, "host": "The desk", "did": "set the rounds' clocks."}
    row |= {"deeds": text, "undoes": "[]", "entries": "{}", "rows": "[]", "subjects": "[]", "is_final": True}
    row["chain"] = hashlib.sha256(f"{last.chain}{key}{text}[]".encode()).hexdigest()[:16]
    op.get_bind().execute(sa.table("decisions", *map(sa.column, row)).insert(), row)
