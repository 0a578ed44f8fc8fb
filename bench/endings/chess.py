"""A queen or a rook against a lone king, solved backwards from every mate."""

import random
from dataclasses import dataclass
from functools import cache

import chess
import numpy as np
from numpy.typing import NDArray

from bonkcade.core.rng import Rng
from bonkcade.core.search import Budget, finish
from bonkcade.gambit import Position
from bonkcade.gambit.bot.levels import STYLES, Level, choose_move

NEVER = 999
Table = NDArray[np.int16]  # By the squares of the white king, its piece and the black king.


@dataclass(frozen=True)
class Solved:
    """White's moves to mate."""

    white_to_move: Table
    black_to_move: Table


@cache
def solve(piece: int) -> Solved:
    near = np.array([chess.SquareSet(mask).tolist() for mask in chess.BB_KING_ATTACKS])
    reach = np.array([[_attacks(piece, at, king) for at in range(64)] for king in range(64)])
    king, at, lone = np.indices((64, 64, 64))
    possible = (king != at) & (king != lone) & (at != lone) & ~near[king, lone]
    refuge = ~reach & ~near[king, lone] & (king != lone)  # Where the black king may step.
    stuck = np.stack([~refuge[:, :, near[square]].any(axis=2) for square in range(64)], axis=2)
    white = np.full((64, 64, 64), NEVER, np.int16)
    while True:
        longest = np.where(refuge, white, 0)
        black = np.stack([longest[:, :, near[square]].max(axis=2) for square in range(64)], axis=2)
        black[(stuck & ~reach) | ~possible] = NEVER
        by_king = np.stack([black[near[square]].min(axis=0) for square in range(64)])
        by_piece = np.array(
            [[black[k, reach[k, p]].min(axis=0) for p in range(64)] for k in range(64)]
        )
        quickest = np.minimum(np.minimum(by_king, by_piece) + 1, NEVER)
        quickest[~possible | reach] = NEVER
        if (quickest == white).all():
            return Solved(white, black)
        white = quickest


def play(piece: int, seed: int) -> tuple[int, int | None]:
    """From one of the slower wins: the fewest moves possible, and Master's, or None for a draw."""
    solved = solve(piece)
    table = solved.white_to_move
    slow = np.argwhere((table < NEVER) & (table >= table[table < NEVER].max() - 3))
    king, at, lone = map(int, random.Random(seed).choice(list(slow)))
    board = chess.Board(None)
    for square, symbol in ((king, "K"), (at, chess.piece_symbol(piece).upper()), (lone, "k")):
        board.set_piece_at(square, chess.Piece.from_symbol(symbol))
    line = [Position.from_fen(board.fen())]
    while not (board.is_game_over() or board.is_repetition() or board.is_fifty_moves()):
        if board.turn:
            budget = Budget(STYLES[Level.MASTER].nodes)
            move = str(finish(choose_move(Level.MASTER, line[-1], line[:-1], Rng(seed), budget)))
        else:
            [own], [helper] = board.pieces(chess.KING, True), board.pieces(piece, True)
            move = max(board.legal_moves, key=lambda m: table[own, helper, m.to_square]).uci()
        line.append(line[-1].play(board.push_uci(move).uci()))
    return int(table[king, at, lone]), board.fullmove_number if board.is_checkmate() else None


def _attacks(piece: int, square: int, own_king: int) -> list[bool]:
    """Through the black king, which can't hide in its own shadow."""
    board = chess.BaseBoard(None)
    board.set_piece_at(own_king, chess.Piece(chess.KING, chess.WHITE))
    board.set_piece_at(square, chess.Piece(piece, chess.WHITE))
    return board.attacks(square).tolist()
