"""A kernel that plays chess against itself, very quickly, and notes the quiet positions nearby.

A search meets far more odd positions than well-played ones. So from each position of a game, this
wanders off by random moves, and plays out any capture that pays on the way.
"""

from bonkcade.core.kernel import lines, root
from bonkcade.core.kernel.layer import NETWORK, unpack
from bonkcade.core.kernel.limits import MATE, MOST_MOVES, MOST_PLIES, NODES
from bonkcade.core.kernel.memory import bit_sets, int8s, int32s, scrambled
from bonkcade.gambit.kernel import evaluate, moves, position
from bonkcade.gambit.kernel.evaluate import USES_NETWORK, WEIGHTS
from bonkcade.gambit.kernel.exchange import wins_at_least
from bonkcade.gambit.kernel.exports import forget, set_up
from bonkcade.gambit.kernel.position import BOARDS, CHECKED, QUIET_PLIES, RULES, SIDES
from bonkcade.gambit.kernel.search import search
from bonkcade.gambit.rules.board import BLACK, CASTLING, EN_PASSANT, TURN

__all__ = ["forget", "play_game", "unpack"]
__all__ += ["BOARDS", "NETWORK", "NOTED", "RULES", "USES_NETWORK", "WEIGHTS"]

NOTE_BYTES = TURN + 1  # The squares, and the colour to move.

_MOST_PLIES, _MOST_QUIET_PLIES = 240, 16
_WANDERING = 7  # Plies.
_AHEAD, _LOPSIDED, _HOPELESS = 200, 500, 1200
_TRIES = 6  # To find a random move that loses nothing.

NOTED = int8s(_MOST_PLIES * _WANDERING * NOTE_BYTES)
_NOTES = int32s(1)
_DICE = bit_sets(1)


def play_game(seed: int) -> int:
    """From the first of `BOARDS`. Gives how many positions it noted.

    The side that is ahead often moves at random, which keeps games close as far as their endings.
    """
    _DICE[0], _NOTES[0], root.RESULT[NODES] = scrambled(seed), 0, 0
    root.allow(MATE * MATE)
    set_up(0, 0)
    depth, opening, move = 1 + _roll(3) // 2, _roll(8), _random_move(0)
    for ply in range(_MOST_PLIES):
        if not (move and position.play(0, move)) or QUIET_PLIES[1] > _MOST_QUIET_PLIES:
            break
        score = search(1, depth, -MATE, MATE)
        move = _best_move(1)
        if abs(score) > _HOPELESS or position.occupied(1).bit_count() < 3:
            break
        _wander()
        _go_on()
        if ply < opening or not _roll(3 if score > _AHEAD else 25):
            move = _random_move(0)
    return _NOTES[0]


def _wander() -> None:
    for ply in range(1, 1 + _WANDERING):
        score = search(ply, 0, -MATE, MATE)
        move = _best_move(ply)
        if not (move or CHECKED[ply]) and (abs(score) < _LOPSIDED or not _roll(3)):
            _note(ply)
        evaluate.follow(ply)
        move = move if move else _random_move(ply)
        if not (move and position.play(ply, move)):
            break


def _best_move(ply: int) -> int:
    return lines.MOVES[ply * MOST_PLIES] if lines.LENGTHS[ply] else 0


def _random_move(ply: int) -> int:
    """Now and then it gives something away. It is 0 if no legal one turned up."""
    count, found = moves.list_all(ply) - ply * MOST_MOVES, 0
    for _ in range(_TRIES if count else 0):
        move = moves.LISTS[ply * MOST_MOVES + _roll(count)]
        if position.play(ply, move):
            found = move
            if wins_at_least(ply, move, 0) or not _roll(4):
                break
    return found


def _note(ply: int) -> None:
    start = _NOTES[0] * NOTE_BYTES
    for square in range(64):
        NOTED[start + square] = position.piece_at(ply, square)
    NOTED[start + TURN] = BLACK * SIDES[ply]
    _NOTES[0] += 1


def _go_on() -> None:
    """Ply 1 becomes ply 0."""
    for square in range(64):
        BOARDS[square] = position.piece_at(1, square)
    BOARDS[TURN], BOARDS[CASTLING] = BLACK * SIDES[1], position.RIGHTS[1]
    BOARDS[EN_PASSANT] = position.EN_PASSANT[1]
    set_up(0, QUIET_PLIES[1])


def _roll(faces: int) -> int:
    _DICE[0] = scrambled(_DICE[0])
    return int(_DICE[0] >> 40) % faces
