"""A whole run: battles, and the picks between them."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Literal, TypeAlias

from bonkcade.core.rng import MAX_SEED_DIGITS, Rng
from bonkcade.core.search import Search, finish
from bonkcade.core.text import _
from bonkcade.gambit.run.bot import Mind, choose
from bonkcade.gambit.run.rules import offers
from bonkcade.gambit.run.rules.armies import ARMIES, ARMY_BY_ID, Member, is_possible
from bonkcade.gambit.run.rules.battle import WAIT, Battle, Beat, Move
from bonkcade.gambit.run.rules.cells import KIND, OURS, POINTS, THEIRS, id_of, name_of
from bonkcade.gambit.run.rules.dangers import victims
from bonkcade.gambit.run.rules.lineup import line_up, rival_army
from bonkcade.gambit.run.rules.moves import legal_moves
from bonkcade.gambit.run.rules.offers import Camp, Offer
from bonkcade.gambit.run.rules.rivals import FRIEND, RIVALS, Rival
from bonkcade.gambit.run.rules.turn import after
from bonkcade.gambit.run.rules.variant import BATTLES, BONK_RUN, LEVELS, VARIANTS, RunVariant, Stage

Ending: TypeAlias = Literal["won", "lost"] | None

RESIGN = "resign"

_A_POINT, _A_BATTLE, _A_SPARE_ROUND, _A_SURVIVOR = 10, 200, 10, 100
_NAMES, _PRIZES, _OFFERS, _RIVALS, _ARMIES, _CAKES, _REPLIES = range(7)  # Streams of chance.


class Phase(StrEnum):
    BATTLE = "battle"
    PRIZE = "prize"
    PICK = "pick"
    ROAD = "road"  # Two rivals to choose from.
    OVER = "over"


@dataclass(frozen=True, slots=True)
class Road:
    """A rival that can be met next."""

    rival: Rival
    army: tuple[Member, ...]
    prize: Offer | None


@dataclass(frozen=True, slots=True)
class State:
    """What a run's actions have led to."""

    camp: Camp
    roads: tuple[Road, ...]  # Those taken. The last is the present battle's, or the last one's.
    battle: Battle
    phase: Phase = Phase.BATTLE
    points: int = 0
    actions: tuple[str, ...] = ()  # The rivals' moves too.
    beats: tuple[Beat, ...] = ()  # Of the last action.
    ending: Ending = None


@dataclass(frozen=True)
class BonkRun:
    """It is immutable, and the same seed and actions always give the same run.

    >>> run = BonkRun(1)
    >>> while not run.ending:
    ...     run = run.play(run.legal_actions()[0])
    >>> run.ending
    'lost'
    """

    seed: int
    level: int = 1
    army: str = ARMIES[0].id
    friend: tuple[Member, ...] = ()  # Their army, as the last boss.
    tuning: int = BONK_RUN.tuning
    state: State = field(default=None, repr=False)  # type: ignore[assignment]

    def __post_init__(self) -> None:
        if self.state:
            return
        if type(self.seed) is not int or abs(self.seed) >= 10**MAX_SEED_DIGITS:
            raise ValueError(_("a seed is a whole number of at most {n} digits", n=MAX_SEED_DIGITS))
        if self.tuning not in VARIANTS:
            raise ValueError(_("it comes from a newer version of Bonkcade"))
        if self.level not in range(1, LEVELS + 1):
            raise ValueError(_("the levels run from 1 to {n}", n=LEVELS))
        if self.army not in ARMY_BY_ID:
            raise ValueError(_("there is no army {name}", name=repr(self.army[:20])))
        if self.friend and not is_possible(self.friend):
            raise ValueError(_("its army is impossible"))
        camp = first_camp(self.seed, self.army)
        road = self._roads(camp, ())[0]
        object.__setattr__(self, "state", State(camp, (road,), self._battle(camp, road, 1)))

    def __hash__(self) -> int:
        return hash((self.seed, self.actions))

    @property
    def variant(self) -> RunVariant:
        return VARIANTS[self.tuning]

    @property
    def ending(self) -> Ending:
        return self.state.ending

    @property
    def score(self) -> int:
        """Each level above the first adds a quarter."""
        return self.state.points * (3 + self.level) // 4

    @property
    def actions(self) -> tuple[str, ...]:
        return self.state.actions

    @property
    def number(self) -> int:
        """Of the present battle, or the last one."""
        return len(self.state.roads)

    @property
    def is_rivals_turn(self) -> bool:
        return self.state.phase is Phase.BATTLE and self.state.battle.turn == THEIRS

    @property
    def offers(self) -> tuple[Offer, ...]:
        state, prize = self.state, self.state.roads[-1].prize
        if state.phase is Phase.PICK:
            return offers.three_offers(state.camp, prize, self._rng(_OFFERS, self.number))
        return (prize,) if prize and state.phase is Phase.PRIZE else ()

    @property
    def roads(self) -> tuple[Road, ...]:
        state = self.state
        return self._roads(state.camp, state.roads) if state.phase is Phase.ROAD else ()

    def legal_actions(self) -> list[str]:
        """Such as `c2c3` or `wait`, and between battles `take 1`, `take 2 for 3` or `face lou`."""
        if self.state.phase is Phase.BATTLE:
            return sorted(map(spelled, legal_moves(self.state.battle)))
        return [*self.choices(), *(f"face {road.rival.id}" for road in self.roads)]

    def choices(self) -> dict[str, tuple[Offer | None, Member | None]]:
        """For each way to take an offer, what is taken, and for whom. A prize can be left."""
        camp, found = self.state.camp, dict[str, tuple[Offer | None, Member | None]]()
        for number, offer in enumerate(self.offers, 1):
            if (takers := camp.takers(offer)) is None:
                found[f"take {number}"] = offer, None
            for taker in takers or ():
                found[f"take {number} for {camp.army.index(taker) + 1}"] = offer, taker
        return found | ({"leave": (None, None)} if self.state.phase is Phase.PRIZE else {})

    def play(self, action: str) -> "BonkRun":
        """With the rival's answer. Raises `ValueError`."""
        return self.step(action).answered()

    def answered(self) -> "BonkRun":
        run = self
        while run.is_rivals_turn:
            run = run.step(finish(run.answer()))
        return run

    def step(self, action: str) -> "BonkRun":
        """One action of either side's. Raises `ValueError`."""
        state = self._after(replace(self.state, beats=()), action)
        return replace(self, state=replace(state, actions=(*state.actions, action)))

    def answer(self) -> Search[str]:
        """The rival's move. Nodes alone decide it, so it is the same on every device."""
        stage, rng = self._stage(self.number), self._rng(_REPLIES, len(self.actions))
        battle, rival = self.state.battle, self.state.roads[-1].rival
        plies = 1 if rng.chance(stage.carelessness) else stage.plies
        mind = Mind(plies, rival.boldness, is_wary=battle.round < stage.wary)
        return spelled((yield from choose(battle, mind, rng)))

    def _after(self, state: State, action: str) -> State:
        if action == RESIGN and not state.ending:
            return replace(state, phase=Phase.OVER, ending="lost")
        if state.phase is Phase.BATTLE:
            for move in legal_moves(state.battle):
                if spelled(move) == action:
                    return self._moved(state, move)
        elif choice := self.choices().get(action):
            camp = state.camp.taking(choice[0], choice[1]) if choice[0] else state.camp
            return replace(
                state, camp=camp, phase=Phase.PICK if state.phase is Phase.PRIZE else Phase.ROAD
            )
        for road in self.roads:
            if action == f"face {road.rival.id}":
                battle = self._battle(state.camp, road, self.number + 1)
                camp, roads = replace(state.camp, has_lullaby=False), (*state.roads, road)
                return replace(state, camp=camp, roads=roads, battle=battle, phase=Phase.BATTLE)
        raise ValueError(_("{action} can't be played here", action=repr(str(action)[:20])))

    def _moved(self, state: State, move: Move) -> State:
        beats: list[Beat] = []
        battle = after(state.battle, move, beats)
        state = replace(
            state, battle=battle, beats=tuple(beats), points=state.points + points_for(beats)
        )
        if battle.winner == THEIRS:
            return replace(state, phase=Phase.OVER, ending="lost")
        if not battle.winner:
            return state
        camp, spare = _survivors(state.camp, battle), len(battle.cake.bites) - battle.round
        points = state.points + _A_BATTLE * self.number + _A_SPARE_ROUND * spare
        if self.number < BATTLES:
            return replace(state, camp=camp, points=points, phase=Phase.PRIZE)
        points += _A_SURVIVOR * len(camp.army)
        return replace(state, camp=camp, points=points, phase=Phase.OVER, ending="won")

    def _roads(self, camp: Camp, taken: Sequence[Road]) -> tuple[Road, ...]:
        number, met = len(taken) + 1, [road.rival for road in taken]
        due = [rival for rival in RIVALS if number in rival.battles and rival not in met]
        sent = self.friend if number == BATTLES else ()
        rivals = [FRIEND] if sent else self._rng(_RIVALS, number).shuffled(due)[:2]
        prizes = offers.two_prizes(camp, self._rng(_PRIZES, number))
        stage, rng = self._stage(number), self._rng(_ARMIES, number)
        return tuple(
            Road(
                rival,
                tuple(rival_army(rival, stage, rng.fork(at), sent)),
                prizes[at] if number < BATTLES else None,
            )
            for at, rival in enumerate(rivals)
        )

    def _battle(self, camp: Camp, road: Road, number: int) -> Battle:
        stage, rng = self._stage(number), self._rng(_CAKES, number)
        return line_up(camp.army, road.army, road.rival, stage, rng, camp.has_lullaby)

    def _stage(self, number: int) -> Stage:
        return self.variant.stage(number, self.level)

    def _rng(self, stream: int, index: int) -> Rng:
        return Rng(self.seed).fork(stream).fork(index)


def first_camp(seed: int, army: str) -> Camp:
    return offers.first_camp(ARMY_BY_ID[army], Rng(seed).fork(_NAMES).fork(0))


def spelled(move: Move) -> str:
    return "wait" if move == WAIT else name_of(move.origin) + name_of(move.target)


def points_for(beats: Sequence[Beat]) -> int:
    """Several at once are each worth that many times more."""
    gone = victims(beats, THEIRS)
    return _A_POINT * len(gone) * sum(POINTS[beat.piece & KIND] for beat in gone)


def _survivors(camp: Camp, battle: Battle) -> Camp:
    """Only spinach makes a change of kind last."""
    kinds = {id_of(cell): cell & KIND for _at, cell in battle.pieces(OURS)}
    army, lost = [], list(camp.lost)
    for member in camp.army:
        if member.id in kinds:
            army.append(
                replace(member, kind=kinds[member.id]) if "spinach" in member.gags else member
            )
        elif member is camp.army[0] or "boomerang" in member.gags:
            army.append(member)
        else:
            lost.append(member)
    return replace(camp, army=tuple(army), lost=tuple(lost))
