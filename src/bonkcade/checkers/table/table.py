"""The session that the checkers page talks to."""

from typing import TypeAlias

from bonkcade.checkers.match import tuning
from bonkcade.checkers.match.tuning import Level
from bonkcade.checkers.rules.game import Game
from bonkcade.checkers.table import commands
from bonkcade.checkers.table.card import note_win
from bonkcade.checkers.table.codes import cooldown_seconds
from bonkcade.checkers.table.commentary import with_commentary
from bonkcade.checkers.table.events import Event, Notice, Tone
from bonkcade.checkers.table.keeper import Keeper
from bonkcade.checkers.table.link import follow_link
from bonkcade.checkers.table.play import play
from bonkcade.checkers.table.present import present
from bonkcade.checkers.table.profile import Profile, Result
from bonkcade.checkers.table.study import page_turn, present_review, study
from bonkcade.checkers.table.subject import Checkers
from bonkcade.checkers.table.thinker import Thinker
from bonkcade.checkers.table.view import View
from bonkcade.core.session import (
    Launch,
    Refusal,
    RefusedError,
    Scrypt,
    StorageChanged,
    Tick,
    Update,
    Wake,
)
from bonkcade.core.study.desk import Desk
from bonkcade.core.study.messages import StudyCommand

TableUpdate: TypeAlias = Update[Event, View]

_NO_NEWS: TableUpdate = Update(events=(), view=None, writes=(), refusal=None)


class Table:
    def __init__(self, launch: Launch, scrypt: Scrypt) -> None:
        self._launch = launch
        self._keeper = Keeper(launch, scrypt)
        self._thinker = Thinker()
        self._desk: Desk[Game] = Desk(Checkers())
        self._reviewed: Game | None = None  # What the page was last shown of a review.
        self._waited_ms = 0  # Since the game last changed.

    @property
    def profile(self) -> Profile:
        return self._keeper.profile

    @property
    def busy(self) -> bool:
        return self._desk.busy or (self._running and self._thinker.has_work(self.profile.match))

    @property
    def _running(self) -> bool:
        """The game waits while another tab has it, and during a review."""
        return not self._keeper.following and not self._desk.review

    def open(self) -> TableUpdate:
        return self._report(self._accept(follow_link(self.profile, self._launch)))

    def handle(self, command: commands.Command) -> TableUpdate:
        if isinstance(command, Tick):
            return self._tick(command.ms)
        if isinstance(command, StorageChanged):
            return self._report(self._keeper.hear(command))
        self._keeper.take_over()
        try:
            return self._report(self._obey(command))
        except RefusedError as error:
            return self._report([], error.refusal)

    def think(self) -> TableUpdate | None:
        if self._desk.busy:
            return self._report([]) if self._desk.think() else None
        before = self.profile
        if self.busy:
            self._thinker.work(before.match, self._out_of_time)
        happened = self._take_verdict()
        return None if self.profile == before else self._report(happened)

    def _obey(
        self, command: commands.PlayCommand | commands.AccountCommand | StudyCommand | Wake
    ) -> list[Event]:
        if isinstance(command, Wake):
            return []
        if isinstance(command, StudyCommand):
            return self._accept(study(self._desk, self.profile, command))
        if self._desk.review and isinstance(
            command, commands.Pick | commands.Drop | commands.Cancel
        ):
            return []
        if not isinstance(command, commands.SetLevel):
            self._desk.review = None
        if isinstance(command, commands.AccountCommand):
            self._waited_ms = 0
            return self._keeper.manage(command)
        return self._accept(play(self.profile, command))

    def _tick(self, ms: int) -> TableUpdate:
        if not self._running or ms <= 0:
            return _NO_NEWS
        seconds = _whole_seconds(self.profile)
        self._waited_ms += ms
        happened = self._move_bot() + self._accept(self.profile.tick(ms))
        if not happened and seconds == _whole_seconds(self.profile):
            return _NO_NEWS
        return self._report(happened)

    def _move_bot(self) -> list[Event]:
        match = self.profile.match
        if not match.bot_to_move or self._waited_ms < _bot_pause_ms(match.game):
            return []
        if match.level is Level.MASTER and self._out_of_time() and not match.unjudged:
            while self._thinker.has_work(match):  # It stops at its next pause.
                self._thinker.work(match, self._out_of_time)
        action = self._thinker.bot_action(match)
        return (
            self._accept(self.profile.after(match.act(match.game.turn, action))) if action else []
        )

    def _out_of_time(self) -> bool:
        return self._waited_ms >= tuning.MASTER_DEADLINE_MS

    def _take_verdict(self) -> list[Event]:
        """The judge works while a person thinks, so its answer is often ready early."""
        happened: list[Event] = []
        while self._running and (best := self._thinker.verdict(self.profile.match)):
            before = self.profile
            happened += self._accept(before.after(before.match.answer(best)))
            if self.profile == before:
                break
        return happened

    def _accept(self, result: Result) -> list[Event]:
        profile, happened = result
        if profile.match.game is not self.profile.match.game:
            self._waited_ms = 0
            note_win(self._keeper.shelf, self.profile.match, profile.match)
        self._keeper.profile = profile
        return happened

    def _report(self, happened: list[Event], refusal: Refusal | None = None) -> TableUpdate:
        keeper = self._keeper
        happened = happened + self._take_verdict()
        turned, self._reviewed = page_turn(self._reviewed, self._desk.frame), self._desk.frame
        told = turned + with_commentary(happened, self.profile.match)
        told += [Notice(problem, Tone.BAD) for problem in keeper.shelf.take_problems()]
        keeper.store()
        desk = self._desk.view(can_review=bool(self.profile.match.game.outcome))
        view = present(self.profile, keeper.accounts.current, keeper.following, desk)
        if self._desk.review:
            view = present_review(self._desk.review, view, self.profile)
        return Update(tuple(told), view, keeper.shelf.take_writes(), refusal)


def _bot_pause_ms(game: Game) -> int:
    if game.path:
        return tuning.BOT_CHAIN_PAUSE_MS
    return tuning.BOT_POWER_PAUSE_MS if game.powers_this_turn() else tuning.BOT_TURN_PAUSE_MS


def _whole_seconds(profile: Profile) -> tuple[int, int]:
    """Time alone is shown and saved only when one of these changes."""
    return profile.match.clock_ms // 1000, cooldown_seconds(profile)
