"""Sheets, their entries, and the keys that write them."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "site_values",
        sa.Column("name", sa.String(40), primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
    op.create_table(
        "sheets",
        sa.Column("id", sa.String(64), primary_key=True),
        sa.Column("recovery_code", sa.String(8), nullable=False, index=True),
        sa.Column("created_at", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "keys",
        sa.Column("digest", sa.String(64), primary_key=True),
        sa.Column("sheet_id", sa.String(64), sa.ForeignKey("sheets.id"), nullable=False),
        sa.Column("signs_for", sa.String(2)),
    )
    op.create_table(
        "entries",
        sa.Column("sheet_id", sa.String(64), sa.ForeignKey("sheets.id"), primary_key=True),
        sa.Column("position", sa.Integer, primary_key=True),
        sa.Column("entry_id", sa.String(64), nullable=False),
        sa.Column("body", sa.Text, nullable=False),
        sa.Column("chain", sa.String(16), nullable=False),
        sa.Column("received_at", sa.BigInteger, nullable=False),
        sa.Column("key_digest", sa.String(64), sa.ForeignKey("keys.digest")),
        sa.UniqueConstraint("sheet_id", "entry_id"),
    )
    op.create_table(
        "invitations",
        sa.Column("code", sa.String(8), primary_key=True),
        sa.Column("sheet_id", sa.String(64), sa.ForeignKey("sheets.id"), nullable=False),
        sa.Column("team", sa.String(2), nullable=False),
        sa.Column("expires_at", sa.BigInteger, nullable=False),
    )
