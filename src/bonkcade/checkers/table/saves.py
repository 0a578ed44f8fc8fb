"""A profile as stored text. A game is kept as what happened, and rebuilt by replaying it."""

from dataclasses import dataclass

from bonkcade.checkers.match.match import Match, Question, Unjudged
from bonkcade.checkers.match.setup import Setup
from bonkcade.checkers.match.tuning import CODE_COOLDOWN_MS, PLAYTIME_MS, Level
from bonkcade.checkers.rules.actions import Power
from bonkcade.checkers.rules.game import Game
from bonkcade.checkers.rules.notation import parse_deed, write_deed
from bonkcade.checkers.rules.position import Position
from bonkcade.checkers.table.controls import pickable
from bonkcade.checkers.table.profile import Mod, Profile
from bonkcade.core.rng import Rng
from bonkcade.core.saves import SaveError, SaveFormat
from bonkcade.core.session import RefusedError


@dataclass(frozen=True, slots=True)
class _SavedMatch:
    """Version 1."""

    start: str  # FEN.
    deeds: tuple[str, ...]  # The last one may be an unfinished chain.
    seed: int
    setup: Setup
    level: Level
    wallet: int
    red_bank: int
    black_bank: int
    clock_ms: int
    hinted: bool
    hint: str | None
    unjudged: tuple[int, ...]  # Indexes into `deeds`.


@dataclass(frozen=True, slots=True)
class _SavedProfile:
    """Version 1."""

    match: _SavedMatch
    selected: int | None
    aiming: Power | None
    mods: tuple[Mod, ...]
    cooldown_ms: int
    previous: _SavedMatch | None
    stamp: int  # Lets a tab rewrite an unchanged game so that other tabs notice.


_FORMAT = SaveFormat("checkers-game", 1, _SavedProfile)


def write_profile(profile: Profile, stamp: int = 0) -> str:
    saved = _SavedProfile(
        match=_save_match(profile.match),
        selected=profile.selected,
        aiming=profile.aiming,
        mods=profile.mods,
        cooldown_ms=profile.cooldown_ms,
        previous=_save_match(profile.previous) if profile.previous else None,
        stamp=stamp,
    )
    return _FORMAT.write(saved)


def read_profile(text: str) -> Profile:
    """Raises `SaveError`, which names the cause."""
    saved = _FORMAT.read(text)
    try:
        profile = Profile(
            match=_load_match(saved.match),
            selected=saved.selected,
            aiming=saved.aiming,
            mods=saved.mods,
            cooldown_ms=saved.cooldown_ms,
            previous=_load_match(saved.previous) if saved.previous else None,
        )
        _check_profile(profile)
    except RefusedError as error:
        raise SaveError("it holds a move that the rules forbid") from error
    except ValueError as error:
        raise SaveError(str(error)) from error
    return profile


def _save_match(match: Match) -> _SavedMatch:
    game = match.game
    return _SavedMatch(
        start=game.start.fen(),
        deeds=tuple(write_deed(entry.deed) for entry in game.entries()),
        seed=match.rng.seed,
        setup=match.setup,
        level=match.level,
        wallet=match.wallet,
        red_bank=match.red_bank,
        black_bank=match.black_bank,
        clock_ms=match.clock_ms,
        hinted=match.hinted,
        hint=str(match.hint) if match.hint else None,
        unjudged=tuple(waiting.index for waiting in match.unjudged),
    )


def _load_match(saved: _SavedMatch) -> Match:
    saved.setup.check()
    if min(saved.wallet, saved.red_bank, saved.black_bank) < 0:
        raise ValueError("a bank is below zero")
    if saved.clock_ms not in range(PLAYTIME_MS):
        raise ValueError("its clock is out of range")
    game, unjudged = Game.begin(Position.from_fen(saved.start)), []
    for index, text in enumerate(saved.deeds):
        before, game = game, game.play(parse_deed(text))
        if index in saved.unjudged and len(game.record) > index:
            unjudged.append(Unjudged(index, Question.about(before)))
    return Match(
        game=game,
        rng=Rng(saved.seed),
        setup=saved.setup,
        level=saved.level,
        wallet=saved.wallet,
        red_bank=saved.red_bank,
        black_bank=saved.black_bank,
        clock_ms=saved.clock_ms,
        hinted=saved.hinted,
        hint=game.position.find_move(saved.hint) if saved.hint else None,
        unjudged=tuple(unjudged),
    )


def _check_profile(profile: Profile) -> None:
    if profile.cooldown_ms not in range(CODE_COOLDOWN_MS + 1):
        raise ValueError("its cooldown is out of range")
    if profile.aiming not in (None, Power.POP, Power.SHIFT):
        raise ValueError("it aims a power that has no target")
    if profile.aiming:
        profile.match.check_power(profile.person, profile.aiming)
    if profile.selected not in (None, *pickable(profile)):
        raise ValueError("it selects a piece that can't move")
