"""The session that the gym's page talks to."""

from typing import TypeAlias

from bonkcade.core.rng import Rng, parse_seed
from bonkcade.core.session import (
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
from bonkcade.core.shelf import Shelf
from bonkcade.gym.rules import tuning
from bonkcade.gym.rules.events import Missed, Streak
from bonkcade.gym.rules.recording import SEEDS, daily_seed, write_recording
from bonkcade.gym.rules.run import Run
from bonkcade.gym.table import messages
from bonkcade.gym.table.bout import Bout, Other
from bonkcade.gym.table.leaderboard import Leaderboard
from bonkcade.gym.table.locker import RUN, Locker
from bonkcade.gym.table.messages import Began, Event, Notice
from bonkcade.gym.table.players import Controls
from bonkcade.gym.table.view import View, present, result_of

TableUpdate: TypeAlias = Update[Event, View]

RESULTS_HOLD_MS = 800  # Until then, a key that was meant for the run doesn't dismiss its results.

_NO_NEWS: TableUpdate = Update(events=(), view=None, writes=(), refusal=None)


class Table:
    busy = False  # The gym never searches.

    def __init__(self, launch: Launch) -> None:
        self._launch = launch
        self._shelf = Shelf(launch.stored)
        self._locker = Locker(self._shelf)
        self._controls = Controls()
        self._board = Leaderboard(self._shelf)
        self._seed = launch.entropy  # The next endless run's.
        self._today: str | None = None
        self._finished: Run | None = None
        self.bout: Bout | None = None  # None until the first input.

    @property
    def _mode(self) -> Mode:
        return self.bout.mode if self.bout else Mode.IDLE

    @property
    def _postable(self) -> Run | None:
        """Today's best, or a best that has only just ended, as it may have crossed midnight."""
        daily = self._locker.daily
        return daily if daily is self._finished else self._locker.best_of(self._today)

    def open(self) -> TableUpdate:
        self._take_stored_run()
        happened: list[Event] = [Began(entrance=self.bout is None)]
        try:
            self._seed = self._seed if self._launch.seed is None else parse_seed(self._launch.seed)
        except ValueError as error:
            happened.append(Notice(f"The link's seed was ignored: {error}."))
        return self._report(happened)

    def handle(self, command: messages.Command) -> TableUpdate:
        match command:
            case Tick(ms):
                return self._tick(ms)
            case Wake():
                return _NO_NEWS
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
                self.bout = Bout(self._last_run(), watching=True)
                return [Began(entrance=True), Spoken("Watching the last run.")]
            case messages.EndReplay() if self.bout and self.bout.playback:
                self.bout.skip_to_end()
                return [Began(entrance=False)]
            case messages.Download():
                run = self._last_run()
                name = f"gigachad-{run.day or 'endless'}-{run.score}.json"
                return [File(name, write_recording(run.recording()))]
            case messages.Today(day):
                self._set_today(day)
        return []

    def _go(self) -> list[Event]:
        bout = self.bout
        if bout is None or (bout.run.ending and bout.over_ms >= RESULTS_HOLD_MS):
            return self._start(daily=bool(bout and bout.run.day))
        self._controls.forget_taps()
        bout.paused = False
        return []

    def _start(self, daily: bool) -> list[Event]:
        if daily and self.bout and (other := self.bout.other) and other.raced:
            return self._play_entry(other.run, other.name, race=True)
        if not daily:
            run, self._seed = Run(self._seed), Rng(self._seed).pick(SEEDS)
        elif self._today:
            run = Run.daily(self._today)
        else:
            raise RefusedError("no_date", "The Daily run needs today's date.")
        self._controls.forget_taps()
        # The first run's entrance was made while the gym waited.
        entrance, self.bout = self.bout is not None, Bout(run, self._locker.best_of(run.day))
        return [Began(entrance), Spoken("Go!")]

    def _play_entry(self, entry: Run, name: str, race: bool) -> list[Event]:
        """A race is on the entry's own day, whose weights are the ones that it caught."""
        self._pause(toggle=False)
        self.bout = Bout(Run(entry.seed, entry.day), entry) if race else Bout(entry, watching=True)
        self.bout.other = Other(name, entry, race)
        return [Began(entrance=True), Spoken("Go!" if race else f"Watching {name}.")]

    def _pause(self, toggle: bool) -> None:
        self._controls.forget_taps()
        if self._mode is not Mode.PAUSED or not toggle:
            self._controls.steer(0)
        if self.bout and not self.bout.run.ending:
            was_playing = not self.bout.paused
            self.bout.paused = was_playing or not toggle
            if was_playing and not self.bout.playback:
                self._locker.keep(self.bout.run)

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

    def _tick(self, ms: int) -> TableUpdate:
        if not self.bout or ms <= 0:
            return _NO_NEWS
        bout, run = self.bout, self.bout.run
        was_playing, second = bout.mode is Mode.PLAYING, run.tick // tuning.SECOND
        happened: list[Event] = list(bout.advance(ms, self._controls))
        if not was_playing:
            return _NO_NEWS
        if not bout.playback and (happened or run.tick // tuning.SECOND > second):
            self._locker.keep(run)
        if run.ending and not bout.playback:
            self._finished = run
            happened += self._board.finished(run, self._postable)
        return self._report([*happened, *_commentary(happened, run)])

    def _hear(self, change: StorageChanged) -> list[Event]:
        """A run that is paused here goes on in whichever tab resumes it."""
        self._shelf.mirror(change.key, change.text)
        self._locker.refresh(change.key)
        if change.key == RUN and self._mode is Mode.PAUSED:
            self.bout = None
            return [Began(entrance=False), Notice("The run went on in another tab.")]
        return []

    def _take_stored_run(self) -> None:
        run = self._locker.latest()
        self._locker.tell_lobby(run)
        if run and run.ending:
            self._finished = run
        elif run:
            self.bout = Bout(run, self._locker.best_of(run.day))
            self.bout.paused = True

    def _report(self, happened: list[Event], refusal: Refusal | None = None) -> TableUpdate:
        happened += [Notice(problem) for problem in self._shelf.take_problems()]
        view = present(self.bout, self._locker, self._today, self._finished is not None)
        return Update(tuple(happened), view, self._shelf.take_writes(), refusal)


def _commentary(happened: list[Event], run: Run) -> list[Spoken]:
    if result := result_of(run):
        return [Spoken(f"{result.title} Chad Score {run.score}.")]
    lines = [event.label for event in happened if isinstance(event, Streak)]
    if any(isinstance(event, Missed) for event in happened):
        lines.append(f"Missed. {run.lives} {'life' if run.lives == 1 else 'lives'} left.")
    return [Spoken(line) for line in lines]
