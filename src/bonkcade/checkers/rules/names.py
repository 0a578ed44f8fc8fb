"""What sides, pieces and powers are called."""

from bonkcade.checkers.rules.actions import Power
from bonkcade.checkers.rules.board import Piece, Side
from bonkcade.core.text import _, pgettext

SIDE_NAMES = {Side.RED: _("Red"), Side.BLACK: _("Black")}
PIECE_NAMES = {
    Piece(Side.RED): _("red man"),
    Piece(Side.RED, king=True): _("red king"),
    Piece(Side.BLACK): _("black man"),
    Piece(Side.BLACK, king=True): pgettext("checkers", "black king"),
}
POWER_NAMES = {
    Power.HINT: _("Hint"),
    Power.FREEZE: _("Freeze"),
    Power.POP: _("Pop"),
    Power.EXTRA_TURN: _("Extra Turn"),
    Power.SHIFT: _("Shift"),
}
