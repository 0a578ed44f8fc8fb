"""The session that the gym's page talks to."""

from typing import TypeAlias

from bonkcade.core.arcade import today, trophies
from bonkcade.core.arcade.messages import MakeLink, OpenLink, ShareCommand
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
from bonkcade.gym.rules.days import SEEDS, daily_seed, days_since_1970
from bonkcade.gym.rules.recording import write_recording
from bonkcade.gym.rules.run import Run, start_of
from bonkcade.gym.rules.state import RunMode
from bonkcade.gym.table import messages, sharing
from bonkcade.gym.table.leaderboard import Leaderboard
from bonkcade.gym.table.messages import Began, Event, Notice
from bonkcade.gym.table.missions import MISSIONS_KEY, Missions
from bonkcade.gym.table.players import Controls
from bonkcade.gym.table.results import commentary
from bonkcade.gym.table.saves import RUN, GymSaves
from bonkcade.gym.table.shown_run import PostedRun, ShownRun
from bonkcade.gym.table.view import Surroundings, View, present
from bonkcade.gym.table.workouts import Workout, day_for, workout_of, workout_with

GymUpdate: TypeAlias = Update[Event, View]

RESULTS_HOLD_MS = 800  # Until then, a key that was meant for the run doesn't dismiss its results.


class GymSession:
    busy = False  # The gym never searches.

    def __init__(self, launch: Launch) -> None:
        self._launch = launch
        self._store = SaveStore(launch.stored)
        self._saves = GymSaves(self._store)
        self._missions = Missions(self._store)
        self._controls = Controls()
        self._board = Leaderboard(self._store, self._saves, self._postable)
        self._seed = launch.entropy  # The next undated run's.
        self._offered = Workout.ENDLESS  # What a key starts from the title.
        self._today: str | None = None
        self._finished: Run | None = None
        self.shown: ShownRun | None = None  # None on the title.

    @property
    def _mode(self) -> Mode:
        return self.shown.mode if self.shown else Mode.IDLE

    def open(self) -> GymUpdate:
        complaints = self._follow_link()
        self._take_stored_run()
        if self._launch.mode and self.shown and workout_of(self.shown.run) is not self._offered:
            self.shown = None
        return self._report([*self._show(self.shown, entrance=self.shown is None), *complaints])

    def handle(self, command: messages.Command) -> GymUpdate:
        match command:
            case Tick(ms):
                return self._tick(ms)
            case Wake():
                return NO_NEWS
            case StorageChanged():
                return self._report(self._hear(command))
            case (
                messages.ShowBoard()
                | messages.PostScore()
                | messages.DeleteScores()
                | messages.PlayEntry()
            ):
                return self._report(self._board.handle(command))
            case messages.Reconnected():
                return self._report([*self._board.outbox.send()])
            case messages.Fetched():
                heard = self._board.hear(command)
                return self._report(heard if isinstance(heard, list) else self._play_entry(heard))
        try:
            if isinstance(command, ShareCommand):
                return self._report(self._share(command))
            return self._report(self._obey(command))
        except RefusedError as error:
            return self._report([], error.refusal)

    def think(self) -> None:
        pass

    def _follow_link(self) -> list[Notice]:
        seed, mode, complaints = self._launch.seed, self._launch.mode, []
        try:
            self._seed = self._seed if seed is None else parse_seed(seed)
        except ValueError as error:
            complaints.append(f"The link's seed was ignored: {error}.")
        try:
            self._offered = Workout(mode.strip().lower()) if mode else self._offered
        except ValueError:
            complaints.append(f"The link's mode was ignored: the modes are {', '.join(Workout)}.")
        return [Notice(text) for text in complaints]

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
                if self.shown and not self.shown.count_in:
                    self._controls.flex()
            case messages.Flex() | messages.Confirm():
                return self._go()
            case messages.Start(daily, gauntlet):
                return self._start(workout_with(daily, bool(gauntlet)))
            case messages.Again():
                return self._again()
            case messages.Pause(toggle):
                self._pause(toggle)
            case messages.ShowTitle():
                return self._show_title()
            case messages.Watch():
                return self._play_entry(self._watched() or self._last_run())
            case messages.EndReplay() if self.shown and self.shown.playback:
                self.shown.skip_to_end()
                return [Began(entrance=False)]
            case messages.Download():
                return [_as_file(watched.run if (watched := self._watched()) else self._last_run())]
            case messages.Wear(item):
                self._missions.wear(item)
                return [self._missions.shown()]
            case messages.Today(day):
                self._set_today(day)
        return []

    def _share(self, command: ShareCommand) -> list[Event]:
        if isinstance(command, OpenLink):
            happened = self._play_entry(sharing.sent_run(command.fragment))
            assert self.shown
            self.shown.paused, self.shown.is_kept = True, not self._saves.unfinished
            return [event for event in happened if not isinstance(event, Spoken)]
        run = watched.run if (watched := self._watched()) else self._last_run()
        if isinstance(command, MakeLink):
            return [sharing.run_link(run)]
        around = Surroundings(self._today, False, self._offered, None)
        return [sharing.reel_of(run, lambda shown: present(shown, self._saves, around))]

    def _go(self) -> list[Event]:
        """From the title, no key or tap replaces a run that is waiting. It brings it back."""
        if self.shown is None:
            self._take_stored_run()
            return self._show(self.shown, False) if self.shown else self._start(self._offered)
        if self.shown.run.ending:
            return self._again() if self.shown.over_ms >= RESULTS_HOLD_MS else []
        if self.shown.paused:
            self._pause(toggle=True)
        return []

    def _again(self) -> list[Event]:
        """After a replay or a link's race, a run that was left for it comes back."""
        if self.shown and not self.shown.is_kept and self._saves.unfinished:
            self.shown = None
            return self._go()
        if self.shown and self.shown.other and self.shown.other.raced:
            return self._play_entry(self.shown.other)
        return self._start(workout_of(self.shown.run) if self.shown else self._offered)

    def _start(self, workout: Workout) -> list[Event]:
        if workout in (Workout.ENDLESS, Workout.GAUNTLET):
            run, self._seed = Run(self._seed, mode=workout), Rng(self._seed).pick(SEEDS)
        elif self._today:
            run = (Run.daily if workout is Workout.DAILY else Run.weekly)(self._today)
        else:
            raise RefusedError("no_date", "That run needs today's date.")
        # From the title, he has made his entrance already.
        shown = ShownRun(run, self._saves.best_of(run.mode, run.day))
        return [*self._show(shown, entrance=self.shown is not None), Spoken("Go!")]

    def _play_entry(self, entry: PostedRun | Run) -> list[Event]:
        """A race is on the entry's own day, whose weights are the ones that it caught."""
        self._pause(toggle=False)
        if isinstance(entry, Run):
            shown, news = ShownRun(entry, watching=True), "Watching the last run."
        elif entry.raced:
            shown, news = ShownRun(start_of(entry.run), entry.run, other=entry), "Go!"
        else:
            shown, news = ShownRun(entry.run, watching=True, other=entry), f"Watching {entry.name}."
        return [*self._show(shown, entrance=True), Spoken(news)]

    def _show_title(self) -> list[Event]:
        self._pause(toggle=False)
        if self.shown and not self.shown.other:
            self._offered = workout_of(self.shown.run)
        return self._show(None, entrance=False)

    def _show(self, shown: ShownRun | None, entrance: bool) -> list[Event]:
        self.shown = shown
        self._controls.forget_taps()
        self._missions.follow(shown.run if shown and not shown.playback else None)
        return [Began(entrance), self._missions.shown()]

    def _pause(self, toggle: bool) -> None:
        self._controls.forget_taps()
        if not toggle:
            self._controls.steer(0)
        if not (shown := self.shown) or shown.run.ending:
            return
        if not shown.paused:
            shown.paused = True
            if shown.is_kept:
                self._saves.keep(shown.run, shown.other)
        elif toggle:
            shown.resume()

    def _watched(self) -> PostedRun | None:
        other = self.shown.other if self.shown else None
        return other if other and not other.raced else None

    def _last_run(self) -> Run:
        if not self._finished:
            raise RefusedError("no_run", "Finish a run first.")
        return self._finished

    def _postable(self, mode: RunMode) -> Run | None:
        """The present best, or a best that has only just ended, as it may have crossed midnight."""
        best = self._saves.best_runs[mode]
        return best if best is self._finished else self._saves.best_of(mode, self._day_for(mode))

    def _day_for(self, mode: RunMode) -> str | None:
        return day_for(mode, self._today)

    def _set_today(self, day: str) -> None:
        try:
            daily_seed(day)
        except ValueError as error:
            raise RefusedError("bad_date", f"This device's date is no use: {error}.") from error
        self._today = day

    def _tick(self, ms: int) -> GymUpdate:
        shown, news = self.shown, list[Event](self._board.outbox.wait(ms))
        if shown and ms > 0:
            was_playing, second = shown.mode is Mode.PLAYING, shown.run.tick // tuning.SECOND
            happened = shown.advance(ms, self._controls)
            if was_playing:
                changed = happened or shown.run.tick // tuning.SECOND > second or shown.run.ending
                news += self._keep(shown) if changed and not shown.playback else []
                return self._report([*happened, *news, *commentary(happened, shown.run)])
        return self._report(news) if news else NO_NEWS

    def _keep(self, shown: ShownRun) -> list[Event]:
        run = shown.run
        if shown.is_kept:
            self._saves.keep(run, shown.other)
        news: list[Event] = [Notice(done, good=True)] if (done := self._missions.judge()) else []
        if news or run.ending:
            news.append(self._missions.shown())
        if run.ending:
            self._finished = run
            if not shown.other or run.day == self._day_for(run.mode):
                self._saves.keep_if_best(run)
            news += self._board.finished(run) + self._honour(run)
        return news

    def _honour(self, run: Run) -> list[Event]:
        told = [trophies.award(self._store, sharing.feats(run))]
        if run.day and not run.gauntlet and run is self._saves.best_runs[run.mode]:
            day, mark = days_since_1970(run.day), f"{run.score:,}"
            told.append(today.note_done(self._store, "gym", day, mark, improves=True))
        text = " ".join(filter(None, told))
        return [Notice(text, good=True), self._missions.shown()] if text else []

    def _hear(self, change: StorageChanged) -> list[Event]:
        """A run that is paused here goes on in whichever tab resumes it."""
        self._store.mirror(change.key, change.text)
        if change.deliberate:
            self._saves.forget(change.key)
        self._saves.refresh(change.key)
        if change.key == MISSIONS_KEY and (change.text or change.deliberate):
            self._missions.refresh()
            if self.shown is None:
                self._missions.follow(None)
            return [self._missions.shown()]
        if change.key == RUN and self._mode is Mode.PAUSED:
            return [*self._show(None, entrance=False), Notice("The run changed in another tab.")]
        return []

    def _take_stored_run(self) -> None:
        run, rival = self._saves.latest()
        self._saves.tell_lobby(run)
        if run and run.ending:
            self._finished = run
        elif run:
            ghost = rival.run if rival else self._saves.best_of(run.mode, run.day)
            self.shown = ShownRun(run, ghost, other=rival)
            self.shown.paused = True

    def _report(self, happened: list[Event], refusal: Refusal | None = None) -> GymUpdate:
        can_watch = bool(self._finished or self._watched())
        around = Surroundings(self._today, can_watch, self._offered, self._board.outbox.state)
        view = present(self.shown, self._saves, around)
        happened += [Notice(problem) for problem in self._store.take_problems()]
        return Update(tuple(happened), view, self._store.take_writes(), refusal)


def _as_file(run: Run) -> File:
    kind = run.day if workout_of(run) is Workout.DAILY else workout_of(run)
    return File(f"gigachad-{kind}-{run.score}.json", write_recording(run.recording()))
