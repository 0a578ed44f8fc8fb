"""The ways to play."""

from dataclasses import dataclass
from enum import StrEnum

from bonkcade.checkers.rules.board import Side
from bonkcade.core.session import RefusedError


class Opponent(StrEnum):
    BOT = "bot"
    FRIEND = "friend"


@dataclass(frozen=True, slots=True)
class Setup:
    """The default is the arcade game: Red against the bot, with tokens and powers."""

    opponent: Opponent = Opponent.BOT
    powers: bool = True
    side: Side = Side.RED  # Drawn at the bottom. Against the bot, the person's side.

    @property
    def is_arcade(self) -> bool:
        """Only the arcade game has the lasting wallet, best-move rewards, Hint and codes."""
        return self.powers and self.opponent is Opponent.BOT

    @property
    def bot(self) -> Side | None:
        return self.side.other if self.opponent is Opponent.BOT else None

    @property
    def offers_side(self) -> bool:
        return self.opponent is Opponent.BOT and not self.powers

    def check(self) -> None:
        if self.side is not Side.RED and not self.offers_side:
            raise RefusedError("side_fixed", "Only a Pure game against the bot has a side to pick.")
