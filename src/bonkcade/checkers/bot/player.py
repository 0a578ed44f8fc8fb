"""The bot as a player: it reads a game and says what it does next, powers included."""

from collections.abc import Callable

from bonkcade.checkers.bot.bitboard import to_bits, victims
from bonkcade.checkers.bot.levels import choose_move
from bonkcade.checkers.rules.actions import Action, Arm, Pop, Power, PowerUse
from bonkcade.checkers.rules.board import Side, Square, ranks_advanced
from bonkcade.checkers.rules.game import Game
from bonkcade.checkers.rules.position import Move, Position
from bonkcade.checkers.tokens.token_game import TokenGame
from bonkcade.checkers.tokens.tuning import BOT_POWER_COOLDOWN, BOT_SHARED_COOLDOWN, Level
from bonkcade.core.search import Search

MAN, KING = 2, 3
CLEAR_LEAD = 3 * MAN
COMEBACK_DEFICIT = 2 * MAN
LATE_GAME_PIECES = 10  # On the whole board.
LOW_MOBILITY = 2  # Moves on offer.


def decide(state: TokenGame, out_of_time: Callable[[], bool] = lambda: False) -> Search[Action]:
    """The next power or hop. Given time, it depends on the game alone."""
    game = state.game
    rng = state.rng.fork(game.moves_made(game.turn))
    move = yield from choose_move(state.level, game.history, game.moves, rng, out_of_time)
    return choose_power(state, move) or game.next_hop(move)


def choose_power(state: TokenGame, planned: Move) -> PowerUse | None:
    """The power worth using before `planned`, if any is paid for and cooled down."""
    game, side = state.game, state.game.turn
    if game.path:
        return None
    ready = [
        power
        for power, cost in state.prices(side).items()
        if cost <= state.tokens(side) and _is_cool(game, power)
    ]
    after = game.position.after(planned)
    if not ready or not after.legal_moves():
        return None
    # A power in a close game would decide it, so then the bot only defends.
    lead = _material(after, side) - _material(after, side.other)
    searches = state.level in (Level.HARD, Level.MASTER)
    shrugged_off = KING - MAN if searches else 0  # A crown, soon matched.
    close = -shrugged_off <= lead < CLEAR_LEAD
    if Power.POP in ready and not close and (square := _pop_target(game.position, planned)):
        return Pop(square)
    if not after.with_turn(side).legal_moves():
        return None  # A second move would be of no use.
    blundered = not searches and _wins_material(after)  # A search means its offers.
    if Power.FREEZE in ready and (blundered if close else _capturers(after)):
        return Arm(Power.FREEZE)
    cramped = len(game.moves) <= LOW_MOBILITY and not game.must_capture
    if Power.EXTRA_TURN in ready and (lead <= -COMEBACK_DEFICIT or cramped):
        return Arm(Power.EXTRA_TURN)
    return None


def _material(position: Position, side: Side) -> int:
    return sum(KING if piece.king else MAN for piece in position.pieces(side).values())


def _is_cool(game: Game, power: Power) -> bool:
    moves_since = 0
    for entry in reversed(game.record):
        if entry.side is not game.turn:
            continue
        if isinstance(entry.deed, Move):
            moves_since += 1
        elif moves_since < BOT_SHARED_COOLDOWN:
            return False
        elif entry.deed.power is power:
            return moves_since >= BOT_POWER_COOLDOWN[power]
    return True


def _pop_target(position: Position, planned: Move) -> Square | None:
    """A king, else a piece about to capture, else, late in the game, the man nearest a crown."""
    foe = position.turn.other
    pieces = position.pieces(foe)
    if len(pieces) == 1:
        return None
    threats = _capturers(position.after(planned))
    late = len(position.pieces()) <= LATE_GAME_PIECES
    worth = {
        square: (piece.king, square in threats, ranks_advanced(foe, square))
        for square, piece in pieces.items()
        if (piece.king or square in threats or late) and square not in planned.captures
    }
    return max(worth, key=worth.__getitem__, default=None)


def _capturers(position: Position) -> list[Square]:
    return [move.path[0] for move in position.legal_moves() if move.captures]


def _wins_material(position: Position) -> bool:
    """Whether the side to move has a capture that is more than an even trade."""
    for move in position.legal_moves():
        losses = victims(to_bits(position.after(move)))
        if len(move.captures) > max(map(int.bit_count, losses), default=0):
            return True
    return False
