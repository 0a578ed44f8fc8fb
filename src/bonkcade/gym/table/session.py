"""The session that the gym's page talks to."""

from typing import TypeAlias

from bonkcade.core.arcade.messages import MakeLink, OpenLink, ShareCommand
from bonkcade.core.arcade.progress import ARCADE_PROGRESS
from bonkcade.core.arcade.trophies import SHELF
from bonkcade.core.cards import Card, CardWriter
from bonkcade.core.progress import ProgressStore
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
from bonkcade.gym.rules import tuning
from bonkcade.gym.rules.days import SEEDS, daily_seed
from bonkcade.gym.rules.recording import write_recording
from bonkcade.gym.rules.run import Run, start_of
from bonkcade.gym.rules.state import RunMode
from bonkcade.gym.table import messages, sharing
from bonkcade.gym.table.honours import honour
from bonkcade.gym.table.kept_runs import LAST_RUN, KeptRun, KeptRuns
from bonkcade.gym.table.leaderboard import Leaderboard
from bonkcade.gym.table.messages import Began, Event, Notice
from bonkcade.gym.table.missions import EARNED, Missions
from bonkcade.gym.table.players import Controls
from bonkcade.gym.table.results import commentary
from bonkcade.gym.table.save_kinds import PROGRESS
from bonkcade.gym.table.saves import GymSaves
from bonkcade.gym.table.shown_run import PostedRun, ShownRun
from bonkcade.gym.table.view import Surroundings, View, present
from bonkcade.gym.table.workouts import Workout, day_for, workout_of, workout_with

GymUpdate: TypeAlias = Update[Event, View]

RESULTS_HOLD_MS = 800  # Until then, a key that was meant for the run doesn't dismiss its results.


class GymSession:
    busy = False  # The gym never searches.

    def __init__(self, launch: Launch) -> None:
        self._launch = launch
        self._store = ProgressStore(launch.stored, (PROGRESS, ARCADE_PROGRESS))
        self._runs = KeptRuns(self._store, launch.entropy)
        self._cards = CardWriter(self._store)
        self._saves = GymSaves(self._store)
        self._missions = Missions(self._store)
        self._controls = Controls()
        self._board = Leaderboard(self._store, self._saves, self._postable)
        self._seed = launch.entropy  # The next undated run's.
        self._offered = Workout.ENDLESS  # What a key starts from the title.
        self._today: str | None = None
        self._finished = self._runs.last_finished()
        self._kept: KeptRun | None = None  # The run on show, if it is the player's.
        self.shown: ShownRun | None = None  # None on the title.

    @property
    def _mode(self) -> Mode:
        return self.shown.mode if self.shown else Mode.IDLE

    def open(self) -> GymUpdate:
        complaints, kept = self._follow_link(), self._runs.latest()
        self._tell_lobby()
        if kept and (not self._launch.mode or workout_of(kept.run) is self._offered):
            return self._report([*self._bring_back(kept), *complaints])
        return self._report([*self._show(None, entrance=True), *complaints])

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
            case messages.Resume():
                return self._resume()
            case messages.OpenRun(text):
                return self._race_sent(sharing.sent_file(text))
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
            return self._race_sent(sharing.sent_run(command.fragment))
        run = watched.run if (watched := self._watched()) else self._last_run()
        if isinstance(command, MakeLink):
            return [sharing.run_link(run)]
        around = Surroundings(self._today, False, self._offered, None)
        return [sharing.reel_of(run, lambda shown: present(shown, self._saves, around))]

    def _race_sent(self, rival: PostedRun) -> list[Event]:
        """It waits for the player, who has only just arrived."""
        happened = self._play_entry(rival)
        self._pause(toggle=False)
        return [event for event in happened if not isinstance(event, Spoken)]

    def _go(self) -> list[Event]:
        """From the title, a key or a tap brings back the run that was being played."""
        if self.shown is None:
            kept = None if self._launch.mode else self._runs.latest()
            return self._bring_back(kept) if kept else self._start(self._offered)
        if self.shown.run.ending:
            return self._again() if self.shown.over_ms >= RESULTS_HOLD_MS else []
        if self.shown.paused:
            self._pause(toggle=True)
        return []

    def _resume(self) -> list[Event]:
        self._pause(toggle=False)
        if not (kept := self._runs.latest(besides=self._kept)):
            return []
        happened = self._bring_back(kept)
        self._pause(toggle=True)
        return happened

    def _again(self) -> list[Event]:
        if self._kept and self._kept.rival:
            return self._play_entry(self._kept.rival)
        return self._start(workout_of(self.shown.run) if self.shown else self._offered)

    def _start(self, workout: Workout) -> list[Event]:
        if workout in (Workout.ENDLESS, Workout.GAUNTLET):
            run, self._seed = Run(self._seed, mode=workout), Rng(self._seed).pick(SEEDS)
        elif self._today:
            run = (Run.daily if workout is Workout.DAILY else Run.weekly)(self._today)
        else:
            raise RefusedError("no_date", "That run needs today's date.")
        # From the title, he has made his entrance already.
        return self._begin(self._runs.begin(run, None), entrance=self.shown is not None)

    def _play_entry(self, entry: PostedRun | Run) -> list[Event]:
        """A race is on the entry's own day, whose weights are the ones that it caught."""
        self._pause(toggle=False)
        if isinstance(entry, Run):
            shown, news = ShownRun(entry, watching=True), "Watching the last run."
        elif entry.raced:
            return self._begin(self._runs.begin(start_of(entry.run), entry), entrance=True)
        else:
            shown, news = ShownRun(entry.run, watching=True, other=entry), f"Watching {entry.name}."
        return [*self._show(shown, entrance=True), Spoken(news)]

    def _begin(self, new: KeptRun, entrance: bool) -> list[Event]:
        """The run on show ends if it is restarted, or left with no score. Any other only waits."""
        shown = self._kept
        if shown and (shown.kind == new.kind or not (shown.run.score or shown.rival or new.rival)):
            self._runs.drop(shown)
        else:
            self._store_run()
        if waiting := self._runs.instead_of(new):
            return self._bring_back(waiting)
        return [*self._show_own(new, entrance, paused=False), Spoken("Go!")]

    def _bring_back(self, kept: KeptRun) -> list[Event]:
        if kept.record and kept.run.score == self._saves.all_time(kept.run.mode).score:
            self._saves.record_run = kept.run
        return self._show_own(kept, entrance=False, paused=True)

    def _show_own(self, kept: KeptRun, entrance: bool, paused: bool) -> list[Event]:
        run, rival = kept.run, kept.rival
        ghost = rival.run if rival else self._saves.best_of(run.mode, run.day)
        shown = ShownRun(run, ghost, other=rival)
        shown.paused = paused
        kept.missions = self._missions.deal() if kept.missions is None else kept.missions
        kept.on_time = kept.on_time or run.day == self._day_for(run.mode)
        return self._show(shown, entrance, kept)

    def _show_title(self) -> list[Event]:
        self._pause(toggle=False)
        if self.shown and not self.shown.other:
            self._offered = workout_of(self.shown.run)
        return self._show(None, entrance=False)

    def _show(
        self, shown: ShownRun | None, entrance: bool, kept: KeptRun | None = None
    ) -> list[Event]:
        self.shown, self._kept = shown, kept
        self._controls.forget_taps()
        if kept:
            self._missions.follow(kept.run, kept.missions or ())
        else:
            self._missions.follow(None, self._missions.deal())
        return [Began(entrance), self._missions.shown()]

    def _pause(self, toggle: bool) -> None:
        self._controls.forget_taps()
        if not toggle:
            self._controls.steer(0)
        if not (shown := self.shown) or shown.run.ending:
            return
        if not shown.paused:
            shown.paused = True
            self._store_run()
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
        self._saves.refresh(day)

    def _tick(self, ms: int) -> GymUpdate:
        shown, news = self.shown, list[Event](self._board.outbox.wait(ms))
        if shown and ms > 0:
            was_playing, second = shown.mode is Mode.PLAYING, shown.run.tick // tuning.SECOND
            happened = shown.advance(ms, self._controls)
            if was_playing:
                changed = happened or shown.run.tick // tuning.SECOND > second or shown.run.ending
                news += self._keep() if changed else []
                return self._report([*happened, *news, *commentary(happened, shown.run)])
        return self._report(news) if news else NO_NEWS

    def _keep(self) -> list[Event]:
        if not (kept := self._kept):
            return []
        news = honour(self._store, self._saves, self._missions, kept, self._today)
        self._runs.keep(kept)
        self._tell_lobby()
        if not kept.run.ending:
            return news
        self._finished = kept.run
        return self._board.finished(kept.run) + news

    def _store_run(self) -> None:
        if self._kept and not self._kept.run.ending:
            self._runs.keep(self._kept)
            self._tell_lobby()

    def _tell_lobby(self) -> None:
        labels = (paused.label for paused in self._runs.waiting().values())
        self._cards.show(Card(next(labels, None), self._saves.boasts()))

    def _hear(self, change: StorageChanged) -> list[Event]:
        """A run that is paused here goes on in whichever tab resumes it."""
        self._store.hear(change)
        self._saves.refresh(self._today)
        if change.key == LAST_RUN and change.text:
            finished = self._runs.last_finished()
            self._finished = self._finished or finished
        if self._kept and change.key == self._kept.key and self._mode is Mode.PAUSED:
            if change.text is None and not change.deliberate:
                self._store_run()  # The browser emptied its storage.
                return []
            return [*self._show(None, entrance=False), Notice("The run changed in another tab.")]
        if self.shown is None:
            self._missions.follow(None, self._missions.deal())
        return [self._missions.shown()] if change.key in (EARNED.key, SHELF.key) else []

    def _report(self, happened: list[Event], refusal: Refusal | None = None) -> GymUpdate:
        waiting = tuple(self._runs.waiting(besides=self._kept).values())
        can_watch = bool(self._finished or self._watched())
        around = Surroundings(
            self._today, can_watch, self._offered, self._board.outbox.state, waiting
        )
        view = present(self.shown, self._saves, around)
        happened += [Notice(problem) for problem in self._store.take_problems()]
        return Update(tuple(happened), view, self._store.take_writes(), refusal)


def _as_file(run: Run) -> File:
    kind = run.day if workout_of(run) is Workout.DAILY else workout_of(run)
    return File(f"gigachad-{kind}-{run.score}.json", write_recording(run.recording()))
