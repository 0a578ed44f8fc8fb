"""A game: its moves so far, and which piece made each."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from bonkcade.gambit.rules.board import CASTLE_TO, passed_pawn, to_step
from bonkcade.gambit.rules.outcome import Outcome, outcome_of
from bonkcade.gambit.rules.pieces import Kind, Move, Side, Square
from bonkcade.gambit.rules.position import IllegalMoveError, Position
from bonkcade.gambit.rules.san import write_san


@dataclass(frozen=True, slots=True)
class Figure:
    """One piece, followed through the game."""

    id: int  # The square that it started on.
    side: Side
    kind: Kind
    square: Square


@dataclass(frozen=True, slots=True)
class Ply:
    """One side's move. Each figure is as it was before it."""

    move: Move
    san: str
    mover: Figure
    victim: Figure | None
    rook: Figure | None  # When castling.
    rook_to: Square | None


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Game:
    """Each links to the one before, so a game takes memory in step with its length."""

    position: Position
    figures: dict[Square, Figure]
    outcome: Outcome | None
    last: "tuple[Game, Ply] | None" = None  # The game before the last ply, and that ply.
    length: int = 0  # In plies.

    @classmethod
    def begin(cls, start: Position) -> "Game":
        figures = {
            square: Figure(square, piece.side, piece.kind, square)
            for square, piece in start.pieces().items()
        }
        return cls(start, figures, outcome_of(start))

    @property
    def earlier(self) -> list["Game"]:
        """The game before each ply."""
        return [game for game, _ in self._backwards()][::-1]

    @property
    def plies(self) -> list[Ply]:
        return [ply for _, ply in self._backwards()][::-1]

    @property
    def last_ply(self) -> Ply:
        assert self.last
        return self.last[1]

    @property
    def start(self) -> Position:
        return (self.earlier or [self])[0].position

    @property
    def history(self) -> list[Position]:
        return [game.position for game in self.earlier]

    @property
    def turn(self) -> Side:
        return self.position.turn

    def moves_from(self, square: Square | None) -> list[Move]:
        moves = [] if self.outcome else self.position.legal_moves()
        return [move for move in moves if move.origin == square]

    def victim_of(self, move: Move) -> Figure | None:
        sideways = move.origin % 8 != move.target % 8
        if self.figures[move.origin].kind is Kind.PAWN and sideways:
            return self.figures.get(move.target) or self.figures[passed_pawn(move.target)]
        return self.figures.get(move.target)

    def play(self, move: Move | str) -> "Game":
        if self.outcome:
            raise IllegalMoveError("the game is over")
        ply = self._describe(self.position.find_move(move))
        position = self.position.after(to_step(ply.move))
        repeatable = islice(self._backwards(), position.quiet_plies)
        outcome = outcome_of(position, [self.position, *(game.position for game, _ in repeatable)])
        return Game(position, _after(self.figures, ply), outcome, (self, ply), self.length + 1)

    def _backwards(self) -> Iterator[tuple["Game", Ply]]:
        game = self
        while game.last:
            yield game.last
            game = game.last[0]

    def _describe(self, move: Move) -> Ply:
        mover, san = self.figures[move.origin], write_san(self.position.board, to_step(move))
        if mover.kind is Kind.KING and abs(move.target - move.origin) == 2:
            castle = CASTLE_TO[move.target]
            return Ply(move, san, mover, None, self.figures[castle.rook], castle.rook_to)
        return Ply(move, san, mover, self.victim_of(move), None, None)


def _after(figures: dict[Square, Figure], ply: Ply) -> dict[Square, Figure]:
    move, leaving = ply.move, {each.square for each in (ply.mover, ply.victim, ply.rook) if each}
    after = {square: figure for square, figure in figures.items() if square not in leaving}
    after[move.target] = replace(
        ply.mover, kind=move.promotion or ply.mover.kind, square=move.target
    )
    if ply.rook and ply.rook_to is not None:
        after[ply.rook_to] = replace(ply.rook, square=ply.rook_to)
    return after
