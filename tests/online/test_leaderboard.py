import json
import shutil
from dataclasses import replace

import pytest

from bonkcade.gym import Run, read_recording, replay, write_recording
from bonkcade.gym.table import messages
from bonkcade.server.online import score_store
from tests.gym.tab import GymTab
from tests.online.runs import daily_run
from tests.online.shortcuts import SAMPLES, ask, post, rows


class Gym(GymTab):
    """It makes the requests that the page would."""

    def __init__(self, server, stored=None):
        self._server, self.outage = server, None
        super().__init__(stored)

    def _take(self, update):
        super()._take(update)
        for fetch in (event for event in update.events if isinstance(event, messages.Fetch)):
            if self.outage is not None:
                self.send(messages.Fetched(fetch.ticket, False, self.outage))
                continue
            body = {"content": fetch.body} if fetch.body else {}
            body |= {"method": "DELETE"} if fetch.deletes else {}
            answer = ask(self._server, fetch.path, headers={"x-player": fetch.secret}, **body)
            self.send(messages.Fetched(fetch.ticket, answer.is_success, answer.text))

    @property
    def board(self):
        return self.view.leaderboard

    @property
    def standings(self):
        return [row.standing for row in self.board.rows]

    def lift(self, catches, gauntlet=False):
        self.send(messages.Start("weekly" if gauntlet else "daily"))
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
    gym.send(messages.ShowBoard("today"))
    assert gym.board.post == f"Post {gym.view.score}"
    gym.send(messages.PostScore("x" * 21))
    assert gym.board.problem == "A name has at most 20 characters."
    gym.send(messages.PostScore("Chad"))
    gym = Gym(server, gym.stored)
    gym.lift(6)
    assert [(row.name, row.score) for row in gym.standings] == [("Chad", gym.view.score)]
    assert (gym.board.post, gym.seen(messages.Notice)[-1].text) == (
        "Rename",
        "You are number 1 today.",
    )


def test_the_gym_posts_a_run_that_crossed_midnight(server):
    gym = Gym(server)
    gym.send(messages.Start("daily"))
    gym.catch(2)
    server.now += 12 * 3600 + 60
    gym.send(messages.Today("2026-12-26"))
    gym.give_up()
    gym.send(messages.PostScore("🩷 Ann"))
    assert [(row.name, row.day) for row in gym.standings] == [("🩷 Ann", "2026-12-25")]


@pytest.mark.parametrize("race", [False, True])
def test_an_entry_of_a_version_1_database_is_watched_or_raced(start, tmp_path, race):
    stored = json.loads((SAMPLES / "online-storage-v1.json").read_text("utf-8"))
    gym = Gym(start(shutil.copy(SAMPLES / "server-v1.db", tmp_path)), stored)
    gym.send(messages.ShowBoard("all-time"))
    [entry] = gym.standings
    assert (entry.own, gym.board.name) == (True, entry.name)
    gym.send(messages.PlayPosted(entry.id, race))
    gym.wait(6000)
    if race:
        assert gym.view.ghost.score > gym.view.score
        gym.give_up()
        assert gym.view.card.verdict.startswith("Chad out-lifted you by")
    else:
        gym.send(messages.EndReplay())
        assert (gym.view.score, gym.record().score) == (entry.score, 0)


def test_two_plain_runs_are_not_taken_for_copies(server):
    def walk_to_the_wall(day, steer):
        run = Run.daily(day)
        while not run.ending:
            run.step(steer, False)
        return run

    walks = (walk_to_the_wall(f"2026-12-{day}", way) for day in range(25, 32) for way in (-12, 12))
    run = next(each for each in walks if each.score)
    server.now += 24 * 3600 * (int(run.day[-2:]) - 25)
    text = write_recording(run.recording())
    assert [post(server, player, text).status_code for player in "ab"] == [200, 200]


@pytest.mark.parametrize("outage", ["", "<h1>502 Bad Gateway</h1>"])
def test_a_best_that_cant_be_posted_is_kept_shown_and_sent_again(server, outage):
    gym = Gym(server)
    gym.lift(1)
    gym.send(messages.PostScore("Chad"))
    gym.outage = outage
    gym.lift(5)
    score, asked = gym.view.score, len(gym.seen(messages.Fetch))
    assert gym.view.card.posting.startswith("Not posted yet")
    gym.wait(31_000)
    assert len(gym.seen(messages.Fetch)) == asked + 2
    gym.send(messages.ShowBoard("today"))
    assert (gym.board.rows, "can't be reached" in gym.board.problem) == ((), True)
    later = Gym(server, gym.stored)
    later.wait(100)
    assert (later.board.posting, rows(ask(server, "scores/today"))[0][2]) == (None, score)


def test_a_best_that_meets_a_limit_says_which_and_is_sent_again(start):
    server = start(runs_a_minute=1)
    post(server, "b", daily_run(1)[0])
    gym = Gym(server)
    gym.lift(2)
    gym.send(messages.PostScore("Chad"))
    told = "Not posted yet. Too many runs are coming from your network. It will be sent again."
    assert gym.board.posting == gym.board.problem == told
    server.now += 60
    gym.wait(10_000)
    assert (gym.board.posting, ask(server, "scores/today").json()["players"]) == (None, 2)


def test_a_site_with_no_server_keeps_a_best_and_says_nothing_of_posting(server):
    gym = Gym(server)
    gym.outage = ""
    gym.lift(2)
    gym.send(messages.PostScore("Chad"))
    static = Gym(server, gym.stored)
    static.outage = json.dumps({"reason": "no_server", "text": "No leaderboard."})
    static.wait(20_000)
    static.lift(3)
    assert (static.board.posting, len(static.seen(messages.Fetch))) == (None, 1)
    Gym(server, static.stored).wait(100)
    assert rows(ask(server, "scores/today"))[0][2] == static.view.score


def test_a_board_that_is_on_its_way_shows_no_old_score(server):
    gym = Gym(server)
    gym.lift(1)
    gym.send(messages.PostScore("Chad"))
    waiting = gym.session.handle(messages.ShowBoard("today")).view.leaderboard
    assert (waiting.summary, waiting.rows) == ("Asking the server…", ())
    gym.send(messages.ShowBoard("all-time"))
    assert (gym.board.summary, gym.board.rows[0].notes) == (
        "You are number 1 of 1.",
        "You · 2026-12-25",
    )
    assert [tab.label for tab in gym.board.tabs if tab.main] == ["All time"]


def test_racing_a_posted_run_keeps_your_own(server):
    post(server, "a", daily_run(9)[0], "Ann")
    gym = Gym(server)
    gym.send(messages.Start("daily"))
    gym.catch(2)
    gym.send(messages.Pause(toggle=True))
    gym.send(gym.view.menu.leaderboard.command)
    assert (gym.board.summary, gym.board.delete) == ("Finish a Daily run to get on it.", None)
    race = gym.board.rows[0].buttons[1]
    gym.send(race.button.command)
    gym.give_up()
    gym.send(gym.view.card.others[-1].command)
    assert (race.spoken, gym.view.combo, gym.view.hud.other) == ("Race Ann", 2, None)


def test_the_weekly_gauntlet_has_its_own_checked_board(server):
    gym = Gym(server)
    gym.lift(14, gauntlet=True)
    gym.send(messages.ShowBoard("week"))
    gym.send(messages.PostScore("Chad"))
    [entry] = gym.standings
    assert (entry.score, entry.day) == (gym.view.score, "2026-12-21")
    assert rows(ask(server, "scores/today")) == rows(ask(server, "scores/all-time")) == []
    text = ask(server, f"weekly-runs/{entry.id}").text
    assert post(server, "b", text).json()["reason"] == "copied_run"
    gym.send(messages.PlayPosted(entry.id, race=True))
    assert (gym.view.workout, gym.view.hud.other) == ("weekly", "Chad")
    server.now += 3 * 24 * 3600
    assert post(server, "b", text).json()["reason"] == "wrong_day"
    assert rows(ask(server, "scores/week")) == []


def with_an_entry(server, race, days_ago=0):
    post(server, "a", daily_run(9)[0], "Ann")
    gym = Gym(server)
    gym.send(messages.Today(f"2026-12-{25 + days_ago}"))
    gym.send(messages.ShowBoard("all-time"))
    gym.send(messages.PlayPosted(gym.standings[0].id, race))
    return gym


def test_a_reload_keeps_the_rivals_ghost(server):
    gym = with_an_entry(server, race=True)
    gym.catch(2)
    again = Gym(server, gym.stored).view
    assert (again.hud.other, again.ghost.score) == ("Ann", gym.view.ghost.score)


def test_a_race_on_an_older_day_is_not_offered_for_posting(server):
    gym = with_an_entry(server, race=True, days_ago=1)
    gym.catch(2)
    gym.give_up()
    gym.send(messages.ShowBoard("today"))
    assert (gym.board.post, gym.view.card.run[:13]) == (None, "Daily run of ")


def test_watch_and_download_take_the_run_that_was_watched(server):
    gym = with_an_entry(server, race=False)
    for command in (
        messages.EndReplay(),
        messages.Watch(),
        messages.EndReplay(),
        messages.Download(),
    ):
        gym.send(command)
    saved = replay(read_recording(gym.seen(messages.File)[0].text))
    assert gym.view.score == saved.score == daily_run(9)[1]
    assert gym.view.card.verdict == "That was Ann's run."
