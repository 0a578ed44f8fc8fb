"""Battles as pictures. Ours are capitals, `#` is air, `~` is our peel and `^` is theirs."""

from dataclasses import replace

from bonkcade.core.rng import Rng
from bonkcade.gambit import BonkRun
from bonkcade.gambit.run.bonk_run import spelled
from bonkcade.gambit.run.rules.battle import Battle, Cake
from bonkcade.gambit.run.rules.cells import (
    AIR,
    ID,
    KIND,
    NAP,
    OURS,
    PEEL,
    SQUARES,
    THEIRS,
    name_of,
    naps_of,
    square_at,
)
from bonkcade.gambit.run.rules.gags import GAG_BY_ID
from bonkcade.gambit.run.rules.moves import legal_moves
from bonkcade.gambit.run.rules.turn import after

LETTERS = " pnbrqk"
GROUND = {".": 0, "#": AIR, "~": PEEL[OURS], "^": PEEL[THEIRS]}
SQUARE = {name_of(square_at(f, r)): square_at(f, r) for f in range(7) for r in range(7)}


def cake(picture, rule=0, bites=(), **gags):
    """A `/` ends a row, and a digit after a piece is its naps. `c1="mallet fish"` gives gags."""
    rows, cells, ids = picture.split("/")[::-1], [AIR] * SQUARES, {OURS: 0, THEIRS: 24}
    for rank, row in enumerate(rows):
        for file, (letter, *naps) in enumerate(row.split()):
            cell = GROUND.get(letter)
            if cell is None:
                side = OURS if letter.isupper() else THEIRS
                cell = LETTERS.index(letter.lower()) | side | ids[side] * ID
                cell |= int(*naps or "0") * NAP
                ids[side] += 1
            cells[square_at(file, rank)] = cell
    for name, held in gags.items():
        cells[SQUARE[name]] |= sum(GAG_BY_ID[gag].bit for gag in held.split())
    squares = tuple(at for at in range(SQUARES) if cells[at] != AIR)
    eaten = tuple(tuple(SQUARE[name] for name in each.split()) for each in bites)
    return Battle(
        Cake(len(rows), squares, eaten + ((),) * 9, rule, Rng(0)), cells, OURS, next_id=48
    )


def play(battle, actions, beats=None):
    for action in actions.split():
        (move,) = (move for move in legal_moves(battle) if spelled(move) == action)
        battle = after(battle, move, beats)
    return battle


def targets(battle, origin):
    return {it[2:] for it in map(spelled, legal_moves(battle)) if it.startswith(origin)}


def picture(battle):
    def word(cell):
        letter = LETTERS[cell & KIND].upper() if cell & OURS else LETTERS[cell & KIND]
        ground = {value: sign for sign, value in GROUND.items()}
        return ground.get(cell) or f"{letter}{naps_of(cell) or ''}"

    lines = range(battle.cake.size)
    return " / ".join(
        " ".join(word(battle.cells[square_at(file, rank)]) for file in lines)
        for rank in reversed(lines)
    )


def run_on(battle, run=None):
    run = run or BonkRun(1)
    return replace(run, state=replace(run.state, battle=battle))


START = "k . . . p / . p n b . / . . p . . / . . . . . / K . R . ."
# For each gag: a cake, who holds it, what is played, and the cake afterwards.
SKITS = {
    "mallet": (START, "c1", "c1c3", "k . . . p / . p2 n2 b2 . / . . R . . / . . . . . / K . . . ."),
    "glove": (START, "c1", "c1c3", "k . n . p / . p . b . / . . R . . / . . . . . / K . . . ."),
    "cannon": (START, "c1", "c1c3", "k . . . p / . p n b . / . . . . . / . . . . . / K . R . ."),
    "pie": (START, "a1", "a1c3", "k . . . p / . p n b . / . . p3 . . / . . . . . / K . R . ."),
    "parasol": (START, "c3", "c1c3", START),
    "banana": (START, "c1", "c1c2", "k . . . p / . p n b . / . ~ p ~ . / . . R . . / K ~ . ~ ."),
    "pogo": (START, "c1", "c1d3", "k . . . p / . p n b . / . . p R . / . . . . . / K . . . ."),
    "skates": (START, "a1", "a1a4", "k . . . p / K p n b . / . . p . . / . . . . . / . . R . ."),
    "kite": (START, "c1", "c1e3", "k . . . p / . p n b . / . . p . R / . . . . . / K . . . ."),
    "shoes": (START, "a1", "a1c3", "k . . . p / . p n b . / . . K . . / . . . . . / . . R . ."),
    "frog": (START, "c1", "c1e3", "k . . . p / . p n b . / . . p . R / . . . . . / K . . . ."),
    "cushion": (START, "c3", "c1c3", "k . . . p / . p n b . / . . . . . / . . . . . / K . . . ."),
    "cocoa": (
        START,
        "c1",
        "c1c3 c3c4",
        "k . . . p / . p R b . / . . . . . / . . . . . / K . . . .",
    ),
    "magnet": (START, "c1", "c1e1", "k . . . . / . p n b . / . . p . . / . . . . p1 / K . . . R"),
    "gum": (START, "c1", "c1c2", "k . . . p / . p n b . / . . p . . / . . R . . / K . . . ."),
    "ball": (START, "c1", "c1c3", "k . . . p / . p . b . / . . R . . / . . . . . / K . . . ."),
    "fish": (
        "k . . . p / . p n b . / . . . . . / . . . . . / K . R . .",
        "c1",
        "c1c4",
        "k . . . p / . . R . . / . . . . . / . . . . . / K . . . .",
    ),
    "pan": (
        "k . . . p / . p n b2 . / . . p . . / . . . . . / K . R . .",
        "c1",
        "c1d4",
        "k . . . p / . p n R . / . . p . . / . . . . . / K . . . .",
    ),
    "boomerang": (START, "c3", "c1c3", "k . . . p / . p n b . / . . R . . / . . . . . / K . . . ."),
    "chicken": (START, "c1", "c1c3", "k . . . p / . p n b . / . . R . . / . . . . . / K . N . ."),
    "lollipop": (START, "c1", "c1c3", "k . . . p / . p n b . / . . P . . / . . . . . / K . R . ."),
    "cheese": (START, "c1", "c1c2", "k . . . p / . p n b . / . . p . . / . . R . . / K . . . ."),
    "propeller": (START, "c1", "c1e4", "k . . . p / . p n b R / . . p . . / . . . . . / K . . . ."),
    "spinach": (START, "c1", "c1c3", "k . . . p / . p n b . / . . Q . . / . . . . . / K . . . ."),
}
