"""A statistic for each rival's style. Each asks a question of a move, or None if it can't arise."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeAlias

from bonkcade.core.search import Budget, finish
from bonkcade.gambit import Position
from bonkcade.gambit.bot.bitboards import BIT, armies
from bonkcade.gambit.bot.levels import weigh
from bonkcade.gambit.bot.tastes import lays_bait, rank_for, room
from bonkcade.gambit.bot.threats import Threats, attacks_from, is_even_trade
from bonkcade.gambit.rules.board import BLACK, KING, TURN, Kind, to_step
from bonkcade.gambit.rules.game import Game, Ply
from bonkcade.gambit.rules.moves import in_check
from bonkcade.gambit.rules.variants import legal_steps

Turn: TypeAlias = tuple[Position, Ply]
Question: TypeAlias = Callable[[Position, Ply], bool | None]

MOVES = 30  # Later ones say more about what is left on the board than about the player.
JUDGE_NODES = 500


def turns(start: Position, moves: str) -> Iterator[Turn]:
    game = Game.begin(start)
    for move in moves.split()[: 2 * MOVES]:
        position, game = game.position, game.play(move)
        yield position, game.last_ply


def share(question: Question, asked_of: Iterable[Turn]) -> float:
    answers = [answer for turn in asked_of if (answer := question(*turn)) is not None]
    return sum(answers) / max(len(answers), 1)


def moves_a_pawn(position: Position, ply: Ply) -> bool:
    return ply.mover.kind is Kind.PAWN


def captures(position: Position, ply: Ply) -> bool | None:
    return ply.victim is not None if Threats(position.board).captures else None


def moves_the_queen_early(position: Position, ply: Ply) -> bool | None:
    return ply.mover.kind is Kind.QUEEN if position.number <= 8 else None


def stays_home(position: Position, ply: Ply) -> bool:
    return rank_for(position.board[TURN], ply.move.target) <= 3


def starts_a_trade(position: Position, ply: Ply) -> bool | None:
    board, guarded = position.board, Threats(position.board).guarded
    trades = [s for s in legal_steps(board) if is_even_trade(board, s) and guarded & BIT[s[1]]]
    return to_step(ply.move) in trades if trades else None


def moves_a_knight(position: Position, ply: Ply) -> bool:
    return ply.mover.kind is Kind.KNIGHT


def sets_a_trap(position: Position, ply: Ply) -> bool:
    """It leaves something loose, and taking that is a pawn worse than the best reply."""
    step = to_step(ply.move)
    baited = position.after(step)
    if not lays_bait(position.board, step) or in_check(baited.board, position.board[TURN]):
        return False
    threats = Threats(baited.board)
    bite = max(threats.captures, key=threats.profit)
    if bite not in legal_steps(baited.board) or not baited.after(bite).legal_moves():
        return False
    best, bitten = (
        finish(weigh(each, (), Budget(JUDGE_NODES))).score for each in (baited, baited.after(bite))
    )
    return -bitten <= best - 100


def aims_at_the_king(position: Position, ply: Ply) -> bool:
    board = position.after(to_step(ply.move)).board
    king = board.find(board[TURN] | KING, 0, TURN)
    aim = attacks_from(board, ply.move.target, sum(armies(board)))
    return king < 0 or bool(aim & (BIT[king] | attacks_from(board, king, 0)))


def has_more_room(position: Position, ply: Ply) -> bool:
    """Room is the squares that a side attacks in the other's half."""
    board, colour = position.after(to_step(ply.move)).board, position.board[TURN]
    return room(board, colour) > room(board, colour ^ BLACK)


HABITS: tuple[tuple[str, str, Question], ...] = (
    ("crumb", "Moves that are a pawn's", moves_a_pawn),
    ("gobbles", "Chances to capture that it takes", captures),
    ("duchess", "Queen's moves, of the first eight", moves_the_queen_early),
    ("wobbles", "Moves that end on its first three ranks", stays_home),
    ("swapsy", "Chances to start an even trade that it takes", starts_a_trade),
    ("neigh", "Moves that are a knight's", moves_a_knight),
    ("lou", "Moves that leave poisoned bait", sets_a_trap),
    ("flambe", "Moves that aim at the king or beside it", aims_at_the_king),
    ("granny", "Chances to start an even trade that it takes", starts_a_trade),
    ("granny", "Moves after which it has more room than you", has_more_room),
)
