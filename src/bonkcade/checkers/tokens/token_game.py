"""A game plus its tokens. Every method gives a new one and what happened, or refuses."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from bonkcade.checkers.rules.actions import Hop, HopOrPower, Power
from bonkcade.checkers.rules.board import Side, Square
from bonkcade.checkers.rules.events import BoardEvent, Jumped
from bonkcade.checkers.rules.game import Game
from bonkcade.checkers.rules.names import SIDE_NAMES
from bonkcade.checkers.rules.position import Move, Position
from bonkcade.checkers.tokens import tuning
from bonkcade.checkers.tokens.events import Earned, Reward, Spent, TokenEvent
from bonkcade.checkers.tokens.setup import Setup
from bonkcade.checkers.tokens.tuning import Level
from bonkcade.core.rng import Rng
from bonkcade.core.session import RefusedError
from bonkcade.core.text import _, ngettext

StateAndEvents: TypeAlias = tuple["TokenGame", list[TokenEvent]]


@dataclass(frozen=True, slots=True)
class Question:
    """All that the judge needs to say which moves are best."""

    history: tuple[Position, ...]
    extra_moves: int
    is_for_hint: bool = False  # Then one move is wanted, and no reward hangs on it.

    @classmethod
    def about(cls, game: Game) -> "Question":
        return cls(game.history, sum(side is game.turn for side, _power in game.armed))


@dataclass(frozen=True, slots=True)
class Unjudged:
    """A move that may yet earn the best-move reward."""

    index: int  # In the game's record.
    question: Question


@dataclass(frozen=True, slots=True)
class TokenGame:
    """One game, and the two things that outlast it: the level and the wallet."""

    game: Game
    rng: Rng
    setup: Setup = Setup()  # noqa: RUF009 (frozen, so safe to share)
    level: str = Level.NORMAL  # A `Level`, or a rival's id.
    wallet: int = 0  # Red's tokens in the arcade game.
    surplus: int = 0  # What this game has paid into the wallet, codes aside, less what it has cost.
    red_bank: int = 0  # The banks last one game.
    black_bank: int = 0
    clock_ms: int = 0  # Since the last playtime token.
    hinted: bool = False  # Hint was bought for the present move.
    hint: Move | None = None  # None until it has been found.
    unjudged: tuple[Unjudged, ...] = ()

    @property
    def bot_to_move(self) -> bool:
        return self.game.turn is self.setup.bot and not self.game.outcome

    def tokens(self, side: Side) -> int:
        if side is Side.BLACK:
            return self.black_bank
        return self.wallet if self.setup.is_arcade else self.red_bank

    def prices(self, side: Side) -> Mapping[Power, int]:
        """The powers that `side` has in this kind of game."""
        if side is self.setup.bot:
            return self.setup.variant.bot_prices.get(self.level, {})
        return {
            power: cost
            for power, cost in self.setup.variant.prices.items()
            if power is not Power.HINT or self.setup.is_arcade
        }

    def check_turn(self, side: Side) -> None:
        self.game.check_in_progress()
        if side is not self.game.turn:
            text = _("It's {side}'s turn.", side=SIDE_NAMES[self.game.turn])
            raise RefusedError("not_your_turn", text)

    def check_power(self, side: Side, power: Power) -> None:
        if power not in self.prices(side):
            raise RefusedError("no_such_power", _("That power isn't part of this game."))
        self.check_turn(side)
        self.game.check_power(power)
        if power is Power.HINT and self.hinted:
            raise RefusedError("already_hinted", _("The hint is already on the board."))
        if (short := self.prices(side)[power] - self.tokens(side)) > 0:
            text = ngettext(
                "You need {n} more token for that.", "You need {n} more tokens for that.", short
            )
            raise RefusedError("too_few_tokens", text)

    def act(self, side: Side, action: HopOrPower) -> StateAndEvents:
        if isinstance(action, Hop):
            self.check_turn(side)
            return self._hop(action)
        self.check_power(side, action.power)
        game, happened = self.game.apply(action)
        # A power can change which move is best, so a hint that was bought is worked out again.
        state, paid = replace(self, game=game, hint=None)._pay(side, action.power)
        return state, [*paid, *happened]

    def buy_hint(self, side: Side) -> StateAndEvents:
        self.check_power(side, Power.HINT)
        return replace(self, hinted=True)._pay(side, Power.HINT)

    def tick(self, ms: int) -> StateAndEvents:
        if not self.setup.variant.playtime_seconds or self.game.outcome:
            return self, []
        periods, clock_ms = divmod(self.clock_ms + ms, tuning.PLAYTIME_MS)
        earnings = [e for side in Side for e in self._earn(side, Reward.PLAYTIME, None, periods)]
        return replace(self, clock_ms=clock_ms).credit(earnings)

    def credit(self, earnings: Sequence[Earned]) -> StateAndEvents:
        state = self
        for earned in earnings:
            state = state._add_tokens(earned.side, earned.amount, earned.reward is not Reward.CODE)
        return state, list(earnings)

    @property
    def question(self) -> Question | None:
        """What the judge should look at: a move already made, or else the one being weighed."""
        if self.unjudged:
            return self.unjudged[0].question
        if not self.setup.is_arcade or self.bot_to_move or self.game.outcome or self.hint:
            return None
        return replace(Question.about(self.game), is_for_hint=self.hinted)

    def answer(self, best: Sequence[Move]) -> StateAndEvents:
        """Take the judge's answer to `question`: every move that ties for best, or the hint."""
        if not self.unjudged:
            return (replace(self, hint=best[0]) if self.hinted else self), []
        entry = self.game.record[self.unjudged[0].index]
        found = [move.path[-1] for move in best if move == entry.action]
        earnings = self._earn(entry.side, Reward.BEST_MOVE, found[0]) if found else []
        return replace(self, unjudged=self.unjudged[1:]).credit(earnings)

    def _hop(self, hop: Hop) -> StateAndEvents:
        side = self.game.turn
        game, happened = self.game.apply(hop)
        state = replace(self, game=game)
        earnings = self._capture_earnings(happened[0])
        if not game.path:
            state = replace(state, hinted=False, hint=None, unjudged=self._unjudged_after_move())
            earnings += state._move_earnings(side, hop.target)
        state, earned = state.credit(earnings)
        return state, [happened[0], *earned, *happened[1:]]

    def _is_judged(self, side: Side) -> bool:
        return self.setup.is_arcade and side is not self.setup.bot

    def _unjudged_after_move(self) -> tuple[Unjudged, ...]:
        if self.hinted or not self._is_judged(self.game.turn):
            return self.unjudged
        return (*self.unjudged, Unjudged(len(self.game.record), Question.about(self.game)))

    def _move_earnings(self, side: Side, square: Square) -> list[Earned]:
        """A side that can't earn for best moves earns for moving at all."""
        every = tuning.BOT_MOVES_PER_REWARD if side is self.setup.bot else tuning.MOVES_PER_REWARD
        if self._is_judged(side) or self.game.moves_made(side) % every:
            return []
        return self._earn(side, Reward.MOVES, square)

    def _capture_earnings(self, moved: BoardEvent) -> list[Earned]:
        if not isinstance(moved, Jumped):
            return []
        bonus = self._earn(moved.side, Reward.CHAIN, moved.over) if moved.chain > 1 else []
        return self._earn(moved.side, Reward.CAPTURE, moved.over) + bonus

    def _earn(self, side: Side, reward: Reward, at: Square | None, times: int = 1) -> list[Earned]:
        amount = times * self.setup.variant.rewards.get(reward, 0)
        return [Earned(side, amount, reward, at)] if amount else []

    def _pay(self, side: Side, power: Power) -> StateAndEvents:
        cost = self.prices(side)[power]
        return self._add_tokens(side, -cost), [Spent(side, cost, power)]

    def _add_tokens(self, side: Side, amount: int, in_play: bool = True) -> "TokenGame":
        total = self.tokens(side) + amount
        if side is Side.BLACK:
            return replace(self, black_bank=total)
        if not self.setup.is_arcade:
            return replace(self, red_bank=total)
        return replace(self, wallet=total, surplus=self.surplus + amount * in_play)
