"""Answers each line of JSON with py-draughts' move. It runs in that package's own environment."""

import json
import sys
from typing import Any

from draughts import AmericanBoard, SimpleEngine


class ForcedBoard(AmericanBoard):  # type: ignore[misc]
    """The package leaves captures optional."""

    @property
    def legal_moves(self) -> list[Any]:
        moves = list(super().legal_moves)
        return [move for move in moves if move.captured_list] or moves


for line in sys.stdin:
    asked = json.loads(line)
    engine = SimpleEngine(depth_limit=60, time_limit=asked["seconds"])
    move = engine.get_best_move(ForcedBoard.from_fen(asked["fen"]))
    squares = [move.square_list[0], move.square_list[-1], *sorted(move.captured_list)]
    print(json.dumps([int(square) + 1 for square in squares]), flush=True)
