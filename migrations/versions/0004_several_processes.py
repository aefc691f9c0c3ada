"""What several processes share, and sheets that turn up after a restore."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_index("ix_sheets_created_at", "sheets", ["created_at"])
    op.create_index("ix_disputes_closed_at", "disputes", ["closed_at"])
    op.create_table(
        "strays",
        sa.Column("sheet_id", sa.String(64), sa.ForeignKey("sheets.id"), primary_key=True),
    )
    op.create_table(
        "heard",
        sa.Column("sheet_id", sa.String(64), primary_key=True),
        sa.Column("phone", sa.String(64), primary_key=True),
        sa.Column("at", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "guesses",
        sa.Column("digest", sa.String(64), primary_key=True),
        sa.Column("tries", sa.Integer, nullable=False),
        sa.Column("expires_at", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "print_jobs",
        sa.Column("id", sa.String(64), primary_key=True),
        sa.Column("started_at", sa.BigInteger, nullable=False),
        sa.Column("total", sa.Integer, nullable=False),
        sa.Column("laid_out", sa.Integer, nullable=False),
        sa.Column("ready", sa.Boolean, nullable=False),
        sa.Column("failure", sa.Text),
        sa.Column("pdf", sa.LargeBinary),
    )
