"""What Bonk Run stores: every unfinished run, the last to end, and the records."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from bonkcade.core.cards import Card
from bonkcade.core.ledger import Ledger
from bonkcade.core.page import SaveKind
from bonkcade.core.progress import Progress
from bonkcade.core.saves import SaveFormat
from bonkcade.core.store import TAB_KEYS, SaveStore
from bonkcade.core.text import Text, _, dated, listed
from bonkcade.gambit.run.bonk_run import BonkRun
from bonkcade.gambit.run.record import RECORD, Record
from bonkcade.gambit.run.rules.variant import BATTLES

NAME = "gambit-run"
RUN_KEYS, LAST_KEY, SHOWN_KEY = "runs/", "last", f"{TAB_KEYS}shown"


@dataclass(frozen=True, slots=True)
class Records:
    """Version 1."""

    score: int = 0
    battles: int = 0  # The most won in one run.
    levels: int = 0  # The highest that has been won.
    day: str = ""  # The latest whose daily run has ended, and the best score on it.
    day_score: int = 0


@dataclass(frozen=True, slots=True)
class Shown:
    """Version 1. The run that this tab shows, what it has won, and the address's `?seed=`."""

    id: str
    news: tuple[Text, ...]
    seed: str | None = None


@dataclass(frozen=True, slots=True)
class KeptRun:
    """A run on this device."""

    id: str
    run: BonkRun
    day: str | None = None
    played_at: int | None = None  # None until its first action.

    @classmethod
    def read(cls, text: str) -> "KeptRun":
        """Raises `SaveError`."""
        record = RECORD.read(text)
        return cls(record.id or "", record.replayed(), record.day, record.played_at)

    @property
    def record(self) -> Record:
        return replace(Record.of(self.run), id=self.id, day=self.day, played_at=self.played_at)


def keep(store: SaveStore, kept: KeptRun) -> None:
    text = RECORD.write(kept.record)
    if kept.run.ending:
        store.put(LAST_KEY, text, vital=True)
    store.put(RUN_KEYS + kept.id, None if kept.run.ending else text)


def find(store: SaveStore, id: str) -> KeptRun | None:
    """Unfinished, or the last to end."""
    if kept := store.load(RUN_KEYS + id, KeptRun.read):
        return replace(kept, id=id)
    record = last(store)
    return store.load(LAST_KEY, KeptRun.read) if record and record.id == id else None


def last(store: SaveStore) -> Record | None:
    return store.load(LAST_KEY, RECORD.read)


def unfinished(store: SaveStore) -> list[Record]:
    """The latest played is first. None is replayed."""
    return sorted(_unfinished(store), key=lambda record: -(record.played_at or 0))


def _unfinished(store: SaveStore) -> Iterator[Record]:
    for key in sorted(store.stored):
        if key.startswith(RUN_KEYS) and (record := store.load(key, RECORD.read)):
            yield replace(record, id=key.removeprefix(RUN_KEYS))


def stage_of(record: Record) -> Text:
    battle = _("Battle {n} of {all}", n=record.number, all=BATTLES)
    if record.day:
        return listed([battle, _("Daily run of {day}", day=dated(record.day))])
    if record.friend:
        return listed([battle, _("A friend's challenge")])
    return listed([battle, _("Level {n}", n=record.level)]) if record.level > 1 else battle


def card(store: SaveStore) -> Card:
    begun, held = [each for each in unfinished(store) if each.actions], RECORDS.held(store)
    times = (record.played_at for record in (*begun, last(store)) if record and record.played_at)
    return Card(stage_of(begun[0]) if begun else None, _boasts(held), max(times, default=None))


def _boasts(held: Records) -> tuple[Text, ...]:
    score = held.score and _("Best score {n:,}", n=held.score)
    level = held.levels and _("Won level {n}", n=held.levels)
    return tuple(each for each in (score, level) if each)


def _merge(ours: Records, theirs: Records) -> Records:
    return Records(
        max(ours.score, theirs.score),
        max(ours.battles, theirs.battles),
        max(ours.levels, theirs.levels),
        *max((ours.day, ours.day_score), (theirs.day, theirs.day_score)),
    )


def _describe(text: str) -> Text:
    kept = KeptRun.read(text)
    return listed([stage_of(kept.record), _("Score {n:,}", n=kept.run.score)])


def _further_on(ours: str, theirs: str) -> str:
    return max(ours, theirs, key=lambda text: len(RECORD.read(text).actions))


def _later(ours: str, theirs: str) -> str:
    return max(ours, theirs, key=lambda text: RECORD.read(text).played_at or 0)


SHOWN = SaveFormat("bonk-run-on-show", 1, Shown, keeps_messages=True)
_RECORDS = SaveFormat("bonk-run-records", 1, Records)
RECORDS = Ledger("bests", _RECORDS.read, _RECORDS.write, Records(), _merge)
PROGRESS = Progress(NAME, (RECORDS,))
SAVE_KINDS = (
    SaveKind(f"{RUN_KEYS}*", _("unfinished run"), _describe, _further_on),
    SaveKind(LAST_KEY, _("latest run"), _describe, _later),
    SaveKind.of(RECORDS, _("records"), lambda held: listed(_boasts(held), ", ")),
)
