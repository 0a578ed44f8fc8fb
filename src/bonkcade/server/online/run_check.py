"""Gets a dated run's score by playing it again."""

import hashlib
from dataclasses import dataclass
from datetime import UTC, datetime

from bonkcade.core.saves import SaveError
from bonkcade.core.session import RefusedError
from bonkcade.core.text import _, dated
from bonkcade.gym import read_recording, write_recording
from bonkcade.gym.rules.events import Caught, Missed
from bonkcade.gym.rules.recording import Recording, tuning_for
from bonkcade.gym.rules.run import start_of
from bonkcade.gym.rules.state import RunMode
from bonkcade.gym.rules.tuning import ARENA
from bonkcade.gym.table.workouts import day_for

GRACE_SECONDS = 900  # For a run that began just before midnight.
# Anyone may stand at the start or at a wall. Two runs that share so many other spots are one run.
TELLING_SPOTS = 4


@dataclass(frozen=True, slots=True)
class Checked:
    day: str
    score: int
    recording: str
    fingerprint: str | None  # None if the run is too plain to be anyone's own.
    mode: RunMode = RunMode.ENDLESS


def day_at(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).date().isoformat()


def check_run(text: str, now: float) -> Checked:
    """The fingerprint is where the player stood as each weight landed. Padding can't change it."""
    try:
        recording = read_recording(text)
    except SaveError as error:
        raise RefusedError("bad_run", _("That run can't be read: {cause}.", cause=error)) from error
    day, run, stands = _current_day(recording, now), start_of(recording), []
    if recording.tuning != tuning_for(recording.mode, day):
        raise RefusedError(
            "wrong_tuning",
            _("That run wasn't played by this week's rules. Reload the page to get them."),
        )
    for steer, flex in recording.inputs():
        if run.ending:
            raise RefusedError("bad_run", _("That run's inputs go on after it has ended."))
        if any(isinstance(event, Caught | Missed) for event in run.step(steer, flex)):
            stands.append((run.tick, run.x))
    if not run.ending:
        raise RefusedError("unfinished_run", _("That run isn't finished."))
    if not run.score:
        raise RefusedError("no_score", _("Catch at least one weight first."))
    telling = len({x for _, x in stands} - {-ARENA, 0, ARENA}) >= TELLING_SPOTS
    fingerprint = hashlib.sha256(f"{day} {stands}".encode()).hexdigest() if telling else None
    return Checked(day, run.score, write_recording(run.recording()), fingerprint, run.mode)


def _current_day(recording: Recording, now: float) -> str:
    day, lately = (day_for(recording.mode, day_at(at)) for at in (now, now - GRACE_SECONDS))
    if recording.day and recording.day in (day, lately):
        return recording.day
    text = _("Only the Daily run for {day} counts today.", day=dated(str(day)))
    if recording.mode is RunMode.GAUNTLET:
        text = _("Only the weekly Gauntlet of {day} counts this week.", day=dated(str(day)))
    raise RefusedError("wrong_day", text)
