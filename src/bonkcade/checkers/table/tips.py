"""What a new player is told, and when."""

from bonkcade.checkers.rules.names import POWER_NAMES
from bonkcade.checkers.table.table import Tabletop
from bonkcade.checkers.table.words import power_blurb
from bonkcade.core.board.tips import Tip
from bonkcade.core.text import _

JUMP = Tip("jump", _("Capture required! If you can jump, you must. Pick a ringed piece."))
TOKENS = Tip("tokens", _("You have tokens! Good moves earn more, and they buy powers."), "bank")


def apt_tips(table: Tabletop) -> list[Tip]:
    """On a person's turn."""
    state, side = table.state, table.person
    if state.game.path:
        return []
    if state.game.must_capture:
        return [JUMP]
    prices, tokens = state.prices(side), state.tokens(side)
    tips = [TOKENS] if prices and tokens else []
    if affordable := [power for power, cost in prices.items() if cost <= tokens]:
        power = min(affordable, key=prices.__getitem__)
        words = {"power": POWER_NAMES[power], "use": power_blurb(power, side)}
        tips.append(Tip("power", _("You can afford a power! Try {power}: {use}.", **words), power))
    return tips
