"""What the gym keeps: the latest run, the best Daily run and the device's records."""

from dataclasses import dataclass

from bonkcade.core.cards import Card, CardWriter
from bonkcade.core.saves import SaveFormat
from bonkcade.core.store import SaveStore
from bonkcade.gym.rules.recording import read_recording, write_recording
from bonkcade.gym.rules.run import Run, replay

RUN, DAILY, RECORDS = "run", "daily", "records"


@dataclass(frozen=True, slots=True)
class Best:
    """The highest score and the longest combo. Stored as version 1."""

    score: int = 0
    combo: int = 0

    def including(self, score: int, combo: int) -> "Best":
        return Best(max(self.score, score), max(self.combo, combo))


RECORDS_FORMAT = SaveFormat("gym-records", 1, Best)


def read_run(text: str) -> Run:
    """Raises `SaveError`."""
    return replay(read_recording(text))


class GymSaves:
    def __init__(self, store: SaveStore) -> None:
        self._store = store
        self.visit = self.all_time = Best()
        self.record_run: Run | None = None  # Whichever run of this visit last raised the record.
        self.daily: Run | None = None
        self._cards = CardWriter(store)
        self.refresh(RECORDS)
        self.refresh(DAILY)

    def latest(self) -> Run | None:
        return self._load(RUN)

    def refresh(self, key: str) -> None:
        """Takes in what storage holds under `key`."""
        if key == RECORDS and (stored := self._store.load(RECORDS, RECORDS_FORMAT.read)):
            self.all_time = self.all_time.including(stored.score, stored.combo)
        if key == DAILY:
            self.daily = self._load(DAILY) or self.daily

    def forget(self, key: str) -> None:
        """Before `refresh`, if a tab changed it on purpose: the lobby can clear a record."""
        if key == RECORDS:
            self.all_time, self.record_run = Best(), None
        if key == DAILY:
            self.daily = None

    def best_of(self, day: str | None) -> Run | None:
        return self.daily if self.daily and self.daily.day == day else None

    def keep(self, run: Run) -> None:
        text = write_recording(run.recording())
        if run.score > self.all_time.score:
            self.record_run = run
        self.visit = self.visit.including(run.score, run.best_combo)
        self.all_time = self.all_time.including(run.score, run.best_combo)
        self._store.put(RECORDS, RECORDS_FORMAT.write(self.all_time))
        self._store.put(RUN, text)
        self.tell_lobby(run)
        held = (self.daily.day or "", self.daily.score) if self.daily else ("", 0)
        if run.ending and run.day and (run.day, run.score) > held:
            self.daily = run
            self._store.put(DAILY, text)

    def tell_lobby(self, run: Run | None) -> None:
        """`run` is the latest."""
        best, resume = self.all_time, None
        if run and not run.ending:
            resume = f"{'Daily' if run.day else 'Endless'} run, with a score of {run.score:,}"
        records = (f"Best score {best.score:,}", f"Best combo {best.combo:,}")
        self._cards.show(Card(resume, records if best.score else ()))

    def _load(self, key: str) -> Run | None:
        return self._store.load(key, read_run)
