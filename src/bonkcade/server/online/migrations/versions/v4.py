"""Clocks, quick matches and sanctions."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"

_ADDED: dict[str, dict[str, Any]] = {
    "matches": {"clock": sa.Text, "turn": sa.Integer, "deadline": sa.BigInteger},
    "seats": {"player": sa.Text, "protocol": sa.Integer},
    "entries": {"at": sa.BigInteger, "lag": sa.Integer},
}


def upgrade() -> None:
    # `pg_restore --clean` of an older dump leaves these behind.
    for table in ("seeks", "pulses", "outages", "sanctions"):
        op.execute(f"DROP TABLE IF EXISTS {table}")
    for table, columns in _ADDED.items():
        for name, kind in columns.items():
            op.add_column(table, sa.Column(name, kind))
    op.create_index("ix_matches_deadline", "matches", ["deadline"])
    op.create_table(
        "seeks",
        *(
            sa.Column(name, sa.Text, primary_key=True)
            for name in ("game", "rules", "clock", "player")
        ),
        sa.Column("nonce", sa.Text),
        sa.Column("seen", sa.Double, nullable=False),
        sa.Column("match", sa.Text),
        sa.Column("arrived", sa.Boolean, nullable=False),
    )
    op.create_table(
        "pulses",
        sa.Column("process", sa.Text, primary_key=True),
        sa.Column("seen", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "outages",
        sa.Column("began", sa.BigInteger, nullable=False),
        sa.Column("ended", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "sanctions",
        sa.Column("player", sa.Text, primary_key=True),
        sa.Column("banned", sa.Boolean, nullable=False),
        sa.Column("name", sa.Text),
    )
