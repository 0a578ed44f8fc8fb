"""The game's numbers."""

from enum import StrEnum

from bonkcade.checkers.rules.actions import Power
from bonkcade.checkers.tokens.events import Reward


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    MASTER = "master"


POWER_COST = {Power.HINT: 2, Power.FREEZE: 3, Power.POP: 5, Power.EXTRA_TURN: 6, Power.SHIFT: 8}
_EASY_COST = {Power.FREEZE: 6, Power.POP: 10, Power.EXTRA_TURN: 12}
_NORMAL_COST = {Power.FREEZE: 4, Power.POP: 7, Power.EXTRA_TURN: 9}
_HARD_COST = {Power.FREEZE: 3, Power.POP: 5, Power.EXTRA_TURN: 7}
BOT_POWER_COST: dict[str, dict[Power, int]] = {
    **dict.fromkeys((Level.EASY, "pip", "gus", "dash"), _EASY_COST),
    **dict.fromkeys((Level.NORMAL, "myrtle", "barty", "edna"), _NORMAL_COST),
    **dict.fromkeys((Level.HARD, "vix", "bruno", "baa", Level.MASTER), _HARD_COST),
}

# Cooldowns count the bot's own moves since it last used the power.
# `python -m bench.checkers.bot_powers` measures how often that lets it use one.
BOT_POWER_COOLDOWN = {Power.FREEZE: 6, Power.POP: 12, Power.EXTRA_TURN: 10}
# After the game's first power, its second and so on, before any other. They grow so that a short
# game has nearly as many powers as a long one.
BOT_SHARED_COOLDOWNS = (3, 4, 6, 12, 40)

REWARDS = {
    Reward.BEST_MOVE: 2,
    Reward.CAPTURE: 1,
    Reward.CHAIN: 2,  # On top, for each capture after a move's first.
    Reward.PLAYTIME: 1,
    Reward.MOVES: 1,
}
PLAYTIME_MS = 30_000
MOVES_PER_REWARD = 2  # For each of two players. Stored matches replay by it.
BOT_MOVES_PER_REWARD = 1  # At the players' rate, a game wouldn't pay for three of Easy's powers.
LESSON_TOKENS = 8  # In a lesson on powers.

TOKEN_CODES = {"please": 100, "crown": 50, "jump": 25, "double": 75, "pop": 30, "kingme": 120}
CODE_COOLDOWN_MS = 60_000

HARD_NODES = 20_000
MASTER_NODES = 30_000
HINT_NODES = 250_000  # About as many as a review's deepest look.
JUDGE_NODES = 20_000  # Changing it changes which moves earn the best-move reward.

# How long the bot waits before it acts, so that a person can follow it.
BOT_TURN_PAUSE_MS = 600
BOT_CHAIN_PAUSE_MS = 450
BOT_POWER_PAUSE_MS = 1900
