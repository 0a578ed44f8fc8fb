"""How a rival takes what has just happened."""

from bonkcade.checkers.bot.bitboard import is_threatened, to_bits
from bonkcade.checkers.bot.cues import Cue
from bonkcade.checkers.bot.signatures import SIGNATURES
from bonkcade.checkers.rules.actions import Power
from bonkcade.checkers.rules.game import Game
from bonkcade.checkers.rules.position import Move
from bonkcade.checkers.tokens.referee import SIDES
from bonkcade.checkers.tokens.token_game import TokenGame
from bonkcade.core.board.rivals import Face, Reaction
from bonkcade.core.referee import Player

_YOUR_POWERS = {
    Power.POP: Reaction(Cue.POPPED, Face.SHOCKED, major=True),
    Power.FREEZE: Reaction(Cue.FROZEN, Face.WORRIED, major=True),
    Power.SHIFT: Reaction(Cue.SHIFTED, Face.SHOCKED, major=True),
    Power.EXTRA_TURN: Reaction(Cue.YOUR_EXTRA_TURN, Face.WORRIED),
}
_OWN_POWERS = {
    Power.POP: Reaction(Cue.OWN_POP, Face.HAPPY, major=True),
    Power.FREEZE: Reaction(Cue.OWN_FREEZE, Face.SCHEMING, major=True),
    Power.EXTRA_TURN: Reaction(Cue.OWN_EXTRA_TURN, Face.SCHEMING, major=True),
}


def reaction(before: TokenGame, after: TokenGame, rival: Player) -> Reaction | None:
    """To one action by either side that didn't end the game. None until a chain is finished."""
    was, now = before.game, after.game
    if len(now.record) <= len(was.record):
        return None
    action, is_own = now.record[-1].action, was.turn is SIDES[rival]
    if not isinstance(action, Move):
        return (_OWN_POWERS if is_own else _YOUR_POWERS).get(action.power)
    if not is_own:
        return _to_your_move(was, now, action)
    return _to_own_move(was, now, action) or _to_signature(was, now, action, after.level)


def _to_your_move(before: Game, after: Game, move: Move) -> Reaction | None:
    you = before.turn
    if len(move.captures) > 1:
        cue = Cue.YOUR_DOUBLE if len(move.captures) == 2 else Cue.YOUR_TRIPLE
        return Reaction(cue, Face.SHOCKED, major=True)
    if after.kings(you.other) < before.kings(you.other):
        return Reaction(Cue.LOST_KING, Face.SAD, major=True)
    if after.kings(you) > before.kings(you):
        return Reaction(Cue.YOUR_CROWN, Face.WORRIED, major=not before.kings(you))
    return Reaction(Cue.LOST_PIECE, Face.WORRIED) if _was_free(before, after, move) else None


def _to_own_move(before: Game, after: Game, move: Move) -> Reaction | None:
    rival = before.turn
    if len(move.captures) > 1:
        return Reaction(Cue.OWN_CHAIN, Face.HAPPY, major=True)
    if after.kings(rival.other) < before.kings(rival.other):
        return Reaction(Cue.TOOK_KING, Face.HAPPY, major=True)
    if after.kings(rival) > before.kings(rival):
        return Reaction(Cue.OWN_CROWN, Face.HAPPY, major=not before.kings(rival))
    return Reaction(Cue.FREE_PIECE, Face.HAPPY) if _was_free(before, after, move) else None


def _to_signature(before: Game, after: Game, move: Move, level: str) -> Reaction | None:
    """Signatures speak of your coming turn, so there is none while the rival moves again."""
    is_signature = SIGNATURES.get(level)
    if is_signature and after.turn is not before.turn and is_signature(before, after, move):
        return Reaction(Cue.SIGNATURE, Face.HAPPY)
    return None


def _was_free(before: Game, after: Game, move: Move) -> bool:
    """A capture that neither answers one nor can be answered, and that no power paid for."""
    side, lately = before.turn, before.record[-2:]
    if not move.captures or is_threatened(to_bits(after.position.with_turn(side))):
        return False
    if any(not isinstance(entry.action, Move) for entry in lately):
        return False
    return not any(entry.taken for entry in lately if entry.side is not side)
