"""A game: its moves so far, which piece made each, and the referee that plays it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import ClassVar

from bonkcade.core.board.winnable import Prospect, is_winnable
from bonkcade.core.referee import Call, Player, Referee, Result
from bonkcade.core.text import _
from bonkcade.gambit.rules.board import (
    CASTLE_TO,
    COLOURS,
    Kind,
    Move,
    Side,
    Square,
    passed_pawn,
    to_step,
)
from bonkcade.gambit.rules.names import SIDE_NAMES
from bonkcade.gambit.rules.notation import write_san
from bonkcade.gambit.rules.position import (
    QUIET_PLIES_TO_DRAW,
    Ending,
    IllegalMoveError,
    Outcome,
    Position,
    outcome_of,
)
from bonkcade.gambit.rules.variants import VARIANTS, legal_steps

SIDES = (Side.WHITE, Side.BLACK)
_MOST_POSITIONS = 300
_FEWEST_QUIET_PLIES = QUIET_PLIES_TO_DRAW - 10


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
        return [game for game, _ply in self._backwards()][::-1]

    @property
    def plies(self) -> list[Ply]:
        return [ply for _game, ply in self._backwards()][::-1]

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
            raise IllegalMoveError(_("the game is over"))
        ply = self._describe(self.position.find_move(move))
        position = self.position.after(to_step(ply.move))
        repeatable = islice(self._backwards(), position.quiet_plies)
        outcome = outcome_of(
            position, [self.position, *(game.position for game, _ply in repeatable)]
        )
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


class ChessReferee(Referee[Game]):
    game = "gambit"
    sides = (SIDE_NAMES[Side.WHITE], SIDE_NAMES[Side.BLACK])
    variants: ClassVar = {variant.id: variant for variant in VARIANTS}

    def begin(self, rules: str, fen: str | None = None) -> Game:
        return Game.begin(Position.start(rules) if fen is None else Position.from_fen(fen, rules))

    def fen(self, state: Game) -> str:
        return state.position.fen()

    def turn(self, state: Game) -> Player:
        return SIDES.index(state.turn)

    def result(self, state: Game) -> Result | None:
        outcome = state.outcome
        if not outcome:
            return None
        return Result.of(SIDES.index(outcome.winner) if outcome.winner else None)

    def move_number(self, state: Game, player: Player) -> int:
        return state.position.number + (player < self.turn(state))

    def play(self, state: Game, action: str) -> Game:
        return state.play(action)

    def replay(self, state: Game, action: str) -> Game:
        return (replace(state, outcome=None) if state.outcome else state).play(action)

    def can_win(self, state: Game, player: Player) -> bool:
        return _could_win(state.position, state.history, SIDES[player])

    def call(self, state: Game, winner: Player | None, call: Call) -> Game:
        outcome = Outcome(None if winner is None else SIDES[winner], Ending(call))
        return replace(state, outcome=outcome)


def _could_win(start: Position, history: Sequence[Position], side: Side) -> bool:
    """With all the help that the other side could give. `history` holds the earlier positions."""
    repeatable = history[max(len(history) - start.quiet_plies, 0) :]

    def prospect(position: Position) -> Prospect:
        if outcome := outcome_of(position, repeatable):
            return Prospect.COULD_WIN if outcome.winner is side else Prospect.CANT_WIN
        hopeless = position.variant.is_hopeless(position.board, COLOURS[side])
        return Prospect.CANT_WIN if hopeless else Prospect.OPEN

    return is_winnable(start, prospect, _following, _MOST_POSITIONS)


def _following(position: Position) -> Iterator[Position]:
    """Until the fifty-move rule is near, moves go uncounted, so that a board is searched once."""
    for after in map(position.after, legal_steps(position.board)):
        near = after.quiet_plies >= _FEWEST_QUIET_PLIES
        yield Position(after.board, after.quiet_plies if near else 0, 1)
