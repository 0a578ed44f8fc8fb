import json
from pathlib import Path

import pytest

from bonkcade.checkers.rules.actions import Power
from bonkcade.checkers.table import rest as checkers_rest
from bonkcade.checkers.table.board_game import Checkers
from bonkcade.core.arcade.messages import LinkMade, MakeLink, OpenLink
from bonkcade.core.board.messages import StartGame
from bonkcade.core.codec import to_text
from bonkcade.core.practice import progress
from bonkcade.core.practice.courses import BOOKMARK_FORMAT, BOOKMARK_KEY, Bookmark
from bonkcade.core.practice.exercises import Exercise
from bonkcade.core.practice.messages import (
    AskHint,
    Course,
    EndPractice,
    Marked,
    OpenPractice,
    Practise,
    ShowSolution,
)
from bonkcade.core.study import messages as study
from bonkcade.gambit.rules.board import Kind
from bonkcade.gambit.table import rest as gambit_rest
from bonkcade.gambit.table.board_game import Gambit
from bonkcade.gambit.table.commands import Promote
from tests.checkers.sitting import Sitting as CheckersSitting
from tests.gambit.sitting import Sitting as GambitSitting

GAMES = {GambitSitting: Gambit(), CheckersSitting: Checkers()}
REST = {GambitSitting: gambit_rest, CheckersSitting: checkers_rest}
DAY_MS = 86_400_000
SAMPLE = Path(__file__).parents[1] / "samples/practice-v1.json"
both = pytest.mark.parametrize("sit", GAMES, ids=["gambit", "checkers"])


def tap_out(sitting, move):
    if isinstance(sitting, GambitSitting):
        sitting.pick(f"{move[:2]} {move[2:4]}")
        if sitting.view.promotions:
            sitting.send(Promote(next(kind for kind in Kind if kind.letter == move[4].upper())))
        return
    power, _, route = move.rpartition(" ") if move != "freeze" else (move, "", "")
    if power:
        sitting.press(Power(power))
    sitting.pick(*map(int, route.replace("x", " ").replace("-", " ").split()))


def shown(sitting):
    return sitting.screen.panel


def exercise(sitting):
    return BOOKMARK_FORMAT.read(sitting.tab_stored[BOOKMARK_KEY]).exercise


def kept(sitting):
    [text] = (text for key, text in sitting.stored.items() if key.startswith("practice"))
    return progress.PRACTICE.read(text)


def settle(sitting):
    while shown(sitting).phase in (
        "waiting",
        "wrong",
        "showing",
    ) or sitting.mode.game.bot.held_ms(sitting.mode.table):
        sitting.wait(500)
    return shown(sitting)


def solve(sitting):
    line = exercise(sitting).line
    while settle(sitting).phase == "solving":
        made = len(sitting.view.log) - bool(exercise(sitting).lead_in)
        tap_out(sitting, line[made].split("|")[-1])
    return shown(sitting)


def go_on(sitting):
    sitting.send(shown(sitting).onward.command)


def listed(sitting):
    sitting.send(OpenPractice())
    return sitting.screen.practice.menu


def blunder(sitting):
    settle(sitting)
    mode = sitting.mode
    state = mode.table.state
    moves = getattr(state, "game", state).position.legal_moves()
    quiet = (
        m for m in moves if not mode.game.referee.result(mode.game.referee.replay(state, str(m)))
    )
    tap_out(sitting, next(str(m) for m in quiet if str(m) != exercise(sitting).line[0]))


def sit_at(sit, puzzle):
    sitting = sit()
    sitting.tab_stored[BOOKMARK_KEY] = BOOKMARK_FORMAT.write(Bookmark(Course.RATED, (puzzle,)))
    sitting.reload()
    return sitting


@both
def test_every_shipped_puzzle_plays_out_by_the_rules_and_does_what_it_says(sit):
    game = GAMES[sit]
    syllabus, referee, material = REST[sit].SYLLABUS, game.referee, REST[sit].KIT.coach.material
    puzzles = list(map(syllabus.puzzle, syllabus.rows()))
    assert len({puzzle.id for puzzle in puzzles}) == len(puzzles) >= 500
    assert [puzzle.rating for puzzle in puzzles] == sorted(puzzle.rating for puzzle in puzzles)
    for puzzle in puzzles:
        state = start = referee.play(referee.begin(puzzle.rules, puzzle.fen), puzzle.lead_in)
        solver = referee.turn(start)
        for move in puzzle.line:
            state = referee.play(state, move)
        result = referee.result(state)
        assert f"You are {referee.sides[solver]}." in puzzle.prompt
        assert referee.turn(state) != solver
        if "Mate in" in puzzle.prompt or "quickest win" in puzzle.prompt:
            assert result.winner == solver
        elif sit is CheckersSitting and not result:
            assert (material(state) - material(start)) * (-1 if solver else 1) > 0


@both
def test_school_leads_from_the_first_lesson_to_the_first_rival(sit):
    sitting, game = sit(), GAMES[sit]
    lessons = REST[sit].SYLLABUS.lessons
    sitting.send(Practise(Course.SCHOOL, lessons[0].id))
    for lesson in lessons:
        for step in lesson.steps:
            assert (shown(sitting).title, shown(sitting).text) == (lesson.title, step.prompt)
            assert (solve(sitting).phase, shown(sitting).text) == ("solved", step.praise)
            assert sitting.seen(Marked)[-1] == Marked(True, celebrate=step is lesson.steps[-1])
            go_on(sitting)
    assert all(mark.right for mark in sitting.seen(Marked))
    assert [item.done for item in listed(sitting).lessons] == [True] * len(lessons)
    assert len(lessons) == (12 if sit is GambitSitting else 6)
    assert (shown(sitting), sitting.screen.play.seated) == (None, game.bot.rivals[0].id)


def test_a_wrong_move_in_a_lesson_is_taken_back_and_the_right_one_is_drawn():
    sitting = GambitSitting()
    sitting.send(Practise(Course.SCHOOL, "queen"))
    fen = sitting.view.fen
    assert not sitting.view.board.arrow
    sitting.pick("d1 d2")
    assert (shown(sitting).phase, sitting.pick("d2")) == ("wrong", "not_your_turn")
    assert (settle(sitting).phase, sitting.view.fen, sitting.view.board.arrow) == (
        "solving",
        fen,
        (3, 51),
    )


@both
def test_a_rating_rises_for_a_clean_solution_and_falls_once_for_any_slip(sit):
    sitting = sit()
    sitting.send(Practise(Course.RATED))
    first = exercise(sitting)
    assert abs(first.rating - progress.FIRST_RATING) < 100
    assert "(+" in solve(sitting).tally
    risen = kept(sitting).rating
    go_on(sitting)
    assert exercise(sitting).id != first.id
    blunder(sitting)
    fallen = kept(sitting).rating
    sitting.reload()
    settle(sitting)
    sitting.send(AskHint())
    assert shown(sitting).text.startswith("Try the ")
    assert solve(sitting).phase == "solved"
    sitting.reload()
    assert (shown(sitting).phase, sitting.view.result) == ("solved", None)
    assert (kept(sitting).rating, kept(sitting).rated) == (fallen, 2)
    assert progress.FIRST_RATING < risen > fallen


@both
def test_a_streak_gets_harder_and_ends_with_the_third_life(sit):
    sitting, ratings = sit(), []
    sitting.send(Practise(Course.STREAK))
    for _ in range(4):
        ratings.append(exercise(sitting).rating)
        solve(sitting)
        go_on(sitting)
    for lives in (2, 1, 0):
        blunder(sitting)
        if lives < 2:
            sitting.reload()
        assert (settle(sitting).phase, shown(sitting).lives) == ("shown", lives)
        ending = shown(sitting)
        go_on(sitting)
    assert ending.text == "Out of lives! You solved 4, and your best is 4."
    assert (ratings[0] < ratings[-1], shown(sitting).lives, kept(sitting).rated) == (True, 3, 0)


@both
def test_the_daily_puzzle_is_everybodys_and_counts_only_when_solved(sit):
    one, other = sit(), sit(seed="99")
    other.send(Practise(Course.RATED))
    solve(other)
    for sitting in (one, other):
        sitting.send(Practise(Course.DAILY))
    today = exercise(one)
    assert exercise(other) == today
    solve(one)
    other.send(ShowSolution())
    assert settle(other).phase == "shown"
    assert [listed(each).puzzles[1].done for each in (one, other)] == [True, False]
    one.now += DAY_MS
    one.send(Practise(Course.DAILY))
    assert (exercise(one) == today, listed(one).puzzles[1].done) == (False, False)


def test_a_puzzle_opens_with_no_show_and_scores_once_between_two_tabs():
    queen_taken = Exercise(
        "classic", "6k1/5ppp/8/8/1q6/1Q6/7K/R7 b", ("a1a8",), "", "", "b4b3", "id", 500
    )
    one, other = sit_at(GambitSitting, queen_taken), sit_at(GambitSitting, queen_taken)
    one.wait(700)
    assert (shown(one).phase, one.view.bonk_cam) == ("solving", False)
    solve(one)
    other.stored.update(one.stored)
    other.hear_other_tabs()
    assert (solve(other).phase, kept(other).rated) == ("solved", 1)


def test_a_hint_spells_a_power_out():
    sitting = CheckersSitting()
    sitting.send(Practise(Course.SCHOOL, "powers"))
    sitting.send(AskHint())
    assert shown(sitting).text == "Try this. Red: Pop D4."


def test_any_mate_will_do():
    two_rooks = Exercise(
        "classic", "6k1/5ppp/8/8/8/8/8/RR2K3 w", ("a1a8",), "Mate in 1.", rating=500
    )
    sitting = sit_at(GambitSitting, two_rooks)
    sitting.pick("b1 b8")
    assert (shown(sitting).phase, sitting.view.fireworks) == ("solved", True)


@both
def test_the_game_in_progress_waits_untouched(sit):
    sitting = sit()
    tap_out(sitting, "e2e4" if sit is GambitSitting else "11-15")
    fen, stored = sitting.view.fen, dict(sitting.stored)
    sitting.send(Practise(Course.RATED))
    solve(sitting)
    sitting.wait(3000)
    assert {key: sitting.stored[key] for key in stored} == stored
    sitting.send(EndPractice())
    assert (sitting.view.fen, shown(sitting.reload())) == (fen, None)


def test_a_link_to_a_position_ends_practice_and_a_damaged_exercise_is_set_aside():
    sitting = GambitSitting()
    sitting.send(Practise(Course.RATED))
    assert shown(sitting.reload())
    assert not shown(sitting.open(fen="k7/8/8/8/8/8/P7/K7 w"))
    broken = sit_at(GambitSitting, Exercise("classic", "k7/8/8/8/8/8/P7/K7 w", ("h1h8",), ""))
    assert shown(broken) is None
    assert any(key.startswith("unreadable/") for key in broken.stored)


def test_try_again_takes_any_good_move_and_the_mistake_comes_back_on_later_days():
    sitting = GambitSitting()
    sitting.send(study.OpenText("1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7#"))
    sitting.send(study.TryAgain())
    assert shown(sitting).text == "Black played Nf6 here. Find something better."
    for move in ("g8 f6", "a7 a6"):
        sitting.pick(move)
        assert (shown(sitting).phase, settle(sitting).phase) == ("wrong", "solving")
    sitting.pick("d8 e7" if exercise(sitting).line == ("g7g6",) else "g7 g6")
    assert (shown(sitting).phase, shown(sitting).onward.label) == ("solved", "Back to review")
    go_on(sitting)
    assert sitting.screen.panel.percent == 100

    returns = []
    for day in range(15):
        sitting.send(Practise(Course.RATED))
        if shown(sitting).title == "Your own game":
            returns.append(day)
            solve(sitting)
        sitting.now += DAY_MS
    assert (returns, kept(sitting).rated) == ([1, 4, 11], 0)


def test_only_your_own_mistakes_are_tried_again():
    sitting = GambitSitting("r1bqkb1r/pppp1ppp/2n2n2/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR w", "classic")
    sitting.send(StartGame("classic", 0, "crumb"))
    sitting.pick("h5 f7")
    sitting.send(study.ReviewGame())
    assert not sitting.screen.panel.try_again
    assert sitting.send(study.TryAgain()) == "no_mistakes"


def test_version_1_saves_still_open_and_merge():
    sample = json.loads(SAMPLE.read_text("utf-8"))
    sitting = GambitSitting(stored={"practice": sample["practice"]})
    sitting.tab_stored[BOOKMARK_KEY] = sample["tab/practice"]
    sitting.reload()
    assert (shown(sitting).title, listed(sitting).lessons[0].done) == ("Streak", True)
    held = kept(sitting)
    other = progress.PracticeProgress(rating=1500, rated=99, lessons=("pawn",))
    merged = progress.PRACTICE.merge(held, other)
    assert (merged.rating, merged.lessons) == (1500, ("pawn", "rook"))
    assert (merged.comebacks, len(held.comebacks)) == (held.comebacks, 1)


@both
def test_a_lesson_that_was_only_shown_is_not_done_until_it_is_played(sit):
    sitting = sit()
    sitting.send(listed(sitting).lessons[0].begin)
    for _ in range(3):
        sitting.send(ShowSolution())
        assert (settle(sitting).onward.label, shown(sitting).tally[:2]) == ("My turn", "1 ")
        go_on(sitting)
    while not listed(sitting).lessons[0].done:
        assert solve(sitting).phase == "solved"
        go_on(sitting)


@both
@pytest.mark.parametrize("course", [Course.SCHOOL, Course.RATED, Course.TRY_AGAIN])
def test_a_prompt_is_still_a_message_after_a_reload_and_in_a_link(sit, course):
    sender, receiver = sit(), sit()
    if course is Course.TRY_AGAIN:
        checkers = '[FEN "B:W21,23,31,32:B1,2,3,15"] 1. 15-18 23x14'
        sender.send(study.OpenText(checkers if sit is CheckersSitting else "1. f3 e5 2. g4 Qh4#"))
        sender.send(study.TryAgain())
    else:
        sender.send(Practise(course, REST[sit].SYLLABUS.lessons[1].id))
    prompt = to_text(shown(sender).text, keep_messages=True)
    sender.reload().send(MakeLink())
    receiver.send(OpenLink(sender.seen(LinkMade)[-1].fragment))
    assert [to_text(shown(each).text, keep_messages=True) for each in (sender, receiver)] == [
        prompt
    ] * 2
    assert ('"$"' in prompt, '"$"' in sender.tab_stored[BOOKMARK_KEY]) == (True, False)


@both
def test_each_lessons_step_is_known_by_its_position_and_its_line(sit):
    steps = [step for lesson in REST[sit].SYLLABUS.lessons for step in lesson.steps]
    assert len({(step.fen, step.line) for step in steps}) == len(steps)


@both
def test_the_address_opens_the_days_puzzle_over_the_game_in_progress(sit):
    sitting = sit()
    tap_out(sitting, "e2e4" if sit is GambitSitting else "11-15")
    fen = sitting.view.fen
    assert settle(sitting.open(mode="daily")).title == "Today's puzzle"
    assert solve(sitting).onward.label == "More puzzles"
    sitting.send(EndPractice())
    assert (sitting.view.fen, shown(sitting.open(mode="gauntlet"))) == (fen, None)
