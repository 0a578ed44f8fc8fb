"""Scripted hands for the endless game, which go through the page's own controls, and tremble."""

import math
import random
from collections.abc import Callable
from typing import TypeAlias

from bonkcade.gym import Run
from bonkcade.gym.rules.tuning import CATCH_Y, UNIT, Kind
from bonkcade.gym.table.players import Controls

# Works the controls for one tick, given where he is and where the player wants him.
Hand: TypeAlias = Callable[[Controls, int, int], None]

_PHONE_PIXEL, _LAPTOP_PIXEL = UNIT // 20, UNIT // 50


def keys(dice: random.Random) -> Hand:
    """Full speed or none, with late releases that need putting right."""

    def move(controls: Controls, x: int, goal: int) -> None:
        if dice.random() < 0.4:
            controls.steer(100 * ((goal - x > UNIT // 3) - (goal - x < -UNIT // 3)))

    return move


def taps(dice: random.Random) -> Hand:
    last: int | None = None

    def move(controls: Controls, _: int, goal: int) -> None:
        nonlocal last
        if goal != last:
            controls.aim(goal + round(dice.gauss(0, UNIT / 3)))
        last = goal

    return move


def _dragged(dice: random.Random, pixel: int, tremor_px: float) -> Hand:
    """It never lets go. It eases toward the goal, wanders, and reports whole pixels."""
    at = speed = 0.0

    def move(controls: Controls, _: int, goal: int) -> None:
        nonlocal at, speed
        speed = 0.6 * speed + 0.06 * (goal - at) + dice.gauss(0, tremor_px * pixel)
        at += speed
        controls.aim(pixel * round(at / pixel))

    return move


def finger(dice: random.Random) -> Hand:
    return _dragged(dice, _PHONE_PIXEL, 1)


def mouse(dice: random.Random) -> Hand:
    return _dragged(dice, _LAPTOP_PIXEL, 1.5)


def stick(dice: random.Random) -> Hand:
    """The joystick on the screen, or a gamepad's."""
    tilt = 0.0

    def move(controls: Controls, x: int, goal: int) -> None:
        nonlocal tilt
        tilt += 0.4 * (115 * math.tanh(1.5 * (goal - x) / UNIT) - tilt) + dice.gauss(0, 6)
        controls.steer(round(tilt))

    return move


HANDS = (keys, taps, finger, mouse, stick)


def play(run: Run, hand: Callable[[random.Random], Hand], luck: int, mashes: bool = False) -> Run:
    """Goes for every weight, and flexes on each, or else about eight times a second."""
    dice, controls = random.Random(luck), Controls()
    move, presses, goal, chased = hand(dice), set(), 0, None
    while not run.ending:
        weight = next((drop for drop in run.falling if drop.kind is not Kind.SHAKE), None)
        if weight and weight is not chased:
            chased, goal = weight, weight.x
            presses.add(weight.reaches(CATCH_Y) + round(dice.gauss(0, 4)))
        move(controls, run.x, goal)
        if dice.random() < 8 / 60 if mashes else run.tick + 1 in presses:
            controls.flex()
        controls.step(run)
    return run
