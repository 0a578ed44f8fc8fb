"""Running a server in public: `bonkcade admin`, names, metrics and pruning."""

import httpx
import pytest
from typer.testing import CliRunner

from bonkcade.cli import app
from bonkcade.gym.table import messages
from bonkcade.server.online import score_store
from bonkcade.server.online.players import player_of
from tests.online.runs import daily_run
from tests.online.shortcuts import ask, post, rows, seated
from tests.online.test_leaderboard import Gym


def admin(address, *words):
    return CliRunner().invoke(app, ["admin", *words, "--db", address])


def test_scores_and_players_are_looked_after_beside_a_running_server(start, address):
    server, rude = start(address), player_of("a" * 32)[:12]
    for player, catches in (("a", 2), ("b", 3)):
        post(server, player, daily_run(catches)[0], f"[red]{player}")
    listed = admin(address, "scores", "--name", "]A").stdout
    assert ("[red]a" in listed, rude in listed, "[red]b" in listed) == (True, True, False)
    admin(address, "rename", rude, "Polite")
    assert rows(post(server, "a", daily_run(6)[0], "Rude again"))[0][1] == "Polite"
    other = ask(server, "scores/today").json()["rows"][1]["id"]
    assert admin(address, "remove-score", str(other)).exit_code == 0
    assert admin(address, "remove-score", str(other)).stderr == f"There is no score {other}.\n"
    admin(address, "ban", rude)
    assert rows(ask(server, "scores/all-time")) == []
    assert post(server, "a", daily_run(7)[0]).status_code == 403
    assert server.socket().seek("a").goodbye() == server.socket().create("a").goodbye() == "banned"
    assert "Banned players: 1" in admin(address, "counts").stdout
    admin(address, "pardon", rude)
    assert post(server, "a", daily_run(7)[0]).is_success


def test_closing_a_match_sends_its_players_away(start, address):
    white, black, match = seated(start(address))
    assert match in admin(address, "matches").stdout
    assert admin(address, "close-match", match).exit_code == 0
    assert white.goodbye() == black.goodbye() == "no_such_match"


def test_admin_makes_no_database(tmp_path):
    result = admin(str(tmp_path / "typo.db"), "counts")
    assert (result.exit_code, "no database" in result.stderr, list(tmp_path.iterdir())) == (
        1,
        True,
        [],
    )


@pytest.mark.parametrize(("name", "status"), [("sh1t", 400), ("BigShit", 400), ("Scunthorpe", 200)])
def test_names_pass_a_filter(server, name, status):
    assert post(server, "a", daily_run(2)[0], name).status_code == status


def test_a_player_deletes_their_own_scores_and_no_more_are_posted(server):
    post(server, "b", daily_run(9)[0])
    gym = Gym(server)
    gym.lift(2)
    gym.send(messages.PostScore("Chad"))
    gym.send(messages.DeleteScores())
    gym.lift(5)
    assert [row.name for row in gym.standings] == ["b"]
    assert [name for _, name, _, _ in rows(ask(server, "scores/all-time"))] == ["b"]


def test_metrics_are_public_only_if_asked_for(start):
    def metrics(server):
        return httpx.get(f"{server.site}metrics", trust_env=False)

    assert metrics(start()).status_code == 404
    server = start(public_metrics=True)
    white, _, _ = seated(server)
    assert (white.act("1", 0, "play e2e4"), white.act("2", 1, "play d2d4")) == (
        None,
        "not_your_turn",
    )
    assert {
        "bonkcade_matches 1.0",
        "bonkcade_connections 2.0",
        "bonkcade_move_seconds_count 1.0",
        'bonkcade_refusals_total{reason="not_your_turn"} 1.0',
        "bonkcade_database_errors_total 0.0",
    } <= set(metrics(server).text.splitlines())


@pytest.mark.parametrize(("limits", "status"), [({}, 200), ({"recording_days": 30}, 404)])
def test_old_recordings_are_pruned_only_if_asked_for(start, monkeypatch, limits, status):
    server = start(**limits)
    for player, catches in (("a", 5), ("b", 2)):
        board = post(server, player, daily_run(catches)[0]).json()["rows"]
    with monkeypatch.context() as patch:
        patch.setattr(score_store, "TOP", 1)
        server.now += 31 * 24 * 3600
        server.beat()
    assert [ask(server, f"runs/{row['id']}").status_code for row in board] == [200, status]
    assert len(rows(ask(server, "scores/all-time"))) == 2
