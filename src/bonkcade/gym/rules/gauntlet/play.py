"""The rules of the Gauntlet."""

from collections import Counter
from enum import StrEnum

from bonkcade.gym.rules import events
from bonkcade.gym.rules.drops import Drop
from bonkcade.gym.rules.events import Grade, RunEvent
from bonkcade.gym.rules.gauntlet import tuning
from bonkcade.gym.rules.gauntlet.bar import Bar
from bonkcade.gym.rules.gauntlet.chart import compose
from bonkcade.gym.rules.gauntlet.perks import SHOWERS, Perk, Traits, offer
from bonkcade.gym.rules.gauntlet.stamina import Stamina
from bonkcade.gym.rules.gauntlet.tuning import THINGS, CountsAs
from bonkcade.gym.rules.gauntlet.versions import Version
from bonkcade.gym.rules.state import RunState
from bonkcade.gym.rules.tuning import (
    BOOST_TICKS,
    CATCH_REACH,
    CATCH_Y,
    FLOOR_Y,
    LIVES,
    STEPS_A_STEER,
    Kind,
)

_SPILLED_PERCENT = {Kind.DOUGHNUT: 50, Kind.SOFA: 100, Kind.LEG: 100}


class Feat(StrEnum):
    """What a run counts."""

    SETS = "sets"
    BOSSES = "bosses"
    FLAWLESS_BOSSES = "flawless_bosses"
    PERFECTS = "perfects"
    RACKS = "racks"
    TROPHIES = "trophies"
    # Of these, the highest:
    COMBO = "combo"
    RACKED_MULTIPLIER = "racked_multiplier"
    RACKED_POINTS = "racked_points"


class Gauntlet:
    def __init__(self, run: RunState, seed: int, version: Version, goes_on: bool) -> None:
        """Unless it `goes_on`, it ends at the win."""
        self._run, self._seed, self._goes_on = run, seed, goes_on
        self._version = version
        self.bar = Bar()
        self.perks: list[Perk] = []
        self.traits = Traits()
        self.offer: tuple[Perk, ...] = ()
        self.feats: Counter[Feat] = Counter()
        self.retired = False
        self._most_lives = LIVES
        self._sprint_ends = 0  # A tick.
        self._run_up = 0  # Ticks that he has run one way. To the left, it is below zero.
        self._begin_set(1)

    @property
    def level(self) -> int:
        return self.set.number

    @property
    def won(self) -> bool:
        return self.feats[Feat.SETS] >= tuning.WINNING_SET

    @property
    def may_leave(self) -> bool:
        return SHOWERS in self.offer

    @property
    def chosen(self) -> int:
        """Which of the offer he stands under."""
        gaps = [abs(spot - self._run.x) for spot in tuning.PERK_SPOTS]
        return gaps.index(min(gaps))

    @property
    def rack_x(self) -> int:
        return tuning.RACK_X - self.traits.racks_in

    @property
    def sprinting(self) -> bool:
        return self._run.tick < self._sprint_ends or 0 < self.traits.run_up <= abs(self._run_up)

    @property
    def planted(self) -> bool:
        """Hazards bounce off him."""
        return bool(self.traits.planted) and self._run.x == self._run.previous_x

    def counts_as(self, kind: Kind) -> CountsAs:
        return CountsAs.PRIZE if self._tamed_points(kind) else THINGS[kind].counts_as

    def reach(self, kind: Kind) -> int:
        """How near he has to be, to catch it or to be hit by it."""
        counts_as, spread = self.counts_as(kind), THINGS[kind].spread
        if counts_as is CountsAs.HAZARD:
            return spread
        reach = CATCH_REACH + self.traits.reach
        reach += self.traits.prize_reach if counts_as is CountsAs.PRIZE else 0
        return max(reach, spread) if THINGS[kind].counts_as is CountsAs.HAZARD else reach + spread

    def can_reach(self, drop: Drop) -> bool:
        return abs(drop.x - self._run.x) <= self.reach(drop.kind)

    def step(self, steer: int, flex: bool) -> list[RunEvent]:
        run = self._run
        run.tick += 1
        run.boost, run.resting = max(run.boost - 1, 0), max(run.resting - 1, 0)
        self._move(steer)
        run.let_go()
        happened = self._flex() if flex else []
        for drop in [drop for drop in run.falling if drop.y(run.tick) <= CATCH_Y]:
            happened += self._meet(drop)
        if self.bar.points and abs(run.x) >= self.rack_x:
            happened.append(self._rack())
        if run.tick == self.set.choice_starts and run.lives:
            happened += self._clear_set()
        elif run.tick == self.set.end:
            happened += self._pick()
        victory_ends = self.set.choice_starts + self._version.victory_beats * self.set.beat
        if self.won and not self._goes_on and run.tick == victory_ends:
            happened += self._retire()
        return happened

    def _move(self, steer: int) -> None:
        way = (steer > 0) - (steer < 0)
        self._run_up = way + self._run_up * (way * self._run_up > 0)
        percent = self.bar.speed_percent(self.traits) + tuning.SPRINT_PERCENT * self.sprinting
        self._run.move(way * (abs(steer) * STEPS_A_STEER * percent // 100))

    def _sprint(self, ticks: int) -> None:
        self._sprint_ends = max(self._sprint_ends, self._run.tick + ticks)

    def _begin_set(self, number: int) -> None:
        self.set = compose(self._seed, number, self._version)
        self._run.expect(self.set.drops)
        self._spots = self.traits.spots
        self._flawless = True
        self.stamina = Stamina(self.set)
        self._ungraded: list[Drop] = []  # Caught, and still open to a flex.
        self._early_grades: dict[int, Grade] = {}  # By the id of a weight that is still falling.

    def _flex(self) -> list[RunEvent]:
        """It is graded against the nearest landing, and pays only if that weight is caught."""
        run = self._run
        waiting = (drop for drop in run.falling if drop.id not in self._early_grades)
        weights = [drop for drop in waiting if THINGS[drop.kind].counts_as is CountsAs.WEIGHT]
        drop = min([*self._ungraded[-2:], *weights], key=self._ticks_off, default=None)
        if run.resting or not drop or self._ticks_off(drop) > tuning.GOOD_TICKS:
            rested, run.resting = not run.resting, max(run.resting, tuning.FLEX_REST_TICKS)
            self._sprint(self.traits.flex_sprint * rested)
            return [events.Flexed(0)] if rested else []
        perfect = self._ticks_off(drop) <= tuning.PERFECT_TICKS + self.traits.perfect_ticks
        grade = Grade.PERFECT if perfect else Grade.GOOD
        if drop in weights:
            self._early_grades[drop.id] = grade
            return [events.Flexed(0)]
        self._ungraded.remove(drop)
        return [self._grade(drop, grade)]

    def _ticks_off(self, drop: Drop) -> int:
        return abs(self._run.tick - tuning.FLEX_LAG_TICKS - drop.reaches(CATCH_Y))

    def _grade(self, drop: Drop, grade: Grade) -> events.Graded:
        if grade is Grade.GOOD:
            return events.Graded(grade, self._earn(tuning.GOOD_POINTS))
        self.feats[Feat.PERFECTS] += 1
        points = self._earn(tuning.PERFECT_POINTS + self.traits.perfect_points)
        self.bar.load(self.traits, drop.kind, self.traits.perfect_plates)
        return events.Graded(grade, points)

    def _meet(self, drop: Drop) -> list[RunEvent]:
        """A hazard hits on its beat or not at all. The rest can be caught down to the floor."""
        run, counts_as = self._run, self.counts_as(drop.kind)
        in_time = counts_as is not CountsAs.HAZARD or run.tick == drop.reaches(CATCH_Y)
        if in_time and self.can_reach(drop):
            run.falling.remove(drop)
            if counts_as is CountsAs.HAZARD:
                return self._suffer(drop)
            return self._catch(drop) if counts_as is CountsAs.WEIGHT else self._collect(drop)
        if drop.y(run.tick) > FLOOR_Y:
            return []
        run.falling.remove(drop)
        if counts_as is not CountsAs.WEIGHT:
            return []
        self._flawless = False
        missed = run.miss(drop, lives=int(run.tick > self.set.lessons_end))
        tired = self.stamina.spend(caught=False, alive=bool(run.lives))
        return [missed, *self._spill(self._version.missed_percent), *tired]

    def _catch(self, drop: Drop) -> list[RunEvent]:
        run, traits = self._run, self.traits
        news: list[RunEvent] = [*run.extend_combo(), *self.stamina.spend(caught=True, alive=True)]
        centred = abs(drop.x - run.x) <= tuning.CENTRE
        self._note_best(Feat.COMBO, run.combo)
        points = self._earn(
            THINGS[drop.kind].points
            + traits.dumbbell_points * (drop.kind is Kind.DUMBBELL)
            + traits.centre_points * centred
            + traits.running_points * (run.x != run.previous_x)
            + min(run.combo, tuning.MOST_COMBO_POINTS) * (run.combo % tuning.COMBO_PAYS_EVERY == 0)
        )
        self.bar.load(traits, drop.kind, THINGS[drop.kind].plates + traits.centre_plates * centred)
        if drop.kind is Kind.KETTLEBELL:
            run.boost = max(run.boost, traits.kettlebell_boost)
        grade = self._early_grades.pop(drop.id, None)
        caught = events.Caught(drop.id, drop.kind, drop.x, points, bool(grade), run.combo)
        if grade:
            return [caught, self._grade(drop, grade), *news]
        self._ungraded.append(drop)
        return [caught, *news]

    def _collect(self, drop: Drop) -> list[RunEvent]:
        if drop.kind is Kind.SHAKE:
            self._run.boost = BOOST_TICKS
            return [events.Drank(drop.id, drop.x)]
        worth = THINGS[drop.kind].points + self._tamed_points(drop.kind) + self.traits.prize_points
        self.feats[Feat.TROPHIES] += drop.kind is Kind.TROPHY
        points = self._earn(worth)
        self.bar.load(self.traits, drop.kind, THINGS[drop.kind].plates)
        return [events.Caught(drop.id, drop.kind, drop.x, points, False, self._run.combo)]

    def _suffer(self, drop: Drop) -> list[RunEvent]:
        if self.planted:
            return [events.Bounced(drop.id, drop.kind, drop.x)]
        run, self._flawless = self._run, False
        hit = events.Hit(drop.id, drop.kind, drop.x)
        if drop.kind is Kind.PHONE:
            run.combo, run.resting = 0, tuning.PHONE_BEATS * self.set.beat
            return [hit]
        if drop.kind is Kind.LEG:
            run.combo = 0
        return [hit, *self._spill(_SPILLED_PERCENT[drop.kind])]

    def _tamed_points(self, kind: Kind) -> int:
        traits = self.traits
        return {
            Kind.DOUGHNUT: traits.doughnut_points,
            Kind.PHONE: traits.phone_points,
            Kind.SOFA: traits.sofa_points,
        }.get(kind, 0)

    def _earn(self, points: int) -> int:
        """They count at once. If the bar has room, they count again, multiplied, at the rack."""
        points *= self._run.multiplier
        self._run.score += points
        if self.bar.room(self.traits):
            self.bar.points += points
        return points

    def _spill(self, percent: int) -> list[RunEvent]:
        worth, plates = self.bar.worth(self.traits), len(self.bar.plates)
        if not plates:
            return []
        if self._spots:
            self._spots -= 1
            return [events.Spotted()]
        self.bar.spill(percent)
        return [events.Spilled(worth - self.bar.worth(self.traits), plates - len(self.bar.plates))]

    def _rack(self) -> events.Racked:
        run, multiplier = self._run, self.bar.multiplier(self.traits)
        paid = self.bar.rack(self.traits, 1 if run.x > 0 else -1)
        run.score += paid
        run.boost = max(run.boost, self.traits.rack_boost)
        self._sprint(self.traits.rack_sprint)
        self.feats[Feat.RACKS] += 1
        self._note_best(Feat.RACKED_MULTIPLIER, multiplier)
        self._note_best(Feat.RACKED_POINTS, paid)
        return events.Racked(paid, multiplier)

    def _note_best(self, feat: Feat, value: int) -> None:
        self.feats[feat] = max(self.feats[feat], value)

    def _clear_set(self) -> list[RunEvent]:
        run, boss = self._run, self.set.boss
        self.feats[Feat.SETS] += 1
        happened: list[RunEvent] = []
        if boss:
            self.feats.update({Feat.BOSSES: 1, Feat.FLAWLESS_BOSSES: int(self._flawless)})
            healed = run.lives < self._most_lives
            run.lives += healed
            bonus = self._earn(tuning.FLAWLESS_POINTS) if self._flawless else 0
            bounty = self._version.bounty * (self.level // tuning.SETS_AN_ACT) ** 2
            run.score += bounty
            happened.append(events.BossBeaten(boss.beaten, healed, bonus, bounty))
        if self.won and not self._goes_on:
            return happened
        self.offer = offer(self._version.perks, self._seed, self.set.number, self.perks)
        return [*happened, events.SetCleared(self.level, tuple(perk.name for perk in self.offer))]

    def _pick(self) -> list[RunEvent]:
        perk, self.offer = self.offer[self.chosen], ()
        if perk is SHOWERS:
            return self._retire()
        self.perks.append(perk)
        self.traits += perk.traits
        self._most_lives += perk.lives
        self._run.lives += perk.lives
        self._run.score += perk.points
        self._begin_set(self.set.number + 1)
        boss = self.set.boss
        next_up = events.BossCame(boss.name, boss.taunt) if boss else events.LevelledUp(self.level)
        return [events.Picked(perk.name), next_up]

    def _retire(self) -> list[RunEvent]:
        self.retired = True
        return [self._rack()] if self.bar.points else []
