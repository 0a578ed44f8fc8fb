"""The part of the in-game rules that depends on the kind of game and on the tuning table."""

from bonkcade.checkers.rules.board import Side
from bonkcade.checkers.table import stakes
from bonkcade.checkers.table.view import GuideSection
from bonkcade.checkers.table.words import power_blurb, power_name
from bonkcade.checkers.tokens import tuning
from bonkcade.checkers.tokens.events import Reward
from bonkcade.checkers.tokens.token_game import TokenGame


def guide(state: TokenGame, person: Side) -> tuple[GuideSection, ...]:
    if not state.setup.variant.rewards:
        return ()
    sections = [
        GuideSection("Earn tokens", _earnings(state)),
        GuideSection("Spend them", _price_list(state, person, prefix="")),
    ]
    if bot := state.setup.bot:
        sections.append(GuideSection("Crowns and records", stakes.RULES))
        sections.append(GuideSection("The bot spends too", _price_list(state, bot, prefix="Bot ")))
    return tuple(sections)


def _earnings(state: TokenGame) -> tuple[str, ...]:
    pays = state.setup.variant.rewards
    return (
        f"+{pays[Reward.BEST_MOVE]} for finding the best move"
        if state.setup.is_arcade
        else f"+{pays[Reward.MOVES]} for every {tuning.MOVES_PER_REWARD} moves",
        f"+{pays[Reward.CAPTURE]} for each capture",
        f"+{pays[Reward.CHAIN]} extra for each further capture in a chain",
        f"+{pays[Reward.PLAYTIME]} for every {tuning.PLAYTIME_MS // 1000} seconds of play",
    )


def _price_list(state: TokenGame, side: Side, prefix: str) -> tuple[str, ...]:
    return tuple(
        f"{prefix}{power_name(power)} ({cost}): {power_blurb(power, side)}"
        for power, cost in state.prices(side).items()
    )
