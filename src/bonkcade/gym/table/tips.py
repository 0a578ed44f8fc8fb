"""Which control a newcomer is shown in play. The page draws it for the device."""

from enum import StrEnum

from bonkcade.gym.rules.state import RunMode
from bonkcade.gym.table.gauntlet_scene import lesson_at
from bonkcade.gym.table.run_control import RunControl
from bonkcade.gym.table.shown_run import ShownRun

PRACTISED_COMBO = 15  # Whoever has reached it needs no tips.


class Tip(StrEnum):
    MOVE = "move"
    FLEX = "flex"


_BY_LESSON: dict[int | None, Tip] = {0: Tip.MOVE, 1: Tip.FLEX}


def tip_for(shown: ShownRun, runs: RunControl) -> Tip | None:
    """In the Gauntlet it goes with the lesson. Otherwise it stays until it has been followed."""
    run = shown.run
    if shown.playback or shown.paused or shown.count_in or run.ending:
        return None
    if any(runs.saves.all_time(mode).combo >= PRACTISED_COMBO for mode in RunMode):
        return None
    if run.gauntlet:
        return _BY_LESSON.get(lesson_at(run.gauntlet, run.tick))
    if not run.best_combo:
        return Tip.MOVE
    return None if runs.controls.has_flexed else Tip.FLEX
