"""One game's end of the wardrobe: it grants what has been won, and says so."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from bonkcade.core.cards import CARD_KEY
from bonkcade.core.codec import Message
from bonkcade.core.progress import ProgressStore
from bonkcade.core.session import Notice, Report, Spoken, Tick, Tone
from bonkcade.core.text import Text, _, ngettext
from bonkcade.core.wardrobe.closet import CLOSET, RAIL_OF, THINGS, Closet, count_time, grant, wear
from bonkcade.core.wardrobe.things import MINUTES

_ATTENTION_MS, _STORED_EVERY_MS = 60_000, 10_000


@dataclass(frozen=True, slots=True)
class Wear(Message):
    """Put a thing on, in place of whatever else is worn on its rail."""

    thing: str


@dataclass(frozen=True, slots=True)
class SawThings(Message):
    """These have been on show in the wardrobe, so they are no longer new."""

    things: tuple[str, ...]


WardrobeCommand: TypeAlias = Wear | SawThings


@dataclass(frozen=True, slots=True)
class WardrobeView:
    """The closet, and the things that a result card shows."""

    closet: Closet = field(default_factory=Closet)
    new: tuple[str, ...] = ()  # This game's own are first.
    nearest: str | None = None
    hidden: dict[str, Text] = field(default_factory=dict)  # Why a rail's things don't show now.


def obey(store: ProgressStore, command: WardrobeCommand) -> None:
    """Raises `RefusedError`."""
    if isinstance(command, Wear):
        wear(store, command.thing)
    else:
        CLOSET.add(store, Closet(seen=tuple(filter(CLOSET.held(store).has, command.things))))


class Dresser:
    def __init__(
        self,
        store: ProgressStore,
        game: str,
        tallies: Callable[[], Mapping[str, int]],
        alone: bool,
    ) -> None:
        """`tallies` are those that the game's own saves show. If `alone`, it is the only game."""
        self._store, self._game, self._tallies = store, game, tallies
        own = [it for it in THINGS if game.startswith(RAIL_OF[it].game)]
        self._things = own if alone else own + [it for it in THINGS if it not in own]
        self._told = CLOSET.held(store).won
        self._counted: object = None
        self._on_card: tuple[str, ...] = ()
        self._was_over = False
        self._view = WardrobeView()
        self._played_ms = self._attentive_ms = 0

    @property
    def view(self) -> WardrobeView:
        if (closet := CLOSET.held(self._store)) is not self._view.closet:
            new = tuple(filter(closet.new.__contains__, self._things))
            self._view = WardrobeView(closet, new, self._nearest(closet))
        return self._view

    def note(self, command: Message) -> None:
        """Time counts as play for a while after each thing that the player does."""
        if isinstance(command, Tick):
            played = max(min(command.ms, self._attentive_ms), 0)
            self._played_ms += played
            self._attentive_ms -= played
        elif not isinstance(command, Report):
            self._attentive_ms = _ATTENTION_MS

    def hear(self) -> None:
        """What another tab has won is that tab's news."""
        self._told = CLOSET.held(self._store).won

    def settle(self, is_over: bool, is_covered: bool = False) -> list[Notice | Spoken]:
        """Once a game is over its card shows what is new, unless something covers that."""
        if self._on_card and not is_over:
            obey(self._store, SawThings(self._on_card))
        self._grant(has_ended=is_over and not self._was_over)
        self._was_over = is_over
        view, told = self.view, self._told
        self._on_card, self._told = view.new if is_over else (), view.closet.won
        if not (new := [THINGS[thing] for thing in view.new if thing not in told]):
            return []
        first, kind = new[0].name, RAIL_OF[new[0].id].kind
        text = _("New in your wardrobe: {thing}, {kind}!", thing=first, kind=kind)
        if len(new) > 1:
            text = ngettext("{n} new thing to wear!", "{n} new things to wear!", len(new))
        return [Spoken(text) if is_over and not is_covered else Notice(text, Tone.GOOD)]

    def _grant(self, has_ended: bool) -> None:
        store, has_played = self._store, CARD_KEY in self._store.stored
        if self._played_ms >= (1000 if has_ended else _STORED_EVERY_MS):
            seconds, self._played_ms = divmod(self._played_ms, 1000)
            count_time(store, seconds)
        if self._counted != (store.revision, has_played):
            grant(store, self._tallies(), (self._game,) if has_played else ())
            self._counted = store.revision, has_played

    def _nearest(self, closet: Closet) -> str | None:
        """Of those that can be won here, the one that is furthest on from its tally's last goal."""
        goals = [(it, goal) for it in self._things if (goal := THINGS[it].goal)]
        passed: dict[str, int] = {}
        shares: dict[str, float] = {}
        for thing, goal in sorted(goals, key=lambda each: each[1].count):
            if closet.has(thing):
                passed[goal.tally] = goal.count
            elif goal.game == self._game or goal.tally == MINUTES:
                start = min(passed.get(goal.tally, 0), reached := closet.reached(THINGS[thing]))
                shares[thing] = (reached - start) / (goal.count - start)
        return max(
            (it for it in self._things if it in shares), key=shares.__getitem__, default=None
        )
