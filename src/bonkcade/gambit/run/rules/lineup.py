"""Sets a battle up: the cake, the order in which it is eaten, the rival's army, and both lines."""

from collections.abc import Sequence
from itertools import count, cycle, islice

from bonkcade.core.rng import Rng
from bonkcade.core.search import finish
from bonkcade.gambit.run.rules.armies import NAMES, Member
from bonkcade.gambit.run.rules.battle import Battle, Cake
from bonkcade.gambit.run.rules.cells import (
    AIR,
    KIND,
    KING,
    NAP,
    OURS,
    PAWN,
    PEEL,
    POINTS,
    SQUARES,
    THEIRS,
    Cell,
    Square,
    file_of,
    rank_of,
    square_at,
)
from bonkcade.gambit.run.rules.dangers import is_lost, is_trapped
from bonkcade.gambit.run.rules.gags import PIE
from bonkcade.gambit.run.rules.moves import legal_moves
from bonkcade.gambit.run.rules.rivals import SPARE_GAGS, Rival
from bonkcade.gambit.run.rules.variant import Stage

THEIR_FIRST_ID = len(NAMES)
LULLABY_TURNS = 3

_FIRST_HATCHED_ID = THEIR_FIRST_ID + len(NAMES)
_SHUFFLES, _A_DOOMED_KING = 12, 100


def rival_army(rival: Rival, stage: Stage, rng: Rng, sent: Sequence[Member] = ()) -> list[Member]:
    """A friend's army is made up to the usual strength."""
    army = list(sent) or [Member(0, KING)]
    ids = (each for each in count() if all(each != member.id for member in army))
    left = stage.officers - sum(each.points for each in sent if each.kind != PAWN) + 10 * bool(sent)
    for kind in islice(cycle(rival.likes), 2 * stage.size):
        if POINTS[kind] <= left or (len(army) == 1 and left):
            army.append(Member(next(ids), kind))
            left -= POINTS[kind]
    pawns = stage.pawns - sum(each.kind == PAWN for each in army) - rival.fewer_pawns
    pawns -= max(-left, 0) // 2  # They pay for an officer that it couldn't afford.
    army += [Member(next(ids), PAWN) for _ in range(pawns)]
    army = army[: 2 * stage.size]
    for kind, gag in rival.gags:
        army = [each.given(gag) if each.kind == kind else each for each in army]
    for gag in rng.shuffled(SPARE_GAGS)[: 0 if sent else stage.gags]:
        free = (at for at, each in enumerate(army) if at and not each.gags and each.can_hold(gag))
        if (at := next(free, None)) is not None:
            army[at] = army[at].given(gag)
    return army


def line_up(
    ours: Sequence[Member],
    theirs: Sequence[Member],
    rival: Rival,
    stage: Stage,
    rng: Rng,
    lulled: bool,
) -> Battle:
    """Of a few shuffles, the first that gives neither side anything for nothing."""
    our_cells = [each.cell(OURS) for each in ours]
    naps = LULLABY_TURNS * NAP * lulled
    their_cells = [
        each.cell(THEIRS, THEIR_FIRST_ID) | (0 if each.kind == KING else naps) for each in theirs
    ]
    tried = []
    for shuffle in range(_SHUFFLES):
        battle = _shuffled(our_cells, their_cells, rival, stage, rng.fork(shuffle))
        if not (flaws := _flaws(battle)):
            return battle
        tried.append((flaws, battle))
    return min(tried, key=lambda each: each[0])[1]


def _shuffled(ours: list[Cell], theirs: list[Cell], rival: Rival, stage: Stage, rng: Rng) -> Battle:
    size, cells = stage.size, [AIR] * SQUARES
    whole = [square_at(file, rank) for rank in range(size) for file in range(size)]
    opposite = dict(zip(whole, reversed(whole), strict=True))
    places = _places(ours, size, rng.fork(1))
    places |= {opposite[at]: cell for at, cell in _places(theirs, size, rng.fork(2)).items()}
    free = rng.fork(3).shuffled([at for at in whole if at not in places])
    rim = [at for at in free if _ring(at, size) == 0 and opposite[at] not in places]
    missing = [at for at in rim if at < opposite[at]][: stage.bites]
    squares = tuple(at for at in whole if at not in missing and opposite[at] not in missing)
    for at in squares:
        cells[at] = places.get(at, 0)
    for at in [at for at in free if at in squares and 1 < rank_of(at) < size - 1][: rival.peels]:
        cells[at] = PEEL[THEIRS]
    order = _eating_order(squares, opposite, size, rng.fork(4))
    calm = max(stage.calm - rival.appetite, 2)
    mouthfuls = (
        tuple(order[at : at + stage.mouthful]) for at in range(0, len(order), stage.mouthful)
    )
    cake = Cake(size, squares, ((),) * calm + tuple(mouthfuls), rival.rule, rng)
    return Battle(cake, cells, OURS, next_id=_FIRST_HATCHED_ID)


def _places(army: list[Cell], size: int, rng: Rng) -> dict[Square, Cell]:
    """From the bottom: officers at the back and pawns in front, all close to the king."""
    king = rng.pick(range(1, size - 1))
    files = sorted(rng.fork(1).shuffled(range(size)), key=lambda file: abs(file - king))
    back, front = ([square_at(file, rank) for file in files] for rank in (0, 1))
    places = {}
    for cell in sorted(rng.fork(2).shuffled(army), key=lambda cell: cell & KIND != KING):
        rows = (front, back) if cell & KIND == PAWN else (back, front)
        places[(rows[0] or rows[1]).pop(0)] = cell
    return places


def _ring(square: Square, size: int) -> int:
    file, rank = file_of(square), rank_of(square)
    return min(file, rank, size - 1 - file, size - 1 - rank)


def _eating_order(
    squares: tuple[Square, ...], opposite: dict[Square, Square], size: int, rng: Rng
) -> list[Square]:
    """From the corners inward. Each square goes with the one opposite, so it is fair to both."""

    def nearness(at: Square) -> int:
        return -((2 * file_of(at) - size + 1) ** 2) - (2 * rank_of(at) - size + 1) ** 2

    halves = sorted(rng.shuffled([at for at in squares if at <= opposite[at]]), key=nearness)
    return list(dict.fromkeys(each for at in halves for each in (at, opposite[at])))


def _flaws(battle: Battle) -> int:
    """A king that is as good as lost counts for far more than an officer that can be bonked."""
    turned = battle._replace(turn=THEIRS)
    if is_lost(battle, THEIRS) or is_lost(turned, OURS):
        return 2 * _A_DOOMED_KING
    if finish(is_trapped(battle, THEIRS)):
        return _A_DOOMED_KING
    cells = battle.cells
    return sum(cells[move.target] & KIND > PAWN for move in legal_moves(turned) if move.gag != PIE)
