"""The session that a board game's page talks to. It hands each command to the mode on show.

The modes lie one over another: home, a match, a review, a try-out, an exercise. Those
beneath wait untouched.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from bonkcade.core.arcade.messages import MakeLink, OpenLink, ShareCommand
from bonkcade.core.arcade.progress import ARCADE_PROGRESS
from bonkcade.core.board.game import BoardGame, Change
from bonkcade.core.board.home import Home
from bonkcade.core.board.mode import BoardMode
from bonkcade.core.board.no_match import AnotherMatch, NoMatch
from bonkcade.core.board.play_view import play_view
from bonkcade.core.board.viewer import Panels, Role, Viewer
from bonkcade.core.board_page.save_kinds import progress_of
from bonkcade.core.online.messages import OnlineCommand, OnlineView
from bonkcade.core.practice.messages import OpenPractice, PracticeCommand, PracticeView
from bonkcade.core.practice.progress import SITTING_KEY
from bonkcade.core.progress import ProgressStore
from bonkcade.core.session import (
    NO_NEWS,
    Device,
    Launch,
    Notice,
    Refusal,
    RefusedError,
    StorageChanged,
    StorageFailing,
    Tick,
    Tone,
    Update,
    Wake,
)
from bonkcade.core.study.messages import Export, StudyCommand
from bonkcade.core.study.past_games import PastGames
from bonkcade.core.study.study import Study

if TYPE_CHECKING:
    from bonkcade.core.online.matches import Matches
    from bonkcade.core.online.mode import Online
    from bonkcade.core.practice.trainer import Trainer

T = TypeVar("T")


class BoardSession:
    def __init__(self, game: BoardGame[Any], launch: Launch, device: Device) -> None:
        self._game, self._launch, self._device = game, launch, device
        self._store = ProgressStore(launch.stored, (progress_of(game), ARCADE_PROGRESS))
        self.home = Home(game, device, self._store, launch.entropy)
        self._matches = NoMatch(game, self._store)
        if launch.match:
            self._gone_online().connect(launch.match)
        self._past = PastGames(game, device, self._store, self.home.accounts)
        self._study = Study(
            game, device, self._store, self._past, lambda: self._behind, lambda: self._matches.match
        )
        self._trainer: Trainer | None = None
        if launch.fen is not None or launch.rules is not None:
            self._study.close()
            self._end_practice()
        self._shown = self.mode

    @property
    def mode(self) -> BoardMode:
        return (self._trainer and self._trainer.attempt) or self._study.mode or self._behind

    @property
    def busy(self) -> bool:
        return self._study.reading or self.mode.busy

    def open(self) -> Update[Any, Any]:
        news = self.home.follow_link(self._launch)
        news += self.home.accounts.greeting()
        return self._report(self.mode.announce(Change.OPENED) + news)

    def handle(self, command: Any) -> Update[Any, Any]:
        if isinstance(command, Tick):
            events = self.mode.tick(command.ms) if command.ms > 0 else None
            return NO_NEWS if events is None else self._report(events)
        try:
            return self._report(self._obey(command))
        except RefusedError as error:
            return self._report(self.mode.scold(error.refusal, command), error.refusal)

    def think(self) -> Update[Any, Any] | None:
        if self._study.reading:
            return self._report([]) if self._studying(self._study.read_on) else None
        events = self.mode.think() if self.mode.busy else None
        return None if events is None else self._report(events)

    @property
    def _behind(self) -> "Home | Online":
        return self._matches.online or self.home

    def _obey(self, command: Any) -> list[Any]:
        if isinstance(command, StorageChanged):
            self._store.hear(command)
            owner, (events, notices) = self.home.accounts.key_suffix, self.home.hear(command)
            if self.home.accounts.key_suffix != owner:
                self._end_practice()
            return self._if_shown(self.home, events) + notices + self._matches.hear(command)
        if isinstance(command, StorageFailing):
            self._store.failing = command.failing
            return []
        if isinstance(command, AnotherMatch):
            return self._gone_online().handle(command)
        if isinstance(command, OnlineCommand):
            return self._matches.handle(command)
        if self.mode is self.home:
            self.home.take_over()
        if isinstance(command, Wake):
            return []
        if isinstance(command, StudyCommand):
            if self._matches.is_on and not isinstance(command, Export):
                raise RefusedError("not_over", "Study can wait until this game is over.")
            return self._studying(partial(self._study.handle, command))
        if isinstance(command, PracticeCommand):
            return self._practise(command)
        if isinstance(command, ShareCommand):
            return self._share(command)
        return self._play(command)

    def _share(self, command: ShareCommand) -> list[Any]:
        from bonkcade.core.board_page import sharing  # The page fetches it first.

        if isinstance(command, OpenLink):
            if self._matches.is_on:
                raise RefusedError("not_over", "Open that link again once this game is over.")
            if command.fragment.startswith("p"):
                self._hired_trainer().begin_sent(command.fragment)
                return []
            sheet = sharing.sent_game(self._game, command.fragment)
            self._studying(partial(self._study.review_sent, sheet))
            return [Notice("Someone sent you this game. The arrows step through it.", Tone.GOOD)]
        if isinstance(command, MakeLink) and self._trainer and self._trainer.attempt:
            return [self._trainer.link()]
        shown = self._study.mode or self._behind
        if isinstance(command, MakeLink):
            return [sharing.game_link(self._game, shown.scoresheet())]
        panels = self._panels(shown, viewer := shown.viewer())
        bare = replace(
            panels,
            study=replace(panels.study, review=None, library=None, history=()),
            online=OnlineView({}, None, None, None),
            practice=PracticeView(),
        )
        return [sharing.reel_of(self._game, shown.scoresheet(), viewer.seating.near, bare)]

    def _play(self, command: Any) -> list[Any]:
        """The account's controls, and those round a review or a puzzle, act on the game behind."""
        mode, behind = self.mode, self._behind
        covered = mode.viewer().role in (Role.REVIEW, Role.PRACTICE)
        beside = covered and not isinstance(command, self._game.taps)
        if not (beside or isinstance(command, self.home.accounts.commands)):
            return mode.handle(command)
        log, owner = self.home.log, self.home.accounts.key_suffix
        events = behind.handle(command)
        behind.save()
        if self.home.log is not log or self.home.accounts.key_suffix != owner:
            self._uncover()
        return events

    def _studying(self, work: Callable[[], T]) -> T:
        """A review that it begins takes the place of any exercise."""
        shown, result = self._study.mode, work()
        if self._study.mode is not shown:
            self._end_practice()
        return result

    def _practise(self, command: PracticeCommand) -> list[Any]:
        if self._matches.is_on and not isinstance(command, OpenPractice):
            raise RefusedError("not_over", "Practice can wait until this game is over.")
        trainer = self._hired_trainer()
        if self._matches.is_on:
            self._end_practice()
        return trainer.handle(command, self._study.review)

    def _gone_online(self) -> "Matches":
        from bonkcade.core.online.matches import Matches  # The page fetches it first.

        if not isinstance(self._matches, Matches):
            self._matches = Matches(
                self._game, self._device, self._store, lambda: self.mode, self._uncover
            )
        return self._matches

    def _hired_trainer(self) -> "Trainer":
        from bonkcade.core.practice.trainer import Trainer  # The page fetches it first.

        self._trainer = self._trainer or Trainer(
            self.home, self._device, self._store, lambda: self._behind.viewer()
        )
        return self._trainer

    def _end_practice(self) -> None:
        if self._trainer:
            self._trainer.close()
        self._store.put(SITTING_KEY, None)

    def _uncover(self) -> None:
        self._study.close()
        self._end_practice()

    def _if_shown(self, mode: BoardMode, events: list[Any]) -> list[Any]:
        return events if mode is self.mode else []

    def _panels(self, mode: BoardMode, viewer: Viewer) -> Panels:
        waiting = PracticeView(waiting=SITTING_KEY in self._store.stored)
        practice = self._trainer.view() if self._trainer else waiting
        study = self._study.view(covered=practice.exercise is not None)
        play = play_view(self.home, mode, viewer)
        return Panels(study, self._matches.view(), self.home.accounts.view(), play, practice)

    def _report(self, events: list[Any], refusal: Refusal | None = None) -> Update[Any, Any]:
        mode = self.mode
        if mode is not self._shown:
            if mode is self.home:
                self.home.take_over()
            self._shown, events = mode, mode.announce(Change.JUMPED) + events
        mode.save()
        events = events + self._past.keep_match(self._matches.online)
        if self._trainer:
            events = self._trainer.keep_score(events)
        viewer = mode.viewer()
        view = self._game.view(mode.table, viewer, self._panels(mode, viewer))
        events += [Notice(problem, Tone.BAD) for problem in self._store.take_problems()]
        events += self._matches.take_outbox()
        return Update(tuple(events), view, self._store.take_writes(), refusal)
