"""Crown Checkers: American checkers with tokens and powers.

>>> position = Position.from_fen("B:W26,27:B22")
>>> [str(move) for move in position.legal_moves()]
['22x31']
>>> position.play(best_move(position, level="hard")).fen()
'W:W27:BK31'
"""

from bonkcade.checkers.bot.levels import best_move
from bonkcade.checkers.bot.rivals import RIVALS
from bonkcade.checkers.rules.board import Piece, Side
from bonkcade.checkers.rules.fen import FenError
from bonkcade.checkers.rules.pdn import read_pdn, write_pdn
from bonkcade.checkers.rules.position import IllegalMoveError, Move, Position
from bonkcade.core.files.text import FileError

__all__ = [
    "RIVALS",
    "FenError",
    "FileError",
    "IllegalMoveError",
    "Move",
    "Piece",
    "Position",
    "Side",
    "best_move",
    "read_pdn",
    "write_pdn",
]
