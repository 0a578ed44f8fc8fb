"""A game by link at the table. The friend's turn is acted out, and the player's own is stored."""

from contextlib import suppress
from dataclasses import replace

from bonkcade.core.board.game import Change, Play, Viewer
from bonkcade.core.board.log import GameLog, Seating
from bonkcade.core.board.messages import HandOver
from bonkcade.core.board.mode import Context, GameMode
from bonkcade.core.board.scoresheet import Scoresheet
from bonkcade.core.board.session import Tap
from bonkcade.core.board.table import Events
from bonkcade.core.by_link.held import Branch, HeldGame
from bonkcade.core.by_link.keeper import Keeper
from bonkcade.core.by_link.letter import MOST_ACTS, Spelling, tag
from bonkcade.core.by_link.story import Story
from bonkcade.core.codec import Message
from bonkcade.core.online.acts import PLAY
from bonkcade.core.online.room import Room
from bonkcade.core.rng import Rng
from bonkcade.core.session import Refusal, RefusedError, Status
from bonkcade.core.text import Text, _
from bonkcade.core.wardrobe.closet import THINGS, look_of

LEAD_IN_MS = 900  # The loading card fades, and the player finds the board.

_LONGEST_TICK_MS = 250  # A frame that took longer showed nothing.
_ACTS_TO_END = 6  # Room is left to resign, to agree a draw, and for a rematch.
_NOT_NOW = ("in_a_link_game", _("That has to wait until you leave this game."))
_THINGS_BY_TAG = {tag(thing): thing for thing in THINGS}


class LinkGame(GameMode):
    """The table shows the game after `_at` of its acts, and catches up from there."""

    held: HeldGame
    branch: Branch
    _rooms: tuple[Room, ...]
    _at: int
    _wait_ms: int
    _seating: Seating

    def __init__(
        self, context: Context, keeper: Keeper, spelling: Spelling, held: HeldGame
    ) -> None:
        """Raises `RefusedError` if the game isn't legal."""
        super().__init__(context)
        self._keeper, self._spelling = keeper, spelling
        self._hold(held)
        self._jump_to(self.branch.story.length)

    @property
    def match(self) -> str:
        return self.held.key

    @property
    def room(self) -> Room:
        return self._rooms[-1]

    @property
    def is_acting(self) -> bool:
        return self._at < len(self._rooms) - 1

    @property
    def sure_until(self) -> int:
        """How many of the acts the friend has, or may have."""
        return max(self.branch.told, self.branch.story.until_last(1 - self.held.seat))

    @property
    def can_take_back(self) -> bool:
        return self.sure_until < self.branch.story.length and not self.room.is_over

    @property
    def friends_turn_began(self) -> int | None:
        """Of their last turn, if the player hasn't moved since."""
        began = None
        for at, (seat, act) in reversed([*enumerate(self.branch.story.acts)]):
            if act.startswith(PLAY):
                if seat == self.held.seat:
                    break
                began = at
        return began

    def viewer(self) -> Viewer:
        shown, labels, seat = self._rooms[self._at], self.held.labels, self.held.seat
        errand, why = self._holdup
        waiting = None if shown.is_over or shown.to_move == seat else why
        blocked = Refusal("not_your_turn", waiting) if waiting else None
        if shown.is_over:
            blocked = Refusal("game_over", _("The game is over."))
        look = look_of(self.game.referee.game, map(_thing, self.branch.look))
        is_first = self._seating.near == 0
        return Viewer(
            Status.GAME_OVER if shown.is_over else Status.PLAYING,
            shown.rules,
            self._seating,
            blocked,
            remote=True,
            seated=True,
            waiting=waiting,
            errand=errand if waiting else None,
            names=("", labels.name) if is_first else (labels.name, ""),
            faces=("", labels.face) if is_first else (labels.face, ""),
            looks=({}, look) if is_first else (look, {}),
        )

    def handle(self, command: Message) -> Events | None:
        if isinstance(command, Tap):
            return self._tap(command)
        if isinstance(command, (HandOver, self.game.commands, self.context.accounts.commands)):
            raise RefusedError(*_NOT_NOW)
        return None

    def tick(self, ms: int) -> Events | None:
        self.table, events = self.game.tick(self.table, ms, earning=False)
        if not self.is_acting:
            return events
        self._wait_ms -= min(ms, _LONGEST_TICK_MS)
        return events if self._wait_ms > 0 else (events or []) + self._step()

    def act(self, *acts: str) -> Events:
        """The player's own. Raises `RefusedError`."""
        branch, seat = self.branch, self.held.seat
        story = branch.story.plus(*((seat, act) for act in acts))
        if story.length > MOST_ACTS - _ACTS_TO_END * acts[0].startswith(PLAY):
            raise RefusedError("too_long", _("A link has no room for more moves. Offer a draw."))
        events = self.follow(self._keeper.add(self.held, story, branch.told, branch.look))
        return events + self._catch_up()

    def take_back(self) -> Events:
        if not self.can_take_back:
            raise RefusedError("already_sent", _("There is no unsent move to take back."))
        self._hold(self._add(self.branch.story.first(self.sure_until), self.branch.told))
        self._jump_to(self.branch.story.length)
        return self.announce(Change.UNDONE)

    def note_sent(self) -> None:
        self._hold(self._add(self.branch.story, self.branch.story.length))

    def rewind(self, to: int | None) -> None:
        """What follows is acted out."""
        if to is not None:
            self._jump_to(to)

    def follow(self, held: HeldGame) -> Events:
        """What has been added is acted out, unless it is more than one player's turn."""
        shown = self.branch.story.first(self._at)
        self._hold(held)
        story = self.branch.story
        if shown.leads_to(story) and len({seat for seat, _act in story.acts[self._at :]}) < 2:
            return []
        self._jump_to(story.length)
        return self.announce(Change.REMATCH if story.rematches > shown.rematches else Change.JUMPED)

    def scoresheet(self) -> Scoresheet:
        sides, named = self.game.referee.sides, self.viewer().names
        names = (str(name or side) for name, side in zip(named, sides, strict=True))
        start = GameLog(self.room.rules)
        return self._write_up(start, self.room.state, names, self.held.played_at, ())

    @property
    def _holdup(self) -> tuple[Text | None, Text]:
        """A viewer's `errand` and `waiting`, for when it isn't the player's move."""
        if self.is_acting:
            return None, _("Here comes your friend's move…")
        if self.room.draw_offer == 1 - self.held.seat:
            return _("A draw?"), _("Accept your friend's offer, or decline it.")
        if self.branch.is_told:
            return None, _("Your friend will send a link back.")
        return _("One more tap"), _("Send the link to your friend.")

    def _fewest_saved(self) -> int | None:
        """A move that was taken back is in another branch."""
        counts = []
        for story in (each.story for each in self.held.branches):
            if story != self.branch.story and story.rematches == self.branch.story.rematches:
                with suppress(RefusedError):
                    state = self._keeper.rooms(self.held, story)[-1].state
                    table = self.game.table(state, self._seating, self.table.rng)
                    counts.append(self.game.bot.count_pieces(table))
        return min(counts, default=None)

    def _tap(self, command: Message) -> Events:
        """It cuts the wait for the friend's turn short."""
        events = self._catch_up()
        try:
            reply = self.game.obey(self.table, command, self.viewer())
            if isinstance(reply, tuple):
                return events + self._accept(reply)
            if not isinstance(reply, Play):
                raise RefusedError(*_NOT_NOW)
            return events + self.act(*(PLAY + part for part in self._spelling.parts(reply.action)))
        except RefusedError:
            if events:  # A refusal would lose them.
                return events
            raise

    def _catch_up(self) -> Events:
        events = Events()
        while self.is_acting:
            events += self._step()
        return events

    def _step(self) -> Events:
        _seat, act = self.branch.story.acts[self._at]
        self._at, events = self._at + 1, Events()
        if act.startswith(PLAY):
            events = self._accept(self.game.act_out(self.table, act.removeprefix(PLAY)))
        elif self._rooms[self._at].is_over and not self.result:
            self._jump_to(self._at)
            events = self.announce(Change.CALLED)
        is_move_next = any(
            act.startswith(PLAY) for _seat, act in self.branch.story.acts[self._at :]
        )
        pause_ms = self.game.bot.pause_ms(self.table) if is_move_next else 0
        self._wait_ms = pause_ms + self.game.bot.held_ms(self.table)
        return events

    def _add(self, story: Story, told: int) -> HeldGame:
        return self._keeper.add(self.held, story, told, self.branch.look)

    def _hold(self, held: HeldGame) -> None:
        branch = held.current
        self._rooms = self._keeper.rooms(held, branch.story)
        self.held, self.branch = held, branch

    def _jump_to(self, at: int) -> None:
        room, usual = self._rooms[at], self.game.house_rules.first_seating
        self._at, self._wait_ms = at, LEAD_IN_MS
        self._seating = replace(usual, bot=False, near=room.player(self.held.seat))
        self.table = self.game.table(room.state, self._seating, Rng(room.seed).fork(room.rematches))


def _thing(its_tag: int) -> str:
    return _THINGS_BY_TAG.get(its_tag, "")
