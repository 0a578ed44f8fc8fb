"""Chess, as the study desk sees it."""

from collections import Counter
from dataclasses import replace
from itertools import accumulate

from bonkcade.core.files.lines import Line
from bonkcade.core.files.sheets import Sheet
from bonkcade.core.search import DECIDED, Budget, Search, Verdict
from bonkcade.gambit.bot.levels import weigh
from bonkcade.gambit.rules.game import Game
from bonkcade.gambit.rules.outcome import Ending
from bonkcade.gambit.rules.pgn import read_game
from bonkcade.gambit.rules.pieces import Move, Side
from bonkcade.gambit.rules.position import Position

_CLAIMABLE = (Ending.REPETITION, Ending.FIFTY_MOVES)


class Chess:
    sides = ("White", "Black")
    player_tags = ("white", "black")
    even_odds = 350
    nodes = 4000

    def read(self, sheet: Sheet) -> Line[Position, Move]:
        return read_game(sheet)

    def replay(self, line: Line[Position, Move]) -> list[Game]:
        assert line.start
        return list(accumulate(line.moves, _play_on, initial=Game.begin(line.start)))

    def first_to_move(self, game: Game) -> bool:
        return game.turn is Side.WHITE

    def can_go_on(self, game: Game) -> bool:
        return not game.outcome or game.outcome.ending in _CLAIMABLE

    def label(self, game: Game) -> str:
        before = game.earlier[-1].position
        return f"{before.number}{'.' if before.turn is Side.WHITE else '…'} {game.plies[-1].san}"

    def weigh(self, game: Game, nodes: int) -> Search[Verdict[Move | None]]:
        if game.outcome and not self.can_go_on(game):
            return Verdict(None, -2 * DECIDED if game.outcome.winner else 0)
        # A bot fears any repetition. In a review, only a third time is a draw.
        counts = Counter(past.board for past in game.history)
        twice = [past for past in game.history if counts[past.board] > 1]
        verdict = yield from weigh(game.position, twice, Budget(nodes))
        return Verdict(verdict.move, 0 if game.outcome else verdict.score)

    def choice(self, before: Game, after: Game) -> Move:
        return after.plies[-1].move

    def write(self, game: Game, move: Move) -> str:
        return game.position.san(move)

    def prize(self, game: Game, move: Move) -> str | None:
        victim = game.victim_of(move)
        return (
            f"{'a' if victim.kind == 'pawn' else 'the'} {victim.kind.replace('_', ' ')}"
            if victim
            else None
        )


def _play_on(game: Game, move: Move) -> Game:
    return replace(game, outcome=None).play(move)
