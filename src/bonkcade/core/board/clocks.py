"""A game's two clocks, worked out from the times of its actions. Times are in milliseconds."""

from dataclasses import dataclass, replace

from bonkcade.core.referee import Call, Player, Referee, StateT
from bonkcade.core.session import RefusedError
from bonkcade.core.text import Text, _, verbatim

FLAG = "flag"  # In a log, the player to move ran out of time.

DAY_SECONDS = 24 * 3600
MOST_SECONDS = 3 * DAY_SECONDS
MOST_INCREMENT = 3600
SLOW_SECONDS = 3 * 3600  # With more than this, players come and go.

_USUAL_MOVES = 40  # Each, in a game.


@dataclass(frozen=True, slots=True)
class TimeControl:
    """Each player's time, and what a move adds. With `each_move`, a move refills it instead."""

    seconds: int
    increment: int
    each_move: bool | None = None

    def checked(self) -> "TimeControl":
        """Two that mean the same come out equal."""
        if not 1 <= self.seconds <= MOST_SECONDS:
            raise RefusedError("bad_clock", _("A clock has from one second to three days."))
        if not 0 <= self.increment <= MOST_INCREMENT:
            raise RefusedError("bad_clock", _("A move adds 0 to {n:,} seconds.", n=MOST_INCREMENT))
        return (
            TimeControl(self.seconds, 0, True) if self.each_move else replace(self, each_move=None)
        )

    @property
    def label(self) -> Text:
        minutes, seconds = divmod(self.seconds, 60)
        time = f"{minutes}:{seconds:02}" if seconds else str(minutes)
        if not self.each_move:
            return verbatim(f"{time}+{self.increment}")
        return _("A day a move") if self.seconds == DAY_SECONDS else _("{n} min a move", n=time)

    @property
    def tag(self) -> str:
        """As PGN and PDN spell it."""
        return f"1/{self.seconds}" if self.each_move else f"{self.seconds}+{self.increment}"

    @property
    def is_slow(self) -> bool:
        return self.seconds + _USUAL_MOVES * self.increment > SLOW_SECONDS


PRESETS = (
    TimeControl(60, 0),
    TimeControl(180, 2),
    TimeControl(600, 0),
    TimeControl(DAY_SECONDS, 0, each_move=True),
)


@dataclass(frozen=True, slots=True)
class Clocks:
    control: TimeControl
    left: tuple[int, ...]  # Each player's, as it was at `since`.
    has_moved: tuple[bool, ...] = (False, False)
    running: Player | None = None  # Neither runs until both players have moved.
    since: int = 0

    @classmethod
    def set_to(cls, control: TimeControl) -> "Clocks":
        return cls(control, (1000 * control.seconds,) * 2)

    @property
    def deadline(self) -> int | None:
        return None if self.running is None else self.since + self.left[self.running]

    def left_at(self, now: int) -> tuple[int, ...]:
        spent = max(now - self.since, 0)
        return tuple(max(ms - spent * (at == self.running), 0) for at, ms in enumerate(self.left))

    def stopped(self, at: int) -> "Clocks":
        return replace(self, left=self.left_at(at), running=None)

    def paused(self, began: int, ended: int) -> "Clocks":
        return replace(self, left=self.left_at(began), since=max(ended, self.since))

    def after(self, player: Player, turn: Player | None, at: int, lag: int = 0) -> "Clocks":
        """`player` acted, and now it is `turn`'s, or the game is over. `lag` isn't charged."""
        left, has_moved = list(self.left_at(at - lag)), list(self.has_moved)
        if turn != player:
            has_moved[player] = True
            if self.control.each_move:
                left[player] = 1000 * self.control.seconds
            elif self.running is not None:
                left[player] += 1000 * self.control.increment
        running = turn if all(has_moved) else None
        return Clocks(self.control, tuple(left), tuple(has_moved), running, max(at, self.since))


@dataclass(frozen=True, slots=True)
class ClocksView:
    """The page counts the running one down from here."""

    left_ms: tuple[int, ...]  # The first player's, and the other's.
    running: Player | None
    held_ms: int  # Until it starts to run again, after an outage.
    low_ms: int  # Below this, warn.
    in_real_time: bool  # It runs even while the page is hidden.
    paused: bool | None = None  # None unless the players could pause it now.


def clocks_view(clocks: Clocks, now: int, in_real_time: bool) -> ClocksView:
    control, held = clocks.control, max(clocks.since - now, 0)
    low = min(max(100 * control.seconds, 10_000), 60_000, 500 * control.seconds)
    return ClocksView(clocks.left_at(now), clocks.running, held, low, in_real_time)


def turn_in(referee: Referee[StateT], state: StateT) -> Player | None:
    return None if referee.result(state) else referee.turn(state)


def flagged(referee: Referee[StateT], state: StateT) -> StateT:
    """The player to move has run out of time."""
    other = 1 - referee.turn(state)
    return referee.call(state, other if referee.can_win(state, other) else None, Call.FLAGGED)
