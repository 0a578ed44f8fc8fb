"""The show's numbers."""

from bonkcade.gambit.rules.board import Kind

BONK_CAM_PERCENT = 38
ALWAYS_BONKED = (Kind.ROOK, Kind.QUEEN, Kind.KING, Kind.TINY_KING)
BONK_CAM_MS = 1850

CAPTURE_DANCE_PERCENT = 12
OPENING_DANCE_MS = 5000
CAPTURE_DANCE_MS = 6000
BUTTON_DANCE_MS = 7000
FIREWORKS_MS = 8000

HINT_NODES = 300_000  # About a second on a slow phone.

BOT_PAUSE_MS = 1000  # Time to see the last move land, and to read the joke.
