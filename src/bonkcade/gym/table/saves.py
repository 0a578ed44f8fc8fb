"""What the gym keeps: the latest run, the best dated runs and the device's records."""

from dataclasses import dataclass

from bonkcade.core.cards import CARD, CARD_KEY, Card, CardWriter
from bonkcade.core.saves import SaveFormat
from bonkcade.core.store import SaveStore
from bonkcade.gym.rules.recording import MAX_RECORDING_LENGTH, read_recording, write_recording
from bonkcade.gym.rules.run import Run, replay
from bonkcade.gym.rules.state import RunMode
from bonkcade.gym.table.shown_run import PostedRun
from bonkcade.gym.table.workouts import NAMES, workout_of

RUN, NOTES = "run", "run-notes"
DAILY, WEEKLY = "daily", "weekly"
RECORDS, GAUNTLET_RECORDS = "records", "gauntlet-records"

_BEST_RUN_KEYS = {RunMode.ENDLESS: DAILY, RunMode.GAUNTLET: WEEKLY}
_RECORD_KEYS = {RunMode.ENDLESS: RECORDS, RunMode.GAUNTLET: GAUNTLET_RECORDS}


@dataclass(frozen=True, slots=True)
class Best:
    """The highest score and the longest combo. Stored as version 1."""

    score: int = 0
    combo: int = 0

    def including(self, score: int, combo: int) -> "Best":
        return Best(max(self.score, score), max(self.combo, combo))


@dataclass(frozen=True, slots=True)
class _Notes:
    """What the latest run's recording doesn't hold. Version 1."""

    seed: int  # That run's.
    record: bool  # It has raised the record.
    rival: tuple[str, ...]  # In a race, the rival's name and recording.


RECORDS_FORMAT = SaveFormat("gym-records", 1, Best)
_NOTES_FORMAT = SaveFormat("gym-run-notes", 1, _Notes, MAX_RECORDING_LENGTH)


def read_run(text: str) -> Run:
    """Raises `SaveError`."""
    return replay(read_recording(text))


class GymSaves:
    def __init__(self, store: SaveStore) -> None:
        self._store = store
        self.visit = dict.fromkeys(RunMode, Best())
        self.all_time = dict.fromkeys(RunMode, Best())
        self.record_run: Run | None = None  # Whichever run last raised a record.
        self.best_runs: dict[RunMode, Run | None] = dict.fromkeys(RunMode)  # Of a day, or a week.
        self._noted: object = None
        self._cards = CardWriter(store)
        for key in (*_RECORD_KEYS.values(), *_BEST_RUN_KEYS.values()):
            self.refresh(key)

    @property
    def unfinished(self) -> str | None:
        """The run that is waiting to be resumed, in a few words."""
        card = self._store.load(CARD_KEY, CARD.read)
        return card.resume if card else None

    def latest(self) -> tuple[Run | None, PostedRun | None]:
        """With the run that it was racing."""
        run = self._store.load(RUN, read_run)
        noted = self._store.load(NOTES, _read_notes) if run and not run.ending else None
        if not (run and noted and noted[0].seed == run.seed):
            return run, None
        notes, rival = noted
        if notes.record and run.score == self.all_time[run.mode].score:
            self.record_run = run
        return run, rival

    def refresh(self, key: str) -> None:
        """Takes in what storage holds under `key`."""
        for mode in RunMode:
            if key == _RECORD_KEYS[mode] and (held := self._store.load(key, RECORDS_FORMAT.read)):
                self.all_time[mode] = self.all_time[mode].including(held.score, held.combo)
            if key == _BEST_RUN_KEYS[mode]:
                self.best_runs[mode] = self._store.load(key, read_run) or self.best_runs[mode]

    def forget(self, key: str) -> None:
        """Before `refresh`, if a tab changed it on purpose: the lobby can clear a record."""
        for mode in RunMode:
            if key == _RECORD_KEYS[mode]:
                self.all_time[mode], self.record_run = Best(), None
            if key == _BEST_RUN_KEYS[mode]:
                self.best_runs[mode] = None

    def best_of(self, mode: RunMode, day: str | None) -> Run | None:
        best = self.best_runs[mode]
        return best if best and best.day == day else None

    def keep(self, run: Run, rival: PostedRun | None) -> None:
        mode = run.mode
        if run.score > self.all_time[mode].score:
            self.record_run = run
        self.visit[mode] = self.visit[mode].including(run.score, run.best_combo)
        self.all_time[mode] = self.all_time[mode].including(run.score, run.best_combo)
        self._store.put(_RECORD_KEYS[mode], RECORDS_FORMAT.write(self.all_time[mode]))
        self._keep_notes(run, rival)
        self._store.put(RUN, write_recording(run.recording()))
        self.tell_lobby(run)

    def keep_if_best(self, run: Run) -> None:
        """Another date's best gives way, even a later one: the device's clock may have erred."""
        held = self.best_of(run.mode, run.day)
        if run.day and (held is None or run.score > held.score):
            self.best_runs[run.mode] = run
            self._store.put(_BEST_RUN_KEYS[run.mode], write_recording(run.recording()))

    def tell_lobby(self, run: Run | None) -> None:
        """`run` is the latest."""
        best, gauntlet, resume = (
            self.all_time[RunMode.ENDLESS],
            self.all_time[RunMode.GAUNTLET],
            None,
        )
        if run and not run.ending:
            resume = f"{NAMES[workout_of(run)]}, with a score of {run.score:,}"
        records = [f"Best score {best.score:,}", f"Best combo {best.combo:,}"] if best.score else []
        records += [f"Gauntlet {gauntlet.score:,}"] if gauntlet.score else []
        self._cards.show(Card(resume, tuple(records)))

    def _keep_notes(self, run: Run, rival: PostedRun | None) -> None:
        record = self.record_run is run
        if self._noted != (run, record):
            self._noted = run, record
            raced = (rival.name, write_recording(rival.run.recording())) if rival else ()
            notes = _NOTES_FORMAT.write(_Notes(run.seed, record, raced))
            self._store.put(NOTES, notes if record or rival else None)


def _read_notes(text: str) -> tuple[_Notes, PostedRun | None]:
    notes = _NOTES_FORMAT.read(text)
    match notes.rival:
        case (name, recording):
            return notes, PostedRun(name, read_run(recording), raced=True)
    return notes, None
