"""A win earns a record, and a rival's other two crowns, only if that game paid for its powers."""

from bonkcade.checkers.bot.rivals import RIVALS
from bonkcade.checkers.rules.position import Position
from bonkcade.checkers.tokens.token_game import TokenGame
from bonkcade.core.board.rivals import find_rival
from bonkcade.core.board.viewer import Viewer

RULES = (
    "Any win against a rival earns its first crown",
    "For its other two, and for a record, spend no more tokens than you earn in that game",
    "Tokens from codes and from earlier games don't count as earned",
)


def warning(state: TokenGame, viewer: Viewer) -> str | None:
    """It shows for as long as the wallet has held tokens that this game didn't earn."""
    if state.wallet <= state.surplus or not _is_at_stake(state, viewer):
        return None
    rival, earned = find_rival(RIVALS, state.level), state.surplus
    if earned < 0 and rival:
        return f"Overspent by {-earned}. Earn it back, or a win gets 1 crown, no record."
    if earned < 0:
        return f"Overspent by {-earned}. Earn it back, or a win sets no record."
    if rival:
        return f"Unspent from this game: {earned}. Spend more, and a win gets 1 crown, no record."
    return f"Unspent from this game: {earned}. Spend more, and a win sets no record."


def verdict(state: TokenGame, level: str | None) -> str | None:
    if state.surplus >= 0:
        return None
    if find_rival(RIVALS, level):
        return f"You spent {-state.surplus} more than this game earned: 1 crown, and no record."
    return f"You spent {-state.surplus} more than this game earned, so it sets no record."


def _is_at_stake(state: TokenGame, viewer: Viewer) -> bool:
    under_way = viewer.for_keeps and not state.game.outcome
    return under_way and state.setup.is_arcade and state.game.start == Position.start()
