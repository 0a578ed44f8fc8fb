"""What a rival makes of a move. It needs no search, and claims only what the board shows."""

from bonkcade.core.board.rivals import Face, Reaction
from bonkcade.core.referee import Player
from bonkcade.gambit.bot.bitboards import armies, members
from bonkcade.gambit.bot.cues import Cue
from bonkcade.gambit.bot.tastes import distance, lays_bait, rank_for
from bonkcade.gambit.bot.threats import (
    NEAR_ENOUGH,
    VALUES,
    Threats,
    attacks_from,
    is_even_trade,
    worth,
)
from bonkcade.gambit.rules import board as packed
from bonkcade.gambit.rules.board import BLACK, CODES, KING, PAWN, TURN, Board, Kind, Square, to_step
from bonkcade.gambit.rules.game import SIDES, Figure, Game
from bonkcade.gambit.rules.moves import in_check, is_attacked
from bonkcade.gambit.rules.variants import legal_steps

_FACES = {
    Cue.TOOK_FREE: Face.HAPPY,
    Cue.LOST_FREE: Face.SAD,
    Cue.TOOK_QUEEN: Face.HAPPY,
    Cue.LOST_QUEEN: Face.SHOCKED,
    Cue.GAVE_CHECK: Face.SCHEMING,
    Cue.IN_CHECK: Face.WORRIED,
    Cue.FORKED: Face.SCHEMING,
    Cue.WAS_FORKED: Face.SHOCKED,
    Cue.PROMOTED: Face.HAPPY,
    Cue.YOU_PROMOTED: Face.WORRIED,
    Cue.GRAB: Face.HAPPY,
    Cue.STORM: Face.SCHEMING,
}
_MAJOR = (Cue.TOOK_QUEEN, Cue.LOST_QUEEN, Cue.PROMOTED, Cue.YOU_PROMOTED)
# What its own feat is called when it is yours.
_YOURS = {
    Cue.TOOK_FREE: Cue.LOST_FREE,
    Cue.TOOK_QUEEN: Cue.LOST_QUEEN,
    Cue.TRADED: Cue.TRADED,
    Cue.GAVE_CHECK: Cue.IN_CHECK,
    Cue.FORKED: Cue.WAS_FORKED,
    Cue.PROMOTED: Cue.YOU_PROMOTED,
}


def reaction(before: Game, after: Game, rival: Player) -> Reaction | None:
    """To one move by either side. A move that leaves the king to be taken is met with silence."""
    if after.outcome or in_check(after.position.board, before.position.board[TURN]):
        return None
    feat = _feat(before, after)
    if before.turn is SIDES[rival]:
        cue = feat or _habit(before, after)
    else:
        cue = _YOURS[feat] if feat else None
    if not cue:
        return None
    major = cue in _MAJOR or (feat is Cue.TOOK_FREE and _worth(after.last_ply.victim) > 100)
    return Reaction(cue, _FACES.get(cue, Face.CALM), major)


def _feat(before: Game, after: Game) -> Cue | None:
    """The most notable thing about the move, as its mover would put it."""
    ply, board = after.last_ply, after.position.board
    prize, price = _worth(ply.victim), _worth(before.last_ply.victim if before.last else None)
    retakes = bool(prize and price) and before.last_ply.move.target == ply.move.target
    exposed = _can_be_taken(board, ply.move.target)
    if retakes and abs(prize - price) <= NEAR_ENOUGH and prize > VALUES[PAWN]:
        return Cue.TRADED
    if ply.victim and ply.victim.kind is Kind.QUEEN:
        swap = price == prize or (exposed and ply.mover.kind is Kind.QUEEN)
        if not swap:
            return Cue.TOOK_QUEEN
    if ply.move.promotion:
        return Cue.PROMOTED
    if not exposed and _forks(board, ply.move.target):
        return Cue.FORKED
    if prize and not (price or exposed):
        return Cue.TOOK_FREE
    return Cue.GAVE_CHECK if in_check(board, board[TURN]) else None


def _habit(before: Game, after: Game) -> Cue | None:
    ply, board = after.last_ply, before.position.board
    step = origin, target, _ = to_step(ply.move)
    kind, colour = ply.mover.kind, board[TURN]
    was, now = rank_for(colour, origin), rank_for(colour, target)
    if ply.victim:
        begun = is_even_trade(board, step) and _can_be_taken(after.position.board, target)
        return Cue.TRADE_BEGUN if begun else Cue.GRAB
    if kind is Kind.PAWN and now > 4:
        return Cue.PAWN_PUSH
    if kind is Kind.QUEEN and was == 1 and now > 2:
        return Cue.QUEEN_OUT
    if kind is Kind.KNIGHT and now > 4 >= was:
        return Cue.KNIGHT_HOP
    if lays_bait(board, step):
        return Cue.BAIT
    if _can_trade(board, origin) and not _can_be_taken(after.position.board, target):
        return Cue.TRADE_DECLINED
    king = board.index(colour ^ BLACK | KING)
    if kind is not Kind.KING and distance(king, target) < min(distance(king, origin), 4):
        return Cue.STORM
    return Cue.RETREAT if now < was and now <= 3 else None


def _worth(figure: Figure | None) -> int:
    return VALUES[CODES[figure.kind]] if figure else 0


def _can_be_taken(board: Board, square: Square) -> bool:
    """By the side to move, without giving up its king."""
    captures = (step for step in legal_steps(board) if step[1] == square)
    return any(not in_check(packed.after(board, step), board[TURN]) for step in captures)


def _can_trade(board: Board, square: Square) -> bool:
    return any(step[0] == square and is_even_trade(board, step) for step in Threats(board).captures)


def _forks(board: Board, square: Square) -> bool:
    """Whether it attacks two pieces, not pawns, that are each unguarded or worth more than it."""
    prey, own = armies(board)
    prongs = sum(
        worth(board, target) > worth(board, square) + NEAR_ENOUGH
        or not is_attacked(board, target, board[TURN])
        for target in members(attacks_from(board, square, prey | own) & prey)
        if worth(board, target) > VALUES[PAWN]
    )
    return prongs > 1
