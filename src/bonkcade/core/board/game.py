"""What a board game supplies to the session: BoardGame, and the values that it deals in."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, ClassVar, Generic, TypeAlias

from bonkcade.core.board.accounts import Accounts, AccountView
from bonkcade.core.board.bot import Bot
from bonkcade.core.board.clocks import TimeControl
from bonkcade.core.board.log import SavedGames, Seating
from bonkcade.core.board.premoves import Premove, Premoves
from bonkcade.core.board.results import GameView
from bonkcade.core.board.table import Events, Step, TableT
from bonkcade.core.board.tips import Tip
from bonkcade.core.codec import Json, Message, Shape
from bonkcade.core.referee import Player, Referee, StateT
from bonkcade.core.rng import Rng
from bonkcade.core.saves import SaveFormat
from bonkcade.core.session import Refusal, RefusedError, Status
from bonkcade.core.text import NO_TEXT, Text
from bonkcade.core.wardrobe.things import Look

DOUBLE_TAP_MS = 500  # For this long after a warning, a tap on the same square doesn't overrule it.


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


@dataclass(frozen=True, slots=True)
class Narration:
    """Somebody else does the talking about this position."""

    heading: Text
    sentence: Text


@dataclass(frozen=True, slots=True)
class Viewer:
    status: Status
    rules: str  # In a review, this and the seating are those of the game that waits behind it.
    seating: Seating
    blocked: Refusal | None  # Why they can't act now.
    local: bool = False  # Both sides are played on this device.
    remote: bool = False  # Each side has a device of its own.
    for_keeps: bool = False  # The result goes on their record.
    seated: bool = False  # They are the near player, and the far one is no bot of theirs.
    bot_to_move: bool = False
    can_undo: bool = False
    can_restore: bool = False
    account: AccountView | None = None  # Whose name the near side goes by.
    names: tuple[str, str] = ("", "")  # The players, where they are known.
    faces: tuple[str, str] = ("", "")
    looks: tuple[Look, Look] | None = None  # Of any players who are at another device.
    waiting: Text | None = None  # What has to happen before the game can go on.
    errand: Text | None = None  # The same in a word or two, if it is for this player to do.
    narration: Narration | None = None
    better_move: Any = None  # Than the mistake that comes next.
    hint: Any = None  # The move to point at.
    premove: Premove | None = None  # None unless one can be chosen now.
    tip: Tip | None = None
    taught: tuple[str, ...] | None = None  # The tips that a new player has had. None for any other.
    played: Seating | None = None  # Of a game that is over, when `seating` is the next game's.

    @property
    def opponents(self) -> Seating:
        """Who is named on the board."""
        return self.played or self.seating

    @property
    def shows_result(self) -> bool:
        return self.local or self.remote

    def check_turn(self) -> None:
        if self.blocked:
            raise RefusedError(self.blocked.reason, self.blocked.text)


class Analyst(ABC, Generic[StateT]):
    """States are the referee's."""

    player_tags: ClassVar[tuple[str, str]]  # The first player's, and the other's.

    @abstractmethod
    def moves(self, state: StateT) -> tuple[str, ...]:
        """The whole moves so far."""

    @abstractmethod
    def label(self, state: StateT) -> str:
        """Its last move, numbered."""

    @abstractmethod
    def can_go_on(self, state: StateT) -> bool:
        """True after a draw that a player could have left unclaimed, too."""

    @abstractmethod
    def start_from(self, state: StateT) -> tuple[str, str]:
        """The rules and the FEN of a try-out."""

    @abstractmethod
    def choice(self, before: StateT, after: StateT) -> Any:
        """The move between the two, or None if a search can't fairly judge it."""

    @abstractmethod
    def name(self, state: StateT, move: Any) -> str: ...

    def step_events(self, before: StateT, after: StateT) -> list[Message]:
        """A step from one state to the next, with no show."""
        return []

    def written(self, state: StateT, move: Any) -> str:
        """As a game file has it."""
        return self.name(state, move)


class Honours(Generic[StateT]):
    """What makes a game worth telling. As it stands, nothing does."""

    clip_lead_in: ClassVar[int] = 2  # Moves before the best one. Its show gets the time left.

    def feats(self, state: StateT, player: Player, won: bool) -> list[str]:
        """Of a finished game. Each is a trophy's id, without the game's name."""
        return []

    def takes(self, rules: str, fen: str | None, moves: list[str]) -> tuple[int, int]:
        """The pieces that each player took in a past game. Raises `ValueError` if it is unsound.

        A whole history is counted at once, so this doesn't check the moves against the rules.
        """
        return 0, 0

    def bought(self, state: StateT, level: str | None = None) -> Text | None:
        """Why this win against `level` earns no record, and only a rival's first crown."""
        return None

    def boasts(self, state: StateT) -> tuple[Text, ...]:
        """For the lobby, beside the record."""
        return ()

    def drama(self, after: StateT) -> tuple[int, Text]:
        """How good a clip the last move would make, and its caption."""
        return 0, NO_TEXT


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

    def hidden_rails(self, table: TableT) -> dict[str, Text]:
        """The wardrobe's rails whose things this table doesn't show, and what would show them."""
        return {}

    def tips(self, table: TableT) -> list[Tip]:
        """What a new player could be told on this turn, most urgent first."""
        return []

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
