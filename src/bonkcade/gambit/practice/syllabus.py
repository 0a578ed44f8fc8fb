"""Chess's puzzles and lessons."""

from bonkcade.core.practice.exercises import Exercise, Syllabus
from bonkcade.gambit.practice.lessons import LESSONS
from bonkcade.gambit.practice.puzzles_table import ROWS
from bonkcade.gambit.rules.variants import Rules

# Lichess's names. A puzzle is known by the first that it has.
THEMES = {
    "smotheredMate": "A smothered mate!",
    "backRankMate": "A back-rank mate!",
    "mate": "Checkmate!",
    "doubleCheck": "A double check!",
    "fork": "A fork!",
    "skewer": "A skewer!",
    "pin": "A pin!",
    "discoveredAttack": "A discovered attack!",
    "trappedPiece": "Trapped!",
    "hangingPiece": "A free snack!",
    "deflection": "You lured the guard away!",
    "capturingDefender": "You removed the guard!",
    "promotion": "A promotion!",
    "sacrifice": "A sacrifice!",
    "defensiveMove": "Well defended!",
    "other": "Well spotted!",
}


def puzzle(row: str) -> Exercise:
    rating, name, theme, moves, fen = row.split(" ", 4)
    lead_in, *line = moves.split(",")
    side = "White" if fen.split()[1] == "b" else "Black"
    is_mate = theme.lower().endswith("mate")
    task = f"Mate in {(len(line) + 1) // 2}." if is_mate else "Find the best move."
    prompt = f"You are {side}. {task}"
    return Exercise(
        Rules.CLASSIC, fen, tuple(line), prompt, THEMES[theme], lead_in, name, int(rating)
    )


SYLLABUS = Syllabus(
    teacher="granny",
    lessons=LESSONS,
    rows=ROWS.splitlines(),
    puzzle=puzzle,
    daily_ratings=range(900, 1400),
    credit="Puzzles from the Lichess database, which is in the public domain.",
)
