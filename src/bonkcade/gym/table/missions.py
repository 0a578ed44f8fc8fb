"""Missions in the Gauntlet, and the looks that they unlock. No look changes a score."""

from dataclasses import dataclass, replace
from enum import StrEnum

from bonkcade.core.arcade import trophies
from bonkcade.core.codec import Message
from bonkcade.core.ledger import Ledger, union
from bonkcade.core.saves import SaveFormat
from bonkcade.core.session import RefusedError
from bonkcade.core.store import SaveStore
from bonkcade.gym.rules.gauntlet.play import Feat
from bonkcade.gym.rules.run import Run

AT_A_TIME = 3


class Outfit(StrEnum):
    TRUNKS = "trunks"
    SWEATBAND = "sweatband"
    SHADES = "shades"
    TUTU = "tutu"
    HORNS = "horns"
    CROWN = "crown"
    TOPPER = "topper"
    CAPE = "cape"


class Pose(StrEnum):
    BICEPS = "biceps"
    ARCHER = "archer"
    CRAB = "crab"
    DAB = "dab"
    SWAN = "swan"


class Gym(StrEnum):
    TEMPLE = "temple"
    BEACH = "beach"
    DISCO = "disco"
    SPACE = "space"


_BY_TROPHY: dict[str, str] = {Outfit.TOPPER: "gambit-tiny", Outfit.CAPE: "gym-flawless"}
_SLOTS = {Outfit: "outfit", Pose: "pose", Gym: "gym"}
_ITEMS: dict[str, Outfit | Pose | Gym] = {item: item for item in (*Outfit, *Pose, *Gym)}


@dataclass(frozen=True, slots=True)
class Mission:
    """It is done in one run, and is known by its reward."""

    reward: Outfit | Pose | Gym
    text: str
    feat: Feat
    goal: int


MISSIONS = (
    Mission(Outfit.SWEATBAND, "Rack your bar twice", Feat.RACKS, 2),
    Mission(Pose.ARCHER, "Hit 10 Perfects", Feat.PERFECTS, 10),
    Mission(Gym.BEACH, "Finish two sets", Feat.SETS, 2),
    Mission(Outfit.SHADES, "Rack a ×5 bar", Feat.RACKED_MULTIPLIER, 5),
    Mission(Pose.CRAB, "Catch 3 trophies", Feat.TROPHIES, 3),
    Mission(Outfit.TUTU, "Beat a boss", Feat.BOSSES, 1),
    Mission(Pose.DAB, "Reach a combo of 75", Feat.COMBO, 75),
    Mission(Gym.DISCO, "Rack 2,500 points at once", Feat.RACKED_POINTS, 2500),
    Mission(Outfit.HORNS, "Beat a boss untouched", Feat.FLAWLESS_BOSSES, 1),
    Mission(Pose.SWAN, "Hit 200 Perfects", Feat.PERFECTS, 200),
    Mission(Outfit.CROWN, "Beat three bosses", Feat.BOSSES, 3),
    Mission(Gym.SPACE, "Catch the Moon, and win", Feat.SETS, 12),
)


@dataclass(frozen=True, slots=True)
class Look:
    """What he wears, how he flexes, and where."""

    outfit: Outfit = Outfit.TRUNKS
    pose: Pose = Pose.BICEPS
    gym: Gym = Gym.TEMPLE


@dataclass(frozen=True, slots=True)
class Earned:
    """Stored as version 2."""

    rewards: tuple[str, ...] = ()
    look: Look = Look()
    changes: int = 0  # Of the look. Of two, the one that has had more is worn.


@dataclass(frozen=True, slots=True)
class _EarnedV1:
    rewards: tuple[str, ...]
    look: Look


def _merge(ours: Earned, theirs: Earned) -> Earned:
    worn = max(ours, theirs, key=lambda earned: (earned.changes, repr(earned.look)))
    return replace(worn, rewards=union(ours.rewards, theirs.rewards))


_FORMAT = SaveFormat("gym-missions", 1, _EarnedV1).then(
    Earned, lambda old: Earned(old.rewards, old.look, int(old.look != Look()))
)
EARNED = Ledger("missions", _FORMAT.read, _FORMAT.write, Earned(), _merge)


@dataclass(frozen=True, slots=True)
class MissionRow:
    """A mission, and how far the latest run got with it."""

    text: str
    reward: str
    reached: int
    goal: int


@dataclass(frozen=True, slots=True)
class Item:
    """An outfit, a pose or a gym."""

    id: str
    slot: str
    name: str
    unlocked: bool


@dataclass(frozen=True, slots=True)
class MissionsShown(Message):
    """The missions and the wardrobe. They aren't in the view, which is sent on every frame."""

    missions: tuple[MissionRow, ...]
    items: tuple[Item, ...]
    look: Look


class Missions:
    def __init__(self, store: SaveStore) -> None:
        self._store = store
        self._run: Run | None = None
        self._active: tuple[Mission, ...] = ()

    @property
    def _earned(self) -> Earned:
        return EARNED.held(self._store)

    def deal(self) -> tuple[str, ...]:
        """The next missions wait for the next run, so one good run can't use them all up."""
        waiting = [
            each.reward.value for each in MISSIONS if each.reward not in self._earned.rewards
        ]
        return tuple(waiting[:AT_A_TIME])

    def follow(self, run: Run | None, dealt: tuple[str, ...]) -> None:
        self._run, self._active = run, tuple(each for each in MISSIONS if each.reward in dealt)

    def judge(self) -> str | None:
        """Gives the news of any missions that have just been done."""
        waiting = [each for each in self._active if each.reward not in self._earned.rewards]
        done = [each for each in waiting if self._reached(each) == each.goal]
        if done:
            EARNED.add(self._store, Earned(tuple(each.reward.value for each in done)))
        return f"Mission done! Unlocked: {', '.join(map(_reward, done))}." if done else None

    def wear(self, name: str) -> None:
        item, look = _ITEMS.get(name), self._earned.look
        if item is None or not self._is_unlocked(item):
            raise RefusedError("locked", "A mission or a trophy unlocks that.")
        match item:
            case Outfit():
                look = replace(look, outfit=item)
            case Pose():
                look = replace(look, pose=item)
            case Gym():
                look = replace(look, gym=item)
        EARNED.add(self._store, Earned((), look, self._earned.changes + 1))

    def shown(self) -> MissionsShown:
        rows = (MissionRow(m.text, _reward(m), self._reached(m), m.goal) for m in self._active)
        items = (
            Item(item.value, _SLOTS[type(item)], item.capitalize(), self._is_unlocked(item))
            for item in _ITEMS.values()
        )
        return MissionsShown(tuple(rows), tuple(items), self._earned.look)

    def _reached(self, mission: Mission) -> int:
        gauntlet = self._run.gauntlet if self._run else None
        return min(gauntlet.feats[mission.feat], mission.goal) if gauntlet else 0

    def _is_unlocked(self, item: str) -> bool:
        if item in _BY_TROPHY:
            return _BY_TROPHY[item] in trophies.won(self._store)
        return item in self._earned.rewards or all(each.reward != item for each in MISSIONS)


def _reward(mission: Mission) -> str:
    return f"{mission.reward.capitalize()} {_SLOTS[type(mission.reward)]}"
