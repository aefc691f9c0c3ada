"""Hosts' devices and the codes that sign them in, and how much each visitor's game holds."""

import sqlalchemy as sa
from alembic import op

revision = "0024"
down_revision = "0023"

# A sheet whose first entry came with a key was begun on a phone.
_WEIGH_VISITORS_GAMES = """
    UPDATE sheets SET visitors_bytes = (SELECT sum(length(body) + 300) FROM entries WHERE sheet_id = sheets.id)
    WHERE id IN (SELECT sheet_id FROM entries WHERE position = 1 AND key_digest IS NOT NULL)
"""


def upgrade() -> None:
    op.execute("DELETE FROM host_sessions")  # Their cookies have crossed the Wi-Fi in the clear.
    op.add_column("host_sessions", sa.Column("device", sa.String(40), nullable=False, server_default=""))
    op.create_table(
        "sign_in_codes",
        sa.Column("digest", sa.String(64), primary_key=True),
        sa.Column("session_key", sa.String(64), nullable=False),
        sa.Column("expires_at", sa.BigInteger, nullable=False),
    )
    op.add_column("sheets", sa.Column("visitors_bytes", sa.Integer))
    op.execute(_WEIGH_VISITORS_GAMES)
