"""The numbers that a kernel and the Python that drives it agree on."""

MOST_MOVES = 320  # In one position. A board crowded with queens has about 270.
MOST_PLIES = 96
DEEPEST = 60

MATE = 30_000  # Less the plies that it takes.
FORCED = MATE - 2 * MOST_PLIES  # A score beyond this, either way, is a forced win.
MOST_BIAS = 5000
MOST_LEAD = 20_000  # What an evaluation keeps within.

# The places in a kernel's `RESULT`. The best line comes last, and begins with the best move.
SCORE, NODES, DEPTH_DONE, LINE_LENGTH, LINE = range(5)
