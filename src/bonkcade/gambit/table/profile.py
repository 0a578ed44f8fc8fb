"""All that is saved: the game, who plays it, and how far through the jokes we are."""

from dataclasses import dataclass, field, replace

from bonkcade.core.rng import Rng
from bonkcade.core.session import RefusedError
from bonkcade.gambit.bot.levels import Level
from bonkcade.gambit.rules.game import Game
from bonkcade.gambit.rules.pieces import Rules, Side
from bonkcade.gambit.rules.position import Position
from bonkcade.gambit.table import jokes
from bonkcade.gambit.table.jokes import Deck

_JOKES = -1  # The jokes' fork of the seed. Games take the forks from 0 up.


@dataclass(frozen=True, slots=True)
class Setup:
    """Who plays. `side` is the person's, when the bot has the other."""

    bot: bool = False
    side: Side = Side.WHITE
    level: Level = Level.NORMAL


@dataclass(frozen=True, slots=True)
class Profile:
    game: Game
    rng: Rng
    setup: Setup = field(default_factory=Setup)
    previous: Game | None = None  # What the last reset replaced.
    previous_setup: Setup | None = None  # Who played that, if Play on changed it. Not saved.
    resets: int = 0
    told: dict[Deck, int] = field(default_factory=dict)

    @classmethod
    def new(cls, rng: Rng) -> "Profile":
        return cls(Game.begin(Position.start(Rules.GOOFY)), rng)

    @property
    def luck(self) -> Rng:
        """The randomness of the move about to be made."""
        return self.rng.fork(self.resets).fork(len(self.game.plies))

    @property
    def bot_to_move(self) -> bool:
        return not self.game.outcome and not self._is_persons_turn(self.game)

    @property
    def undo_to(self) -> Game | None:
        """The game just before a person's last move."""
        return next(filter(self._is_persons_turn, reversed(self.game.earlier)), None)

    def tell(self, deck: Deck) -> tuple["Profile", str]:
        index = self.told.get(deck, 0)
        line = jokes.line(deck, index, self.rng.fork(_JOKES))
        return replace(self, told=self.told | {deck: index + 1}), line

    def restart(self, start: Position) -> "Profile":
        """Keeps the game that it replaces, unless that is an opening which no person played in."""
        game = self.game
        standard = game.start == Position.start(game.start.rules)
        worth_keeping = self.undo_to or len(game.plies) > 1 or not (standard or self.previous)
        previous = game if worth_keeping else self.previous
        return replace(
            self,
            game=Game.begin(start),
            previous=previous,
            previous_setup=None,
            resets=self.resets + 1,
        )

    def undo(self) -> "Profile":
        if earlier := self.undo_to:
            return replace(self, game=earlier)
        if self.previous:
            setup = self.previous_setup or self.setup
            return replace(
                self, game=self.previous, setup=setup, previous=None, previous_setup=None
            )
        raise RefusedError("nothing_to_undo", "There is nothing to undo yet.")

    def _is_persons_turn(self, game: Game) -> bool:
        return not self.setup.bot or game.turn is self.setup.side
