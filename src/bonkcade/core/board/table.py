"""A table is an immutable value: the game's state, and all else that one player sees, such as the
piece in hand and the show. Each mode has its own. A method that changes one gives a `Step`.
"""

from typing import Any, Protocol, TypeAlias, TypeVar

from bonkcade.core.codec import Message
from bonkcade.core.rng import Rng


class Tabletop(Protocol):
    @property
    def state(self) -> Any:
        """The referee's."""

    @property
    def rng(self) -> Rng: ...


TableT = TypeVar("TableT", bound=Tabletop)

Events: TypeAlias = list[Message]
Step: TypeAlias = tuple[TableT, Events]  # The next table, and the events that led to it.
