"""The session that the Gambit page talks to."""

from typing import TypeAlias

from bonkcade.core.cards import CardHolder
from bonkcade.core.rng import Rng
from bonkcade.core.search import Budget, Search, Task
from bonkcade.core.session import (
    Launch,
    Refusal,
    RefusedError,
    StorageChanged,
    Tick,
    Update,
    Wake,
)
from bonkcade.core.shelf import Shelf
from bonkcade.core.study.desk import Desk
from bonkcade.core.study.messages import StudyCommand
from bonkcade.gambit.bot.levels import STYLES, choose_move
from bonkcade.gambit.rules.game import Game
from bonkcade.gambit.rules.pieces import Move
from bonkcade.gambit.table import commands, saves, tuning
from bonkcade.gambit.table.card import card, note_win
from bonkcade.gambit.table.events import Event, Notice, Rearranged
from bonkcade.gambit.table.jokes import FIRST_DANCE
from bonkcade.gambit.table.link import follow_link
from bonkcade.gambit.table.play import play, scold
from bonkcade.gambit.table.present import present
from bonkcade.gambit.table.profile import Profile
from bonkcade.gambit.table.scene import Result, Scene
from bonkcade.gambit.table.study import page_turn, present_review, study
from bonkcade.gambit.table.subject import Chess
from bonkcade.gambit.table.view import View
from bonkcade.gambit.table.words import prompt

TableUpdate: TypeAlias = Update[Event, View]

_NO_NEWS: TableUpdate = Update(events=(), view=None, writes=(), refusal=None)


class Table:
    """One tab at a time runs the game. The others follow its saves until they are touched."""

    def __init__(self, launch: Launch) -> None:
        self._launch = launch
        self._shelf = Shelf(launch.stored)
        self._cards = CardHolder(self._shelf)
        self._following = False
        self._bot: Task[object, Move] = Task()
        self._desk: Desk[Game] = Desk(Chess())
        self._reviewed: Game | None = None  # What the page was last shown of a review.
        self._thought_ms = 0  # Since the bot's problem last changed.
        self._paused_ms = 0  # The same, without BONK CAM.
        self.scene = Scene.at_rest(self._load() or Profile.new(Rng(launch.entropy)))

    @property
    def busy(self) -> bool:
        return self._desk.busy or self._bot_is_thinking

    @property
    def _bot_is_thinking(self) -> bool:
        return self._bot_is_due() and self._bot.result_for(self._problem()) is None

    def open(self) -> TableUpdate:
        profile, problems = follow_link(self.scene.profile, self._launch)
        self.scene = Scene.at_rest(profile)
        if not profile.game.outcome:
            news = prompt(profile.game) if profile.game.position.is_check() else ""
            self.scene = self.scene.dancing(tuning.OPENING_DANCE_MS, FIRST_DANCE, news)
        return self._report(problems)

    def handle(self, command: commands.Command) -> TableUpdate:
        if isinstance(command, Tick):
            return self._tick(command.ms)
        if isinstance(command, StorageChanged):
            return self._report(self._hear(command))
        self._following = False
        if isinstance(command, Wake):
            return self._report([])
        try:
            return self._report(self._accept(self._obey(command)))
        except RefusedError as error:
            happened = self._accept(scold(self.scene, command, error.refusal))
            return self._report(happened, error.refusal)

    def think(self) -> TableUpdate | None:
        """The bot's move is made by a later tick, so only study has news."""
        if self._bot_is_thinking:
            self._bot.advance(self._problem(), self._search)
        elif self._desk.think():
            return self._report([])
        return None

    def _obey(self, command: commands.PlayCommand | StudyCommand) -> Result:
        if isinstance(command, StudyCommand):
            return study(self._desk, self.scene, command)
        if self._desk.review and isinstance(command, commands.Pick | commands.Skip):
            return self.scene, []
        self._desk.review = None
        return play(self.scene, command)

    def _bot_is_due(self) -> bool:
        return self.scene.profile.bot_to_move and not self._following and not self._desk.review

    def _problem(self) -> object:
        """All that the bot's move rests on."""
        profile = self.scene.profile
        return profile.game, profile.setup, profile.luck

    def _search(self) -> Search[Move]:
        """Ticks are its clock. A manual clock waits for it, so there the nodes alone count."""
        profile = self.scene.profile
        level, game = profile.setup.level, profile.game
        budget = Budget(STYLES[level].nodes, lambda: self._thought_ms >= tuning.BOT_DEADLINE_MS)
        return choose_move(level, game.position, game.history, profile.luck.fork(0), budget)

    def _tick(self, ms: int) -> TableUpdate:
        if ms <= 0 or self._desk.review:
            return _NO_NEWS
        before = self.scene.show
        self._thought_ms += ms
        self._paused_ms += max(ms - before.bonk_ms, 0)
        happened = self._accept(self.scene.tick(ms)) + self._move_bot()
        if happened or self.scene.show.stage != before.stage:
            return self._report(happened)
        return _NO_NEWS

    def _move_bot(self) -> list[Event]:
        if not self._bot_is_due() or self._paused_ms < tuning.BOT_PAUSE_MS:
            return []
        if self._thought_ms >= tuning.BOT_DEADLINE_MS:
            while self._bot_is_thinking:  # Out of time, it stops at its next pause.
                self.think()
        move = self._bot.result_for(self._problem())
        return self._accept(self.scene.play(move)) if move else []

    def _hear(self, change: StorageChanged) -> list[Event]:
        self._shelf.mirror(change.key, change.text)
        # If the save was only cleared, the game in memory is all that's left.
        if change.key != saves.KEY or not (profile := self._load()):
            return []
        self._following = True
        return self._accept((Scene.at_rest(profile), [Rearranged(reset=False)]))

    def _load(self) -> Profile | None:
        return self._shelf.load(saves.KEY, saves.read_profile)

    def _accept(self, result: Result) -> list[Event]:
        problem = self._problem()
        scene, happened = result
        note_win(self._shelf, self.scene.profile, scene.profile)
        self.scene, announced = scene.announce()
        if self._problem() != problem:
            self._thought_ms = self._paused_ms = 0
        return happened + announced

    def _report(self, happened: list[Event], refusal: Refusal | None = None) -> TableUpdate:
        if self._desk.review and not self._reviewed:
            self.scene = Scene.at_rest(self.scene.profile)
        turned, self._reviewed = page_turn(self._reviewed, self._desk.frame), self._desk.frame
        happened = self._accept((self.scene, turned + happened))
        happened += [Notice(problem) for problem in self._shelf.take_problems()]
        if not self._following:
            self._shelf.put(saves.KEY, saves.write_profile(self.scene.profile))
            self._cards.show(card(self._shelf, self.scene.profile))
        desk = self._desk.view(can_review=bool(self.scene.game.outcome))
        if self._desk.review:
            view = present_review(self._desk.review, self.scene.profile, desk)
        else:
            view = present(self.scene, self._following, desk)
        return Update(tuple(happened), view, self._shelf.take_writes(), refusal)
