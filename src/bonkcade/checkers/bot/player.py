"""The bot as a player: it reads a game and says what it does next, powers included."""

from collections.abc import Callable

from bonkcade.checkers.bot.bitboard import after_captures, after_steps, to_bits
from bonkcade.checkers.bot.levels import choose_move
from bonkcade.checkers.rules.actions import Arm, HopOrPower, Pop, Power, PowerUse
from bonkcade.checkers.rules.board import Side, Square, ranks_advanced
from bonkcade.checkers.rules.game import Game
from bonkcade.checkers.rules.position import Move, Position
from bonkcade.checkers.tokens.token_game import TokenGame
from bonkcade.checkers.tokens.tuning import BOT_POWER_COOLDOWN, BOT_SHARED_COOLDOWNS
from bonkcade.core.search import Search

MAN, KING = 2, 3
COMEBACK_DEFICIT = MAN
LATE_GAME_PIECES = 6  # Of the other side.
LOW_MOBILITY = 2  # Steps that offer no capture.


def decide(
    state: TokenGame, out_of_time: Callable[[], bool] = lambda: False, full_strength: bool = False
) -> Search[HopOrPower]:
    """The next power or hop. Given time, it depends on the game alone."""
    game = state.game
    rng = state.rng.fork(game.moves_made(game.turn))
    move = yield from choose_move(
        state.level, game.history, game.moves, rng, out_of_time, full_strength
    )
    return choose_power(state, move) or game.next_hop(move)


def choose_power(state: TokenGame, planned: Move) -> PowerUse | None:
    """The power worth using before `planned`, if any is paid for and cooled down."""
    game, side = state.game, state.game.turn
    ready = [] if game.path else _ready(state, side)
    after = game.position.after(planned)
    if not ready or not after.legal_moves():
        return None
    can_move_again = bool(after.with_turn(side).legal_moves())
    in_trouble = _is_behind(after, side) or _is_cramped(game)
    # The dearest comes first, or the bank would never be left with enough for it.
    if Power.EXTRA_TURN in ready and can_move_again and in_trouble:
        return Arm(Power.EXTRA_TURN)
    if Power.POP in ready and (square := _pop_target(game.position, planned)):
        return Pop(square)
    if Power.FREEZE in ready and can_move_again and _capturers(after):
        return Arm(Power.FREEZE)
    return None


def power_in_sight(state: TokenGame) -> Power | None:
    """A power that the bot can pay for, and that has cooled down or will by its next move."""
    side = state.setup.bot
    if side is None or state.game.outcome:
        return None
    return next(iter(_ready(state, side, moves_ahead=state.bot_to_move)), None)


def _ready(state: TokenGame, side: Side, moves_ahead: int = 0) -> list[Power]:
    return [
        power
        for power, cost in state.prices(side).items()
        if cost <= state.tokens(side) and _moves_to_wait(state.game, side, power) <= moves_ahead
    ]


def _moves_to_wait(game: Game, side: Side, power: Power) -> int:
    wait = uses = 0
    for action in (entry.action for entry in game.record if entry.side is side):
        if isinstance(action, Move):
            wait -= 1
        else:
            shared = BOT_SHARED_COOLDOWNS[min(uses, len(BOT_SHARED_COOLDOWNS) - 1)]
            wait = max(wait, shared, BOT_POWER_COOLDOWN[power] if action.power is power else 0)
            uses += 1
    return wait


def _is_behind(position: Position, side: Side) -> bool:
    return _material(position, side.other) - _material(position, side) >= COMEBACK_DEFICIT


def _is_cramped(game: Game) -> bool:
    if game.must_capture:
        return False
    steps = after_steps(to_bits(game.position))
    return sum(not after_captures(bits) for bits in steps) <= LOW_MOBILITY


def _material(position: Position, side: Side) -> int:
    return sum(KING if piece.king else MAN for piece in position.pieces(side).values())


def _pop_target(position: Position, planned: Move) -> Square | None:
    """A king, else a piece about to capture, else, late in the game, the man nearest a crown."""
    foe = position.turn.other
    pieces = position.pieces(foe)
    if len(pieces) == 1:
        return None
    threats = _capturers(position.after(planned))
    late = len(pieces) <= LATE_GAME_PIECES
    worth = {
        square: (piece.king, square in threats, ranks_advanced(foe, square))
        for square, piece in pieces.items()
        if (piece.king or square in threats or late) and square not in planned.captures
    }
    return max(worth, key=worth.__getitem__, default=None)


def _capturers(position: Position) -> list[Square]:
    return [move.path[0] for move in position.legal_moves() if move.captures]
