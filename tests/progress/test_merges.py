"""Every kind of progress has a merge that is commutative, associative and idempotent."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bonkcade.core.arcade.today import CLEAN, HELPED, STOPS, Days, Span
from bonkcade.core.arcade.trophies import Shelf
from bonkcade.core.board import history, rating
from bonkcade.core.board.history import Finished
from bonkcade.core.board.ladder import Crown, Ladder
from bonkcade.core.board.rating import RatedGame, Ratings, Standing
from bonkcade.core.board.records import BestWin
from bonkcade.core.board.tips import Taught
from bonkcade.core.coach import slips
from bonkcade.core.coach.slips import Reviewed, Slip
from bonkcade.core.practice import progress as practice
from bonkcade.core.practice.exercises import Exercise
from bonkcade.core.practice.progress import Comeback, PracticeProgress
from bonkcade.core.wardrobe.closet import Closet, Worn
from bonkcade.gambit.run.table.saves import Records
from bonkcade.gym.table.looks import Look
from bonkcade.gym.table.saves import Best, DatedBest
from bonkcade.gym.table.tallies import Earned
from bonkcade.lobby.catalogue import all_progress
from tests.by_link.strategies import HELD_GAMES

number, word = st.integers(0, 4), st.sampled_from("abcde")
counts = st.dictionaries(word, number, max_size=2)


def some(each):
    return st.lists(each, max_size=4).map(tuple)


span = st.builds(lambda first, more: Span(first, first + more), st.integers(0, 20), number)
mark = st.sampled_from([CLEAN, HELPED, "9", "10", "1,000"])
marks = st.dictionaries(st.sampled_from(STOPS), mark, min_size=1)
by_day = st.dictionaries(st.sampled_from(["1", "2", "100", "x"]), marks, max_size=2)
pages = st.dictionaries(st.sampled_from("01"), st.text("012x", max_size=4))
exercise = st.builds(Exercise, st.just("classic"), word, st.just(("e2e4",)), word)
tags = st.fixed_dictionaries({"Result": st.sampled_from(["1-0", "0-1"])})
best, runs = st.builds(Best, number, number), some(st.builds(DatedBest, word, number, word))
FACTS = {
    "arcade/today": st.builds(Days, some(span), by_day, st.just(()), by_day, pages, some(word)),
    "arcade/trophies": st.builds(Shelf, some(word)),
    "arcade/wardrobe": st.builds(
        Closet,
        some(word),
        counts,
        st.dictionaries(word, st.builds(Worn, number, word)),
        some(word),
        some(word),
    ),
    "online/secret": some(word),
    "ladder": st.builds(
        Ladder, st.dictionaries(word, some(st.sampled_from(Crown))), counts, counts, counts, number
    ),
    "rating": st.builds(
        Ratings,
        some(st.builds(RatedGame, number, word, number, st.integers(0, 2), st.booleans())),
        st.none() | st.builds(Standing, number, number),
    ),
    "reviewed": some(st.builds(Reviewed, number, number, number, some(st.builds(Slip, word)))),
    "tips": st.builds(Taught, some(word)),
    "best-win": st.builds(BestWin, st.sampled_from(["easy", "hard"]), number),
    "practice": st.builds(
        PracticeProgress,
        st.integers(699, 701),
        number,
        some(word),
        number,
        number,
        some(word),
        some(st.builds(Comeback, exercise, number, number)),
        number,
    ),
    "history": some(
        st.builds(Finished, number, st.none(), st.just("pure"), st.none(), word, tags, st.none())
    ),
    "by-link": HELD_GAMES,
    "records": best,
    "bests": st.builds(Records, number, number, number, word, number),
    "gauntlet-records": best,
    "missions": st.builds(Earned, some(word), st.builds(Look, outfit=...), number),
    "daily": runs,
    "weekly": runs,
}
LEDGERS = {ledger.key: ledger for progress in all_progress() for ledger in progress.ledgers}


@pytest.mark.parametrize("key", LEDGERS)
def test_no_order_or_repetition_changes_a_merge(key, monkeypatch):
    monkeypatch.setattr(history, "GAMES_KEPT", 3)
    monkeypatch.setattr(rating, "GAMES_KEPT", 3)
    monkeypatch.setattr(slips, "RECENT", 3)
    monkeypatch.setattr(practice, "_MOST_COMEBACKS", 3)
    merge, empty = LEDGERS[key].merge, LEDGERS[key].empty
    held = FACTS[key].map(lambda facts: merge(empty, facts))

    @settings(max_examples=30)
    @given(held, held, held)
    def check(one, two, three):
        assert merge(one, two) == merge(two, one)
        assert merge(merge(one, two), three) == merge(one, merge(two, three))
        assert merge(one, one) == one == LEDGERS[key].read(LEDGERS[key].write(one))

    check()
