"""A round of play is a row, which holds its clock."""

import json
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa
from alembic import op
from sqlalchemy import Connection, Row, text

revision = "0008"
down_revision = "0007"

_GAMES_WITH_NO_ROUND = text("""
    SELECT games.id, games.event_id, games.round AS name, games.sheet_id, matches.tournament_id, matches.round
    FROM games LEFT JOIN matches ON matches.game_id = games.id
    WHERE games.round_id IS NULL ORDER BY games.id
""")
_ENTRIES_NAMING_A_CLOCK = text("SELECT body FROM entries WHERE sheet_id = :id AND body LIKE :pattern ORDER BY position")
_ADD_ROUND = text("""
    INSERT INTO rounds_of_play (event_id, name, started_at, minutes)
    VALUES (:event_id, :name, :started_at, :minutes) RETURNING id
""")
_JOIN_ROUND = text("UPDATE games SET round_id = :round_id WHERE id = :id")


def upgrade() -> None:
    op.create_table(
        "rounds_of_play",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("event_id", sa.Integer, sa.ForeignKey("events.id"), nullable=False, index=True),
        sa.Column("name", sa.String(80), nullable=False),
        sa.Column("started_at", sa.BigInteger),
        sa.Column("minutes", sa.Integer),
        sa.Column("called_at", sa.BigInteger),
        sqlite_autoincrement=True,
    )
    # Alembic would rebuild the table on SQLite to add a foreign key.
    op.execute("ALTER TABLE games ADD COLUMN round_id INTEGER REFERENCES rounds_of_play (id)")
    _give_games_their_rounds(op.get_bind())


def _give_games_their_rounds(connection: Connection) -> None:
    for games in _grouped(connection.execute(_GAMES_WITH_NO_ROUND).all()):
        clock = _shared_clock(connection, games)
        values = {
            "event_id": games[-1].event_id,
            "name": games[-1].name,
            "started_at": clock.get("started_at"),
            "minutes": clock.get("minutes"),
        }
        round_id = connection.scalar(_ADD_ROUND, values)
        connection.execute(_JOIN_ROUND, [{"round_id": round_id, "id": game.id} for game in games])


def _grouped(games: Sequence[Row[Any]]) -> list[list[Row[Any]]]:
    """A draw's games go by their round in it. Any other game goes with those that share its round's name."""
    drawn = {(game.event_id, game.name): (game.tournament_id, game.round) for game in games if game.tournament_id}
    groups = defaultdict(list)
    for game in games:
        named = (game.event_id, game.name)
        key = (game.tournament_id, game.round) if game.tournament_id else drawn.get(named, named)
        groups[key].append(game)
    return list(groups.values())


def _shared_clock(connection: Connection, games: Sequence[Row[Any]]) -> dict[str, Any]:
    """The last clock that a host set on these sheets, preferring one with no table's extra minutes. Empty if none."""
    clocks = []
    for game in games:
        bodies = connection.scalars(_ENTRIES_NAMING_A_CLOCK, {"id": game.sheet_id, "pattern": '%"clock"%'})
        entries = [json.loads(body) for body in bodies]
        clocks += [entry for entry in entries if entry.get("kind") == "clock" and not entry.get("held")]
    clocks.sort(key=lambda clock: (not clock["extra"], clock["at"]))
    return clocks[-1] if clocks else {}
