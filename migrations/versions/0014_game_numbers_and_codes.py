"""A game has a number and a code for its paper sheet, and knows if its table was given to it with its round's."""

from collections import Counter

import sqlalchemy as sa
from alembic import op
from sqlalchemy import Connection, text

from sheets.common.codes import new_code

revision = "0014"
down_revision = "0013"

_GAMES_WITH_NO_CODE = text("""
    SELECT games.id, games.event_id, matches.number AS number_in_draw
    FROM games LEFT JOIN matches ON matches.game_id = games.id
    WHERE games.code = '' ORDER BY games.id
""")
_LABEL_GAME = text("UPDATE games SET number = :number, code = :code WHERE id = :id")


def upgrade() -> None:
    op.add_column("games", sa.Column("number", sa.Integer, nullable=False, server_default="0"))
    op.add_column("games", sa.Column("code", sa.String(8), nullable=False, server_default=""))
    op.add_column("games", sa.Column("table_was_given", sa.Boolean, nullable=False, server_default=sa.false()))
    op.create_index("ix_games_code", "games", ["code"])
    _give_games_numbers_and_codes(op.get_bind())


def _give_games_numbers_and_codes(connection: Connection) -> None:
    outside_draws: Counter[int] = Counter()
    labels = []
    for game in connection.execute(_GAMES_WITH_NO_CODE).all():
        if game.number_in_draw is None:
            outside_draws[game.event_id] += 1
        number = game.number_in_draw or outside_draws[game.event_id]
        labels.append({"id": game.id, "number": number, "code": new_code()})
    if labels:
        connection.execute(_LABEL_GAME, labels)
