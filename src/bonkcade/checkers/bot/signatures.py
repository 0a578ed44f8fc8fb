"""Each rival's signature move, told from the games before and after a move of its own."""

from collections.abc import Callable
from itertools import pairwise

from bonkcade.checkers.bot.bitboard import is_threatened, to_bits, victims
from bonkcade.checkers.bot.tastes import EDGES, MIDDLE, home_row, strays
from bonkcade.checkers.kernel.layout import CENTRE_SQUARES, bit, mask
from bonkcade.checkers.rules.board import Side, ranks_advanced
from bonkcade.checkers.rules.game import Game
from bonkcade.checkers.rules.position import Move


def _third_waddle(before: Game, after: Game, move: Move) -> bool:
    """The same piece has made its last three moves."""
    latest = after.moves_of(before.turn)[-3:]
    return len(latest) == 3 and all(one.path[-1] == two.path[0] for one, two in pairwise(latest))


def _new_threat(before: Game, after: Game, move: Move) -> bool:
    return not move.captures and is_threatened(to_bits(after.position))


def _nearly_crowned(before: Game, after: Game, move: Move) -> bool:
    """A man has reached the last row but one."""
    piece = after.position.piece_at(move.path[-1])
    return bool(piece and not piece.king and ranks_advanced(piece.side, move.path[-1]) == 6)


def _still_at_home(before: Game, after: Game, move: Move) -> bool:
    """The back row is full, at every fifth move from the tenth."""
    side = before.turn
    home, made = home_row(side is Side.RED), after.moves_made(side)
    return made >= 10 and made % 5 == 0 and _pieces(after, side) & home == home


def _even_trade(before: Game, after: Game, move: Move) -> bool:
    """One piece taken straight back for one, and there it ends."""
    given = [entry for entry in before.record[-1:] if entry.side is not before.turn]
    return sum(entry.taken for entry in given) == len(move.captures) == 1 and not after.must_capture


def _onto_the_edge(before: Game, after: Game, move: Move) -> bool:
    return bool(bit(move.path[-1]) & EDGES)


def _bait(before: Game, after: Game, move: Move) -> bool:
    """A step offers a piece, and however it is taken, more can be taken straight back."""
    return not move.captures and all(
        reply.captures
        and any(
            lost.bit_count() > len(reply.captures)
            for lost in victims(to_bits(after.position.after(reply)))
        )
        for reply in after.moves
    )


def _seated(before: Game, after: Game, move: Move) -> bool:
    """A piece has reached the middle, and three or more are in the centre."""
    central = _pieces(after, before.turn) & CENTRE_SQUARES
    return bool(bit(move.path[-1]) & MIDDLE) and central.bit_count() >= 3


def _regrouped(before: Game, after: Game, move: Move) -> bool:
    """There was a stray, and now every piece touches another."""
    return bool(strays(_pieces(before, before.turn))) and not strays(_pieces(after, before.turn))


def _only_one_reply(before: Game, after: Game, move: Move) -> bool:
    return not move.captures and len(after.moves) == 1


def _pieces(game: Game, side: Side) -> int:
    return mask(game.position.pieces(side))


SIGNATURES: dict[str, Callable[[Game, Game, Move], bool]] = {
    "pip": _third_waddle,
    "gus": _new_threat,
    "dash": _nearly_crowned,
    "myrtle": _still_at_home,
    "barty": _even_trade,
    "edna": _onto_the_edge,
    "vix": _bait,
    "bruno": _seated,
    "baa": _regrouped,
    "master": _only_one_reply,
}
