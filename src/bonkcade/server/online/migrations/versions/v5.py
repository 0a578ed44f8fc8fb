"""The server's spells of uptime, a match's playtime, and a seeker's other secrets."""

import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"


def upgrade() -> None:
    op.execute("DROP TABLE IF EXISTS spells")  # `pg_restore --clean` of an older dump leaves it.
    op.create_table(
        "spells",
        sa.Column("began", sa.Double, nullable=False),
        sa.Column("ended", sa.Double, nullable=False),
    )
    op.add_column("matches", sa.Column("playtimes", sa.Integer))
    op.add_column("seeks", sa.Column("aliases", sa.Text))
