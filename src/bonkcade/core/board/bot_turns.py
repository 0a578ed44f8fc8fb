"""Runs a local game's searches a slice at a time, and says when the bot acts."""

from bonkcade.core.board.game import Bot, Events, Step, Table
from bonkcade.core.search import Task


class BotTurns:
    """`level` is the bot's, or None unless it is to move. Ticks are the only clock."""

    def __init__(self, bot: Bot[Table]) -> None:
        self._bot = bot
        self._pondering: Task[object, object] = Task()
        self.start_over()

    def start_over(self) -> None:
        """The game has changed, so whatever the bot had in mind is stale."""
        self._choosing: Task[str, str] = Task()
        self._thought_ms = self._paused_ms = 0

    def wait(self, table: Table, ms: int) -> None:
        self._thought_ms += ms
        self._paused_ms += max(ms - self._bot.held_ms(table), 0)

    def has_work(self, table: Table, level: str | None) -> bool:
        if (question := self._bot.question(table)) is not None:
            return self._pondering.result_for(question) is None
        return level is not None and self._choosing.result_for(level) is None

    def work(self, table: Table, level: str | None) -> None:
        if (question := self._bot.question(table)) is not None:
            self._pondering.advance(question, lambda: self._bot.ponder(question))
        elif level:
            self._choosing.advance(level, lambda: self._bot.action(table, level, self._out_of_time))

    def answered(self, table: Table) -> Step[Table]:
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

    def action_due(self, table: Table, level: str | None) -> str | None:
        if not level or self._paused_ms < self._bot.pause_ms(table):
            return None
        return self._choosing.result_for(level) if self._bot.question(table) is None else None

    def _out_of_time(self) -> bool:
        return self._thought_ms >= self._bot.deadline_ms
