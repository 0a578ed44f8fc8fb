"""Runs the searches that a match is waiting for, a slice at a time: the judge's, then the bot's."""

from collections.abc import Callable

from bonkcade.checkers.bot.levels import judge
from bonkcade.checkers.bot.player import decide
from bonkcade.checkers.match.match import Match, Question
from bonkcade.checkers.rules.actions import Action
from bonkcade.checkers.rules.position import Move
from bonkcade.core.search import Task


class Thinker:
    """Each answer is kept under the state that it was made for, so a stale one is never used."""

    def __init__(self) -> None:
        self._judge: Task[Question, list[Move]] = Task()
        self._bot: Task[object, Action] = Task()

    def verdict(self, match: Match) -> list[Move] | None:
        return self._judge.result_for(match.question) if match.question else None

    def bot_action(self, match: Match) -> Action | None:
        """None until the judge has caught up too, so that events keep one order."""
        if not match.bot_to_move or match.unjudged:
            return None
        return self._bot.result_for(_revision(match))

    def has_work(self, match: Match) -> bool:
        if match.question:
            return self.verdict(match) is None
        return match.bot_to_move and self.bot_action(match) is None

    def work(self, match: Match, out_of_time: Callable[[], bool]) -> None:
        if question := match.question:
            self._judge.advance(question, lambda: judge(question.history, question.extra_moves))
        elif match.bot_to_move:
            self._bot.advance(_revision(match), lambda: decide(match, out_of_time))


def _revision(match: Match) -> object:
    """All that the bot's decision rests on. The clock isn't part of it."""
    return match.game, match.rng, match.setup, match.level, match.tokens(match.game.turn)
