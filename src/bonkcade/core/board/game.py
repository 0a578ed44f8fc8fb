"""What a board game supplies to the session: its table, its bot, and any accounts.

A table is an immutable value: the game's state, and all else that one player sees, such as the
piece in hand and the show. Each mode has its own. A method that changes one gives a `Step`.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Protocol, TypeAlias, TypeVar

from bonkcade.core.board.accounts import Accounts
from bonkcade.core.board.analyst import Analyst
from bonkcade.core.board.clocks import TimeControl
from bonkcade.core.board.log import Seating
from bonkcade.core.board.premoves import Premoves
from bonkcade.core.board.rivals import Face, Reaction, Rival, bot_name, find_rival
from bonkcade.core.board.scoresheet import FileFormat
from bonkcade.core.board.viewer import Panels, Viewer
from bonkcade.core.referee import Player, Referee
from bonkcade.core.rng import Rng
from bonkcade.core.saves import SaveFormat
from bonkcade.core.search import Search
from bonkcade.core.session import Refusal

if TYPE_CHECKING:
    from bonkcade.core.coach.coach import Coach
    from bonkcade.core.practice.exercises import Syllabus

DOUBLE_TAP_MS = 500  # For this long after a warning, a tap on the same square doesn't overrule it.


class Table(Protocol):
    @property
    def state(self) -> Any:
        """The referee's."""

    @property
    def rng(self) -> Rng: ...


TableT = TypeVar("TableT", bound=Table)

Step: TypeAlias = tuple[TableT, list[Any]]  # The next table, and the events that led to it.


@dataclass(frozen=True, slots=True)
class Play:
    action: str


@dataclass(frozen=True, slots=True)
class NewGame:
    rules: str
    seating: Seating
    fen: str | None = None
    clock: TimeControl | None = None
    sets_clock: bool = False  # Or else two players keep the one that they had.


@dataclass(frozen=True, slots=True)
class Reseat:
    seating: Seating


class GoBack(Enum):
    UNDO = auto()
    RESTORE = auto()  # To the game that this one replaced.


# What a command asks of the mode, which carries it out, sends it to the server, or refuses it.
Request: TypeAlias = Play | NewGame | Reseat | GoBack


@dataclass(frozen=True, slots=True)
class Odds:
    """A start at which the bot is short of pieces."""

    label: str
    fen: str


class Change(Enum):
    """Why the table is another one, when no action led to it."""

    OPENED = auto()
    NEW_GAME = auto()
    NEW_RULES = auto()
    UNDONE = auto()
    RESTORED = auto()
    RESEATED = auto()
    CALLED = auto()  # The game ended off the board.
    REMATCH = auto()
    RELOADED = auto()  # From storage, with the same moves.
    JUMPED = auto()  # To another mode, or to where the game has got to elsewhere.


class Bot(ABC, Generic[TableT]):
    """The searches that a local game waits for. Times count from the last change to the game."""

    levels: ClassVar[tuple[str, ...]]  # Weakest first, with the rivals among them.
    rivals: ClassVar[tuple[Rival[Any], ...]] = ()
    deadline_ms: ClassVar[int] = 1400  # Leaves room under two seconds for a slow frame.

    @abstractmethod
    def action(self, table: TableT, level: str, out_of_time: Callable[[], bool]) -> Search[str]: ...

    @abstractmethod
    def pause_ms(self, table: TableT) -> int:
        """How long it waits before it acts, so that a person can follow it."""

    def rival(self, level: str | None) -> Rival[Any] | None:
        return find_rival(self.rivals, level)

    def name(self, level: str, article: str = "") -> str:
        return bot_name(self.rivals, level, article)

    def reaction(self, before: TableT, after: TableT, rival: Player) -> Reaction | None:
        """To either side's action. `obey` may also give a `Reaction`, among its events."""
        return None

    def mood(self, table: TableT) -> Face | None:
        """A face that it keeps for as long as its cause lasts."""
        return None

    def held_ms(self, table: TableT) -> int:
        """What is left of a show that has to end before that pause begins."""
        return 0

    def question(self, table: TableT) -> Any:
        """Anything else to search for, such as a hint. The bot acts once there is none."""
        return None

    def ponder(self, question: Any) -> Search[Any]:
        raise NotImplementedError

    def answer(self, table: TableT, found: Any) -> Step[TableT]:
        return table, []


class BoardGame(ABC, Generic[TableT]):
    title: ClassVar[str]
    referee: ClassVar[Referee[Any]]
    analyst: ClassVar[Analyst[Any]]
    bot: ClassVar[Bot[Any]]
    accounts: ClassVar[type[Accounts]] = Accounts
    save_format: ClassVar[SaveFormat[Any]]  # Of a `SavedGames`.
    first_seating: ClassVar[Seating]
    taps: ClassVar[Any]  # The commands that are about the board on show, as a union of types.
    premoves: ClassVar[Premoves | None] = None
    rules_in_links: ClassVar[bool] = True
    seats_change_mid_game: ClassVar[bool] = True
    restores_finished_games: ClassVar[bool] = True
    clip_lead_in: ClassVar[int] = 2  # Moves before the best one. Its show gets the time left.

    @abstractmethod
    def table(self, state: Any, seating: Seating, rng: Rng, extras: Any = None) -> TableT:
        """`extras` is the JSON of what `extras` gave. Raises `ValueError` if that is unsound."""

    @abstractmethod
    def obey(self, table: TableT, command: Any, viewer: Viewer) -> Step[TableT] | Request:
        """Raises `RefusedError`."""

    @abstractmethod
    def act_out(self, table: TableT, action: str) -> Step[TableT]:
        """Plays anybody's action, or a match's `PLAYTIME`. Raises `RefusedError`."""

    @abstractmethod
    def view(self, table: TableT, viewer: Viewer, panels: Panels) -> Any: ...

    @abstractmethod
    def files(self) -> FileFormat:
        """What this imports reaches a browser after the game has started."""

    @abstractmethod
    def coach(self) -> "Coach[Any]":
        """So does what this imports."""

    # A plain game needs none of the rest.

    def syllabus(self) -> "Syllabus | None":
        """What this imports reaches a browser when practice is first asked for."""
        return None

    def for_practice(self, table: TableT) -> TableT:
        return table

    def against_the_clock(self, table: TableT, hurried: bool) -> TableT:
        """While it is `hurried`, no show may keep a player from the board."""
        return table

    def feats(self, state: Any, player: Player, won: bool) -> list[str]:
        """Of a finished game. Each is a trophy's id, without the game's name."""
        return []

    def bought(self, state: Any, level: str | None = None) -> str | None:
        """Why this win against `level` earns no record, and only a rival's first crown."""
        return None

    def drama(self, before: Any, after: Any) -> tuple[int, str]:
        """How good a clip this move would make, and its caption."""
        return 0, ""

    def for_clip(self, table: TableT, climax: bool) -> TableT:
        """Before each of a clip's moves."""
        return table

    def celebrate(self, table: TableT) -> Step[TableT]:
        """For a puzzle that has been solved."""
        return table, []

    def odds(self, bot: Player) -> Odds | None:
        return None

    def shows_hint(self, table: TableT) -> bool:
        return False

    def extras(self, table: TableT) -> object:
        """What a save needs beyond the log, such as tokens."""
        return None

    def carry_over(self, old: TableT, new: TableT, change: Change) -> TableT:
        """Brings what should last, such as a wallet, to the local table that replaces `old`."""
        return new

    def merge_extras(self, ours: Any, theirs: Any) -> Any:
        """When an imported game replaces ours. All three are JSON."""
        return theirs

    def boasts(self, table: TableT) -> tuple[str, ...]:
        """For the lobby, beside the record."""
        return ()

    def announce(self, table: TableT, change: Change, viewer: Viewer) -> Step[TableT]:
        return table, []

    def scold(self, table: TableT, refusal: Refusal, command: Any) -> Step[TableT]:
        """`command` is None for a refusal that came later, from the server."""
        return table, []

    def tick(self, table: TableT, ms: int, earning: bool) -> tuple[TableT, list[Any] | None]:
        """Unless `earning`, only the show goes on. The events are None if nothing is new."""
        return table, None

    def step_events(self, before: Any, after: Any) -> list[Any]:
        """A review's step from one state to the next."""
        return []
