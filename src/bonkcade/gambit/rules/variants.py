"""The rule sets. Each supplies its start, its moves, its endings and its notation.

To add one, give it an id in `Rules` and a value in `VARIANTS`. If it differs by more than its
fields, override the methods, as Classic does.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar

from bonkcade.core.referee import Variant
from bonkcade.core.text import Text, _
from bonkcade.gambit.rules import board as packed
from bonkcade.gambit.rules import mating, possible
from bonkcade.gambit.rules.board import BLACK, COLOURS, KING, TURN, Board, Side, Step, after
from bonkcade.gambit.rules.moves import in_check, is_attacked, steps

START_FEN = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"


class Rules(StrEnum):
    GOOFY = "goofy"
    CLASSIC = "classic"


@dataclass(frozen=True, kw_only=True)
class ChessVariant(Variant):
    """As it stands, any move may be played, and taking the king wins."""

    start: str = START_FEN
    promotions: tuple[int, ...]  # The best first.
    castles: tuple[packed.Castle, ...] = ()
    has_en_passant: bool = False
    pgn_names: tuple[str, ...]  # What a file's `Variant` tag may call it, in lower case.
    victory: Text  # What the coach says that a player forces.
    check_binds: ClassVar[bool] = False  # For the bot, which never leaves a king attacked anyway.

    def steps(self, board: Board) -> list[Step]:
        """Every move that the pieces have, legal or not."""
        return steps(board, self.promotions)

    def legal(self, board: Board, candidates: Iterable[Step]) -> Iterable[Step]:
        return candidates

    def is_check(self, board: Board) -> bool:
        """With no legal move, a side in check has lost, and any other has drawn."""
        return False

    def is_dead(self, board: Board) -> bool:
        """Whether too little is left for anyone to win, which ends the game."""
        return False

    def is_hopeless(self, board: Board, colour: int) -> bool:
        """Whether it is plain, with no search, that this colour can never win."""
        return False

    def mark(self, board: Board) -> str:
        """What SAN puts after the move that led here."""
        return "" if board[TURN] | KING in board[:TURN] else "#"

    def pgn_tag(self, given: str) -> str | None:
        """The `Variant` tag to write, for a game that came with this one."""
        return self.pgn_names[0].title()

    def impossibilities(self, board: Board) -> Iterator[Text]:
        """Why a FEN is refused. The side to move may just have lost its king."""
        for side in Side:
            yield from possible.miscounts(board, side, needs_king=COLOURS[side] != board[TURN])
        yield from possible.misplaced_pawns(board)


class _Classic(ChessVariant):
    check_binds = True

    def legal(self, board: Board, candidates: Iterable[Step]) -> Iterator[Step]:
        king, foe = board[TURN] | KING, board[TURN] ^ BLACK
        for step in candidates:
            child = after(board, step)
            if not is_attacked(child, child.index(king), foe):
                yield step

    def is_check(self, board: Board) -> bool:
        return in_check(board, board[TURN])

    def is_dead(self, board: Board) -> bool:
        has_pawns = packed.PAWN in board[:TURN] or BLACK | packed.PAWN in board[:TURN]
        return not has_pawns and mating.nobody_can_mate(board)

    def is_hopeless(self, board: Board, colour: int) -> bool:
        return not mating.has_material(board, colour) or mating.is_walled_off(board, colour ^ BLACK)

    def mark(self, board: Board) -> str:
        return ("+" if can_move(board) else "#") if self.is_check(board) else ""

    def pgn_tag(self, given: str) -> str | None:
        """Other readers know only two of its names."""
        if not given or given not in self.pgn_names:
            return None
        return "From Position" if "position" in given else "Standard"

    def impossibilities(self, board: Board) -> Iterator[Text]:
        for side in Side:
            yield from possible.miscounts(board, side, needs_king=True)
            yield from possible.impossible_promotions(board, side)
        yield from possible.misplaced_pawns(board)
        yield from possible.broken_rights(board)
        yield from possible.impossible_checks(board)


_ABOUT_GOOFY = _("No check, no castling. Bonk the king to win.")
_ABOUT_CLASSIC = _("Real chess, with silly faces.")
_CLASSIC_NAMES = ("standard", "standard chess", "chess", "normal", "classic", "classical")

GOOFY = ChessVariant(
    id=Rules.GOOFY.value,
    label=_("Goofy"),
    about=_ABOUT_GOOFY,
    about_match=_ABOUT_GOOFY,
    promotions=(packed.TINY_KING,),
    pgn_names=("goofy",),
    victory=_("a win"),
)
CLASSIC = _Classic(
    id=Rules.CLASSIC.value,
    label=_("Classic"),
    about=_ABOUT_CLASSIC,
    about_match=_ABOUT_CLASSIC,
    promotions=(packed.QUEEN, packed.ROOK, packed.BISHOP, packed.KNIGHT),
    castles=packed.CASTLES,
    has_en_passant=True,
    pgn_names=(*_CLASSIC_NAMES, "from position", ""),
    victory=_("mate"),
)
VARIANTS = (GOOFY, CLASSIC)  # The usual one first.


def variant_named(rules: str) -> ChessVariant:
    for variant in VARIANTS:
        if variant.id == rules.strip().lower():
            return variant
    *others, last = Rules
    ids = {"others": ", ".join(others), "last": str(last)}
    raise ValueError(
        _("the rules are {others} or {last}, not {text}", **ids, text=repr(rules[:20]))
    )


def variant_of(board: Board) -> ChessVariant:
    return VARIANTS[board[packed.VARIANT]]


def legal_among(board: Board, wanted: Callable[[Step], object] | None) -> Iterable[Step]:
    """It tries only the `wanted` ones for legality, which is the costly part, and only as asked."""
    if board[TURN] | KING not in board[:TURN]:
        return ()
    variant = VARIANTS[board[packed.VARIANT]]
    candidates = variant.steps(board)
    return variant.legal(board, filter(wanted, candidates) if wanted else candidates)


def legal_steps(board: Board) -> list[Step]:
    return list(legal_among(board, None))


def can_move(board: Board) -> bool:
    return any(legal_among(board, None))
