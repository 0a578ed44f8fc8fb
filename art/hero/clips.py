"""His clips. Each is a pose for every moment from 0 to 1."""

from collections.abc import Callable
from dataclasses import astuple, dataclass, replace
from math import cos, pi, sin

import numpy as np

from art.hero.poses import Arm, Leg, Pose


@dataclass(frozen=True)
class Clip:
    seconds: float
    keys: int
    pose: Callable[[float], Pose]


_STAND = Pose(chest=(-4, 0, 0), head=(-7, 0, 0))
_REACH = Arm(raised=158, forward=-4, roll=20, elbow=22, wrist=70)
_ABSORB = Arm(raised=118, forward=-4, roll=12, elbow=72, wrist=78, pump=1.1)
_DOUBLE_BICEPS = Arm(raised=98, roll=6, elbow=98, wrist=10, curl=32, pump=1.32, pec=1.06)
_SQUAT = Leg(forward=30, spread=9, knee=56)
_BRACED = Leg(forward=5, spread=5, knee=8)


def _idle(t: float) -> Pose:
    """He breathes once, and bounces each pec in turn."""
    breath = sin(2 * pi * t)
    left, right = (
        Arm(raised=15 + 1.5 * breath, elbow=30 + 3 * breath, pec=1 + 0.02 * breath + 0.17 * bounce)
        for bounce in (_blip(t, 0.5) + _blip(t, 0.75), _blip(t, 0.625) + _blip(t, 0.875))
    )
    return Pose(
        chest=(-4 - 2 * breath, 0, 0), head=(-7 + breath, 9 * breath, 0), arms=(left, right)
    )


def _stride(t: float, effort: float) -> Pose:
    """Two steps. An `effort` of 1 is a sprint."""
    swing = sin(2 * pi * t)
    legs, arms = [], []
    for sign in (1, -1):
        ahead, lifting = sign * swing, max(sign * cos(2 * pi * t + 0.5), 0)
        knee = 8 + effort * (14 + 85 * lifting)
        legs.append(
            Leg(effort * (14 + 44 * ahead), -3, knee, effort * 45 * max(lifting - ahead, 0))
        )
        arms.append(
            Arm(raised=20, forward=-48 * effort * ahead, elbow=20 + effort * (62 - 14 * ahead))
        )
    return Pose(
        hips=(9 * effort, -9 * effort * swing, 0),
        chest=(5 * effort - 4, 24 * effort * swing, 0),
        head=(-6 - 9 * effort, -14 * effort * swing, 0),
        arms=(arms[0], arms[1]),
        legs=(legs[0], legs[1]),
        air=0.2 * max(effort - 0.5, 0) * 2 * swing**2,
    )


def _even(arm: Arm, leg: Leg, bow: float, nod: float, look: float = 0) -> Pose:
    return Pose(chest=(bow, 0, 0), head=(nod, look, 0), arms=(arm, arm), legs=(leg, leg))


# Up to meet the weight, down under it, and a press.
_LIFT = {
    0: _even(_REACH, _BRACED, -5, -26),
    0.3: _even(_ABSORB, _SQUAT, 2, -8),
    0.65: _even(_REACH, _BRACED, -7, -12),
    1: _even(_REACH, _BRACED, -5, -9),
}
_FLEX = {
    0: _even(Arm(raised=80, roll=30, elbow=50, wrist=20), _BRACED, 4, 4),
    0.25: _even(replace(_DOUBLE_BICEPS, elbow=106, pump=1.5), Leg(14, 10, 26), -9, -12, 24),
    0.45: _even(_DOUBLE_BICEPS, Leg(9, 9, 16), -7, -10, 30),
    0.7: _even(replace(_DOUBLE_BICEPS, pump=1.44), Leg(9, 9, 16), -8, -10, 30),
    1: _even(_DOUBLE_BICEPS, Leg(9, 9, 16), -7, -10, 30),
}
# He drops to his knees, asks the heavens why, and deflates.
_KNEEL = Leg(forward=4, spread=4, knee=100, toes_down=105)
_DEFEAT = {
    0: _STAND,
    0.14: _even(Arm(raised=45, elbow=60), Leg(38, 4, 84, 20), 10, 8),
    0.26: _even(Arm(raised=30, elbow=40), _KNEEL, 14, 14),
    0.46: _even(Arm(raised=72, forward=14, roll=20, elbow=78, wrist=0), _KNEEL, -20, -26),
    0.68: _even(Arm(raised=78, forward=14, roll=20, elbow=86, wrist=0), _KNEEL, -22, -30),
    1: _even(Arm(raised=13, forward=16, elbow=14, pump=0.7, pec=0.9), Leg(24, 4, 120, 105), 15, 9),
}

# One clip has these, a second apart: his grip on a bar, and the poses that missions unlock.
_HELD = {
    "carry": _even(Arm(raised=58, forward=-14, roll=-8, elbow=104, wrist=80), _BRACED, -3, -6),
    "archer": Pose(
        chest=(-6, 8, 14),
        head=(-16, 42, 0),
        arms=(
            Arm(raised=122, roll=10, elbow=4, pump=1.2),
            replace(_DOUBLE_BICEPS, raised=82, elbow=122),
        ),
        legs=(Leg(0, 22, 0), Leg(24, 14, 48)),
    ),
    "crab": _even(
        Arm(raised=48, forward=42, roll=150, elbow=78, pump=1.5, pec=1.2), _SQUAT, 26, -30
    ),
    "dab": Pose(
        chest=(10, 0, 10),
        head=(30, -28, 0),
        arms=(
            Arm(raised=128, forward=-8, elbow=2),
            Arm(raised=104, forward=58, roll=84, elbow=124),
        ),
        legs=(Leg(4, 12, 6), Leg(22, 10, 40)),
    ),
    "swan": Pose(
        chest=(-8, 0, -7),
        head=(-14, 26, 0),
        arms=(
            Arm(raised=152, roll=4, elbow=56, curl=30),
            Arm(raised=152, roll=4, elbow=56, curl=30),
        ),
        legs=(Leg(0, -7, 0, 62), Leg(34, 52, 112, 80)),
    ),
}


def _through(keys: dict[float, Pose]) -> Callable[[float], Pose]:
    """Eases from each pose to the next."""

    def pose(t: float) -> Pose:
        start = max(time for time in keys if time <= t and time < 1)
        end = min(time for time in keys if time > start)
        share = (1 - cos(pi * (t - start) / (end - start))) / 2
        one, other = keys[start], keys[end]
        hips, chest, head, arms, legs, *rest = (
            np.add(np.multiply(a, 1 - share), np.multiply(b, share)).tolist()
            for a, b in zip(astuple(one), astuple(other), strict=True)
        )
        return Pose(
            hips, chest, head, (Arm(*arms[0]), Arm(*arms[1])), (Leg(*legs[0]), Leg(*legs[1])), *rest
        )

    return pose


def _blip(t: float, at: float) -> float:
    return max(1 - abs(t - at) / 0.0625, 0)


CLIPS = {
    "idle": Clip(2.8, 17, _idle),
    "walk": Clip(0.9, 13, lambda t: _stride(t, 0.45)),
    "run": Clip(0.46, 13, lambda t: _stride(t, 1)),
    "lift": Clip(0.5, 13, _through(_LIFT)),
    "flex": Clip(0.6, 13, _through(_FLEX)),
    "defeat": Clip(2.2, 27, lambda t: replace(_through(_DEFEAT)(t), grief=1)),
    "poses": Clip(
        len(_HELD) - 1, len(_HELD), lambda t: [*_HELD.values()][round(t * (len(_HELD) - 1))]
    ),
}
