"""Whole games on the page's node budgets. Each is kept, so that a run can stop and resume."""

import hashlib
import inspect
import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import reduce
from typing import TypeAlias

from bench.matches.install import CACHE
from bench.report import points
from bonkcade.core.rng import Rng
from bonkcade.core.search import Budget, finish
from bonkcade.gambit import Move, Position, Side
from bonkcade.gambit.bot.levels import STYLES, choose_move, page_nodes
from bonkcade.gambit.rules.game import Game
from bonkcade.gambit.rules.variants import Rules

Mover: TypeAlias = Callable[[Game, Rng], Move | str]

BEGINNER = "beginner"
FOLDER = CACHE / "gambit-games"


@dataclass(frozen=True)
class Pairing:
    """The first player has White in the even games."""

    rules: Rules
    first: str
    second: str

    def games(self, count: int, guest: Mover | None = None) -> list[Game]:
        """`guest` moves for the player that isn't a level."""
        path = FOLDER / f"{self.rules}-{_label(self.first)}-{_label(self.second)}.jsonl"
        FOLDER.mkdir(parents=True, exist_ok=True)
        path.touch()
        start = Game.begin(Position.start(self.rules))
        kept = path.read_text("utf-8").splitlines()[:count]
        games = [reduce(Game.play, json.loads(line), start) for line in kept]
        for number in range(len(games), count):
            games.append(self.play(number, guest))
            with path.open("a", encoding="utf-8") as file:
                print(json.dumps([str(ply.move) for ply in games[-1].plies]), file=file)
        return games

    def play(self, number: int, guest: Mover | None = None) -> Game:
        game = Game.begin(Position.start(self.rules))
        while not game.outcome:
            level, rng = self.player(number, game.turn), Rng(number).fork(game.length)
            move = level_move(level, game, rng) if level in STYLES else (guest or greedy)(game, rng)
            game = game.play(move)
        return game

    def player(self, number: int, side: Side) -> str:
        return self.first if side is _first_side(number) else self.second


def scores(games: list[Game]) -> list[float]:
    """The first player's points in each of a pairing's games."""
    return [
        points(game.outcome.winner if game.outcome else None, _first_side(number))
        for number, game in enumerate(games)
    ]


def level_move(level: str, game: Game, rng: Rng) -> Move:
    return finish(choose_move(level, game.position, game.history, rng, Budget(page_nodes(level))))


def greedy(game: Game, rng: Rng) -> Move:
    """The beginner takes something at random if it can, and otherwise moves at random."""
    moves = game.position.legal_moves()
    return rng.pick([move for move in moves if game.victim_of(move)] or moves)


def _first_side(number: int) -> Side:
    return Side.BLACK if number % 2 else Side.WHITE


def _label(player: str) -> str:
    """A new style starts a new file. After any other change to the bot, delete the folder."""
    if not (style := STYLES.get(player)):
        return player
    text = repr(replace(style, taste=None)) + (
        inspect.getsource(style.taste) if style.taste else ""
    )
    return f"{player}.{hashlib.sha256(text.encode()).hexdigest()[:6]}"
