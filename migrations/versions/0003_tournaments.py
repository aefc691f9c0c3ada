"""Rosters and tournaments."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    for name, points in (("win_points", "1"), ("loss_points", "0"), ("bye_points", "0")):
        op.add_column("events", sa.Column(name, sa.Integer, nullable=False, server_default=points))
    op.add_column("events", sa.Column("points_are_scores", sa.Boolean, nullable=False, server_default=sa.false()))
    op.create_table(
        "players",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("event_id", sa.Integer, sa.ForeignKey("events.id"), nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("name", sa.String(80), nullable=False),
        sa.Column("nickname", sa.String(40)),
        sa.Column("partner", sa.String(80)),
        sa.Column("guest", sa.Boolean, nullable=False),
        sa.Column("shown_as", sa.String(40), nullable=False),
        sa.Column("checked_in", sa.Boolean, nullable=False),
        sa.Column("barred", sa.Boolean, nullable=False),
        sa.UniqueConstraint("event_id", "number"),
    )
    op.create_table(
        "tournaments",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("event_id", sa.Integer, sa.ForeignKey("events.id"), nullable=False, index=True),
        sa.Column("name", sa.String(50), nullable=False),
        sa.Column("rules", sa.Text, nullable=False),
        sa.Column("form", sa.String(20), nullable=False),
        sa.Column("pools", sa.Integer, nullable=False),
        sa.Column("going_on", sa.Integer, nullable=False),
        sa.Column("random_partners", sa.Boolean, nullable=False),
        sa.Column("of_champions", sa.Boolean, nullable=False),
        sa.Column("qualifies", sa.String(20), nullable=False),
        sa.Column("break_minutes", sa.Integer, nullable=False),
        sa.Column("winners_gift", sa.String(200), nullable=False),
        sa.Column("runners_up_gift", sa.String(200), nullable=False),
        sa.Column("partner_seed", sa.Integer),
        sa.Column("odd_player_id", sa.Integer, sa.ForeignKey("players.id")),
        sa.Column("seed", sa.Integer),
        sa.Column("changed_by_hand", sa.Boolean, nullable=False),
        sa.Column("published", sa.Boolean, nullable=False),
        sa.Column("finished", sa.Boolean, nullable=False),
    )
    op.create_table(
        "teams",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("tournament_id", sa.Integer, sa.ForeignKey("tournaments.id"), nullable=False, index=True),
        sa.Column("place", sa.Integer),
        sa.Column("one_id", sa.Integer, sa.ForeignKey("players.id"), nullable=False),
        sa.Column("two_id", sa.Integer, sa.ForeignKey("players.id"), nullable=False),
        sa.Column("out", sa.String(20)),
        sa.Column("finish", sa.Integer),
        sa.Column("qualified_in_id", sa.Integer, sa.ForeignKey("tournaments.id")),
    )
    op.create_table(
        "rounds",
        sa.Column("tournament_id", sa.Integer, sa.ForeignKey("tournaments.id"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("title", sa.String(26), nullable=False),
        sa.Column("starts_at", sa.BigInteger),
        sa.Column("ready", sa.Integer, nullable=False),
    )
    op.create_table(
        "matches",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("tournament_id", sa.Integer, sa.ForeignKey("tournaments.id"), nullable=False, index=True),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("round", sa.Integer, nullable=False),
        sa.Column("pool", sa.Integer),
        sa.Column("sources", sa.String(60), nullable=False),
        sa.Column("game_id", sa.Integer, sa.ForeignKey("games.id"), unique=True),
        sa.Column("first_id", sa.Integer, sa.ForeignKey("teams.id")),
        sa.Column("second_id", sa.Integer, sa.ForeignKey("teams.id")),
        sa.Column("decided", sa.Boolean, nullable=False),
        sa.Column("winner_id", sa.Integer, sa.ForeignKey("teams.id")),
        sa.Column("first_points", sa.Integer, nullable=False),
        sa.Column("second_points", sa.Integer, nullable=False),
        sa.Column("disqualified", sa.Boolean, nullable=False),
        sa.Column("overturned", sa.Boolean, nullable=False),
        sa.Column("stands_despite", sa.String(8)),
    )
    op.create_table(
        "seatings",
        sa.Column("match_id", sa.Integer, sa.ForeignKey("matches.id"), primary_key=True),
        sa.Column("name", sa.String(40), primary_key=True),
        sa.Column("player_id", sa.Integer, sa.ForeignKey("players.id"), nullable=False),
        sa.Column("team_id", sa.Integer, sa.ForeignKey("teams.id"), nullable=False),
    )
    op.create_table(
        "appearances",
        sa.Column("match_id", sa.Integer, sa.ForeignKey("matches.id"), primary_key=True),
        sa.Column("player_id", sa.Integer, sa.ForeignKey("players.id"), primary_key=True, index=True),
        sa.Column("outcome", sa.String(8), nullable=False),
        sa.Column("score", sa.Integer, nullable=False),
        sa.Column("nils_bid", sa.Integer, nullable=False),
        sa.Column("nils_made", sa.Integer, nullable=False),
        sa.Column("bags", sa.Integer, nullable=False),
        sa.Column("sets", sa.Integer, nullable=False),
    )
    op.create_table(
        "tournament_notes",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("tournament_id", sa.Integer, sa.ForeignKey("tournaments.id"), nullable=False, index=True),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("host", sa.String(40), nullable=False),
        sa.Column("at", sa.BigInteger, nullable=False),
    )
