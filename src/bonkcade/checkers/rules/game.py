"""A game in progress: turns, chains and the effects of powers."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import TypeAlias

from bonkcade.checkers.rules import events
from bonkcade.checkers.rules.actions import (
    Arm,
    Hop,
    HopOrPower,
    Played,
    Pop,
    Power,
    PowerUse,
    Shift,
)
from bonkcade.checkers.rules.board import SQUARES, Side, Square, jumped_square
from bonkcade.checkers.rules.names import POWER_NAMES
from bonkcade.checkers.rules.position import Move, Outcome, Position, outcome_of
from bonkcade.core.session import RefusedError
from bonkcade.core.text import Text, _

GameAndEvents: TypeAlias = tuple["Game", list[events.BoardEvent]]

ARMABLE = (Power.EXTRA_TURN, Power.FREEZE)  # In the order in which they take effect.

_PICK_TO_POP = {
    Side.RED: _("Pick a red piece to pop"),
    Side.BLACK: _("Pick a black piece to pop"),
}
_PICK_TO_SHIFT = {
    Side.RED: _("Pick a red piece that can step"),
    Side.BLACK: _("Pick a black piece that can step"),
}


class RuleError(RefusedError):
    """Its `cause` has no full stop, so that it can also end the sentence about a file."""

    def __init__(self, reason: str, cause: Text) -> None:
        super().__init__(reason, _("{cause}.", cause=cause))
        self.cause = cause


@dataclass(frozen=True)
class Game:
    """`start`, `record`, `path` and `called` say what happened; the rest follows from them."""

    start: Position
    record: tuple[Played, ...]
    path: tuple[Square, ...]  # Where the jumping piece has stood. Empty unless mid-chain.
    history: tuple[Position, ...]  # Each turn's position since the last capture or man's move.
    ids: tuple[int, ...]  # For each square, the id of the last piece to stand there.
    armed: tuple[tuple[Side, Power], ...]
    called: Outcome | None = None  # An ending that the players chose, such as a resignation.

    @classmethod
    def begin(cls, start: Position) -> "Game":
        return cls(start, record=(), path=(), history=(start,), ids=tuple(SQUARES), armed=())

    @classmethod
    def replay(cls, start: Position, actions: Iterable[Move | PowerUse]) -> "Game":
        game = cls.begin(start)
        for action in actions:
            game = game.play(action)
        return game

    @property
    def position(self) -> Position:
        """The position that the present move starts from."""
        return self.history[-1]

    @property
    def board(self) -> Position:
        """What stands on the board now, which differs from `position` mid-chain."""
        return self.position.along(self.path) if self.path else self.position

    @property
    def turn(self) -> Side:
        return self.position.turn

    @cached_property
    def outcome(self) -> Outcome | None:
        return self.called or outcome_of(self.history)

    @cached_property
    def moves(self) -> list[Move]:
        """The whole moves that can still be played."""
        legal = [] if self.outcome else self.position.legal_moves()
        return [move for move in legal if move.path[: len(self.path)] == self.path]

    @property
    def must_capture(self) -> bool:
        return any(move.captures for move in self.moves)

    def rest_of(self, move: Move) -> tuple[Square, ...]:
        """The move's path from where its piece stands now."""
        return move.path[max(len(self.path) - 1, 0) :]

    def next_hop(self, move: Move) -> Hop:
        return Hop(*self.rest_of(move)[:2])

    def routes(self, origin: Square, target: Square) -> list[tuple[Square, ...]]:
        """Each legal way for the piece on `origin` to reach `target` this move, shortest first."""
        paths = [path for path in map(self.rest_of, self.moves) if path[0] == origin]
        found = {path[: path.index(target, 1) + 1] for path in paths if target in path[1:]}
        return sorted(found, key=lambda route: (len(route), route))

    def hops(self) -> list[Hop]:
        return list(dict.fromkeys(self.next_hop(move) for move in self.moves))

    def entries(self) -> tuple[Played, ...]:
        """The record, and after it any unfinished chain."""
        return (*self.record, Played(self.turn, Move(self.path))) if self.path else self.record

    def moves_of(self, side: Side) -> list[Move]:
        actions = (entry.action for entry in self.record if entry.side is side)
        return [action for action in actions if isinstance(action, Move)]

    def moves_made(self, side: Side) -> int:
        return len(self.moves_of(side))

    def kings(self, side: Side) -> int:
        return sum(piece.king for piece in self.position.pieces(side).values())

    @property
    def length(self) -> int:
        """In moves, as the move list numbers them."""
        return max(filter(None, move_numbers(self.record)), default=0)

    def next_number(self, side: Side) -> int:
        *_earlier, number = move_numbers((*self.record, Played(side, Move(()))))
        return number or 1

    def pieces_taken(self, side: Side) -> int:
        return len(self.start.pieces(side.other)) - len(self.board.pieces(side.other))

    def powers_this_turn(self) -> list[Power]:
        powers = []
        for entry in reversed(self.record):
            if isinstance(entry.action, Move):
                break
            powers.append(entry.action.power)
        return powers

    def power_targets(self, power: Power) -> list[Square]:
        """The opposing pieces that Pop or Shift can be aimed at."""
        opposing = self.position.pieces(self.turn.other)
        return [at for at in opposing if power is Power.POP or self.position.steps_from(at)]

    def check_in_progress(self) -> None:
        if self.outcome:
            raise RuleError("game_over", _("The game is over"))

    def check_power(self, power: Power) -> None:
        """Refuse a power that the side to move can't use now, whatever it would pay."""
        self.check_in_progress()
        if self.path:
            raise RuleError("mid_chain", _("Finish the jump first"))
        if power in (Power.POP, Power.SHIFT):
            if power in self.powers_this_turn():
                text = _("{power} works once a turn", power=POWER_NAMES[power])
                raise RuleError("once_a_turn", text)
            if not self.power_targets(power):
                raise RuleError("no_target", _("No opposing piece has room to be shifted"))

    def apply(self, action: HopOrPower) -> GameAndEvents:
        """Act for the side to move. Raises `RefusedError` if the rules forbid it."""
        if not isinstance(action, Hop):
            self.check_power(action.power)
        match action:
            case Hop():
                game, happened = self._hop(action)
            case Arm():
                game, happened = self._arm(action)
            case Pop():
                game, happened = self._pop(action)
            case Shift():
                game, happened = self._shift(action)
        return game, ([*happened, events.Ended(game.outcome)] if game.outcome else happened)

    def play(self, action: Move | PowerUse) -> "Game":
        return self.perform(action)[0]

    def perform(self, action: Move | PowerUse) -> GameAndEvents:
        """Apply a power or every hop of a move, which may stop mid-chain."""
        if not isinstance(action, Move):
            return self.apply(action)
        game, happened = self, []
        for origin, target in pairwise(action.path):
            game, more = game.apply(Hop(origin, target))
            happened += more
        return game, happened

    def _hop(self, hop: Hop) -> GameAndEvents:
        self._check_hop(hop)
        origin, target, piece = hop.origin, hop.target, self.ids[hop.origin - 1]
        path = (*(self.path or (origin,)), target)
        moved: events.BoardEvent = events.Stepped(self.turn, piece, origin, target)
        if over := jumped_square(origin, target):
            victim, chain = self.ids[over - 1], len(path) - 1
            moved = events.Jumped(self.turn, piece, origin, target, victim, over, chain)
        game = replace(self._carry_id(origin, target), path=path)
        if Move(path) not in self.moves:
            return game, [moved]
        game, kept = game._end_turn()
        return game, [moved, *self._crowning(path, piece), *kept]

    def _check_hop(self, hop: Hop) -> None:
        self.check_in_progress()
        if any(self.rest_of(move)[:2] == (hop.origin, hop.target) for move in self.moves):
            return
        if self.path:
            raise RuleError("must_continue", _("Keep jumping with the same piece"))
        if self.must_capture:
            raise RuleError("must_capture", _("A capture is on offer, so you must take it"))
        raise RuleError("illegal_move", _("That piece can't move there"))

    def _end_turn(self) -> GameAndEvents:
        side, board, move = self.turn, self.board, Move(self.path)
        power = self._power_that_keeps_turn()
        armed = list(self.armed)
        if power:
            armed.remove((side, power))
        earlier = self.history if self._is_reversible(move) else ()
        history = (*earlier, board if power else board.with_turn(side.other))
        game = replace(self._note(move), path=(), history=history, armed=tuple(armed))
        return game, [events.TurnKept(side, power)] if power else []

    def _power_that_keeps_turn(self) -> Power | None:
        """A power stays armed if it would put off a win, or strand its owner with no move."""
        ready = [power for power in ARMABLE if (self.turn, power) in self.armed]
        if ready and all(self.board.with_turn(side).legal_moves() for side in Side):
            return ready[0]
        return None

    def _arm(self, arm: Arm) -> GameAndEvents:
        if arm.power not in ARMABLE:
            raise RuleError("not_armable", _("Only Freeze and Extra Turn are armed"))
        game = replace(self._note(arm), armed=(*self.armed, (self.turn, arm.power)))
        return game, [events.Armed(self.turn, arm.power)]

    def _pop(self, pop: Pop) -> GameAndEvents:
        if pop.square not in self.power_targets(Power.POP):
            raise RuleError("bad_target", _PICK_TO_POP[self.turn.other])
        game = replace(self._note(pop), history=(self.position.without(pop.square),))
        return game, [events.Popped(self.turn, self.ids[pop.square - 1], pop.square)]

    def _shift(self, shift: Shift) -> GameAndEvents:
        origin, target = path = (shift.origin, shift.target)
        if origin not in self.power_targets(Power.SHIFT):
            raise RuleError("bad_target", _PICK_TO_SHIFT[self.turn.other])
        if target not in self.position.steps_from(origin):
            raise RuleError("bad_target", _("Shift it to one of the marked squares"))
        piece = self.ids[origin - 1]
        earlier = self.history[:-1] if self._is_reversible(Move(path)) else ()
        history = (*earlier, self.position.along(path))
        game = replace(self._note(shift)._carry_id(origin, target), history=history)
        shifted = events.Shifted(self.turn, piece, origin, target)
        return game, [shifted, *self._crowning(path, piece)]

    def _crowning(self, path: tuple[Square, ...], piece_id: int) -> list[events.BoardEvent]:
        piece = self.position.piece_at(path[0])
        crowned = piece and piece.is_crowned_on(path[-1])
        return [events.Crowned(piece_id, path[-1])] if crowned else []

    def _is_reversible(self, move: Move) -> bool:
        piece = self.position.piece_at(move.path[0])
        return bool(piece and piece.king and not move.captures)

    def _note(self, action: Move | PowerUse) -> "Game":
        return replace(self, record=(*self.record, Played(self.turn, action)))

    def _carry_id(self, origin: Square, target: Square) -> "Game":
        ids = list(self.ids)
        ids[target - 1] = ids[origin - 1]
        return replace(self, ids=tuple(ids))


def move_numbers(entries: Iterable[Played]) -> Iterator[int | None]:
    """A power has none. Black's move shares the number of a Red one just before it."""
    number, last = 0, None
    for entry in entries:
        if isinstance(entry.action, Move):
            number += not (last is Side.RED and entry.side is Side.BLACK)
            last = entry.side
        yield number if isinstance(entry.action, Move) else None
