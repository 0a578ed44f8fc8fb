"""The weekly Gauntlet's leaderboard."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.execute(
        "DROP TABLE IF EXISTS weekly_runs"
    )  # `pg_restore --clean` of an older dump leaves it.
    op.create_table(
        "weekly_runs",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("day", sa.Text, nullable=False),
        sa.Column("player", sa.Text, nullable=False, index=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("score", sa.Integer, nullable=False),
        sa.Column("posted", sa.Double, nullable=False),
        sa.Column("recording", sa.Text, nullable=False),
        sa.UniqueConstraint("day", "player", name="one_run_a_week"),
    )
    op.create_index(
        "ix_weekly_runs_day", "weekly_runs", ["day", sa.text("score DESC"), "posted", "id"]
    )
