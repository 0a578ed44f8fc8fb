"""Checkers' puzzles and lessons."""

from functools import cache

from bonkcade.checkers.practice.lessons import LESSONS
from bonkcade.checkers.tokens.setup import PURE
from bonkcade.core import loader
from bonkcade.core.practice.exercises import Exercise, Syllabus
from bonkcade.core.text import _, listed

# What to do, and what to say when it is done.
THEMES = {
    "shot": (_("Give a piece up, and win more back."), _("What a shot!")),
    "squeeze": (_("Find the move that wins a piece."), _("Squeezed!")),
    "ending": (_("Find the quickest win."), _("And that's the game!")),
}


def puzzle(row: str) -> Exercise:
    rating, name, theme, moves, fen = row.split(" ", 4)
    lead_in, *line = moves.split(",")
    task, praise = THEMES[theme]
    side = _("You are Red.") if fen.startswith("W") else _("You are Black.")
    prompt = listed([side, task], " ")
    return Exercise(PURE, fen, tuple(line), prompt, praise, lead_in, name, int(rating))


SYLLABUS = Syllabus(
    teacher="master",
    lessons=LESSONS,
    rows=cache(lambda: loader.rows("checkers/practice/puzzles.txt")),
    puzzle=puzzle,
    daily_ratings=range(800, 1400),
)
