"""One exercise on the board. It takes a wrong move back, and plays the other side."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from bonkcade.core.board.game import Change, Events, Occasion, Play, Table, Tap
from bonkcade.core.board.log import Seating
from bonkcade.core.board.mode import Context, Mode
from bonkcade.core.board.saved import as_save_errors
from bonkcade.core.board.viewer import Viewer
from bonkcade.core.coach.analysis import is_as_good
from bonkcade.core.coach.coach import Coach
from bonkcade.core.codec import Message
from bonkcade.core.practice.exercises import Exercise
from bonkcade.core.practice.messages import Marked, Phase
from bonkcade.core.practice.progress import SITTING_KEY
from bonkcade.core.rng import Rng
from bonkcade.core.search import Search, Task
from bonkcade.core.session import Refusal, Status

PAUSES_MS = {Phase.WAITING: 700, Phase.WRONG: 1000, Phase.SHOWING: 1000}
OVER = (Phase.SOLVED, Phase.SHOWN)

_NOT_NOW = Refusal("not_your_turn", "One moment.")
_FINISHED = Refusal("exercise_over", "This one is finished.")


class Attempt(Mode):
    covers = True
    present: Callable[[], Message]

    def __init__(
        self, context: Context, coach: Coach[Any], exercise: Exercise, ended: Phase | None = None
    ) -> None:
        """Raises `SaveError` for a bad exercise."""
        super().__init__(context)
        game, self._coach, self.exercise = context.game, coach, exercise
        lead_in = [exercise.lead_in] if exercise.lead_in else []
        self._script = [*lead_in, *exercise.line]
        self._made = len(self._script) if ended else 0
        with as_save_errors():
            states = [game.referee.begin(exercise.rules, exercise.fen)]
            for _ in self._script:
                states.append(game.referee.replay(states[-1], self._answer(len(states) - 1)))
        self.solver = game.referee.turn(states[len(lead_in)])
        self.table = self._settled = self._table_at(states[self._made])
        self.misses = self.hints = 0  # Hints start again at each move.
        self.slipped = False  # A miss, a hint or the solution.
        self._checking: Task[Any, bool] = Task()
        self._enter(ended or (Phase.WAITING if lead_in else Phase.SOLVING))

    @property
    def busy(self) -> bool:
        return self.phase is Phase.CHECKING

    @property
    def right_move(self) -> Any:
        """None for a power, or a move made under one."""
        state = self._settled.state
        after = self.game.referee.replay(state, self._answer(self._made))
        return self.game.analyst.choice(state, after)

    @property
    def moves_found(self) -> bool:
        return self._made > bool(self.exercise.lead_in)

    def viewer(self) -> Viewer:
        solving, over = self.phase is Phase.SOLVING, self.phase in OVER
        return Viewer(
            Status.PAUSED if over else Status.PLAYING,
            self.exercise.rules,
            self._seating(),
            None if solving else _FINISHED if over else _NOT_NOW,
            seated=True,
            hint=self.right_move if solving and self.hints > 1 else None,
        )

    def panel(self) -> Message:
        return self.present()

    def close(self) -> None:
        self.context.store.put(SITTING_KEY, None)

    def handle(self, command: Message) -> Events | None:
        if not isinstance(command, Tap):
            return None
        reply = self.game.obey(self.table, command, self.viewer())
        if isinstance(reply, tuple):
            return self._accept(reply)
        self.viewer().check_turn()
        assert isinstance(reply, Play)
        made = len(self._moves(self._settled))
        events = self._accept(self.game.act_out(self.table, reply.action))
        moves = self._moves(self.table)
        return events + (self._mark(moves[-1]) if len(moves) > made else [])

    def hint(self, level: int = 1) -> None:
        if self.phase is Phase.SOLVING:
            self.hints, self.slipped = max(self.hints + 1, level), True

    def nudge(self) -> str:
        """What can't be drawn as an arrow is spelled out."""
        state, game = self._settled.state, self.game
        if (move := self.right_move) is not None:
            return "Follow the arrow." if self.hints > 1 else self._coach.nudge(state, move)
        return (
            f"Try this. {game.analyst.label(game.referee.replay(state, self._answer(self._made)))}."
        )

    def show_solution(self) -> Events:
        if self.phase in (*OVER, Phase.SHOWING):
            return []
        astray, self.slipped = self.table.state is not self._settled.state, True
        self._enter(Phase.SHOWING)
        self.table = self._settled
        return self.announce(Change.JUMPED) if astray else []

    def tick(self, ms: int) -> Events | None:
        self._waited_ms += max(ms - self.game.bot.held_ms(self.table), 0)
        self.table, events = self.game.tick(self.table, ms, earning=False)
        if self.phase not in PAUSES_MS or self._waited_ms < PAUSES_MS[self.phase]:
            return events
        return (events or []) + (
            self._take_back() if self.phase is Phase.WRONG else self._play_on()
        )

    def think(self) -> Events | None:
        self._checking.advance(self.table.state, self._is_as_good)
        right = self._checking.result_for(self.table.state)
        return None if right is None else self._solve() if right else self._miss()

    def _table_at(self, state: object) -> Table:
        luck = Rng(len(self.exercise.fen))
        return self.game.staged(self.game.table(state, self._seating(), luck), Occasion.EXERCISE)

    def _seating(self) -> Seating:
        return replace(self.context.stack.own_game.viewer().seating, bot=False, near=self.solver)

    def _moves(self, table: Table) -> tuple[str, ...]:
        return self.game.analyst.moves(table.state)

    def _answer(self, index: int) -> str:
        """The first that the script allows."""
        return self._script[index].partition("|")[0]

    def _mark(self, move: str) -> Events:
        exercise, wanted = self.exercise, self._script[self._made]
        result = self.game.referee.result(self.table.state)
        if result and result.winner == self.solver:
            return self._solve()
        if move in wanted.split("|"):
            return self._advance() or [Marked(right=True)]
        if exercise.to_match is None or move == exercise.but_not:
            return self._miss()
        self._enter(Phase.CHECKING)
        return []

    def _is_as_good(self) -> Search[bool]:
        before, after, score = self._settled.state, self.table.state, self.exercise.to_match or 0
        return is_as_good(self.game, self._coach, before, after, score)

    def _advance(self) -> Events:
        self._made, self._settled, self.hints, self.misses = self._made + 1, self.table, 0, 0
        done, showing = self._made == len(self._script), self.phase is Phase.SHOWING
        if showing:
            self._enter(Phase.SHOWN if done else Phase.SHOWING)
        elif done:
            return self._solve()
        else:
            yours = self.game.referee.turn(self.table.state) == self.solver
            self._enter(Phase.SOLVING if yours else Phase.WAITING)
        return []

    def _play_on(self) -> Events:
        if self.exercise.lead_in and not self._made:  # No show may hide a board that is new.
            before = self.table.state
            self.table = self._table_at(self.game.referee.replay(before, self.exercise.lead_in))
            return self.game.analyst.step_events(before, self.table.state) + self._advance()
        move = self._answer(self._made)
        return self._accept(self.game.act_out(self.table, move)) + self._advance()

    def _solve(self) -> Events:
        self._enter(Phase.SOLVED)
        return [Marked(right=True)]

    def _miss(self) -> Events:
        self.misses, self.slipped = self.misses + 1, True
        self._enter(Phase.WRONG)
        return [Marked(right=False)]

    def _take_back(self) -> Events:
        self._enter(Phase.SOLVING)
        self.table = self._settled
        return self.announce(Change.UNDONE)

    def _enter(self, phase: Phase) -> None:
        self.phase, self._waited_ms = phase, 0
