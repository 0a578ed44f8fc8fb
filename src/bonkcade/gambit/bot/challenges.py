"""What earns each rival's third crown. Each is asked only of a game that has been won."""

from bonkcade.core.referee import Player
from bonkcade.gambit.rules.board import Kind
from bonkcade.gambit.rules.game import SIDES, Game, Ply


def took_four_pawns(game: Game, winner: Player) -> bool:
    return _taken_by(game, winner).count(Kind.PAWN) >= 4


def lost_four_at_most(game: Game, winner: Player) -> bool:
    return len(_taken_by(game, 1 - winner)) <= 4


def took_the_queen_early(game: Game, winner: Player) -> bool:
    return any(ply.victim and ply.victim.kind is Kind.QUEEN for ply in _plies(game, winner)[:20])


def won_in_35_moves(game: Game, winner: Player) -> bool:
    return len(_plies(game, winner)) <= 35


def kept_the_queen(game: Game, winner: Player) -> bool:
    return Kind.QUEEN not in _taken_by(game, 1 - winner)


def took_both_knights_and_kept_one(game: Game, winner: Player) -> bool:
    kept = _taken_by(game, 1 - winner).count(Kind.KNIGHT) < 2
    return kept and _taken_by(game, winner).count(Kind.KNIGHT) >= 2


def kept_both_rooks(game: Game, winner: Player) -> bool:
    return Kind.ROOK not in _taken_by(game, 1 - winner)


def moved_the_king_three_times_at_most(game: Game, winner: Player) -> bool:
    return sum(ply.mover.kind is Kind.KING for ply in _plies(game, winner)) <= 3


def both_queens_fell(game: Game, winner: Player) -> bool:
    return all(Kind.QUEEN in _taken_by(game, player) for player in (winner, 1 - winner))


def promoted_a_pawn(game: Game, winner: Player) -> bool:
    return any(ply.move.promotion for ply in _plies(game, winner))


def _plies(game: Game, player: Player) -> list[Ply]:
    return [ply for ply in game.plies if ply.mover.side is SIDES[player]]


def _taken_by(game: Game, player: Player) -> list[Kind]:
    return [ply.victim.kind for ply in _plies(game, player) if ply.victim]
