"""How moves and boards are written for the kernel."""

MOST_PAST = 100  # Earlier boards. The fifty-move rule ends a game before an older one returns.
BOARD_BYTES = 69


def move_code(origin: int, target: int, promotion: int) -> int:
    return origin | target << 6 | promotion << 12


def origin_of(move: int) -> int:
    return move & 63


def target_of(move: int) -> int:
    return move >> 6 & 63


def promotion_of(move: int) -> int:
    return move >> 12
