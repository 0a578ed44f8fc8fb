"""Names a tactic, but only if the line goes on to take what the tactic was aimed at."""

from collections.abc import Sequence

from bonkcade.core.coach.coach import Motif
from bonkcade.gambit.bot.bitboards import BIT, armies, members
from bonkcade.gambit.bot.candidates import NEAR_ENOUGH, passed
from bonkcade.gambit.bot.evaluate import VALUES
from bonkcade.gambit.bot.threats import Threats, attacks_from, worth
from bonkcade.gambit.rules.board import CODES, Board, Kind, Square
from bonkcade.gambit.rules.game import Game, Ply


def motif(line: Sequence[Game]) -> Motif | None:
    first, follow_ups = line[1].last_ply, [game.last_ply for game in line[3:6:2]]
    return (
        _fork(line[1], first, follow_ups)
        or _pin(line[1], first, follow_ups)
        or _loose_piece(line[0], first, line[2].last_ply if len(line) > 2 else None)
    )


def the(kind: Kind) -> str:
    return f"{'a' if kind is Kind.PAWN else 'the'} {kind.replace('_', ' ')}"


def _loose_piece(game: Game, first: Ply, reply: Ply | None) -> Motif | None:
    """A recapture has already been paid for, by whatever the last move took."""
    board, move, last = game.position.board, first.move, game.last and game.last_ply
    if not first.victim:
        return None
    price = [last.victim.kind] if last and last.victim and last.move.target == move.target else []
    price += [reply.victim.kind] if reply and reply.victim else []
    if not price and not Threats(board).guarded & BIT[move.target]:
        return Motif("a free snack", f"takes {the(first.victim.kind)}, which nothing guards")
    if (
        price
        and worth(board, move.target) - sum(VALUES[CODES[kind]] for kind in price) > NEAR_ENOUGH
    ):
        paid = " and ".join(f"a {kind.replace('_', ' ')}" for kind in price)
        return Motif("a bargain", f"wins {the(first.victim.kind)} for {paid}")
    return None


def _fork(game: Game, first: Ply, follow_ups: list[Ply]) -> Motif | None:
    board, at = game.position.board, first.move.target
    prey = _worth_taking(board, at)
    taken = follow_ups and follow_ups[0].move.origin == at and follow_ups[0].move.target in prey
    if len(prey) < 2 or not (taken and follow_ups[0].victim):
        return None
    other = next(square for square in prey if square != follow_ups[0].move.target)
    one, two = game.figures[other].kind, game.figures[follow_ups[0].move.target].kind
    both = f"two {one.replace('_', ' ')}s" if one is two else f"{the(one)} and {the(two)}"
    return Motif("a fork", f"attacks {both} at once")


def _pin(game: Game, first: Ply, follow_ups: list[Ply]) -> Motif | None:
    board, at = game.position.board, first.move.target
    prey, hunters = armies(board)
    seen = attacks_from(board, at, prey | hunters)
    taken = [ply.victim.id for ply in follow_ups if ply.victim]
    for square in members(seen & prey):
        beyond = attacks_from(board, at, (prey | hunters) ^ BIT[square]) & ~seen & prey
        for hidden in members(beyond):
            front, back = game.figures[square], game.figures[hidden]
            margin = worth(board, hidden) - worth(board, square)
            if margin > NEAR_ENOUGH and front.id in taken and front.kind is not Kind.PAWN:
                return Motif("a pin", f"pins {the(front.kind)} to {the(back.kind)}")
            shot = follow_ups and (follow_ups[0].move.origin, follow_ups[0].move.target)
            if margin < -NEAR_ENOUGH and shot == (at, hidden) and back.id in taken:
                how = f"chases {the(front.kind)} away from {the(back.kind)} behind it"
                return Motif("a skewer", how)
    return None


def _worth_taking(board: Board, attacker: Square) -> list[Square]:
    """What the piece that has just moved threatens, dearest first."""
    threats = Threats(passed(board))
    captures = (each for each in threats.captures if each[0] == attacker)
    prey = [each[1] for each in captures if threats.profit(each) > NEAR_ENOUGH]
    return sorted(prey, key=lambda square: -worth(board, square))
