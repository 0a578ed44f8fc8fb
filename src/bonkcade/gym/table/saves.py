"""The gym's bests: the device's records, and the best dated runs."""

from contextlib import suppress
from dataclasses import dataclass

from bonkcade.core.ledger import Ledger
from bonkcade.core.saves import SaveError, SaveFormat
from bonkcade.core.store import SaveStore
from bonkcade.core.text import Text, _
from bonkcade.gym.rules.recording import (
    MAX_RECORDING_LENGTH,
    read_recording,
    tuning_for,
    write_recording,
)
from bonkcade.gym.rules.run import Run, replay
from bonkcade.gym.rules.state import RunMode
from bonkcade.gym.table.workouts import day_for

_DATES_KEPT = 3  # More than one, as a run can end late, and a device's clock can be ahead.


@dataclass(frozen=True, slots=True)
class Best:
    """The highest score and the longest combo. Stored as version 1."""

    score: int = 0
    combo: int = 0

    def including(self, other: "Best") -> "Best":
        return Best(max(self.score, other.score), max(self.combo, other.combo))


@dataclass(frozen=True, slots=True, order=True)
class DatedBest:
    """Version 1 is a list of these, the latest date first."""

    day: str
    score: int
    recording: str

    @classmethod
    def of(cls, run: Run) -> "DatedBest":
        return cls(run.day or "", run.score, write_recording(run.recording()))


def read_run(text: str) -> Run:
    """Raises `SaveError`."""
    return replay(read_recording(text))


def _read_bests(text: str) -> tuple[DatedBest, ...]:
    """The first releases stored one run, as it was."""
    return _BESTS.read(text) if _BESTS.name in text else (DatedBest.of(read_run(text)),)


def _merge(ours: tuple[DatedBest, ...], theirs: tuple[DatedBest, ...]) -> tuple[DatedBest, ...]:
    by_day = {best.day: best for best in sorted((*ours, *theirs), key=_rank)}
    return tuple(reversed(by_day.values()))[:_DATES_KEPT]


def _rank(best: DatedBest) -> tuple[str, int, DatedBest]:
    """A tab that is out of date plays an earlier tuning, whose scores don't count."""
    with suppress(SaveError):
        return best.day, read_recording(best.recording).tuning, best
    return best.day, 0, best


RECORDS_FORMAT = SaveFormat("gym-records", 1, Best)
_BESTS = SaveFormat("gym-best-runs", 1, tuple[DatedBest, ...], _DATES_KEPT * MAX_RECORDING_LENGTH)

RECORDS = {
    mode: Ledger(key, RECORDS_FORMAT.read, RECORDS_FORMAT.write, Best(), Best.including)
    for mode, key in ((RunMode.ENDLESS, "records"), (RunMode.GAUNTLET, "gauntlet-records"))
}
BEST_RUNS: dict[RunMode, Ledger[tuple[DatedBest, ...]]] = {
    mode: Ledger(key, _read_bests, _BESTS.write, (), _merge, compact=None)
    for mode, key in ((RunMode.ENDLESS, "daily"), (RunMode.GAUNTLET, "weekly"))
}


class GymSaves:
    def __init__(self, store: SaveStore) -> None:
        self._store = store
        self.visit = dict.fromkeys(RunMode, Best())
        self.record_run: Run | None = None  # Whichever run last beat a record.
        self.best_runs: dict[RunMode, Run | None] = {}  # Of the latest day, or week, so far.
        self._replayed: dict[DatedBest, Run | None] = {}
        self.refresh(None)

    def all_time(self, mode: RunMode) -> Best:
        return RECORDS[mode].held(self._store)

    def refresh(self, today: str | None) -> None:
        for mode in RunMode:
            bests, day = BEST_RUNS[mode].held(self._store), day_for(mode, today)
            begun = (best for best in bests if day is None or best.day <= day)
            self.best_runs[mode] = next(map(self._replay, begun), None)

    def best_of(self, mode: RunMode, day: str | None) -> Run | None:
        bests = (best for best in BEST_RUNS[mode].held(self._store) if best.day == day)
        run = next(map(self._replay, bests), None)
        return run if run and run.tuning == tuning_for(mode, day) else None

    def raise_records(self, run: Run) -> None:
        reached = Best(run.score, run.best_combo)
        self.visit[run.mode] = self.visit[run.mode].including(reached)
        RECORDS[run.mode].add(self._store, reached)

    def keep_if_best(self, run: Run, today: str | None) -> None:
        held = self.best_of(run.mode, run.day)
        counts = run.day and run.tuning == tuning_for(run.mode, run.day)
        if counts and (held is None or run.score > held.score):
            self._replayed[best := DatedBest.of(run)] = run
            BEST_RUNS[run.mode].add(self._store, (best,))
            self.refresh(today)

    def boasts(self) -> tuple[Text, ...]:
        best, gauntlet = self.all_time(RunMode.ENDLESS), self.all_time(RunMode.GAUNTLET).score
        records = _("Best score {n:,}", n=best.score), _("Best combo {n:,}", n=best.combo)
        return records * bool(best.score) + (_("Gauntlet {n:,}", n=gauntlet),) * bool(gauntlet)

    def _replay(self, best: DatedBest) -> Run | None:
        if best not in self._replayed:
            self._replayed[best] = None
            with suppress(SaveError):
                self._replayed[best] = read_run(best.recording)
        return self._replayed[best]
