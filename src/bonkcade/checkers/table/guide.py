"""The part of the in-game rules that depends on the kind of game and on the tuning table."""

from bonkcade.checkers.match import tuning
from bonkcade.checkers.match.match import Match
from bonkcade.checkers.rules.board import Side
from bonkcade.checkers.table.view import GuideSection
from bonkcade.checkers.table.words import power_blurb, power_name


def guide(match: Match, person: Side) -> tuple[GuideSection, ...]:
    if not match.setup.powers:
        return ()
    sections = [
        GuideSection("Earn tokens", _earnings(match)),
        GuideSection("Spend them", _price_list(match, person, prefix="")),
    ]
    if bot := match.setup.bot:
        sections.append(GuideSection("The bot spends too", _price_list(match, bot, prefix="Bot ")))
    return tuple(sections)


def _earnings(match: Match) -> tuple[str, ...]:
    return (
        f"+{tuning.BEST_MOVE_REWARD} for finding the best move"
        if match.setup.is_arcade
        else f"+{tuning.MOVES_REWARD} for every {tuning.MOVES_PER_REWARD} moves",
        f"+{tuning.CAPTURE_REWARD} for each capture",
        f"+{tuning.CHAIN_REWARD} extra for each further capture in a chain",
        f"+{tuning.PLAYTIME_REWARD} for every {tuning.PLAYTIME_MS // 1000} seconds of play",
    )


def _price_list(match: Match, side: Side, prefix: str) -> tuple[str, ...]:
    return tuple(
        f"{prefix}{power_name(power)} ({cost}): {power_blurb(power, side)}"
        for power, cost in match.prices(side).items()
    )
