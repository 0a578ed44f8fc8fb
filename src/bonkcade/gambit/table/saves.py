"""A profile as stored text. A game is kept as its moves, and rebuilt by replaying them."""

from dataclasses import dataclass

from bonkcade.core.rng import Rng
from bonkcade.core.saves import SaveError, SaveFormat
from bonkcade.gambit.rules.game import Game
from bonkcade.gambit.rules.pieces import Rules
from bonkcade.gambit.rules.position import Position
from bonkcade.gambit.table.jokes import Deck
from bonkcade.gambit.table.profile import Profile, Setup

KEY = "game"


@dataclass(frozen=True, slots=True)
class _SavedGame:
    """Version 1."""

    rules: Rules
    start: str  # FEN.
    moves: tuple[str, ...]  # UCI.


@dataclass(frozen=True, slots=True)
class _SavedProfile:
    """Version 1."""

    game: _SavedGame
    previous: _SavedGame | None
    setup: Setup
    seed: int
    resets: int
    told: dict[Deck, int]


_FORMAT = SaveFormat("gambit-game", 1, _SavedProfile)


def write_profile(profile: Profile) -> str:
    saved = _SavedProfile(
        game=_save_game(profile.game),
        previous=_save_game(profile.previous) if profile.previous else None,
        setup=profile.setup,
        seed=profile.rng.seed,
        resets=profile.resets,
        told=profile.told,
    )
    return _FORMAT.write(saved)


def read_profile(text: str) -> Profile:
    """Raises `SaveError`, which names the cause."""
    saved = _FORMAT.read(text)
    return Profile(
        game=_load_game(saved.game),
        rng=Rng(saved.seed),
        setup=saved.setup,
        previous=_load_game(saved.previous) if saved.previous else None,
        resets=saved.resets,
        told=saved.told,
    )


def _save_game(game: Game) -> _SavedGame:
    return _SavedGame(game.start.rules, game.start.fen(), tuple(str(p.move) for p in game.plies))


def _load_game(saved: _SavedGame) -> Game:
    try:
        game = Game.begin(Position.from_fen(saved.start, saved.rules))
    except ValueError as error:
        raise SaveError(str(error)) from error
    try:
        for move in saved.moves:
            game = game.play(move)
    except ValueError as error:
        raise SaveError("it holds a move that the rules forbid") from error
    return game
