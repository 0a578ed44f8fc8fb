"""What each piece may try. A pawn takes single steps, and no move is barred by check."""

from bonkcade.gambit.run.rules.battle import FUDGE, FUDGE_REACH, TODDLING, WAIT, Battle, Move
from bonkcade.gambit.run.rules.cells import (
    AROUND,
    BISHOP,
    BLOCKED,
    FIRST_GAG,
    FORWARD,
    JUMPS,
    KIND,
    KING,
    KNIGHT,
    NAPS,
    NEARBY,
    OURS,
    PAWN,
    PEEL,
    QUEEN,
    ROOK,
    SIDES,
    SLANTED,
    STRAIGHT,
    THEIRS,
    Cell,
    Side,
    Square,
)
from bonkcade.gambit.run.rules.gags import (
    CHEESE,
    FROG,
    GUM,
    KITE,
    PAN,
    PIE,
    POGO,
    PROPELLER,
    SHOES,
    SKATES,
)

_FAR = 6
_WAYS = {KNIGHT: JUMPS, BISHOP: SLANTED, ROOK: STRAIGHT, QUEEN: AROUND, KING: AROUND}
_LEGS = (  # A gag, the steps that it gives, and how many of them.
    (SKATES, STRAIGHT, _FAR),
    (KITE, SLANTED, _FAR),
    (POGO, JUMPS, 1),
    (SHOES, AROUND, 2),
    (FROG, tuple(2 * way for way in AROUND), 1),
)


def legal_moves(battle: Battle) -> list[Move]:
    return moves_of(battle, battle.turn) or [WAIT]


def moves_of(battle: Battle, side: Side) -> list[Move]:
    """As if it were that side's turn.

    Their king, left alone, is too scared to move, and can be bonked from anywhere. That spares a
    dull chase.
    """
    theirs = battle.pieces(THEIRS)
    if side == THEIRS and len(theirs) == 1:
        return []
    cells, moves = battle.cells, []
    stuck = stuck_squares(battle, side)
    for origin, piece in theirs if side == THEIRS else battle.pieces(OURS):
        if not (piece & NAPS or (origin in stuck and piece & KIND != KING)):
            own = _moves_from(battle, origin, piece)
            if len(theirs) == 1:
                own = [Move(origin, theirs[0][0]), *(it for it in own if it.target != theirs[0][0])]
            moves += [move for move in own if cells[move[1]] & SIDES] if origin in stuck else own
    return moves


def stuck_squares(battle: Battle, side: Side) -> set[Square]:
    """Where the other side's gum holds this side's pieces."""
    cells, gum = battle.cells, GUM | side ^ SIDES
    return {at + way for at in battle.cake.squares if cells[at] & gum == gum for way in AROUND}


def _moves_from(battle: Battle, origin: Square, piece: Cell) -> list[Move]:
    cells, kind, foe = battle.cells, piece & KIND, piece & SIDES ^ SIDES
    far = FUDGE_REACH if battle.cake.rule == FUDGE and piece & OURS else _FAR
    if kind == PAWN:
        targets = _pawn_targets(battle, origin, piece)
    else:
        targets = _reach(cells, origin, _WAYS[kind], far if KNIGHT < kind < KING else 1, foe)
    if piece < FIRST_GAG:
        return [Move(origin, at) for at in targets if not _is_too_smelly(cells, origin, at)]
    ways = dict.fromkeys(targets, 0)
    for gag, steps, most in _LEGS:
        if piece & gag:
            ways = dict.fromkeys(_reach(cells, origin, steps, min(most, far), foe), gag) | ways
    if piece & PAN:
        stuck = stuck_squares(battle, foe)
        helpless = {at for at, cell in battle.pieces(foe) if cell & NAPS or at in stuck}
        ways = dict.fromkeys((*sorted(helpless), *_beside(cells, origin, foe)), PAN) | ways
    ways = {at: gag for at, gag in ways.items() if not _is_too_smelly(cells, origin, at)}
    if piece & PIE:
        near = (origin + way for way in NEARBY)
        ways = {at: PIE for at in near if cells[at] & foe and not cells[at] & NAPS} | ways
    if piece & PROPELLER:
        ways = {at: PROPELLER for at in battle.cake.squares if not cells[at] & BLOCKED} | ways
    return [Move(origin, at, gag) for at, gag in ways.items()]


def _pawn_targets(battle: Battle, origin: Square, pawn: Cell) -> list[Square]:
    cells, ahead = battle.cells, origin + FORWARD[pawn & SIDES]
    toddles = battle.cake.rule == TODDLING and pawn & THEIRS
    steps = (ahead, origin - 1, origin + 1) if toddles else (ahead,)
    bonks = [at for at in (ahead - 1, ahead + 1) if cells[at] & (pawn & SIDES ^ SIDES)]
    return bonks + [at for at in steps if not cells[at] & BLOCKED]


def _reach(
    cells: list[Cell], origin: Square, ways: tuple[int, ...], far: int, foe: Side
) -> list[Square]:
    """A slide ends at an enemy, or at an enemy's peel."""
    targets, last = [], foe | PEEL[foe]
    stop = BLOCKED | last
    for way in ways:
        at, left = origin + way, far
        while left and not cells[at] & stop:
            targets.append(at)
            at, left = at + way, left - 1
        if left and cells[at] & last:
            targets.append(at)
    return targets


def _beside(cells: list[Cell], origin: Square, foe: Side) -> list[Square]:
    return [origin + way for way in AROUND if cells[origin + way] & foe]


def _is_too_smelly(cells: list[Cell], origin: Square, target: Square) -> bool:
    return bool(cells[target] & CHEESE) and target - origin in AROUND
