"""A dispute has a clause and may be a precedent. A ruling says what was decided, and whom it concerns."""

import re

import sqlalchemy as sa
from alembic import op

revision = "0027"
down_revision = "0026"

_AGAINST_A_TEAM = {
    "renege": r".* is a renege by (.+)\.",
    "misbid": r".* is a misbid by (.+)\.",
    "forfeit": r"(.+) forfeit\.",
    "disqualify": r"(.+) are disqualified\.",
}


def upgrade() -> None:
    op.add_column("disputes", sa.Column("clause", sa.String(40)))
    op.add_column("disputes", sa.Column("precedent", sa.Text))
    op.add_column("rulings", sa.Column("verdict", sa.String(40), nullable=False, server_default=""))
    for name in ("decided", "concerns", "scores"):
        op.add_column("rulings", sa.Column(name, sa.Text, nullable=False, server_default=""))
    connection = op.get_bind()
    update = sa.text("UPDATE rulings SET verdict = :verdict, concerns = :concerns WHERE effect = :effect")
    for effect in connection.scalars(sa.text("SELECT DISTINCT effect FROM rulings")).all():
        for verdict, pattern in _AGAINST_A_TEAM.items():
            if found := re.fullmatch(pattern, effect):
                names = found[1].split(" & ")
                concerns = "\n".join(names) if len(names) == 2 else ""
                connection.execute(update, {"verdict": verdict, "concerns": concerns, "effect": effect})
