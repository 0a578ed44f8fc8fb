"""Goofy Gambit: chess, by FIDE's rules or by sillier ones.

>>> position = Position.from_fen("6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 1")
>>> move = best_move(position, level="hard")
>>> str(move), position.san(move)
('a1a8', 'Ra8#')
>>> position.play(move).legal_moves()
[]
"""

from bonkcade.core.files.text import FileError
from bonkcade.gambit.bot.levels import best_move
from bonkcade.gambit.bot.rivals import RIVALS
from bonkcade.gambit.rules.board import Move, Side
from bonkcade.gambit.rules.notation import FenError
from bonkcade.gambit.rules.pgn import read_pgn, write_pgn
from bonkcade.gambit.rules.position import IllegalMoveError, Outcome, Position, outcome_of
from bonkcade.gambit.run.bonk_run import BonkRun
from bonkcade.gambit.run.record import read_run, write_run

__all__ = [
    "RIVALS",
    "BonkRun",
    "FenError",
    "FileError",
    "IllegalMoveError",
    "Move",
    "Outcome",
    "Position",
    "Side",
    "best_move",
    "outcome_of",
    "read_pgn",
    "read_run",
    "write_pgn",
    "write_run",
]
