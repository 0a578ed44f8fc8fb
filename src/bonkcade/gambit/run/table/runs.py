"""Which run is on show: a new one, today's, a friend's or an unfinished one. None is lost."""

from itertools import count

from bonkcade.core.arcade.messages import MakeClip, MakeLink, OpenLink
from bonkcade.core.board.session import Handler
from bonkcade.core.board.table import Events
from bonkcade.core.codec import Message
from bonkcade.core.dates import DAY_MS, date_on
from bonkcade.core.progress import ProgressStore
from bonkcade.core.rng import Rng, parse_seed
from bonkcade.core.session import Device, Launch, Notice, RefusedError, Tone
from bonkcade.core.text import _
from bonkcade.core.wardrobe.closet import worn
from bonkcade.gambit.run.bonk_run import BonkRun
from bonkcade.gambit.run.record import Record
from bonkcade.gambit.run.rules.armies import ARMIES
from bonkcade.gambit.run.rules.rivals import RIVALS
from bonkcade.gambit.run.table import saves, sharing
from bonkcade.gambit.run.table.messages import DailyRun, Export, NewRun, Resume
from bonkcade.gambit.run.table.mode import RunMode
from bonkcade.gambit.run.table.result_view import SEEDS, daily_run, is_open, usual
from bonkcade.gambit.run.table.saves import RECORDS, SHOWN, SHOWN_KEY, KeptRun, Shown


class Runs(Handler):
    def __init__(self, store: ProgressStore, device: Device, launch: Launch) -> None:
        self._store, self._device, self._address_seed = store, device, launch.seed
        self._rng, self._ids = Rng(launch.entropy), Rng(launch.entropy).fork(device.now())
        self.complaints: Events = []
        self.mode = RunMode(store, device, self._first(launch))
        if (shown := store.load(SHOWN_KEY, SHOWN.read)) and shown.id == self.mode.kept.id:
            self.mode.news += shown.news

    @property
    def today(self) -> str:
        return date_on(self._device.now() // DAY_MS)

    def handle(self, command: Message) -> Events | None:
        match command:
            case NewRun(level, army):
                if not is_open(RECORDS.held(self._store), level, army):
                    raise RefusedError("locked", _("You haven't won that yet."))
                return self._turn_to(self._begun(BonkRun(self._next_seed(), level, army)))
            case DailyRun():
                return self._turn_to(self._resumed_or_begun(daily_run(self.today), self.today))
            case Resume(id):
                if not (kept := saves.find(self._store, id)):
                    raise RefusedError("gone", _("That run has ended in another tab."))
                return self._turn_to(kept)
            case OpenLink(fragment):
                events = self._turn_to(self._resumed_or_begun(sharing.sent_run(fragment)))
                return [*events, Notice(_("Your friend's army is waiting in the last battle."))]
            case MakeLink():
                return [sharing.boss_link(self.mode.run)]
            case MakeClip():
                return [sharing.reel_of(self.mode.run, worn(self._store, "gambit"))]
            case Export():
                return [sharing.run_file(self.mode.run)]
        return None

    def _first(self, launch: Launch) -> KeptRun:
        """This tab's, or the one that the address names, or the latest unfinished, or a new one."""
        store, seed = self._store, None
        try:
            seed = None if launch.seed is None else parse_seed(launch.seed)
        except ValueError as error:
            problem = _("The link's seed was ignored: {cause}.", cause=error)
            self.complaints.append(Notice(problem, Tone.BAD))
        shown = store.load(SHOWN_KEY, SHOWN.read)
        if shown and shown.seed == launch.seed and (kept := saves.find(store, shown.id)):
            return kept
        if seed is not None:
            self._rng = Rng(seed)
            return self._resumed_or_begun(BonkRun(seed))
        for record in saves.unfinished(store):
            if kept := saves.find(store, record.id or ""):
                return kept
        last = saves.last(store)
        if not last:  # A first run begins against the gentlest.
            runs = (BonkRun(self._next_seed()) for _try in count())
            return self._begun(next(it for it in runs if it.state.roads[0].rival is RIVALS[0]))
        like = (1, ARMIES[0].id) if last.day else (last.level, last.army)
        start = usual(RECORDS.held(store), *like)
        return self._begun(BonkRun(self._next_seed(), start.level, start.army))

    def _resumed_or_begun(self, run: BonkRun, day: str | None = None) -> KeptRun:
        def start_of(record: Record) -> object:
            return record.seed, record.level, record.army, record.friend

        for record in saves.unfinished(self._store):
            is_same = start_of(record) == start_of(Record.of(run)) and record.day == day
            if is_same and (kept := saves.find(self._store, record.id or "")):
                return kept
        return self._begun(run, day)

    def _begun(self, run: BonkRun, day: str | None = None) -> KeptRun:
        """It is stored at once, so that a reload deals the same army."""
        self._ids = self._ids.fork(1)
        kept = KeptRun(f"{self._ids.seed % 16**8:08x}", run, day)
        saves.keep(self._store, kept)
        return kept

    def _next_seed(self) -> int:
        self._rng = self._rng.fork(1)
        return self._rng.seed % SEEDS

    def _turn_to(self, kept: KeptRun) -> Events:
        left = self.mode.kept
        if left.id != kept.id and not left.run.actions and not left.run.friend:
            self._store.put(saves.RUN_KEYS + left.id, None)
        is_kept = left.id != kept.id and left.run.actions and not left.run.ending
        notices = [Notice(_("Your other run is kept, under Menu."))] if is_kept else []
        return [*self.mode.show(kept), *notices]

    def note_for_a_reload(self) -> None:
        shown = Shown(self.mode.kept.id, tuple(self.mode.news), self._address_seed)
        self._store.put(SHOWN_KEY, SHOWN.write(shown))
