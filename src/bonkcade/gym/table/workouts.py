"""The four kinds of run that a player can start."""

from enum import StrEnum

from bonkcade.gym.rules.days import monday_of
from bonkcade.gym.rules.run import Run
from bonkcade.gym.rules.state import RunMode


class Workout(StrEnum):
    ENDLESS = "endless"
    DAILY = "daily"
    GAUNTLET = "gauntlet"
    WEEKLY = "weekly"


NAMES = {
    Workout.ENDLESS: "Endless run",
    Workout.DAILY: "Daily run",
    Workout.GAUNTLET: "Gauntlet",
    Workout.WEEKLY: "Weekly Gauntlet",
}


def workout_with(dated: bool, gauntlet: bool) -> Workout:
    if gauntlet:
        return Workout.WEEKLY if dated else Workout.GAUNTLET
    return Workout.DAILY if dated else Workout.ENDLESS


def workout_of(run: Run) -> Workout:
    return workout_with(run.day is not None, run.mode is RunMode.GAUNTLET)


def day_for(mode: RunMode, today: str | None) -> str | None:
    """The date that a dated run has, if it begins today."""
    return monday_of(today) if today and mode is RunMode.GAUNTLET else today


def date_of(workout: Workout, today: str | None) -> str | None:
    """None for an undated one."""
    modes = {Workout.DAILY: RunMode.ENDLESS, Workout.WEEKLY: RunMode.GAUNTLET}
    return day_for(modes[workout], today) if workout in modes else None
