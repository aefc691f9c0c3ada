"""Who is kept out of a game, and its teams' names, are worked out from the decisions."""

from alembic import op

revision = "0029"
down_revision = "0028"


def upgrade() -> None:
    for column in ("kept_out", "ns_title", "ew_title"):
        op.drop_column("games", column)
