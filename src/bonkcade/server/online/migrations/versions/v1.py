"""Matches and the leaderboard."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    def match() -> sa.Column[str]:
        owner = sa.ForeignKey("matches.id", ondelete="CASCADE")
        return sa.Column("match", sa.Text, owner, primary_key=True)

    op.create_table(
        "matches",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("rules", sa.Text, nullable=False),
        sa.Column("seed", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "seats",
        match(),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("holder", sa.Text, nullable=False),
        sa.Column("here", sa.Boolean, nullable=False),
        sa.Column("seen", sa.Double, nullable=False, index=True),
    )
    op.create_table(
        "entries",
        match(),
        sa.Column("revision", sa.Integer, primary_key=True),
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("seat", sa.Integer),
        sa.Column("act", sa.Text, nullable=False),
    )
    op.create_table(
        "runs",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("day", sa.Text, nullable=False),
        sa.Column("player", sa.Text, nullable=False, index=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("score", sa.Integer, nullable=False),
        sa.Column("posted", sa.Double, nullable=False),
        sa.Column("recording", sa.Text, nullable=False),
        sa.UniqueConstraint("day", "player", name="one_run_a_day"),
    )
    op.create_table(
        "fingerprints",
        sa.Column("fingerprint", sa.Text, primary_key=True),
        sa.Column("player", sa.Text, nullable=False),
    )
