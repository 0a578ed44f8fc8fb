"""What the coach needs to know of a game. A move's text is the referee's action."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic

from bonkcade.core import loader
from bonkcade.core.referee import StateT
from bonkcade.core.search import Search, Verdict
from bonkcade.core.text import Text, _


class Prober(ABC, Generic[StateT]):
    """Searches the positions of one game, and keeps what it finds for the next search."""

    @abstractmethod
    def weigh(
        self, state: StateT, nodes: int, without: Collection[Any] = ()
    ) -> Search[Verdict[Any] | None]:
        """The best of the other moves, or None if there is no other."""

    def learn(self, state: StateT, verdict: Verdict[Any]) -> None:
        """A later search that reaches this position takes this verdict, and looks no further."""
        return


@dataclass(frozen=True, slots=True)
class Motif:
    name: Text  # "a fork"
    how: Text  # What its first move does: "Nc7+ attacks the king and the rook".


class Coach(ABC, Generic[StateT]):
    even_odds: ClassVar[int]  # A lead of this many hundredths is worth 75 chances in 100.
    nodes: ClassVar[int]  # For each position of a review.
    data: ClassVar[tuple[str, ...]] = ()  # The files that its searches read.

    @abstractmethod
    def prober(self) -> Prober[StateT]: ...

    def load(self) -> None:
        """A bot may do without the data, but a verdict never does. See `loader.NotHereError`."""
        for name in self.data:
            loader.data(name)

    # A plain game needs none of the rest.

    def material(self, state: StateT) -> int:
        """The first player's lead, in hundredths."""
        return 0

    def victory(self, state: StateT) -> Text:
        """What a player forces, to win."""
        return _("a win")

    def motif(self, line: Sequence[StateT], move: str) -> Motif | None:
        """How the side to move wins material in this line, which `move` begins, if it proves it."""
        return None

    def is_suicide(self, after: StateT) -> bool:
        """Whether the move is a blunder however lost the game was, if any other would do."""
        return False

    def is_sacrifice(self, before: StateT, after: StateT) -> bool:
        return False

    def is_obvious(self, before: StateT, after: StateT) -> bool:
        """Such as a capture. Nobody is praised for finding one."""
        return self.material(before) != self.material(after)

    def nudge(self, state: StateT, move: Any) -> Text:
        """A hint that doesn't give the whole move away."""
        return _("Look again.")
