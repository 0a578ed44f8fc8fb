"""Where `bonkcade admin` looks for the database."""

import pytest
from typer.testing import CliRunner

from bonkcade.cli import app


@pytest.mark.parametrize(
    ("line", "variable", "looked_for"),
    [
        ("--db before.db counts", None, "before.db"),
        ("counts --db after.db", None, "after.db"),
        ("--db before.db close-match abc", "variable.db", "before.db"),
        ("--db before.db scores --db after.db", "variable.db", "after.db"),
        ("matches", "variable.db", "variable.db"),
        ("counts", None, "bonkcade.db"),
    ],
)
def test_db_is_taken_before_or_after_the_command(tmp_path, monkeypatch, line, variable, looked_for):
    monkeypatch.chdir(tmp_path)
    env = {"BONKCADE_DB": variable, "BONKCADE_DATA": str(tmp_path)}
    result = CliRunner().invoke(app, ["admin", *line.split()], env=env)
    assert (result.exit_code, f"{looked_for}. Name it with --db" in result.stderr) == (1, True)
