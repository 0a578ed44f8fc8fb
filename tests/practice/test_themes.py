"""Puzzles by theme, and for the habit that the reviews show."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from bonkcade.checkers.table.commands import CreateAccount
from bonkcade.core.board.history import HISTORY, Finished
from bonkcade.core.coach.causes import Tactic
from bonkcade.core.coach.slips import RECENT, REVIEWED, Reviewed, Slip
from bonkcade.core.practice import themes
from bonkcade.core.practice.courses import BOOKMARK_KEY
from bonkcade.core.practice.messages import EndPractice, PractiseTheme
from bonkcade.core.practice.progress import PracticeProgress
from bonkcade.core.practice.rows import parse_row
from bonkcade.core.rng import Rng
from bonkcade.core.study import messages as study
from tests.board.test_rating import SAMPLE
from tests.checkers.tab import CheckersTab
from tests.gambit.tab import GambitTab
from tests.practice.test_practice import REST, both, exercise, go_on, kept, listed, shown, solve
from tests.progress.browser import Browser

PICTURES = (Path(__file__).parents[2] / "web/src/practice/themes.svg").read_text("utf-8")
# White leaves the queen to be taken, and Black passes that up once.
CARELESS = "e2e4,g8f6,d1h5,a7a6,a2a3,f6h5"
LOOSE, FORKED = Tactic.LOOSE_PIECE.allowed, Tactic.FORK.allowed


def having_played(*games, own=0):
    past = (Finished(n, own, "classic", None, moves, {}, None) for n, moves in enumerate(games))
    return GambitTab(stored={"history": HISTORY.write(tuple(past))})


def noted(tab):
    return REVIEWED.held(tab.context.store, tab.context.owner)


def reviews(*games):
    """Each game is its slips' causes and costs."""
    slip = Slip("", 0, "classic", "nonsense", "e2e4", "d2d4", 0)
    slips = (tuple(replace(slip, cause=cause, cost=cost) for cause, cost in g) for g in games)
    return REVIEWED.write(tuple(Reviewed(n, n, 100, each) for n, each in enumerate(slips)))


def habit_after(*games):
    return GambitTab(stored={"reviewed": reviews(*games)}).screen.practice.habit


@both
def test_each_theme_has_a_picture_and_fifty_puzzles_and_each_habit_has_themes(new_tab):
    syllabus, habits = REST[new_tab].SYLLABUS, REST[new_tab].KIT.coach.habits
    tags = [parse_row(row).theme for row in syllabus.rows()]
    for theme in syllabus.themes:
        assert sum(tag in theme.tags for tag in tags) >= 50
        assert theme.id in re.findall(r'<symbol id="(.+?)"', PICTURES)
    assert all(syllabus.theme(name) for habit in habits for name in habit.themes)
    causes = [cause for habit in habits for cause in habit.causes]
    assert len(causes) == len(set(causes))


@both
def test_a_theme_gives_its_own_puzzles_through_a_reload_and_they_are_rated(new_tab):
    tab, syllabus = new_tab(), REST[new_tab].SYLLABUS
    tags = {row.id: row.theme for row in map(parse_row, syllabus.rows())}
    for item, theme in zip(listed(tab).themes, syllabus.themes, strict=True):
        tab.send(item.begin)
        assert (shown(tab).title, tags[exercise(tab).id] in theme.tags) == (theme.title, True)
    first = exercise(tab)
    assert "(+" in solve(tab).tally
    go_on(tab.reload())
    assert (shown(tab).title, tags[exercise(tab).id] in theme.tags) == (theme.title, True)
    assert (exercise(tab).id != first.id, kept(tab).rated) == (True, 1)
    assert tab.send(PractiseTheme("nonsense")) == "no_such_course"


def test_a_themes_puzzles_are_near_the_rating_and_come_round_again_once_all_are_seen():
    syllabus = REST[GambitTab].SYLLABUS
    forks, rng = [syllabus.theme("forks")], Rng(1)
    for rating in (700, 1400, 2100):
        puzzle, _ = themes.next_puzzle(syllabus, forks, PracticeProgress(rating), "", rng)
        assert abs(puzzle.rating - rating) < 50
    seen, ids = PracticeProgress(seen=tuple(row.split()[1] for row in syllabus.rows())), [""]
    for _ in range(5):
        ids.append(themes.next_puzzle(syllabus, forks, seen, ids[-1], rng)[0].id)
    assert len(set(ids)) == 6


def test_the_habit_is_the_costliest_that_recurs_and_nothing_is_said_without_evidence():
    assert habit_after([(LOOSE, 50)]) is None
    assert habit_after([(LOOSE, 50), (LOOSE, 50)], [], [], []) is None
    twice = habit_after([(LOOSE, 20), (LOOSE, 20), (FORKED, 90)])
    assert twice.evidence == "Seen 2 times in your last reviewed game."
    habit = habit_after([(LOOSE, 10), (FORKED, 30)], [(LOOSE, 10)], [(LOOSE, 10), (FORKED, 30)], [])
    assert (habit.name, habit.games) == ("Walking into forks", (True, False, True, False))
    assert habit.evidence == "Seen in 2 of your last 4 reviewed games."
    assert habit_after([(LOOSE, 50)], [(LOOSE, 50)], *[[]] * RECENT) is None
    assert GambitTab().send(study.TrainHabit()) == "no_habit"


@pytest.mark.verdicts
def test_a_review_notes_the_players_own_mistakes_once_and_names_the_habit():
    tab = having_played(CARELESS)
    for _ in range(2):
        tab.send(study.ReviewPast(0))
    [game] = noted(tab)
    assert game.percent == 100
    assert [(slip.cause, slip.played) for slip in game.slips] == [(LOOSE, "d1h5"), (LOOSE, "a2a3")]
    assert shown(tab).sentence.startswith("What costs you most: Leaving pieces to be taken.")
    train = shown(tab).play_on.command
    tab.send(study.GoTo(99))
    assert shown(tab).play_on.label == "Play on"

    tab.send(train)
    own = []
    for _ in range(5):
        own.append(shown(tab.reload()).tally == "Your own game")
        assert shown(tab).title == "Leaving pieces to be taken"
        assert solve(tab).phase == "solved"
        go_on(tab)
    assert own == [True, False, True, False, False]
    tab.send(EndPractice())
    assert isinstance(shown(tab), study.ReviewView)


@pytest.mark.verdicts
def test_the_other_side_of_the_same_game_shows_another_mistake():
    tab = having_played(CARELESS, own=1)
    tab.send(study.ReviewPast(0))
    assert [slip.cause for slip in noted(tab)[0].slips] == [Tactic.LOOSE_PIECE.missed]


def test_the_last_position_of_a_review_names_the_habit_too():
    tab = having_played("f2f3,e7e5,g2g4,d8h4")
    tab.stored["reviewed"] = reviews([], *[[(FORKED, 90)]] * 2)
    tab.reload().send(study.ReviewPast(0))
    tab.send(study.GoTo(99))
    assert (shown(tab).badge, shown(tab).play_on.label) == ("Your habit", "Work on it")


def test_a_review_that_is_left_early_counts_and_a_deeper_one_replaces_it():
    tab = having_played(CARELESS)
    tab.send(study.ReviewPast(0), think=False)
    while not noted(tab):
        tab.think()
    tab.send(study.EndReview())
    assert noted(tab)[0].percent < 100
    tab.send(study.ReviewPast(0))
    assert [game.percent for game in noted(tab)] == [100]


def test_a_file_or_a_game_of_two_players_is_nobodys_habit():
    tab = having_played(CARELESS, own=None)
    tab.send(study.ReviewPast(0))
    tab.send(study.OpenText("1. e4 Nf6 2. Qh5 a6 3. a3 Nxh5"))
    assert noted(tab) == ()


def test_a_review_is_not_laid_at_the_door_of_an_account_that_signs_in_meanwhile():
    past = Finished(1, 0, "pure", None, "11-15,22-18,15x22,25x18", {}, None)
    tab = CheckersTab(stored={"history/guest": HISTORY.write((past,))})
    tab.send(study.ReviewPast(0), think=False)
    CheckersTab(stored=tab.stored).send(CreateAccount("Frog", "frog@example.com", "1234", "🐸"))
    tab.hear_other_tabs()
    assert shown(tab).percent == 100
    assert "reviewed/frog@example.com" not in tab.stored


def test_a_mistake_that_cannot_be_played_is_passed_over():
    tab = GambitTab(stored={"reviewed": reviews([(FORKED, 30)] * 2)})
    tab.send(study.TrainHabit())
    assert (shown(tab).title, shown(tab).tally) == ("Walking into forks", "Rating 700")


def test_version_1_opens_and_travels_in_the_saves_file():
    browser = Browser()
    browser.bring(Browser({f"gambit/{k}": SAMPLE[k] for k in ("rating", "reviewed")}).export())
    screen = browser.tab("gambit").screen
    assert (screen.practice.habit.picture, len(screen.play.rating.graph)) == ("defence", 4)
    tab = GambitTab()
    tab.tab_stored[BOOKMARK_KEY] = SAMPLE[BOOKMARK_KEY]
    assert shown(tab.reload()).title == "Leaving your king in danger"
