"""Games between levels, on the page's node budgets and without powers.

Each is kept in `.cache/checkers-games` as it ends, so a run can be stopped and resumed. A pairing's
seeds come from its players' styles, so a retuned rival meets fresh ones, and only its own pairings
are played again. After a change to a search, delete the folder.
"""

import re
import zlib
from collections.abc import Iterator

from bench.matches.install import CACHE
from bench.report import points
from bonkcade.checkers import RIVALS, Position, Side
from bonkcade.checkers.bot.levels import choose_move
from bonkcade.checkers.rules.game import Game
from bonkcade.checkers.rules.notation import parse_action, write_action
from bonkcade.core.rng import Rng
from bonkcade.core.search import finish

FOLDER = CACHE / "checkers-games"


def play(red: str, black: str, dice: Rng, start: Position) -> Game:
    game = Game.begin(start)
    while not game.outcome:
        level, rng = red if game.turn is Side.RED else black, dice.fork(len(game.record))
        game = game.play(finish(choose_move(level, game.history, game.moves, rng)))
    return game


def kept_game(red: str, black: str, number: int, start: Position) -> Game:
    styles = repr([rival.style for rival in RIVALS if rival.id in (red, black)])
    settings = re.sub(r" at 0x\w+", "", styles) + start.fen()  # A taste's address varies.
    seed = zlib.crc32(f"{red} {black} {settings}".encode())
    path = FOLDER / f"{red}-{black}-{seed:08x}-{number}.txt"
    if path.exists():
        return Game.replay(start, map(parse_action, path.read_text("utf-8").split()))
    game, unfinished = play(red, black, Rng(seed).fork(number), start), path.with_suffix(".part")
    FOLDER.mkdir(parents=True, exist_ok=True)
    unfinished.write_text(" ".join(write_action(entry.action) for entry in game.record), "utf-8")
    unfinished.replace(path)
    return game


def pairing(one: str, other: str, games: int) -> Iterator[tuple[Game, Side]]:
    """Each game from the start position, and the side that `one` had. Colours alternate."""
    for number in range(games):
        side = Side.BLACK if number % 2 else Side.RED
        red, black = (one, other) if side is Side.RED else (other, one)
        yield kept_game(red, black, number, Position.start()), side


def score(game: Game, side: Side) -> float:
    return points(game.outcome.winner if game.outcome else None, side)
