"""What a move does: the blow, the step, the landing, and then the end of the round."""

from collections.abc import Sequence

from bonkcade.gambit.run.rules.battle import (
    LAYER_EVERY,
    LAYERS,
    WAIT,
    WEIGHTS,
    WOBBLY,
    Battle,
    Beat,
    Deed,
    Move,
)
from bonkcade.gambit.run.rules.cells import (
    AIR,
    AROUND,
    BLOCKED,
    FORWARD,
    ICED,
    ID,
    KIND,
    KING,
    KNIGHT,
    NAP,
    NAPS,
    OURS,
    PAWN,
    PEEL,
    QUEEN,
    SIDES,
    SLANTED,
    STRAIGHT,
    THEIRS,
    Cell,
    Square,
    distance,
    heading,
    rank_of,
)
from bonkcade.gambit.run.rules.gags import (
    BALL,
    BANANA,
    CANNON,
    CHICKEN,
    COCOA,
    CUSHION,
    FISH,
    FREEZE_TURNS,
    GLOVE,
    GROWS_INTO,
    LOLLIPOP,
    MAGNET,
    MALLET,
    PARASOL,
    PIE,
    PROPELLER,
    SPINACH,
    STUN_TURNS,
)


def after(battle: Battle, move: Move, beats: list[Beat] | None = None) -> Battle:
    """`beats` is given all that happens, in order. The first king to go loses."""
    return _Turn(battle, beats).play(move)


class _Turn:
    __slots__ = ("again", "battle", "beats", "cells", "foe", "next_id", "side", "winner")

    def __init__(self, battle: Battle, beats: list[Beat] | None) -> None:
        self.battle, self.beats, self.cells = battle, beats, battle.cells[:]
        self.side, self.foe = battle.turn, battle.turn ^ SIDES
        self.next_id, self.winner, self.again = battle.next_id, 0, False

    def play(self, move: Move) -> Battle:
        battle, cells = self.battle, self.cells
        sleepers = [at for at in battle.cake.squares if cells[at] & NAPS and cells[at] & self.side]
        if move.gag == PIE:
            self.tell(Deed.STRIKE, cells[move.origin], move.origin, move.target, PIE)
            self.stun(move.origin, move.target, PIE, FREEZE_TURNS)
        elif cells[move.target] & SIDES:
            self.attack(*move)
        elif move != WAIT:
            self.step(*move, was_pawn=cells[move.origin] & KIND == PAWN)
        turn, rounds, marks = self.side, battle.round, battle.marks
        if not (self.again or self.winner):
            for at in sleepers:
                cells[at] -= NAP if cells[at] & NAPS > NAP else cells[at] & (NAP | ICED)
            if (turn := self.foe) == OURS:
                rounds, marks = rounds + 1, self.end_round()
        return Battle(battle.cake, cells, turn, rounds, marks, self.next_id, self.winner)

    def tell(self, deed: Deed, piece: Cell, origin: Square, target: Square, gag: int = 0) -> None:
        if self.beats is not None:
            self.beats.append(Beat(deed, piece, origin, target, gag))

    def attack(self, origin: Square, target: Square, how: int) -> None:
        cells, piece, victim = self.cells, self.cells[origin], self.cells[target]
        self.tell(Deed.STRIKE, piece, origin, target, piece & CANNON or how)
        struck = {target: piece & CANNON or piece & MALLET or how} | self.splash(origin, target)
        cushions = [at for at in struck if cells[at] & CUSHION]
        for at, gag in struck.items():
            if at == target and piece & LOLLIPOP and victim & KIND != KING and not victim & PARASOL:
                self.charm(origin, target)
            else:
                self.hit(origin if at == target else target, at, gag)
        for at in (at + way for at in struck for way in AROUND) if piece & MALLET else ():
            if cells[at] & self.foe:
                self.stun(target, at, MALLET, STUN_TURNS)
        self.gain(origin, target)
        end = origin if piece & CANNON or cells[target] else target
        for at in cushions:
            if cells[origin] and not cells[at] & self.side:
                self.hit(at, origin, CUSHION)
        if cells[origin] and end != origin:
            self.step(origin, target, how, was_pawn=piece & KIND == PAWN)
        for _ in struck if piece & CHICKEN else ():
            nests = sorted(self.battle.cake.squares, key=lambda at: distance(origin, at))
            self.hatch(KNIGHT | self.side, nests, CHICKEN)
        if self.battle.cake.rule == WOBBLY and victim & THEIRS and cells[end] & OURS:
            self.stun(target, end, 0, 1)

    def splash(self, origin: Square, target: Square) -> dict[Square, int]:
        """The other squares that the blow reaches, and by which gag."""
        cells, others = self.cells, {}
        if cells[origin] & FISH:
            others = {at: FISH for at in (target - 1, target + 1) if cells[at] & self.foe}
        if cells[origin] & BALL:
            at = target + (way := heading(origin, target))
            while not cells[at] & (AIR | self.side):
                others |= {at: BALL} if cells[at] & self.foe else {}
                at += way
        return others

    def charm(self, origin: Square, target: Square) -> None:
        self.cells[origin] ^= LOLLIPOP
        self.cells[target] ^= SIDES
        self.tell(Deed.CHARMED, self.cells[target], origin, target, LOLLIPOP)

    def gain(self, origin: Square, target: Square) -> None:
        cells, piece = self.cells, self.cells[origin]
        if piece & SPINACH and piece & KIND in GROWS_INTO:
            cells[origin] += GROWS_INTO[piece & KIND] - (piece & KIND)
            self.tell(Deed.GREW, cells[origin], origin, origin, SPINACH)
        if piece & COCOA:
            cells[origin] ^= COCOA
            self.again = True
            self.tell(Deed.AGAIN, cells[origin], origin, target, COCOA)

    def step(self, origin: Square, target: Square, how: int, was_pawn: bool) -> None:
        """Spinach may have made it more than a pawn on the way."""
        cells, piece = self.cells, self.cells[origin] & ~(how & PROPELLER)
        self.tell(Deed.MOVE, piece, origin, target, how)
        cells[origin] = 0
        if not self.land(piece, origin, target):
            return
        last_rank = self.battle.cake.size - 1 if self.side == OURS else 0
        if was_pawn and rank_of(target) == last_rank:
            cells[target] += QUEEN - (piece & KIND)
            self.tell(Deed.GREW, cells[target], target, target)
        for way in SLANTED if piece & BANANA else ():
            if not cells[target + way]:
                cells[target + way] = PEEL[self.side]
                self.tell(Deed.PEEL, PEEL[self.side], target, target + way, BANANA)
        for way in STRAIGHT if piece & MAGNET else ():
            self.drag(target, way)
        for way in STRAIGHT if piece & GLOVE else ():
            if cells[target + way] & self.foe:
                self.shove(target, way)

    def land(self, piece: Cell, origin: Square, target: Square) -> bool:
        """False if there is no cake there, or the other side's peel."""
        ground = self.cells[target]
        if not ground & (AIR | PEEL[piece & SIDES ^ SIDES]):
            self.cells[target] = piece
            return True
        self.cells[target] &= AIR
        self.lose(Deed.FELL, piece, origin, target, 0 if ground & AIR else BANANA)
        return False

    def slide(self, origin: Square, target: Square, gag: int) -> bool:
        piece, self.cells[origin] = self.cells[origin], 0
        self.tell(Deed.SHOVED, piece, origin, target, gag)
        return self.land(piece, origin, target)

    def shove(self, puncher: Square, way: int) -> None:
        """With no room to go, it is stunned instead."""
        at = puncher + way
        if self.cells[at + way] & SIDES:
            self.stun(puncher, at, GLOVE, STUN_TURNS)
        else:
            self.slide(at, at + way, GLOVE)

    def drag(self, magnet: Square, way: int) -> None:
        cells, at = self.cells, magnet + way
        while not cells[at] & BLOCKED:
            at += way
        if cells[at] & self.foe and at != magnet + way:
            path = range(at - way, magnet, -way)
            end = next((each for each in path if cells[each] == PEEL[self.side]), magnet + way)
            if self.slide(at, end, MAGNET):
                self.stun(magnet, end, MAGNET, 1)

    def hit(self, origin: Square, target: Square, gag: int) -> None:
        victim = self.cells[target]
        if victim & PARASOL:
            self.cells[target] ^= PARASOL
            self.tell(Deed.SAVED, self.cells[target], origin, target, PARASOL)
        else:
            self.cells[target] = 0
            self.lose(Deed.BONKED, victim, origin, target, gag)

    def lose(self, deed: Deed, piece: Cell, origin: Square, target: Square, gag: int = 0) -> None:
        self.tell(deed, piece, origin, target, gag)
        if piece & KIND == KING and not self.winner:
            self.winner = piece & SIDES ^ SIDES

    def stun(self, origin: Square, target: Square, gag: int, turns: int) -> None:
        piece = self.cells[target]
        if piece & NAPS < turns * NAP:
            self.cells[target] = piece & ~NAPS | turns * NAP | (ICED if gag == PIE else 0)
            deed = Deed.FROZEN if gag == PIE else Deed.STUNNED
            self.tell(deed, self.cells[target], origin, target, gag)

    def hatch(self, piece: Cell, places: Sequence[Square], gag: int = 0) -> None:
        """On the first of them that is bare."""
        at = next((at for at in places if not self.cells[at]), None)
        if at is not None:
            self.cells[at] = piece | self.next_id * ID
            self.next_id += 1
            self.tell(Deed.HATCHED, self.cells[at], places[0], at, gag)

    def end_round(self) -> tuple[Square, ...]:
        """Gives the next round's marks. Their king falls first, so a tie is ours."""
        cells, (cake, _, _, rounds, marks, _, _) = self.cells, self.battle
        for at in marks:
            self.tell(Deed.WEIGHT, 0, at, at)
            if cells[at] & SIDES:
                self.hit(at, at, 0)
        if eaten := cake.bites[rounds]:
            for at in eaten:
                self.tell(Deed.BITE, 0, at, at)
            for at in sorted(eaten, key=lambda at: cells[at] & OURS):
                piece, cells[at] = cells[at], AIR
                if piece & SIDES:
                    self.lose(Deed.FELL, piece, at, at)
        if self.winner:
            return ()
        if cake.rule == LAYERS and rounds % LAYER_EVERY == LAYER_EVERY - 1:
            self.hatch(PAWN | THEIRS, cake.squares[::-1])
        return self.aim(rounds) if cake.rule == WEIGHTS else ()

    def aim(self, rounds: int) -> tuple[Square, ...]:
        """At our foremost piece, and the square in front of it, every other round."""
        ours = (at for at in reversed(self.battle.cake.squares) if self.cells[at] & OURS)
        at = next(ours)
        squares = () if rounds % 2 else (at, at + FORWARD[OURS])
        return tuple(each for each in squares if not self.cells[each] & AIR)
