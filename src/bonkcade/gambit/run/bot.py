"""The rivals' search. It plays moves by the rules themselves, so it understands every gag."""

from dataclasses import dataclass
from functools import cache, lru_cache

from bonkcade.core.rng import Rng
from bonkcade.core.search import Search
from bonkcade.gambit.run.rules.battle import Battle, Move
from bonkcade.gambit.run.rules.cells import (
    FIRST_GAG,
    KIND,
    KING,
    OURS,
    PAWN,
    PEEL,
    SIDES,
    SQUARES,
    Cell,
    Side,
    Square,
    distance,
    file_of,
    naps_of,
    rank_of,
)
from bonkcade.gambit.run.rules.dangers import has_thrown_it_away, is_trapped
from bonkcade.gambit.run.rules.gags import BOOMERANG, PARASOL
from bonkcade.gambit.run.rules.moves import legal_moves
from bonkcade.gambit.run.rules.turn import after

WIN = 100_000

_WORTH = (0, 100, 300, 310, 480, 850, 0)  # By kind, in hundredths of a pawn.
_A_GAG, _A_NAP, _A_PAWN_STEP, _A_KINGS_PARASOL = 110, 25, 8, 300
_A_STEP, _A_LATE_STEP = 3, 15  # Toward the middle, which is eaten last.
_A_BODY, _A_PEEL = 60, 10
_NOTICE_ROUNDS = 2  # It is late from this long before the eating.
_A_NEAR_MISS = 150  # A wary mind may need its next best moves, so it ranks those this close.
_MOST_ESCAPES = 8  # That it tries, before it gives up on a trap.


@dataclass(frozen=True, slots=True)
class Mind:
    plies: int  # With one, it minds only what its move does, and its king.
    boldness: int  # What a step toward the other king is worth.
    nodes: int = 2500  # Past this many, it does without its last ply.
    whim: int = 12  # The most that it adds to a move's score, for variety.
    caution: int = 100  # What its own pieces are worth to it, as a percentage.
    dread: int = _A_LATE_STEP  # Its king's `_A_LATE_STEP`.
    is_wary: bool = False  # It sees a trap for its king a move before that is sprung.


def choose(battle: Battle, mind: Mind, rng: Rng) -> Search[Move]:
    """Its best move that doesn't cost its king, if there is one."""
    side, ranked = battle.turn, (yield from _ranked(battle, mind, rng))
    safe = []
    for move, child in ranked:
        if not has_thrown_it_away(child, side):
            safe.append(move)
            if not mind.is_wary or len(safe) > _MOST_ESCAPES:
                break
            if not (yield from is_trapped(child, side)):
                return move
        yield
    return safe[0] if safe else ranked[0][0]


def _ranked(battle: Battle, mind: Mind, rng: Rng) -> Search[list[tuple[Move, Battle]]]:
    """The best is first. The others are in rough order."""
    thinker, moves = _Thinker(mind, battle.turn), legal_moves(battle)
    children = {move: after(battle, move) for move in moves}
    whims = {move: rng.fork(at).pick(range(mind.whim + 1)) for at, move in enumerate(moves)}
    moves.sort(key=lambda move: -thinker.judge(children[move]) - whims[move])
    for plies in range(1, mind.plies if moves[1:] else 0):
        best = -2 * WIN
        scores: dict[Move, int] = {}
        for move in moves:
            is_desperate = bool(scores) and best < -WIN // 2
            if plies > 1 and thinker.nodes > mind.nodes and not is_desperate:
                break
            floor = best - _A_NEAR_MISS * mind.is_wary - whims[move]
            score = thinker.search(children[move], plies, floor, 2 * WIN)
            scores[move] = score + whims[move] if score > floor else -2 * WIN
            best = max(best, scores[move])
            yield
        if best < -WIN // 2 and plies > 1:
            break  # All is lost against best play, so it keeps to the move that lasts.
        moves.sort(key=lambda move: -scores.get(move, -2 * WIN))
    return [(move, children[move]) for move in moves]


class _Thinker:
    """Its scores are all for one side."""

    def __init__(self, mind: Mind, side: Side) -> None:
        self._mind, self._side, self.nodes = mind, side, 0
        self._refutations: dict[int, Move] = {}  # By plies left: the last move to cut a search off.

    def search(self, battle: Battle, plies: int, low: int, high: int) -> int:
        self.nodes += 1
        if battle.winner:
            return WIN + 100 * plies if battle.winner == self._side else -WIN - 100 * plies
        if not plies:
            return self.judge(battle)
        cells, is_own = battle.cells, battle.turn == self._side
        moves, refutation = legal_moves(battle), self._refutations.get(plies)
        moves.sort(key=lambda move: -9 if move == refutation else -(cells[move[1]] & KIND))
        for move in moves:
            child = after(battle, move)
            score = self.search(child, plies - (child.turn != battle.turn), low, high)
            low, high = (max(low, score), high) if is_own else (low, min(high, score))
            if low >= high:
                self._refutations[plies] = move
                break
        return low if is_own else high

    def judge(self, battle: Battle) -> int:
        if battle.winner:
            return WIN if battle.winner == self._side else -WIN
        side, mind, size = self._side, self._mind, battle.cake.size
        pieces = battle.pieces()
        kings = {cell & SIDES: at for at, cell in pieces if cell & KIND == KING}
        to_king, to_middle = _distances(kings[side ^ SIDES]), _from_the_middle(size)
        is_late = battle.round + _NOTICE_ROUNDS >= battle.cake.bites.count(())
        own, other = (_A_PEEL * battle.cells.count(PEEL[each]) for each in (side, side ^ SIDES))
        for at, cell in pieces:
            step = mind.dread if cell & KIND == KING else _A_LATE_STEP
            worth = _worth(cell) - (step if is_late else _A_STEP) * to_middle[at]
            if cell & KIND == PAWN:
                worth += _A_PAWN_STEP * (rank_of(at) if cell & OURS else size - 1 - rank_of(at))
            if cell & side:
                own += worth - (mind.boldness * to_king[at] if cell & KIND != KING else 0)
            else:
                other += worth
        return own * mind.caution // 100 - other


@lru_cache(maxsize=4096)
def _worth(cell: Cell) -> int:
    is_king = cell & KIND == KING
    worth = _WORTH[cell & KIND] + _A_GAG * (cell // FIRST_GAG).bit_count()
    if cell & PARASOL and is_king:
        worth += _A_KINGS_PARASOL
    if cell & BOOMERANG:
        worth //= 2
    return _A_BODY + worth - _A_NAP * naps_of(cell) * (3 if is_king else 1)


@cache
def _distances(origin: Square) -> list[int]:
    return [distance(origin, square) for square in range(SQUARES)]


@cache
def _from_the_middle(size: int) -> list[int]:
    """In steps, with a corner further than an edge."""
    spans = (
        (abs(2 * file_of(at) - size + 1), abs(2 * rank_of(at) - size + 1)) for at in range(SQUARES)
    )
    return [(2 * max(span) + min(span)) // 4 for span in spans]
