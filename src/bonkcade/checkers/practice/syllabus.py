"""Checkers' puzzles and lessons."""

from bonkcade.checkers.practice.lessons import LESSONS
from bonkcade.checkers.practice.puzzles_table import ROWS
from bonkcade.checkers.tokens.setup import PURE
from bonkcade.core.practice.exercises import Exercise, Syllabus

# What to do, and what to say when it is done.
THEMES = {
    "shot": ("Give a piece up, and win more back.", "What a shot!"),
    "squeeze": ("Find the move that wins a piece.", "Squeezed!"),
    "ending": ("Find the quickest win.", "And that's the game!"),
}


def puzzle(row: str) -> Exercise:
    rating, name, theme, moves, fen = row.split(" ", 4)
    lead_in, *line = moves.split(",")
    task, praise = THEMES[theme]
    prompt = f"You are {'Red' if fen.startswith('W') else 'Black'}. {task}"
    return Exercise(PURE, fen, tuple(line), prompt, praise, lead_in, name, int(rating))


SYLLABUS = Syllabus(
    teacher="master",
    lessons=LESSONS,
    rows=ROWS.splitlines(),
    puzzle=puzzle,
    daily_ratings=range(800, 1400),
)
