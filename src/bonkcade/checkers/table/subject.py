"""Checkers, as the study desk sees it."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import accumulate
from typing import Any

from bonkcade.checkers.bot.master.search import weigh
from bonkcade.checkers.rules.actions import PowerUse
from bonkcade.checkers.rules.board import Side
from bonkcade.checkers.rules.game import Game
from bonkcade.checkers.rules.pdn import read_game
from bonkcade.checkers.rules.position import Move, Position
from bonkcade.checkers.rules.record import read_record
from bonkcade.checkers.table.words import deed_text
from bonkcade.core.files.lines import Line
from bonkcade.core.files.sheets import Kind, Sheet
from bonkcade.core.search import DECIDED, Budget, Search, Verdict


class Checkers:
    sides = ("Red", "Black")
    player_tags = ("black", "white")  # PDN's colours.
    even_odds = 110
    nodes = 10_000

    def read(self, sheet: Sheet) -> Line[Position, Any]:
        return read_record(sheet.movetext) if sheet.kind is Kind.OURS else read_game(sheet)

    def replay(self, line: Line[Position, Any]) -> list[Game]:
        assert line.start
        return frames_of(line.start, line.moves)

    def first_to_move(self, game: Game) -> bool:
        return game.turn is Side.RED

    def can_go_on(self, game: Game) -> bool:
        return not (game.outcome and game.outcome.winner)

    def label(self, game: Game) -> str:
        entry = game.record[-1]
        if not isinstance(entry.deed, Move):
            return f"{entry.side.title()}: {deed_text(entry.deed)}"
        dots = "." if entry.side is Side.RED else "…"
        behind = entry.side is Side.RED and game.start.turn is Side.BLACK
        return f"{game.moves_made(entry.side) + behind}{dots} {deed_text(entry.deed)}"

    def weigh(self, game: Game, nodes: int) -> Search[Verdict[Move | None]]:
        if game.outcome and game.outcome.winner:
            return Verdict(None, 2 * DECIDED if game.outcome.winner is game.turn else -2 * DECIDED)
        moves = dict.fromkeys(game.position.legal_moves(), 0)
        # A bot fears any repetition. In a review, only a third time is a draw.
        twice = [past for past in game.history if game.history.count(past) > 1]
        verdict = yield from weigh([*twice, game.position], moves, Budget(nodes))
        return Verdict(verdict.move, 0 if game.outcome else verdict.score)

    def choice(self, before: Game, after: Game) -> Move | None:
        """The search knows nothing of armed powers, so moves made under one go unjudged."""
        deed = after.record[-1].deed
        return deed if isinstance(deed, Move) and not before.armed else None

    def write(self, game: Game, move: Move) -> str:
        return deed_text(move)

    def prize(self, game: Game, move: Move) -> str | None:
        count = len(move.captures)
        return None if not count else "a piece" if count == 1 else f"{count} pieces"


def frames_of(start: Position, deeds: Iterable[Move | PowerUse]) -> list[Game]:
    return list(
        accumulate(deeds, lambda game, deed: unclaimed(game).play(deed), initial=Game.begin(start))
    )


def unclaimed(game: Game) -> Game:
    """The game as if it hadn't been drawn."""
    return replace(game, history=(game.position,)) if game.outcome else game
