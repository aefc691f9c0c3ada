"""A person outlasts an event. Players of different events are one person where name and nickname agree."""

import secrets
from collections import Counter

import sqlalchemy as sa
from alembic import op

revision = "0025"
down_revision = "0024"


def upgrade() -> None:
    op.add_column("players", sa.Column("person", sa.String(32), nullable=False, server_default=""))
    op.create_index("ix_players_person", "players", ["person"])
    connection = op.get_bind()
    players = connection.execute(sa.text("SELECT id, event_id, name, nickname FROM players")).all()
    names = {player.id: (_folded(player.name), _folded(player.nickname or "")) for player in players}
    in_one_event = Counter((player.event_id, names[player.id]) for player in players)
    shared = {name for (_event_id, name), count in in_one_event.items() if count > 1}
    people = {name: secrets.token_hex(12) for name in set(names.values()) - shared}
    rows = [{"id": id_, "person": people.get(name) or secrets.token_hex(12)} for id_, name in names.items()]
    if rows:
        connection.execute(sa.text("UPDATE players SET person = :person WHERE id = :id"), rows)


def _folded(name: str) -> str:
    return " ".join(name.casefold().split())
