"""The openings that each rival knows. None castles, so they serve both rule sets."""

from functools import cache
from typing import NamedTuple

from bonkcade.gambit.rules.board import BLACK, SQUARE_NAMES, TURN, WHITE, Board, Step, after
from bonkcade.gambit.rules.position import Position


class Repertoire(NamedTuple):
    """Lines from the usual start, in UCI, with commas between them."""

    white: str
    black: str


def known_steps(repertoire: Repertoire, board: Board) -> list[Step]:
    """A step is listed once for each line that has it."""
    return _book(repertoire).get(board[: TURN + 1], [])


@cache
def _book(repertoire: Repertoire) -> dict[bytes, list[Step]]:
    book: dict[bytes, list[Step]] = {}
    start = Position.start().board
    for colour, lines in ((WHITE, repertoire.white), (BLACK, repertoire.black)):
        for line in lines.split(","):
            board = start
            for move in line.split():
                step = SQUARE_NAMES.index(move[:2]), SQUARE_NAMES.index(move[2:]), 0
                if board[TURN] == colour:
                    book.setdefault(board[: TURN + 1], []).append(step)
                board = after(board, step)
    return book


PAWN_PUSHES = Repertoire(
    white="a2a4, b2b4, c2c4, d2d4, e2e4, f2f4, g2g4, h2h4",
    black="e2e4 a7a6, e2e4 d7d5, e2e4 e7e5, e2e4 h7h5, d2d4 b7b5, d2d4 d7d5, d2d4 f7f5",
)
EARLY_SNACKS = Repertoire(
    white="e2e4 e7e5 d2d4, e2e4 e7e5 g1f3, d2d4 d7d5 c2c4, d2d4 d7d5 e2e4, c2c4, g1f3",
    black="e2e4 d7d5, e2e4 g8f6, e2e4 e7e5, d2d4 d7d5 c2c4 d5c4, d2d4 c7c5, c2c4 e7e5",
)
QUEEN_SORTIES = Repertoire(
    white="""e2e4 e7e5 d1h5 b8c6 f1c4, e2e4 e7e5 d1f3, e2e4 e7e5 d2d4 e5d4 d1d4,
        d2d4 d7d5 d1d3, c2c4 e7e5 d1a4, e2e3 e7e5 d1h5""",
    black="""e2e4 d7d5 e4d5 d8d5, e2e4 e7e5 g1f3 d8f6, e2e4 c7c6 d2d4 d8b6,
        d2d4 d7d5 c2c4 d8d6, d2d4 e7e6 c2c4 d8h4, c2c4 e7e5, g1f3 d7d5""",
)
HIDEOUTS = Repertoire(
    white="""g2g3 d7d5 f1g2, g2g3 e7e5 f1g2, b2b3 e7e5 c1b2, e2e3 e7e5 d2d3, d2d3 d7d5 b1d2,
        c2c3""",
    black="""e2e4 d7d6 d2d4 b8d7, e2e4 g7g6 d2d4 f8g7, e2e4 e7e6 d2d4 d7d6, e2e4 b7b6 d2d4 c8b7,
        d2d4 g7g6, d2d4 e7e6, d2d4 d7d6, c2c4 b7b6, g1f3 g7g6""",
)
EXCHANGES = Repertoire(
    white="""e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5c6, e2e4 e7e5 g1f3 b8c6 d2d4 e5d4 f3d4,
        e2e4 e7e6 d2d4 d7d5 e4d5, e2e4 c7c5 g1f3 d7d6 f1b5, d2d4 g8f6 c1g5,
        d2d4 d7d5 c2c4 e7e6 c4d5, c2c4 d7d5 c4d5, g1f3 d7d5 d2d4 g8f6 c1g5""",
    black="""e2e4 e7e5 g1f3 g8f6 f3e5 d7d6 e5f3 f6e4, e2e4 e7e6 d2d4 d7d5 b1c3 d5e4,
        e2e4 d7d6 d2d4 g8f6 b1c3 e7e5, d2d4 g8f6 c2c4 e7e6 b1c3 f8b4, d2d4 e7e6 c2c4 f8b4,
        d2d4 d7d5, c2c4 e7e5 b1c3 f8b4, g1f3 d7d5""",
)
KNIGHTS_FIRST = Repertoire(
    white="""g1f3 d7d5 b1c3, g1f3 g8f6 b1c3, b1c3 e7e5 g1f3, b1c3 d7d5 g1f3,
        e2e4 e7e5 g1f3 b8c6 b1c3, e2e4 c7c5 b1c3, d2d4 d7d5 b1c3""",
    black="""e2e4 g8f6 e4e5 f6d5, e2e4 b8c6 d2d4 e7e5, e2e4 e7e5 g1f3 b8c6 f1c4 g8f6,
        d2d4 g8f6 c2c4 b8c6, d2d4 d7d5 c2c4 b8c6, d2d4 b8c6, c2c4 g8f6, g1f3 b8c6""",
)
TRAPS = Repertoire(
    white="""e2e4 e7e5 g1f3 b8c6 c2c3, e2e4 e7e5 g1f3 d7d6 f1c4 c8g4 b1c3,
        e2e4 c7c6 b1c3 d7d5 g1f3, d2d4 d7d5 c2c4 d5c4 e2e3, g1f3 d7d5 c2c4,
        b2b4 e7e5 c1b2, b1c3 e7e5 g1f3""",
    black="""e2e4 e7e5 g1f3 b8c6 f1c4 c6d4, e2e4 e7e5 g1f3 g8f6 f3e5 b8c6,
        e2e4 c7c5 g1f3 e7e6, e2e4 d7d5 e4d5 g8f6, d2d4 g8f6 c2c4 e7e5 d4e5 f6g4,
        d2d4 d7d5 c2c4 e7e5 d4e5 d5d4, d2d4 d7d5 c2c4 e7e6 b1c3 g8f6 c1g5 b8d7, c2c4 e7e5""",
)
GAMBITS = Repertoire(
    white="""e2e4 e7e5 f2f4 e5f4 g1f3, e2e4 e7e5 g1f3 b8c6 f1c4 g8f6 f3g5,
        e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 b2b4, e2e4 c7c5 d2d4 c5d4 c2c3, e2e4 e7e6 d2d4 d7d5 e4e5,
        d2d4 d7d5 e2e4 d5e4 b1c3, d2d4 g8f6 b1c3, f2f4 d7d5 g1f3""",
    black="""e2e4 e7e5 g1f3 b8c6 f1b5 f7f5, e2e4 e7e5 g1f3 b8c6 f1c4 g8f6,
        e2e4 c7c5 g1f3 d7d6 d2d4 c5d4 f3d4 g8f6 b1c3 g7g6, e2e4 d7d5 e4d5 g8f6, d2d4 f7f5,
        d2d4 g8f6 c2c4 g7g6 b1c3 f8g7, c2c4 e7e5, g1f3 f7f5""",
)
CLOSED_GAMES = Repertoire(
    white="""d2d4 d7d5 c1f4 g8f6 e2e3, d2d4 d7d5 c2c4 e7e6 b1c3, d2d4 g8f6 c2c4 e7e6 g2g3,
        d2d4 g8f6 g1f3, c2c4 e7e5 b1c3 g8f6 g2g3, c2c4 g8f6 b1c3, g1f3 d7d5 g2g3,
        e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 d2d3""",
    black="""e2e4 c7c6 d2d4 d7d5, e2e4 e7e6 d2d4 d7d5, e2e4 e7e5 g1f3 b8c6 f1b5 a7a6,
        d2d4 d7d5 c2c4 c7c6, d2d4 d7d5 c2c4 e7e6, d2d4 g8f6 c2c4 e7e6, c2c4 c7c5, c2c4 e7e6,
        g1f3 d7d5, g1f3 g8f6""",
)
