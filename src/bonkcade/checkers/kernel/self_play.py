"""A whole game against itself, for training, since a call takes as long as a short search."""

from bonkcade.checkers.kernel import moves, network, plain, position
from bonkcade.checkers.kernel.deepening import begin, think
from bonkcade.checkers.kernel.evaluate import is_solved
from bonkcade.checkers.kernel.position import FOE, IS_RED, KINGS, OWN, QUIET_PLIES
from bonkcade.core.kernel import bookmarks
from bonkcade.core.kernel.limits import DEEPEST, LINE, SCORE
from bonkcade.core.kernel.memory import bit_sets, int32s, scrambled
from bonkcade.core.kernel.root import BIASES, MOVES, RESULT

MOST_RECORDS = 200
PLAYED = bit_sets(3 * MOST_RECORDS)  # For each ply: the mover's pieces, the others, and the kings.
NOTES = int32s(5 * MOST_RECORDS)
IS_REDS_MOVE, STAGE, PLAIN_SCORE, SEARCHED_SCORE, IS_QUIET = range(5)

_STALLED_PLIES = 12
_LEVEL, _LEVEL_PIECES, _LEVEL_PLIES = 12, 10, 6  # A dead draw teaches little.


def play_game(seed: int, nodes: int, whim: int, hopeless: int) -> int:
    """Gives how many plies it noted. Each move gets a random bias below `whim`."""
    level_plies = 0
    for ply in range(MOST_RECORDS):
        count = moves.list_all(0)
        if not count or QUIET_PLIES[0] > _STALLED_PLIES or level_plies > _LEVEL_PLIES:
            return ply
        for at in range(count):
            MOVES[at] = moves.LISTS[at]
            BIASES[at] = int(scrambled(scrambled(seed) ^ position.KEYS[0] >> at) & 0xFFFF) % whim
        bookmarks.clear()
        begin(count, DEEPEST)
        think(nodes if count > 1 else nodes // 8)
        _note(ply)
        if is_solved(0) or (count > 1 and abs(RESULT[SCORE]) > hopeless):
            return ply + 1
        is_level = abs(RESULT[SCORE]) < _LEVEL and position.piece_count(0) <= _LEVEL_PIECES
        level_plies = level_plies + 1 if is_level else 0
        position.play(0, RESULT[LINE])
        position.move_on()
    return MOST_RECORDS


def _note(ply: int) -> None:
    PLAYED[3 * ply], PLAYED[3 * ply + 1], PLAYED[3 * ply + 2] = OWN[0], FOE[0], KINGS[0]
    NOTES[5 * ply + IS_REDS_MOVE], NOTES[5 * ply + STAGE] = IS_RED[0], network.stage(0)
    NOTES[5 * ply + PLAIN_SCORE] = plain.evaluate(0)
    NOTES[5 * ply + SEARCHED_SCORE], NOTES[5 * ply + IS_QUIET] = RESULT[SCORE], not moves.jumpers(0)
