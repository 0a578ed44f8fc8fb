"""How good a quiet position is: each man, each pair of men that stand close, and the kings."""

from functools import partial
from itertools import combinations
from typing import TypeAlias

from bonkcade.checkers.bot.bitboard import BOARD, Bits, bit, mask
from bonkcade.checkers.bot.evaluate import CHASE, elusiveness
from bonkcade.checkers.rules.board import SQUARES, Square, coordinates, distance
from bonkcade.core.weights import Memo, Weights, blend

_Man: TypeAlias = tuple[str, Square]  # "r" or "b", and where it stands.

_BLACK = 36  # Both sides' pieces fit in one number, with Black's shifted this far.
_CLOSE = 2
_USUAL_GAP = 4  # Steps between a king and its prey.
_PATTERNS = 3**8
# Men that stand close share one of nine overlapping 4×4 windows. Each pattern is scored once.
_WINDOWS = [
    [at for at in SQUARES if 0 <= coordinates(at)[0] - left < 4 > coordinates(at)[1] - low >= 0]
    for left in (0, 2, 4)
    for low in (0, 2, 4)
]
_ODD_RANKS = mask(at for at in SQUARES if coordinates(at)[1] % 2)


class Evaluator:
    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self._steps, self._king_steps = weights("steps"), weights("king steps")
        self._opposition, self._tempo = weights("opposition"), weights("tempo")
        self._kings = Memo(self._score_kings, 20_000)
        self._material = Memo(self._score_material, 20_000)
        self._windows: list[tuple[int, Memo[int, int]]] = []
        scored: set[tuple[Square, ...]] = set()
        for window in _WINDOWS:
            close = (pair for pair in combinations(window, 2) if distance(*pair) <= _CLOSE)
            groups = {*((square,) for square in window), *close} - scored
            scored |= groups
            patterns = Memo(partial(self._score_men, sorted(groups)), _PATTERNS)
            self._windows.append((mask(window) * (1 + (1 << _BLACK)), patterns))

    def evaluate(self, bits: Bits) -> int:
        """For the side to move, in hundredths of a man."""
        own, foe, kings, _ = bits
        score = blend(*self.tally(bits))
        if kings and own and (lead := own.bit_count() - foe.bit_count()):
            score += _closing_in(foe, own & kings) if lead > 0 else -_closing_in(own, foe & kings)
        return score

    def tally(self, bits: Bits) -> tuple[int, int]:
        """The sum of the weights for the side to move, and the phase."""
        own, foe, kings, red_to_move = bits
        red, black = (own, foe) if red_to_move else (foe, own)
        pieces = red | black
        empty = BOARD ^ pieces
        reds, blacks = red.bit_count(), black.bit_count()
        total = self._material[reds << 4 | blacks]
        if kings:
            red_kings, black_kings = red & kings, black & kings
            red, black = red ^ red_kings, black ^ black_kings
            total += self._kings[red_kings | black_kings << _BLACK]
            near = empty << 4 | empty << 5 | empty >> 4 | empty >> 5
            free = (red_kings & near).bit_count() - (black_kings & near).bit_count()
            total += self._king_steps * free
        men = red | black << _BLACK
        for window, patterns in self._windows:
            total += patterns[men & window]
        rises, falls = (red << 4 | red << 5) & empty, (black >> 4 | black >> 5) & empty
        total += self._steps * (rises.bit_count() - falls.bit_count())
        total = self._tempo + (total if red_to_move else -total)
        if reds == blacks:
            total += self._opposition * ((pieces & _ODD_RANKS).bit_count() % 2 * 2 - 1)
        return total, reds + blacks

    def _score_material(self, counts: int) -> int:
        """A lead is worth more as the trailing side runs out of pieces."""
        reds, blacks = divmod(counts, 16)
        ahead = (reds > blacks) - (reds < blacks)
        lead = self._weights(f"ahead of {min(reds, blacks)}")
        return self._weights("piece") * (reds - blacks) + lead * ahead

    def _score_kings(self, kings: int) -> int:
        total = 0
        for sign, own in ((1, kings & BOARD), (-1, kings >> _BLACK)):
            squares = [at if sign > 0 else 33 - at for at in SQUARES if own & bit(at)]
            terms = ["any king"] * bool(squares) + ["king"] * len(squares)
            total += sign * sum(map(self._weights, [*terms, *(f"K{at}" for at in squares)]))
        return total

    def _score_men(self, groups: list[tuple[Square, ...]], men: int) -> int:
        colours = {at: "r" for at in SQUARES if men & _BITS[at]}
        colours |= {at: "b" for at in SQUARES if men >> _BLACK & _BITS[at]}
        present = (group for group in groups if group[0] in colours and group[-1] in colours)
        return sum(self._score_group([(colours[at], at) for at in group]) for group in present)

    def _score_group(self, men: list[_Man]) -> int:
        """A group and its mirror image, with the colours swapped, share one weight."""
        mirrored = [("b" if colour == "r" else "r", 33 - at) for colour, at in reversed(men)]
        name = " ".join(f"{colour}{at}" for colour, at in max(men, mirrored))
        return ((men > mirrored) - (men < mirrored)) * self._weights(name)


def _closing_in(prey: int, hunters: int) -> int:
    """About nothing at the usual gap, where a plain penalty would cancel out the lead itself."""
    return CHASE * _USUAL_GAP * hunters.bit_count() - elusiveness(prey, hunters)


_BITS = {square: bit(square) for square in SQUARES}
