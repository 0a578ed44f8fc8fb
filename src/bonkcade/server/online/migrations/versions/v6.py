"""A seat no longer notes which protocol its page speaks."""

from alembic import op

revision = "6"
down_revision = "5"


def upgrade() -> None:
    with op.batch_alter_table("seats") as seats:  # SQLite before 3.35 can't drop a column.
        seats.drop_column("protocol")
