"""What a rival has lines for, beyond a game's start and end. Each line must fit the whole cue."""

from enum import StrEnum


class Cue(StrEnum):
    YOUR_DOUBLE = "your_double"  # Exactly two captures.
    YOUR_TRIPLE = "your_triple"  # Three or more.
    OWN_CHAIN = "own_chain"  # Two or more.
    FREE_PIECE = "free_piece"  # It took one, which was no recapture, and you can't capture back.
    LOST_PIECE = "lost_piece"  # You did the same.
    YOUR_CROWN = "your_crown"
    OWN_CROWN = "own_crown"
    TOOK_KING = "took_king"
    LOST_KING = "lost_king"  # To a capture.
    POPPED = "popped"
    FROZEN = "frozen"  # You armed Freeze.
    SHIFTED = "shifted"
    YOUR_EXTRA_TURN = "your_extra_turn"  # You armed it.
    OWN_POP = "own_pop"
    OWN_FREEZE = "own_freeze"
    OWN_EXTRA_TURN = "own_extra_turn"
    SIGNATURE = "signature"  # Each rival's own, as `signatures.py` says.
