"""Gets a Daily run's score by playing it again."""

import hashlib
from dataclasses import dataclass
from datetime import UTC, datetime

from bonkcade.core.saves import SaveError
from bonkcade.core.session import RefusedError
from bonkcade.gym import Run, read_recording, write_recording
from bonkcade.gym.rules.events import Caught, Missed

GRACE_SECONDS = 900  # For a run that began just before midnight.


@dataclass(frozen=True, slots=True)
class Checked:
    day: str
    score: int
    recording: str
    fingerprint: str


def day_at(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).date().isoformat()


def check_run(text: str, now: float) -> Checked:
    """The fingerprint is where the player stood as each weight landed. Padding can't change it."""
    try:
        recording = read_recording(text)
    except SaveError as error:
        raise RefusedError("bad_run", f"That run can't be read: {error}.") from error
    if recording.day is None or recording.day not in (day_at(now), day_at(now - GRACE_SECONDS)):
        raise RefusedError("wrong_day", f"Only the Daily run for {day_at(now)} counts today.")
    run, stands = Run.daily(recording.day), []
    for steer, flex in recording.inputs():
        if run.ending:
            raise RefusedError("bad_run", "That run's inputs go on after it has ended.")
        if any(isinstance(event, Caught | Missed) for event in run.step(steer, flex)):
            stands.append((run.tick, run.x))
    if not run.ending:
        raise RefusedError("unfinished_run", "That run isn't finished.")
    if not run.score:
        raise RefusedError("no_score", "Catch at least one weight first.")
    fingerprint = hashlib.sha256(f"{recording.day} {stands}".encode()).hexdigest()
    return Checked(recording.day, run.score, write_recording(run.recording()), fingerprint)
