"""The session that a board game's page talks to. It hands each command to the mode on show.

The modes lie one over another: home, a match, a review, a try-out, an exercise. Those
beneath wait untouched.
"""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from bonkcade.core.board.game import BoardGame, Change
from bonkcade.core.board.home import Home
from bonkcade.core.board.mode import BoardMode
from bonkcade.core.board.online import Online
from bonkcade.core.board.play_view import play_view
from bonkcade.core.board.review import Review
from bonkcade.core.board.study import Study
from bonkcade.core.board.viewer import Panels, Role
from bonkcade.core.online import messages, wire
from bonkcade.core.online.client import MatchClient
from bonkcade.core.online.messages import OnlineCommand, OnlineView
from bonkcade.core.online.present import bubble, nudges, present_match
from bonkcade.core.online.saves import last_match
from bonkcade.core.practice.messages import OpenPractice, PracticeCommand, PracticeView
from bonkcade.core.practice.progress import SITTING_KEY
from bonkcade.core.session import (
    NO_NEWS,
    Device,
    Launch,
    Notice,
    Refusal,
    RefusedError,
    StorageChanged,
    Tick,
    Tone,
    Update,
    Wake,
)
from bonkcade.core.store import SaveStore
from bonkcade.core.study.messages import Export, StudyCommand

if TYPE_CHECKING:
    from bonkcade.core.practice.trainer import Trainer

T = TypeVar("T")


class BoardSession:
    def __init__(self, game: BoardGame[Any], launch: Launch, device: Device) -> None:
        self._game, self._launch, self._device = game, launch, device
        self._store = SaveStore(launch.stored)
        self.home = Home(game, device, self._store, launch.entropy)
        self._online: Online | None = None
        self._sent_away: str | None = None  # Why the server ended the last match for this page.
        if launch.match:
            self._connect(launch.match)
        self._study = Study(game, device, self._store, lambda: self._behind, self._match_id)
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
        problems = self.home.follow_link(self._launch)
        return self._report(self.mode.announce(Change.OPENED) + problems)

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
    def _behind(self) -> Home | Online:
        return self._online or self.home

    def _obey(self, command: Any) -> list[Any]:
        if isinstance(command, StorageChanged):
            self._store.mirror(command.key, command.text)
            owner, (events, notices) = self.home.accounts.key_suffix, self.home.hear(command)
            if self.home.accounts.key_suffix != owner:
                self._end_practice()
            return self._if_shown(self.home, events) + notices
        if isinstance(command, OnlineCommand):
            return self._go_online(command)
        if self.mode is self.home:
            self.home.take_over()
        if isinstance(command, Wake):
            return []
        if isinstance(command, StudyCommand):
            if self._match_is_on() and not isinstance(command, Export):
                raise RefusedError("not_over", "Study can wait until this game is over.")
            return self._studying(partial(self._study.handle, command))
        if isinstance(command, PracticeCommand):
            return self._practise(command)
        return self._play(command)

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
        from bonkcade.core.practice.trainer import Trainer  # The page fetches it first.

        if self._match_is_on() and not isinstance(command, OpenPractice):
            raise RefusedError("not_over", "Practice can wait until this game is over.")
        self._trainer = self._trainer or Trainer(
            self.home, self._device, self._store, lambda: self._behind.viewer()
        )
        if self._match_is_on():
            self._end_practice()
        shown = self._study.mode
        return self._trainer.handle(command, shown if isinstance(shown, Review) else None)

    def _end_practice(self) -> None:
        if self._trainer:
            self._trainer.close()
        self._store.put(SITTING_KEY, None)

    def _uncover(self) -> None:
        self._study.close()
        self._end_practice()

    def _go_online(self, command: OnlineCommand) -> list[Any]:
        online = self._online
        match command:
            case messages.CreateMatch(rules):
                self._connect(None, rules)
                self._uncover()
            case messages.JoinMatch(match):
                self._connect(match)
                self._uncover()
            case messages.LeaveMatch():
                self._disconnect(None)
            case messages.DoDeed(deed) if online:
                online.client.act(deed.value)
            case messages.SendReaction(reaction) if online:
                online.client.say(wire.React(reaction))
            case messages.SocketChanged(is_open) if online:
                online.client.socket_changed(is_open)
            case messages.Pulse() if online:
                online.client.pulse()
            case messages.Heard(text) if online:
                return self._hear(online, text)
        return []

    def _hear(self, online: Online, text: str) -> list[Any]:
        client = online.client
        before, told = client.room, client.hear(text)
        if isinstance(told, wire.Goodbye):
            self._disconnect(told.refusal.text)
            return []
        if isinstance(told, wire.Reacted) and client.room:
            return [bubble(client.room, told)]
        if self._match_is_on():  # Such as a rematch, which ends the review of the last game.
            self._uncover()
        events = online.catch_up()
        if isinstance(told, Refusal):
            events += online.scold(told, None)
        return self._if_shown(online, events) + nudges(before, client)

    def _connect(self, match: str | None, rules: str = "") -> None:
        """With no `match`, it makes one with these rules."""
        client = MatchClient(self._game.referee, self._store, self._device.now, match, rules)
        self._online, self._sent_away = Online(self._game, self._device, client), None

    def _disconnect(self, why: str | None) -> None:
        if self._online:
            self._study.close()
        self._online, self._sent_away = None, why

    def _match_id(self) -> str | None:
        return self._online.client.match if self._online else None

    def _match_is_on(self) -> bool:
        room = self._online.client.room if self._online else None
        return self._online is not None and not (room and room.is_over)

    def _if_shown(self, mode: BoardMode, events: list[Any]) -> list[Any]:
        return events if mode is self.mode else []

    def _report(self, events: list[Any], refusal: Refusal | None = None) -> Update[Any, Any]:
        mode, client = self.mode, self._online.client if self._online else None
        if mode is not self._shown:
            if mode is self.home:
                self.home.take_over()
            self._shown, events = mode, mode.announce(Change.JUMPED) + events
        mode.save()
        practice = PracticeView(waiting=SITTING_KEY in self._store.stored)
        if self._trainer:
            events, practice = self._trainer.keep_score(events), self._trainer.view()
        online = OnlineView(
            self._game.referee.rules,
            last_match(self._store),
            self._sent_away,
            present_match(client) if client else None,
        )
        viewer, account = mode.viewer(), self.home.accounts.view()
        study = self._study.view(covered=practice.exercise is not None)
        panels = Panels(study, online, account, play_view(self.home, mode, viewer), practice)
        view = self._game.view(mode.table, viewer, panels)
        events += [Notice(problem, Tone.BAD) for problem in self._store.take_problems()]
        events += client.take_outbox() if client else []
        return Update(tuple(events), view, self._store.take_writes(), refusal)
