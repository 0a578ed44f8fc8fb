"""The ways to play: the rule sets, and who sits where."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from bonkcade.checkers.rules.actions import Power
from bonkcade.checkers.rules.board import Side
from bonkcade.checkers.tokens import tuning
from bonkcade.checkers.tokens.events import Reward
from bonkcade.core.referee import Variant
from bonkcade.core.session import RefusedError
from bonkcade.core.text import _

POWERS, PURE = "powers", "pure"


@dataclass(frozen=True, kw_only=True)
class CheckersVariant(Variant):
    """What earns tokens, and what they buy. Whatever isn't listed is no part of the game."""

    rewards: Mapping[Reward, int] = field(default_factory=dict)
    prices: Mapping[Power, int] = field(default_factory=dict)
    bot_prices: Mapping[str, Mapping[Power, int]] = field(default_factory=dict)  # By level.


VARIANTS = {
    POWERS: CheckersVariant(
        id=POWERS,
        label=_("Powers"),
        about=_("Earn tokens, and spend them on powers."),
        about_match=_("Earn tokens, and freeze, pop and shove each other."),
        allows_undo=False,
        offers_side=False,
        playtime_seconds=tuning.PLAYTIME_MS // 1000,
        rewards=tuning.REWARDS,
        prices=tuning.POWER_COST,
        bot_prices=tuning.BOT_POWER_COST,
    ),
    PURE: CheckersVariant(
        id=PURE,
        label=_("Pure"),
        about=_("Plain checkers, and you can undo."),
        about_match=_("Plain checkers, with no tokens and no powers."),
    ),
}


class Opponent(StrEnum):
    BOT = "bot"
    FRIEND = "friend"


@dataclass(frozen=True, slots=True)
class Setup:
    """The default is the arcade game: Red against the bot, with tokens and powers."""

    opponent: Opponent = Opponent.BOT
    rules: str = POWERS
    side: Side = Side.RED  # Drawn at the bottom. Against the bot, the person's side.

    @property
    def variant(self) -> CheckersVariant:
        return VARIANTS[self.rules]

    @property
    def is_arcade(self) -> bool:
        """Only the arcade game has the lasting wallet, best-move rewards, Hint and codes."""
        return self.opponent is Opponent.BOT and Reward.BEST_MOVE in self.variant.rewards

    @property
    def bot(self) -> Side | None:
        return self.side.other if self.opponent is Opponent.BOT else None

    def check(self) -> None:
        if self.side is not Side.RED and not (self.bot and self.variant.offers_side):
            text = _("Only a Pure game against the bot has a side to pick.")
            raise RefusedError("side_fixed", text)
