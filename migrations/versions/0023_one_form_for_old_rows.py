"""Every line of the hosts' log is a sentence, and every player has what their list said of them."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0023"
down_revision = "0022"

_LINES_AS_SENTENCES = """
    UPDATE host_log SET action = 'sent the form “' || action || '”, with ' || detail || '.' WHERE detail != ''
"""
_UNLISTED = sa.text("SELECT id, name, nickname, partner, guest, team FROM players WHERE listed IS NULL")
_SET_LISTED = sa.text("UPDATE players SET listed = :listed WHERE id = :id")


def upgrade() -> None:
    op.execute(_LINES_AS_SENTENCES)
    op.drop_column("host_log", "detail")
    connection = op.get_bind()
    for player in connection.execute(_UNLISTED).all():
        listed = {**player._asdict(), "guest": bool(player.guest)}
        player_id = listed.pop("id")
        connection.execute(_SET_LISTED, {"id": player_id, "listed": json.dumps(listed)})
