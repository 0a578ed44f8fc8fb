"""A game's bot, and the running of its searches a slice at a time."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar, Generic

from bonkcade.core import loader
from bonkcade.core.board.rivals import Face, Reaction, Rival, bot_name, find_rival
from bonkcade.core.board.table import Events, Step, TableT, Tabletop
from bonkcade.core.referee import Player
from bonkcade.core.search import Search, Task
from bonkcade.core.text import Text, _

# At full strength only time ends a search, and none passes on the manual clock or in a hidden tab.
# So this many slices without a tick, which are about two million nodes, count as all of its time.
SLICES_WITHOUT_A_TICK = 250


@dataclass(frozen=True, slots=True)
class Odds:
    """A start at which the bot is short of pieces."""

    label: Text
    fen: str


@dataclass(frozen=True, slots=True)
class Decision:
    """A bot's action, and whether it really was made at full strength."""

    action: str
    full_strength: bool = False


class Bot(ABC, Generic[TableT]):
    """The searches that a local game waits for. Times count from the last change to the game."""

    levels: ClassVar[tuple[str, ...]]  # Weakest first, with the rivals among them.
    rivals: ClassVar[tuple[Rival[Any], ...]] = ()
    deadline_ms: ClassVar[int] = 1400  # Leaves room under two seconds for a slow frame.
    full_strength_needs: ClassVar[tuple[str, ...]] = ()  # Downloads, by the loader's names.

    @abstractmethod
    def action(self, table: TableT, level: str, out_of_time: Callable[[], bool]) -> Search[str]: ...

    @abstractmethod
    def pause_ms(self, table: TableT) -> int:
        """How long it waits before it acts, so that a person can follow it."""

    def strongest_action(self, table: TableT, out_of_time: Callable[[], bool]) -> Search[str]:
        """Master's, with no limit but time. Only a game that has a Master is asked."""
        raise NotImplementedError

    def rival(self, level: str | None) -> Rival[Any] | None:
        return find_rival(self.rivals, level)

    def name(self, level: str, full_strength: bool | None = None) -> Text:
        return bot_name(self.rivals, level, full_strength)

    def name_on_record(self, level: str, full_strength: bool | None = None) -> Text:
        """Whoever reads an exported game shouldn't take a rival for a person."""
        name = self.name(level, full_strength)
        return _("{rival} (bot)", rival=name) if self.rival(level) else name

    def reaction(self, before: TableT, after: TableT, rival: Player) -> Reaction | None:
        """To either side's action. `obey` may also give a `Reaction`, among its events."""
        return None

    def count_pieces(self, table: TableT) -> int:
        """On the board. A rival gloats or winces whenever there are fewer."""
        return 0

    def mood(self, table: TableT) -> Face | None:
        """A face that it keeps for as long as its cause lasts."""
        return None

    def held_ms(self, table: TableT) -> int:
        """What is left of a show that has to end before that pause begins."""
        return 0

    def question(self, table: TableT) -> object:
        """Anything else to search for, such as a hint. The bot acts once there is none."""
        return None

    def ponder(self, question: Any) -> Search[object]:
        raise NotImplementedError

    def answer(self, table: TableT, found: Any) -> Step[TableT]:
        return table, []

    def shows_hint(self, table: TableT) -> bool:
        return False

    def odds(self, bot: Player) -> Odds | None:
        return None


class _Turn:
    """The time that one decision has had. Its search holds this, and not what holds the search.

    With no such cycle, a search that is dropped gives its engine back at once.
    """

    def __init__(self, bot: Bot[Tabletop]) -> None:
        self._bot = bot
        self.thought_ms = self.paused_ms = self.slices_since_tick = 0

    def decide(self, table: Tabletop, level: str, full_strength: bool | None) -> Search[Decision]:
        if full_strength and (yield from self._downloads_arrive()):
            self.slices_since_tick = 0  # A pause for a download mustn't change the move.
            action = yield from self._bot.strongest_action(table, self._out_of_time_or_stalled)
            return Decision(action, full_strength=True)
        return Decision((yield from self._bot.action(table, level, self._out_of_time)))

    def _downloads_arrive(self) -> Search[bool]:
        for name in self._bot.full_strength_needs:
            if not (yield from loader.arrives(name)):
                return False
        return True

    def _out_of_time(self) -> bool:
        return self.thought_ms >= self._bot.deadline_ms

    def _out_of_time_or_stalled(self) -> bool:
        return self._out_of_time() or self.slices_since_tick >= SLICES_WITHOUT_A_TICK


class BotTurns:
    """`level` is the bot's, or None unless it is to move. Ticks are the only clock."""

    def __init__(self, bot: Bot[Tabletop]) -> None:
        self._bot = bot
        self._pondering: Task[object, object] = Task()
        self.start_over()

    def start_over(self) -> None:
        """The game has changed, so whatever the bot had in mind is stale."""
        self._choosing: Task[str, Decision] = Task()
        self._turn = _Turn(self._bot)

    def wait(self, table: Tabletop, ms: int) -> None:
        self._turn.thought_ms += ms
        self._turn.paused_ms += max(ms - self._bot.held_ms(table), 0)
        self._turn.slices_since_tick = 0

    def has_work(self, table: Tabletop, level: str | None) -> bool:
        if (question := self._bot.question(table)) is not None:
            return self._pondering.result_for(question) is None
        return level is not None and self._choosing.result_for(level) is None

    def work(self, table: Tabletop, level: str | None, full_strength: bool | None) -> None:
        if (question := self._bot.question(table)) is not None:
            self._pondering.advance(question, lambda: self._bot.ponder(question))
        elif level:
            self._choosing.advance(level, lambda: self._turn.decide(table, level, full_strength))
            self._turn.slices_since_tick += 1

    def answered(self, table: Tabletop) -> Step[Tabletop]:
        """A question is often worked out while a person thinks, so its answer may be ready."""
        events: Events = []
        while (question := self._bot.question(table)) is not None:
            if (found := self._pondering.result_for(question)) is None:
                break
            before, (table, more) = table, self._bot.answer(table, found)
            events += more
            if table == before:
                break
        return table, events

    def decision_due(self, table: Tabletop, level: str | None) -> Decision | None:
        if not level or self._turn.paused_ms < self._bot.pause_ms(table):
            return None
        return self._choosing.result_for(level) if self._bot.question(table) is None else None
