"""Whole games on the page's node budgets. Each is kept, so that a run can stop and resume.

A pairing's seeds come from its players' styles, so a retuned rival meets fresh ones, and only its
own pairings are played again. So are all that used the engine or a data file that has changed.
After any other change to the bot, delete `FOLDER`.
"""

import inspect
import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple, TypeAlias
from zlib import crc32

from bench.matches.install import CACHE
from bench.report import points
from bonkcade.core import loader
from bonkcade.core.rng import Rng
from bonkcade.core.search import Budget, finish
from bonkcade.gambit import Move, Position, Side, outcome_of
from bonkcade.gambit.bot.levels import STYLES, choose_move, page_nodes
from bonkcade.gambit.bot.search import NETWORK, WEIGHTS
from bonkcade.gambit.rules.board import to_step
from bonkcade.gambit.rules.variants import Rules

BEGINNER = "beginner"
FOLDER = CACHE / "gambit-ladder"


class Line:
    """A game in progress. It is far quicker than a `Game`, which follows each piece."""

    def __init__(self, start: Position) -> None:
        self.position = start
        self.repeatable = [start]  # Since the last capture or pawn's move, the present one too.
        self.moves: list[str] = []

    def play(self, move: Move) -> None:
        self.position = self.position.after(to_step(move))
        earlier = self.repeatable if self.position.quiet_plies else []
        self.repeatable = [*earlier, self.position]
        self.moves.append(str(move))


Mover: TypeAlias = Callable[[Line, Rng], Move]


class Played(NamedTuple):
    winner: str | None  # A side.
    moves: str  # In UCI, with spaces between them.


@dataclass(frozen=True)
class Pairing:
    """The first player has White in the even games. `guest` moves for one that isn't a level."""

    rules: Rules
    first: str
    second: str
    guest: Mover | None = None

    def games(self, count: int) -> list[Played]:
        path = self._path()
        FOLDER.mkdir(parents=True, exist_ok=True)
        path.touch()
        games = [Played(*json.loads(line)) for line in path.read_text("utf-8").splitlines()]
        for number in range(len(games), count):
            games.append(self.play(number))
            with path.open("a", encoding="utf-8") as file:
                print(json.dumps(games[-1]), file=file)
        return games[:count]

    def scores(self, count: int) -> list[float]:
        """The first player's points in each game."""
        games = enumerate(self.games(count))
        return [points(game.winner, _first_side(number)) for number, game in games]

    def play(self, number: int) -> Played:
        names = (self.player(number, side) for side in Side)
        white, black = (mover(name) if name in STYLES else self.guest or greedy for name in names)
        seed = crc32(f"{self.rules} {_knobs(self.first)} {_knobs(self.second)}".encode())
        return play_out(Position.start(self.rules), white, black, Rng(seed).fork(number))

    def player(self, number: int, side: Side) -> str:
        return self.first if side is _first_side(number) else self.second

    def _path(self) -> Path:
        first, second = (f"{name}.{_fingerprint(name):08x}" for name in (self.first, self.second))
        return FOLDER / f"{self.rules}-{first}-{second}.jsonl"


def play_out(start: Position, white: Mover, black: Mover, rng: Rng) -> Played:
    """To the end that the rules give it. Nothing is adjudicated."""
    line = Line(start)
    while not (outcome := outcome_of(line.position, line.repeatable[:-1])):
        choose = white if line.position.turn is Side.WHITE else black
        line.play(choose(line, rng.fork(len(line.moves))))
    return Played(outcome.winner, " ".join(line.moves))


def mover(level: str) -> Mover:
    def choose(line: Line, rng: Rng) -> Move:
        budget = Budget(page_nodes(level))
        return finish(choose_move(level, line.position, line.repeatable[:-1], rng, budget))

    return choose


def greedy(line: Line, rng: Rng) -> Move:
    """The beginner takes something at random if it can, and otherwise moves at random."""
    moves = line.position.legal_moves()
    return rng.pick([move for move in moves if line.position.piece_at(move.target)] or moves)


def _first_side(number: int) -> Side:
    return Side.BLACK if number % 2 else Side.WHITE


def _knobs(player: str) -> str:
    return repr(replace(STYLES[player], taste=None)) if player in STYLES else player


def _fingerprint(player: str) -> int:
    parts = [_knobs(player).encode()]
    if style := STYLES.get(player):
        files = ["gambit/bot/engine.wasm", WEIGHTS] if style.depth or style.finishes else []
        parts += map(loader.data, [*files, NETWORK] if style.network else files)
        parts += [inspect.getsource(style.taste).encode()] if style.taste else []
    return crc32(b"".join(parts))
