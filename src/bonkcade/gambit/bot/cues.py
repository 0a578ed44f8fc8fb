"""The things that a rival has lines for. "You" are its opponent."""

from enum import StrEnum


class Cue(StrEnum):
    TOOK_FREE = "took_free"  # It took a piece or a pawn that you left unguarded.
    LOST_FREE = "lost_free"
    TOOK_QUEEN = "took_queen"  # And not in a trade of queens.
    LOST_QUEEN = "lost_queen"
    TRADED = "traded"  # Either side took back, and the two pieces were worth the same.
    GAVE_CHECK = "gave_check"  # Under Goofy rules too, where the word isn't used.
    IN_CHECK = "in_check"
    FORKED = "forked"
    WAS_FORKED = "was_forked"
    PROMOTED = "promoted"
    YOU_PROMOTED = "you_promoted"
    CAREFUL = "careful"  # You are about to leave your king to be taken.

    # Habits. Any rival may make such a move, and only the one whose habit it is remarks on it.
    PAWN_PUSH = "pawn_push"  # One step, into your half.
    GRAB = "grab"  # Any other capture.
    QUEEN_OUT = "queen_out"  # From her back rank.
    RETREAT = "retreat"
    TRADE_BEGUN = "trade_begun"
    KNIGHT_HOP = "knight_hop"  # Into your half.
    BAIT = "bait"  # It left something loose.
    STORM = "storm"  # A piece came close to your king.
    TRADE_DECLINED = "trade_declined"
