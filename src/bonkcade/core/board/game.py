"""What a board game supplies to the session: its table, its bot, and any accounts.

A table is an immutable value: the game's state, and all else that one player sees, such as the
piece in hand and the show. Each mode has its own. A method that changes one gives a `Step`.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, ClassVar, Generic, Protocol, TypeAlias, TypeVar

from bonkcade.core.board.accounts import Accounts
from bonkcade.core.board.analyst import Analyst
from bonkcade.core.board.clocks import TimeControl
from bonkcade.core.board.log import SavedGames, Seating
from bonkcade.core.board.premoves import Premoves
from bonkcade.core.board.results import GameView
from bonkcade.core.board.rivals import Face, Reaction, Rival, bot_name, find_rival
from bonkcade.core.board.viewer import Viewer
from bonkcade.core.codec import Json, Message, Shape
from bonkcade.core.referee import Player, Referee, StateT
from bonkcade.core.rng import Rng
from bonkcade.core.saves import SaveFormat
from bonkcade.core.search import Search
from bonkcade.core.session import Refusal
from bonkcade.core.text import Text

DOUBLE_TAP_MS = 500  # For this long after a warning, a tap on the same square doesn't overrule it.


class Table(Protocol):
    @property
    def state(self) -> Any:
        """The referee's."""

    @property
    def rng(self) -> Rng: ...


TableT = TypeVar("TableT", bound=Table)

Events: TypeAlias = list[Message]
Step: TypeAlias = tuple[TableT, Events]  # The next table, and the events that led to it.


class Tap(Message):
    """One of a game's commands that is about the board on show, and not the game behind it."""

    __slots__ = ()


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

    label: Text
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
    SOLVED = auto()  # It shows a puzzle, and the last move was the answer.


class Occasion(Enum):
    """What a table's show has to suit."""

    ORDINARY = auto()
    FAST_GAME = auto()  # Nothing may keep a player from the board.
    EXERCISE = auto()
    CLIP = auto()
    CLIMAX = auto()  # The move that a clip is about.

    @classmethod
    def under(cls, clock: TimeControl | None) -> "Occasion":
        return cls.FAST_GAME if clock and not clock.is_slow else cls.ORDINARY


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

    def name(self, level: str) -> Text:
        return bot_name(self.rivals, level)

    def reaction(self, before: TableT, after: TableT, rival: Player) -> Reaction | None:
        """To either side's action. `obey` may also give a `Reaction`, among its events."""
        return None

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


class Honours(Generic[StateT]):
    """What makes a game worth telling. As it stands, nothing does."""

    clip_lead_in: ClassVar[int] = 2  # Moves before the best one. Its show gets the time left.

    def feats(self, state: StateT, player: Player, won: bool) -> list[str]:
        """Of a finished game. Each is a trophy's id, without the game's name."""
        return []

    def bought(self, state: StateT, level: str | None = None) -> Text | None:
        """Why this win against `level` earns no record, and only a rival's first crown."""
        return None

    def boasts(self, state: StateT) -> tuple[Text, ...]:
        """For the lobby, beside the record."""
        return ()

    def drama(self, after: StateT) -> tuple[int, str]:
        """How good a clip the last move would make, and its caption."""
        return 0, ""


@dataclass(frozen=True, slots=True)
class HouseRules:
    """How games begin and replace each other on this device."""

    first_seating: Seating
    rules_in_links: bool = True
    seats_change_mid_game: bool = True
    restores_finished_games: bool = True


@dataclass(frozen=True)
class Saving(Generic[TableT]):
    format: SaveFormat[SavedGames]
    extras: Callable[[TableT], object] = lambda table: None  # Beyond the log, such as tokens.
    merge_extras: Callable[[Json, Json], Json] = lambda ours, imported: imported


class BoardGame(ABC, Generic[TableT]):
    title: ClassVar[str]
    commands: ClassVar[Shape]  # Those for `obey`.
    referee: ClassVar[Referee[Any]]
    analyst: ClassVar[Analyst[Any]]
    house_rules: ClassVar[HouseRules]
    bot: Bot[TableT]
    saving: Saving[TableT]

    @abstractmethod
    def table(self, state: Any, seating: Seating, rng: Rng, extras: Json = None) -> TableT:
        """Raises `ValueError` if a save's `extras` are unsound."""

    @abstractmethod
    def obey(self, table: TableT, command: Any, viewer: Viewer) -> Step[TableT] | Request:
        """Raises `RefusedError`."""

    @abstractmethod
    def act_out(self, table: TableT, action: str) -> Step[TableT]:
        """Plays anybody's action, or a match's `PLAYTIME`. Raises `RefusedError`."""

    @abstractmethod
    def view(self, table: TableT, viewer: Viewer) -> GameView: ...

    # A plain game needs none of the rest.

    accounts: ClassVar[type[Accounts]] = Accounts
    honours: ClassVar[Honours[Any]] = Honours()
    premoves: ClassVar[Premoves | None] = None

    def staged(self, table: TableT, occasion: Occasion) -> TableT:
        return table

    def carry_over(self, old: TableT, new: TableT, change: Change) -> TableT:
        """Brings what should last, such as a wallet, to the local table that replaces `old`."""
        return new

    def announce(self, table: TableT, change: Change, viewer: Viewer) -> Step[TableT]:
        return table, []

    def explain(self, table: TableT, refusal: Refusal, command: Message | None) -> Step[TableT]:
        """`command` is None for a refusal that came later, from the server."""
        return table, []

    def tick(self, table: TableT, ms: int, earning: bool) -> tuple[TableT, Events | None]:
        """Unless `earning`, only the show goes on. The events are None if nothing is new."""
        return table, None
