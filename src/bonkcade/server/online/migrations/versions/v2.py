"""The all-time board kept ready, notices between processes on SQLite, and the health probe."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"

_FILL_BESTS = """
    INSERT INTO bests (player, id, score, posted)
    SELECT player, id, score, posted FROM (
        SELECT player, id, score, posted,
            row_number() OVER (PARTITION BY player ORDER BY score DESC, posted, id) AS place
        FROM runs
    ) AS ranked WHERE place = 1
"""
_FILL_TALLIES = """
    INSERT INTO tallies (score, players) SELECT score, count(*) FROM bests GROUP BY score
"""
# A trigger's statements, where {row} is NEW or OLD. Both databases read them alike.
_FIND_BEST = """
    UPDATE tallies SET players = players - 1
        WHERE score = (SELECT score FROM bests WHERE player = {row}.player);
    DELETE FROM bests WHERE player = {row}.player;
    INSERT INTO bests (player, id, score, posted)
        SELECT player, id, score, posted FROM runs WHERE player = {row}.player
        ORDER BY score DESC, posted, id LIMIT 1;
    INSERT INTO tallies (score, players) SELECT score, 1 FROM bests WHERE player = {row}.player
        ON CONFLICT (score) DO UPDATE SET players = tallies.players + 1;
"""
_CHANGES = {
    "insert": ("INSERT", ["NEW"]),
    "update": ("UPDATE OF id, player, score, posted", ["OLD", "NEW"]),
    "delete": ("DELETE", ["OLD"]),
}
# SQLite has one writer at a time. Locking before any row is touched rules out a deadlock.
_TAKE_TURNS = f"PERFORM pg_advisory_xact_lock({0xB0CADF});"


def upgrade() -> None:
    # `pg_restore --clean` of a version 1 dump leaves these behind.
    for table in ("bests", "tallies", "notices", "probe"):
        op.execute(f"DROP TABLE IF EXISTS {table}")
    _create_tables()
    order: list[str | sa.TextClause] = [sa.text("score DESC"), "posted", "id"]
    op.drop_index("ix_runs_player")
    op.create_index("ix_runs_player", "runs", ["player", *order])  # Version 1's dumps name it.
    op.create_index("ix_runs_day", "runs", ["day", *order])
    op.execute(_FILL_BESTS)
    op.execute(_FILL_TALLIES)
    op.create_index("ix_bests_score", "bests", order)
    if op.get_bind().dialect.name == "postgresql":
        _create_trigger("take_turns", "BEFORE INSERT OR UPDATE OR DELETE", "STATEMENT", _TAKE_TURNS)
    for name, (change, rows) in _CHANGES.items():
        statements = "".join(_FIND_BEST.format(row=row) for row in rows)
        _create_trigger(f"find_best_after_{name}", f"AFTER {change}", "ROW", statements)


def _create_tables() -> None:
    op.create_table(
        "bests",
        sa.Column("player", sa.Text, primary_key=True),
        sa.Column("id", sa.Integer, nullable=False),
        sa.Column("score", sa.Integer, nullable=False),
        sa.Column("posted", sa.Double, nullable=False),
    )
    op.create_table(
        "tallies",
        sa.Column("score", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("players", sa.Integer, nullable=False),
    )
    op.create_table(
        "notices",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("notice", sa.Text, nullable=False),
    )
    op.create_table(
        "probe",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("filler", sa.LargeBinary, nullable=False),
    )


def _create_trigger(name: str, when: str, each: str, statements: str) -> None:
    trigger = f"CREATE TRIGGER {name} {when} ON runs FOR EACH {each}"
    if op.get_bind().dialect.name == "sqlite":
        op.execute(f"{trigger} BEGIN {statements} END")
        return
    op.execute(
        f"CREATE OR REPLACE FUNCTION {name}() RETURNS trigger LANGUAGE plpgsql "
        f"AS $$ BEGIN {statements} RETURN NULL; END $$"
    )
    op.execute(f"{trigger} EXECUTE FUNCTION {name}()")
