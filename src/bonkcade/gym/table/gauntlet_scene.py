"""What the Gauntlet adds to the scene: its beat, the racks, the boss, and what perks do to him."""

from dataclasses import dataclass
from enum import StrEnum

from bonkcade.gym.rules.gauntlet import tuning
from bonkcade.gym.rules.gauntlet.chart import boss_of
from bonkcade.gym.rules.gauntlet.phrases import LESSONS
from bonkcade.gym.rules.gauntlet.play import Gauntlet
from bonkcade.gym.rules.gauntlet.tuning import CountsAs
from bonkcade.gym.rules.run import Run
from bonkcade.gym.rules.tuning import CATCH_Y, FULL_STEER, SECOND, STEPS_A_STEER, Kind

DEFEAT_TICKS = 3 * SECOND  # The perks wait until the boss has fallen.

_RACK_LESSON = 2
_WORTH_RACKING = 4  # A multiplier.
_SPARE_TICKS = SECOND // 4


class BossPhase(StrEnum):
    LURKING = "lurking"  # It looks in at the door, between the sets before its own.
    FIGHTING = "fighting"
    BEATEN = "beaten"


@dataclass(frozen=True, slots=True)
class BossScene:
    """Its phase lasts from the tick `since` to the tick `until`."""

    id: str
    phase: BossPhase
    since: int
    until: int
    stamina_percent: int


@dataclass(frozen=True, slots=True)
class Kit:
    """What his perks are doing. Distances are in steps, and 0 without the perk."""

    extra_reach: int
    prize_reach: int
    bullseye: int
    calves: bool
    sprinting: bool
    planted: bool


@dataclass(frozen=True, slots=True)
class GauntletScene:
    """Beats fall every `beat_ticks` from `set_start`."""

    set_start: int
    beat_ticks: int
    plates: int
    rack_x: int
    racked: tuple[int, ...]  # The plates on the left rack, and on the right.
    rack_way: int  # -1 or 1 while he is being pointed to that rack, or else 0.
    kit: Kit
    boss: BossScene | None
    choice_percent: int  # What is left of the time to choose a perk.


def scene_of(run: Run, gauntlet: Gauntlet) -> GauntletScene:
    bar, now = gauntlet.bar, gauntlet.set
    shown_at = now.choice_starts + DEFEAT_TICKS * bool(now.boss)
    return GauntletScene(
        now.start,
        now.beat,
        len(bar.plates),
        gauntlet.rack_x,
        (bar.racked[-1], bar.racked[1]),
        _rack_way(run, gauntlet),
        _kit(gauntlet),
        _boss(run, gauntlet),
        min(100 * (now.end - run.tick) // (now.end - shown_at), 100),
    )


def lesson_at(gauntlet: Gauntlet, tick: int) -> int | None:
    """Each cue comes a beat before its phrase."""
    beats = max(tick // gauntlet.set.beat - tuning.LEAD_BEATS + 1, 0)
    lesson = beats // tuning.PHRASE_BEATS
    return lesson if gauntlet.set.number == 1 and lesson < len(LESSONS) else None


def boss_is_falling(gauntlet: Gauntlet, tick: int) -> bool:
    return bool(gauntlet.set.boss) and 0 <= tick - gauntlet.set.choice_starts < DEFEAT_TICKS


def _boss(run: Run, gauntlet: Gauntlet) -> BossScene | None:
    now, stamina = gauntlet.set, gauntlet.stamina.percent
    over = now.choice_starts
    if now.boss and (run.tick < over or not run.lives):
        return BossScene(now.boss.id, BossPhase.FIGHTING, now.start, over, stamina)
    if now.boss and boss_is_falling(gauntlet, run.tick):
        return BossScene(now.boss.id, BossPhase.BEATEN, over, over + DEFEAT_TICKS, stamina)
    its_set = now.number + -now.number % tuning.SETS_AN_ACT
    if gauntlet.offer and not now.boss and (coming := boss_of(run.seed, its_set)):
        return BossScene(coming.id, BossPhase.LURKING, over, now.end, 100)
    return None


def _kit(gauntlet: Gauntlet) -> Kit:
    traits = gauntlet.traits
    return Kit(
        traits.reach,
        gauntlet.reach(Kind.TROPHY) if traits.prize_reach else 0,
        tuning.CENTRE if traits.centre_points else 0,
        traits.slowed_percent < 0,
        gauntlet.sprinting,
        gauntlet.planted,
    )


def _rack_way(run: Run, gauntlet: Gauntlet) -> int:
    """In the lesson, with a full bar, or with a good one in the first act: if there is time.

    Never once the set is over, as the perks have an instruction of their own.
    """
    bar, traits = gauntlet.bar, gauntlet.traits
    good = gauntlet.level <= tuning.SETS_AN_ACT and bar.multiplier(traits) >= _WORTH_RACKING
    due = good or not bar.room(traits) or lesson_at(gauntlet, run.tick) == _RACK_LESSON
    if not (due and bar.points) or run.ending or run.tick >= gauntlet.set.choice_starts:
        return 0
    nearer = 1 if run.x > 0 else -1
    ways = sorted((nearer, -nearer), key=lambda way: -bar.worth(traits, way))
    return next((way for way in ways if _has_time(run, gauntlet, way)), 0)


def _has_time(run: Run, gauntlet: Gauntlet, way: int) -> bool:
    """To run to that rack and back, before a weight or a hazard lands, or a perk is picked."""
    coming = (it for it in gauntlet.set.drops if it.reaches(CATCH_Y) > run.tick)
    drop = next((it for it in coming if gauntlet.counts_as(it.kind) is not CountsAs.PRIZE), None)
    rack, pace = way * gauntlet.rack_x, FULL_STEER * STEPS_A_STEER
    there = 100 * abs(rack - run.x) // (pace * gauntlet.bar.speed_percent(gauntlet.traits))
    if not drop:
        return run.tick + there + 2 * SECOND < gauntlet.set.end
    back = abs(drop.x - rack) // pace
    return run.tick + there + back + _SPARE_TICKS <= drop.reaches(CATCH_Y)
