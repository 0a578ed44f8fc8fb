import json
import shutil
from dataclasses import replace

import pytest

from bonkcade.gym import Run, read_recording, write_recording
from bonkcade.gym.table import messages
from bonkcade.server.online import score_store
from tests.gym.sitting import Sitting
from tests.online.runs import daily_run
from tests.online.shortcuts import SAMPLES, ask, post, rows


class Gym(Sitting):
    """It makes the requests that the page would."""

    def __init__(self, server, stored=None):
        self._server = server
        super().__init__(stored)

    def _take(self, update):
        super()._take(update)
        for fetch in (event for event in update.events if isinstance(event, messages.Fetch)):
            body = {"content": fetch.body} if fetch.body else {}
            answer = ask(self._server, fetch.path, headers={"x-player": fetch.secret}, **body)
            self.send(messages.Fetched(fetch.ticket, answer.is_success, answer.text))

    @property
    def board(self):
        return self.seen(messages.BoardShown)[-1]

    def lift(self, catches):
        self.send(messages.Start(daily=True))
        self.catch(catches)
        self.give_up()


def test_each_player_has_one_best_entry_today_and_one_of_all_time(server, monkeypatch):
    (low, few), (high, many), (rival, some) = (daily_run(count) for count in (2, 9, 5))
    for player, recording in (("a", low), ("a", high), ("b", rival), ("a", low)):
        answer = post(server, player, recording)
    assert rows(answer) == [(1, "a", many, True), (2, "b", some, False)]
    server.now += 24 * 3600
    assert rows(ask(server, "scores/today")) == []
    tomorrow, score = daily_run(1, "2026-12-26")
    assert rows(post(server, "b", tomorrow, name=" <b>Zoë</b> ")) == [
        (1, "<b>Zoë</b>", score, True)
    ]
    assert few < some < many
    post(server, "c", daily_run(1, "2026-12-26", offset=100)[0])
    monkeypatch.setattr(score_store, "TOP", 1)
    board = ask(server, "scores/all-time", "b")
    assert rows(board) == [(1, "a", many, False), (2, "<b>Zoë</b>", some, True)]
    assert (board.json()["players"], ask(server, f"runs/{board.json()['rows'][0]['id']}").text) == (
        3,
        high,
    )


def test_what_is_refused(server):
    text, _ = daily_run(4)
    post(server, "a", text)
    post(server, "a", daily_run(6)[0])
    run = read_recording(text)
    steer, held, *rest = run.steers
    padded = replace(run, steers=(1, 1, -1, 1, steer, held - 2, *rest), flexes=(1,))
    refused = [
        ("copied_run", json.dumps(json.loads(text), indent=1), "b"),
        ("copied_run", write_recording(padded), "b"),
        ("bad_run", write_recording(replace(run, seed=1)), "b"),
        ("bad_run", write_recording(replace(run, steers=(*run.steers, 0, 5))), "b"),
        ("wrong_day", daily_run(2, "2026-12-24")[0], "b"),
        ("wrong_day", write_recording(Run(run.seed).recording()), "b"),
        ("unfinished_run", write_recording(replace(run, steers=run.steers[:4])), "b"),
        ("no_score", daily_run(0)[0], "b"),
        ("too_big", " " * 200_000, "b"),
        ("name_long", text, "b" * 21),
        ("name_missing", text, " \u3164"),
        ("name_unprintable", text, "b\0"),
    ]
    reasons = [
        post(server, "b", recording, name).json()["reason"] for _, recording, name in refused
    ]
    assert reasons == [reason for reason, _, _ in refused]
    assert ask(server, "scores", content="{").json()["reason"] == "malformed"
    assert ask(server, "scores/today", headers={"origin": "https://example.com"}).status_code == 403
    assert [ask(server, path).status_code for path in ("runs/9", "runs/" + "9" * 30)] == [404, 404]
    assert ask(server, "scores/today").json()["players"] == 1


def test_a_run_that_crosses_midnight_counts_but_too_many_runs_dont(start):
    server = start(runs_a_minute=1)
    server.now += 12 * 3600 + 120
    assert [post(server, "a", daily_run(2)[0]).status_code for _ in range(2)] == [200, 429]


def test_the_gym_posts_only_once_asked_and_then_posts_each_new_best(server):
    gym = Gym(server)
    gym.lift(2)
    assert gym.seen(messages.Fetch) == []
    gym.send(messages.ShowBoard(all_time=False))
    assert gym.board.post_label == f"Post {gym.view.score}"
    gym.send(messages.PostScore("x" * 21))
    assert gym.board.problem == "A name has at most 20 characters."
    gym.send(messages.PostScore("Chad"))
    gym = Gym(server, gym.stored)
    gym.lift(6)
    assert [(row.name, row.score) for row in gym.board.standings.rows] == [("Chad", gym.view.score)]
    assert (gym.board.post_label, gym.seen(messages.Notice)[-1].text) == (
        "Rename",
        "You are number 1 today.",
    )


def test_the_gym_posts_a_run_that_crossed_midnight(server):
    gym = Gym(server)
    gym.send(messages.Start(daily=True))
    gym.catch(2)
    server.now += 12 * 3600 + 60
    gym.send(messages.Today("2026-12-26"))
    gym.give_up()
    gym.send(messages.PostScore("🩷 Ann"))
    assert [(row.name, row.day) for row in gym.board.standings.rows] == [("🩷 Ann", "2026-12-25")]


@pytest.mark.parametrize("race", [False, True])
def test_an_entry_of_a_version_1_database_is_watched_or_raced(start, tmp_path, race):
    stored = json.loads((SAMPLES / "online-storage-v1.json").read_text("utf-8"))
    gym = Gym(start(shutil.copy(SAMPLES / "server-v1.db", tmp_path)), stored)
    gym.send(messages.ShowBoard(all_time=True))
    [entry] = gym.board.standings.rows
    assert (entry.own, gym.board.name) == (True, entry.name)
    gym.send(messages.PlayEntry(entry.id, race))
    gym.wait(6000)
    if race:
        assert gym.view.ghost.score > gym.view.score
        gym.give_up()
        assert gym.view.result.verdict.startswith("Chad out-lifted you by")
    else:
        gym.send(messages.EndReplay())
        assert (gym.view.score, gym.view.all_time.score) == (entry.score, 0)
