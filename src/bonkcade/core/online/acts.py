"""What can be done in a match, as the wire spells it."""

from enum import StrEnum
from typing import TypeAlias

Seat: TypeAlias = int  # 0 moves first in the first game. A rematch swaps their sides.

MOST_SECRETS = 40  # That the server takes from one player, who gathers them by importing saves.
OVER = -1  # In place of the seat whose turn it is.

PLAY = "play "  # Then a move or a power, in the game's own notation.
# The server's own acts are this, `FLAG`, and `PLAYTIME` with how many periods, if more than one.
PAUSE = "pause "  # Then how many milliseconds, up to the act's time, are charged to nobody.


class MatchAct(StrEnum):
    """The acts that are the same in every game."""

    RESIGN = "resign"
    OFFER_DRAW = "offer_draw"
    ACCEPT_DRAW = "accept_draw"
    DECLINE_DRAW = "decline_draw"
    CLAIM_WIN = "claim_win"
    REMATCH = "rematch"
    ABORT = "abort"
    ASK_TAKEBACK = "ask_takeback"
    ACCEPT_TAKEBACK = "accept_takeback"
    DECLINE_TAKEBACK = "decline_takeback"


class Reaction(StrEnum):
    WAVE = "wave"
    LAUGH = "laugh"
    GASP = "gasp"
    CLAP = "clap"
