"""The session that the gym's page talks to."""

from typing import TypeAlias

from bonkcade.core.rng import Rng, parse_seed
from bonkcade.core.session import (
    NO_NEWS,
    File,
    Launch,
    Mode,
    Refusal,
    RefusedError,
    Spoken,
    StorageChanged,
    Tick,
    Update,
    Wake,
)
from bonkcade.core.store import SaveStore
from bonkcade.gym.rules import tuning
from bonkcade.gym.rules.events import Missed, Streak
from bonkcade.gym.rules.recording import SEEDS, daily_seed, write_recording
from bonkcade.gym.rules.run import Run
from bonkcade.gym.table import messages
from bonkcade.gym.table.leaderboard import Leaderboard
from bonkcade.gym.table.messages import Began, Event, Notice
from bonkcade.gym.table.players import Controls
from bonkcade.gym.table.saves import RUN, GymSaves
from bonkcade.gym.table.shown_run import PostedRun, ShownRun
from bonkcade.gym.table.view import View, present, result_of

GymUpdate: TypeAlias = Update[Event, View]

RESULTS_HOLD_MS = 800  # Until then, a key that was meant for the run doesn't dismiss its results.


class GymSession:
    busy = False  # The gym never searches.

    def __init__(self, launch: Launch) -> None:
        self._launch = launch
        self._store = SaveStore(launch.stored)
        self._saves = GymSaves(self._store)
        self._controls = Controls()
        self._board = Leaderboard(self._store)
        self._seed = launch.entropy  # The next endless run's.
        self._today: str | None = None
        self._finished: Run | None = None
        self._run_changed_elsewhere = False
        self.shown: ShownRun | None = None  # None until the first input.

    @property
    def _mode(self) -> Mode:
        return self.shown.mode if self.shown else Mode.IDLE

    @property
    def _postable(self) -> Run | None:
        """Today's best, or a best that has only just ended, as it may have crossed midnight."""
        daily = self._saves.daily
        return daily if daily is self._finished else self._saves.best_of(self._today)

    def open(self) -> GymUpdate:
        self._take_stored_run()
        happened: list[Event] = [Began(entrance=self.shown is None)]
        try:
            self._seed = self._seed if self._launch.seed is None else parse_seed(self._launch.seed)
        except ValueError as error:
            happened.append(Notice(f"The link's seed was ignored: {error}."))
        return self._report(happened)

    def handle(self, command: messages.Command) -> GymUpdate:
        match command:
            case Tick(ms):
                return self._tick(ms)
            case Wake():
                return NO_NEWS
            case StorageChanged():
                return self._report(self._hear(command))
            case messages.ShowBoard() | messages.PostScore() | messages.PlayEntry():
                return self._report(self._board.handle(command, self._postable))
            case messages.Fetched():
                heard = self._board.hear(command, self._postable)
                return self._report(heard if isinstance(heard, list) else self._play_entry(*heard))
        try:
            return self._report(self._obey(command))
        except RefusedError as error:
            return self._report([], error.refusal)

    def think(self) -> None:
        pass

    def _obey(self, command: messages.PlayCommand) -> list[Event]:
        match command:
            case messages.Steer(percent):
                self._controls.steer(percent)
                return self._go() if percent and self._mode is Mode.IDLE else []
            case messages.Aim(x):
                began = self._go() if self._mode is Mode.IDLE else []
                self._controls.aim(x)
                return began
            case messages.Flex() if self._mode is Mode.PLAYING:
                self._controls.flex()
            case messages.Flex() | messages.Confirm():
                return self._go()
            case messages.Start(daily):
                return self._start(daily)
            case messages.Pause(toggle):
                self._pause(toggle)
            case messages.Watch():
                self.shown = ShownRun(self._last_run(), watching=True)
                return [Began(entrance=True), Spoken("Watching the last run.")]
            case messages.EndReplay() if self.shown and self.shown.playback:
                self.shown.skip_to_end()
                return [Began(entrance=False)]
            case messages.Download():
                run = self._last_run()
                name = f"gigachad-{run.day or 'endless'}-{run.score}.json"
                return [File(name, write_recording(run.recording()))]
            case messages.Today(day):
                self._set_today(day)
        return []

    def _go(self) -> list[Event]:
        if self.shown is None and self._run_changed_elsewhere:
            self._take_stored_run()
            if self.shown:
                return [Began(entrance=False), Notice("Here is the run from your other tab.")]
        shown = self.shown
        if shown is None or (shown.run.ending and shown.over_ms >= RESULTS_HOLD_MS):
            return self._start(daily=bool(shown and shown.run.day))
        self._controls.forget_taps()
        shown.paused = False
        return []

    def _start(self, daily: bool) -> list[Event]:
        if daily and self.shown and (other := self.shown.other) and other.raced:
            return self._play_entry(other.run, other.name, race=True)
        if not daily:
            run, self._seed = Run(self._seed), Rng(self._seed).pick(SEEDS)
        elif self._today:
            run = Run.daily(self._today)
        else:
            raise RefusedError("no_date", "The Daily run needs today's date.")
        self._controls.forget_taps()
        # The first run's entrance was made while the gym waited.
        entrance, self.shown = self.shown is not None, ShownRun(run, self._saves.best_of(run.day))
        return [Began(entrance), Spoken("Go!")]

    def _play_entry(self, entry: Run, name: str, race: bool) -> list[Event]:
        """A race is on the entry's own day, whose weights are the ones that it caught."""
        self._pause(toggle=False)
        self.shown = (
            ShownRun(Run(entry.seed, entry.day), entry) if race else ShownRun(entry, watching=True)
        )
        self.shown.other = PostedRun(name, entry, race)
        return [Began(entrance=True), Spoken("Go!" if race else f"Watching {name}.")]

    def _pause(self, toggle: bool) -> None:
        self._controls.forget_taps()
        if self._mode is not Mode.PAUSED or not toggle:
            self._controls.steer(0)
        if self.shown and not self.shown.run.ending:
            was_playing = not self.shown.paused
            self.shown.paused = was_playing or not toggle
            if was_playing and not self.shown.playback:
                self._saves.keep(self.shown.run)

    def _last_run(self) -> Run:
        if not self._finished:
            raise RefusedError("no_run", "Finish a run first.")
        return self._finished

    def _set_today(self, day: str) -> None:
        try:
            daily_seed(day)
        except ValueError as error:
            raise RefusedError("bad_date", f"This device's date is no use: {error}.") from error
        self._today = day

    def _tick(self, ms: int) -> GymUpdate:
        if not self.shown or ms <= 0:
            return NO_NEWS
        shown, run = self.shown, self.shown.run
        was_playing, second = shown.mode is Mode.PLAYING, run.tick // tuning.SECOND
        happened: list[Event] = list(shown.advance(ms, self._controls))
        if not was_playing:
            return NO_NEWS
        if not shown.playback and (happened or run.tick // tuning.SECOND > second):
            self._saves.keep(run)
        if run.ending and not shown.playback:
            self._finished = run
            happened += self._board.finished(run, self._postable)
        return self._report([*happened, *_commentary(happened, run)])

    def _hear(self, change: StorageChanged) -> list[Event]:
        """A run that is paused here goes on in whichever tab resumes it."""
        self._store.mirror(change.key, change.text)
        if change.deliberate:
            self._saves.forget(change.key)
        self._saves.refresh(change.key)
        self._run_changed_elsewhere |= change.key == RUN
        if change.key == RUN and self._mode is Mode.PAUSED:
            self.shown = None
            return [Began(entrance=False), Notice("The run changed in another tab.")]
        return []

    def _take_stored_run(self) -> None:
        run, self._run_changed_elsewhere = self._saves.latest(), False
        self._saves.tell_lobby(run)
        if run and run.ending:
            self._finished = run
        elif run:
            self.shown = ShownRun(run, self._saves.best_of(run.day))
            self.shown.paused = True

    def _report(self, happened: list[Event], refusal: Refusal | None = None) -> GymUpdate:
        happened += [Notice(problem) for problem in self._store.take_problems()]
        view = present(self.shown, self._saves, self._today, self._finished is not None)
        return Update(tuple(happened), view, self._store.take_writes(), refusal)


def _commentary(happened: list[Event], run: Run) -> list[Spoken]:
    if result := result_of(run):
        return [Spoken(f"{result.title} Chad Score {run.score}.")]
    lines = [event.label for event in happened if isinstance(event, Streak)]
    if any(isinstance(event, Missed) for event in happened):
        lines.append(f"Missed. {run.lives} {'life' if run.lives == 1 else 'lives'} left.")
    return [Spoken(line) for line in lines]
