"""The music that falls. A phrase is eight beats, and is also played in a mirror.

A beat is a letter from `THINGS` and a place, in units from the middle: `d-4` is a dumbbell on the
left. `.` is a rest, `+` joins things that land together, and `,` splits a beat into halves.
"""

from dataclasses import dataclass

from bonkcade.core.text import Text, _

# A run opens with one phrase from each lesson, under its cue. A miss there costs no life.
LESSONS = (
    (_("Get under the weights"), ("d0 . d3 . d3 . d0 .", "d0 . d2 . d4 . d2 .")),
    (_("Flex as each one lands"), ("d0 d0 d0 . b3 b3 b3 .", "d1 d1 b1 . d4 d4 k4 .")),
    (_("Run to a rack to bank your bar"), ("d3 k5 . . . . . .", "b2 b4 . . . . . .")),
    (_("Not the doughnut!"), ("d2 . d0+o4 . d-2+o2 . k-2 .", "d2 . o-2 . d-2 . k-4+o0 .")),
)

# By difficulty.
TIERS = (
    (
        "d-3 d-1 d1 d3 b5 . . .",
        "d-2 . d3 . d-2 . k3 .",
        "d0 d0 . b4 b4 . k4 .",
        "d-3 d-3 d-3 . . . k4 .",
        "d1 . t6 . d2 d0 b-2 .",
        "d-2 d0 . o0 . b4 b4 .",
        "b0 d2 d4 . s-1 . k3 .",
        "d2 d4 d2 d0 k-2+p2 . b-4 .",
    ),
    (
        "d-3 d0 d3 b6 d3 d0 k-3 .",
        "d-2 d2 d-2 d2 . k5 . .",
        "d0,d0 b3 . d-1,d-1 k-4 . . .",
        "d2 d2 d2 . f2 . k-4 .",
        "d-1 b2+o-2 d-1+o3 b2+o-2 . k5 . .",
        "b-3 d-1 t5 . d0 d-2 k-4 .",
        "d3 . b-3+p1 . d3+p-1 . k-3 .",
        "d0,d1 d2,d3 b4 . s-2 . k2 .",
        "b2 b5 . . . k-4 k-4 .",
    ),
    (
        "d-3,d-2 d-1,d0 d1,d2 b4 . k-2 k-5 .",
        "d2 b-2 d2 b-3 d2 k5 . .",
        "d3,d3 d-1,d-1 b3,b3 . f4 k-2 . .",
        "b0+o4+o-4 b3+o-1 b0+o4+o-4 b-3+o1 k-6 . . .",
        "d1 d4 t-2 b3 . t-4 k1 .",
        "k-3 . f-4 b2 . f3 k-3 .",
        "d2,d3 b5+p1 d2,d1 b-1+p3 d-3,d-4 k-6 . .",
        "b-2 d1 s6 . b0,b0 . k-5 .",
        "d3 d3,d3 . . . k-5,k-5 k-2 .",
    ),
    (
        "b-3 b2 b-3 b2 b-3 k2 k5 .",
        "d-3,d-2 d0,d1 d3,d4 k6 d3,d2 d0,d-1 k-4 .",
        "b2,b2 k-2+o3 b1,b1 k-2+o2 . k4,k4 . .",
        "k0+f5 k-3+f2 . k3+f-2 k6 . . .",
        "b3 t-2 b2 t7 b3 k-1 k-4 .",
        "d1,d2 b-2+p2 d1,d2 b5+p1 . k-2+o2 k-5 .",
        "k3 . k-5 . k3 . k-5 .",
        "b0,b1 b3 s-2 k2 . f3 k-3,k-4 .",
    ),
)


@dataclass(frozen=True, slots=True)
class Boss:
    id: str
    name: Text
    taunt: Text
    worried: Text  # Half way to its defeat.
    beaten: Text
    phrases: tuple[str, ...]  # Eight, in order.
    dark: bool = False  # What falls is seen for only the first half of its fall.


_STOMP = "b3+L-3 . b-3+L3 . b3+L-3 . k-3+L3 ."
_SQUAT = "d2 d2+L-3 . d-2 d-2+L3 . k3+L-2 ."
_SCALE = "n-3,n-2 n-1,n0 n1,n2 n3 n4 . n4 ."
_CHORD = "n-2 n0 n2 n4 n2 n0 n-2 ."
_TRAY = "b0+o4+o-4+o7+o-7 . b4+o0+o-3+o-6 . b0+o4+o-4+o7+o-7 . k-4+o0+o3+o6 ."
_CONVEYOR = "d2+o-2 d0+o4 d-2+o2 d-4+o0 . o-4 k1+o-3+o5 ."

BOSSES = (
    Boss(
        "legs",
        _("Leg Day"),
        _("You skipped it. It didn't skip you."),
        _("Cramp! Cramp!"),
        _("Leg Day has been rescheduled."),
        (
            *(_STOMP, _STOMP, _SQUAT, _SQUAT),
            "b0+L5+L-5 b0 . t5 . b0+L5+L-5 k0 .",
            "d3 b5+L0 . . . k3 k3+L-2 .",
            "b2+L-3 b-2+L4 b2+L-4 . k-3+L2 . k-5 .",
            "k0+L5+L-5 . k5+L0+L-5 . k0+L5+L-5 . . .",
        ),
    ),
    Boss(
        "piano",
        _("Moving Day"),
        _("The neighbours upstairs own a piano."),
        _("Mind the varnish!"),
        _("They also own a tuba. Another day."),
        (
            *(_CHORD, _CHORD, _SCALE),
            "n2 n2 n2 . . . P-3 .",
            *(_SCALE, "n3,n2 n3,n2 n3,n0 n2,n1 n-1 . t-6 ."),
            "n-2,n-1 n0,n1 n2,n3 n4,n5 . . P0 .",
            "n0,n0 n0 n-3 . . . P4 .",
        ),
    ),
    Boss(
        "doughnuts",
        _("Cheat Day"),
        _("Someone brought a few for the office."),
        _("I'm basically a salad!"),
        _("He couldn't resist himself."),
        (
            *(_TRAY, _CONVEYOR, _TRAY, _CONVEYOR),
            "b2+o-2+o6 b2+o-2+o6 . t-3+o1 . k2+o-2+o6 k5+o1 .",
            "d3 b5+o1+o-2 . . . k2+o6+o-2 k0+o4+o-4 .",
            "b-3+o1+o-7 b0+o4+o-4 b3+o7+o-1 b0+o4+o-4 b-3+o1+o-7 . s0 .",
            "k0+o4+o-4 . k4+o0+o-3+o-6 . k4+f-2+f-7 . . .",
        ),
    ),
    Boss(
        "dark",
        _("Power Cut"),
        _("Nobody paid the bill. Remember where they fall."),
        _("Watt is happening?"),
        _("His smile lit the way."),
        (
            *("b-2 . b2 . b-2 . k2 .",) * 2,
            *("b-3 b-1 b1 b3 k5 . . .",) * 2,
            *("b0 b0 . k4 k4 . t-1 .",) * 2,
            *("b-2 b1 b-2 b1 . k5 . .",) * 2,
        ),
        dark=True,
    ),
)

LAST_BOSS = Boss(
    "moon",
    _("The Moon"),
    _("It has heard that you lift."),
    _("It's just a phase!"),
    _("The tides send their regards."),
    (
        *("m-3 m0 m3 m6 m3 m0 m-3 .",) * 2,
        *("m2,m2 m-2 m2,m2 m-2 . m4,m5 m6 .",) * 2,
        "m-2 m2 t-3 m1 m5 . s0 .",
        "m-3,m-2 m-1,m0 m1,m2 m3,m4 m5 . . .",
        "m3 m-2 m3 m-2 m2,m1 m0,m-1 m-3 .",
        "m0 m0 m0,m0 . . . M0 .",
    ),
)
