"""The modes of a board game, such as a match or a review, and the stack that they lie in."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, ClassVar, TypeVar

from bonkcade.core.board.accounts import Accounts
from bonkcade.core.board.clocks import FLAG, ClocksView
from bonkcade.core.board.game import BoardGame, Change, Viewer
from bonkcade.core.board.history import PastGame
from bonkcade.core.board.log import GameLog
from bonkcade.core.board.scoresheet import Scoresheet
from bonkcade.core.board.session import Mode, Stack
from bonkcade.core.board.table import Events, Step, Tabletop
from bonkcade.core.codec import Message
from bonkcade.core.progress import ProgressStore
from bonkcade.core.referee import Result
from bonkcade.core.session import Device, Refusal, Status

ModeT = TypeVar("ModeT", bound="BoardMode")


class BoardMode(Mode):
    """A mode that shows a `BoardGame`'s table."""

    covers: ClassVar[bool] = False  # It lies over the player's game, which waits untouched.
    lets_games_start: ClassVar[bool] = True
    table: Tabletop
    fewest_pieces: int | None = None  # In this game so far, counting moves that were taken back.

    def __init__(self, context: "Context") -> None:
        self.context = context
        self.game: BoardGame[Tabletop] = context.game

    @property
    def is_shown(self) -> bool:
        return self.context.stack.top is self

    @property
    def status(self) -> Status:
        return self.viewer().status

    @property
    def result(self) -> Result | None:
        return self.game.referee.result(self.table.state)

    @abstractmethod
    def viewer(self) -> Viewer: ...

    def panel(self) -> Message | None:
        """Its own part of the screen, while it is on show."""
        return None

    def close(self) -> None:
        """It has left the stack."""

    def clocks_view(self) -> ClocksView | None:
        return None

    def arrive(self, is_opening: bool) -> Events:
        return self.announce(Change.OPENED if is_opening else Change.JUMPED)

    def announce(self, change: Change) -> Events:
        if change is not Change.UNDONE:
            self.fewest_pieces = self._fewest_saved()
        return self._accept(self.game.announce(self.table, change, self.viewer()))

    def explain(self, refusal: Refusal, command: Message | None) -> Events:
        return self._accept(self.game.explain(self.table, refusal, command))

    def _fewest_saved(self) -> int | None:
        """`fewest_pieces`, as far as this game's save shows it."""
        return None

    def _accept(self, step: Step[Tabletop]) -> Events:
        self.table, events = step
        return events


class GameMode(BoardMode):
    """One that shows a game, which can be exported."""

    @property
    def match(self) -> str | None:
        """Its id, if it is online."""
        return None

    @property
    def must_finish(self) -> bool:
        """Nothing may cover it until then."""
        return False

    @abstractmethod
    def scoresheet(self) -> Scoresheet: ...

    def as_past(self) -> PastGame:
        viewer = self.viewer()
        own = viewer.opponents.near if viewer.opponents.bot or viewer.seated else None
        return PastGame(self.scoresheet(), own)

    def _write_up(
        self,
        start: GameLog,
        state: object,
        names: Iterable[str],
        began_at: int | None,
        times: Iterable[tuple[str, int]],
    ) -> Scoresheet:
        """`times` has each action, and what it left its player. A move can take several."""
        referee, analyst, tags = self.game.referee, self.game.analyst, {"Event": self.game.title}
        if began_at is not None:
            tags["Date"] = self.context.device.strftime("%Y.%m.%d", began_at)
        tags |= zip(analyst.player_tags, names, strict=True)
        tags["Result"] = str(referee.result(state) or "*")
        moves, clocks = analyst.moves(state), None
        if start.clock:
            tags["TimeControl"] = start.clock.tag
            replayed, left = referee.begin(start.rules, start.fen), {}
            for action, ms in times:
                if action == FLAG:
                    tags["Termination"] = "time forfeit"
                else:
                    replayed = referee.replay(replayed, action)
                    left[len(analyst.moves(replayed))] = ms
            clocks = tuple(left.get(count + 1, 0) for count in range(len(moves)))
        return Scoresheet(start.rules, start.fen, moves, tags, clocks)


class ModeStack(Stack[BoardMode]):
    """The bottom mode is the game on this device."""

    @property
    def games(self) -> list[GameMode]:
        """From the top down."""
        return [mode for mode in reversed(self.modes) if isinstance(mode, GameMode)]

    @property
    def own_game(self) -> GameMode:
        """The match, or else the game on this device."""
        return next(mode for mode in self.games if not mode.covers)

    def find(self, kind: type[ModeT]) -> ModeT | None:
        return next((mode for mode in self.modes if isinstance(mode, kind)), None)

    def pop_to(self, mode: BoardMode) -> None:
        while self.top is not mode:
            self.modes.pop().close()

    def remove(self, mode: BoardMode | None) -> None:
        """With all that lies over it."""
        if mode:
            self.pop_to(self.modes[self.modes.index(mode) - 1])

    def uncover(self) -> None:
        self.pop_to(self.own_game)


@dataclass(frozen=True, slots=True)
class Context:
    """What a session's modes and features share."""

    game: BoardGame[Any]
    device: Device
    store: ProgressStore
    accounts: Accounts
    stack: ModeStack
    lobby: str | None = None  # Its address, if there is one.

    @property
    def owner(self) -> str:
        """Ends the keys of the present player's saves."""
        return self.accounts.key_suffix
