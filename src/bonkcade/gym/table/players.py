"""Where each tick's input comes from: a person's controls, or a recording."""

from bonkcade.gym.rules import tuning
from bonkcade.gym.rules.events import RunEvent
from bonkcade.gym.rules.recording import Recording
from bonkcade.gym.rules.run import Run, start_of


class Controls:
    def __init__(self) -> None:
        self._steer = 0
        self._aim: int | None = None
        self._flex = False
        self.has_flexed = False

    def steer(self, percent: int) -> None:
        self._steer, self._aim = _limited(_divided(percent * tuning.FULL_STEER, 100)), None

    def aim(self, x: int) -> None:
        self._aim = max(-tuning.ARENA, min(x, tuning.ARENA))

    def flex(self) -> None:
        self._flex = self.has_flexed = True

    def forget_taps(self) -> None:
        """A key or a stick that is still held goes on steering."""
        self._aim, self._flex = None, False

    def step(self, run: Run) -> list[RunEvent]:
        steer, flex, self._flex = self._steer, self._flex, False
        if self._aim is not None:
            steer = _limited(_divided(self._aim - run.x, tuning.STEPS_A_STEER))
        return run.step(steer, flex)


class Playback:
    """A recorded run, played again a tick at a time."""

    def __init__(self, recording: Recording) -> None:
        self.run = start_of(recording)
        self._inputs = recording.inputs()

    def step(self) -> list[RunEvent]:
        given = next(self._inputs, None)
        return self.run.step(*given) if given else []


def _divided(value: int, by: int) -> int:
    """Rounded toward zero, so that left and right match."""
    return value // by if value > 0 else -(-value // by)


def _limited(steer: int) -> int:
    return max(-tuning.FULL_STEER, min(steer, tuning.FULL_STEER))
