"""What a checkers save holds beyond its log, and how a version 1 save becomes today's."""

from dataclasses import dataclass, replace
from typing import Any

from bonkcade.checkers.rules.actions import Power
from bonkcade.checkers.rules.board import Side
from bonkcade.checkers.rules.game import Game
from bonkcade.checkers.table.controls import pickable
from bonkcade.checkers.table.table import Mod, Tabletop
from bonkcade.checkers.tokens.referee import SIDES, CheckersReferee
from bonkcade.checkers.tokens.setup import POWERS, PURE, Opponent
from bonkcade.checkers.tokens.token_game import Question, TokenGame, Unjudged
from bonkcade.checkers.tokens.tuning import CODE_COOLDOWN_MS, PLAYTIME_MS, Level
from bonkcade.core.board.log import SavedGame, SavedGames, Seating
from bonkcade.core.board.saved import MAX_GAME_LENGTH, guessed_log
from bonkcade.core.codec import Json, decode, encode
from bonkcade.core.saves import SaveFormat
from bonkcade.core.text import _


@dataclass(frozen=True, slots=True)
class Extras:
    wallet: int
    red_bank: int
    black_bank: int
    clock_ms: int
    hinted: bool
    hint: str | None
    unjudged: tuple[int, ...]  # Indexes into the game's record.
    selected: int | None
    aiming: Power | None
    mods: tuple[Mod, ...]
    cooldown_ms: int
    surplus: int | None = None  # A save without it starts the count from its present move.


def extras_of(table: Tabletop) -> Extras:
    state = table.state
    return Extras(
        wallet=state.wallet,
        red_bank=state.red_bank,
        black_bank=state.black_bank,
        clock_ms=state.clock_ms,
        hinted=state.hinted,
        hint=str(state.hint) if state.hint else None,
        unjudged=tuple(waiting.index for waiting in state.unjudged),
        selected=table.selected,
        aiming=table.aiming,
        mods=table.mods,
        cooldown_ms=table.cooldown_ms,
        surplus=state.surplus,
    )


def with_fuller_wallet(ours: Json, imported: Json) -> Json:
    return imported | {"wallet": max(ours["wallet"], imported["wallet"])}


def with_extras(state: TokenGame, stored: Any) -> Tabletop:
    """Raises `ValueError` or `RefusedError` with the cause."""
    extras: Extras = decode(Extras, stored, "extras")
    game, actions = state.game, [entry.action for entry in state.game.record]
    state = replace(
        state,
        wallet=extras.wallet,
        surplus=extras.surplus or 0,
        red_bank=extras.red_bank,
        black_bank=extras.black_bank,
        clock_ms=extras.clock_ms,
        hinted=extras.hinted,
        hint=game.position.find_move(extras.hint) if extras.hint else None,
        unjudged=tuple(
            Unjudged(index, Question.about(Game.replay(game.start, actions[:index])))
            for index in range(len(actions))
            if index in extras.unjudged
        ),
    )
    table = Tabletop(state, extras.selected, extras.aiming, extras.mods, extras.cooldown_ms)
    _check(table)
    return table


def _check(table: Tabletop) -> None:
    state = table.state
    state.setup.check()
    if min(state.wallet, state.red_bank, state.black_bank) < 0:
        raise ValueError(_("a bank is below zero"))
    if state.clock_ms not in range(PLAYTIME_MS):
        raise ValueError(_("its clock is out of range"))
    if table.cooldown_ms not in range(CODE_COOLDOWN_MS + 1):
        raise ValueError(_("its cooldown is out of range"))
    if table.aiming not in (None, Power.POP, Power.SHIFT):
        raise ValueError(_("it aims a power that has no target"))
    if table.aiming:
        state.game.check_power(table.aiming)
    if table.selected not in (None, *pickable(table)):
        raise ValueError(_("it selects a piece that can't move"))


@dataclass(frozen=True, slots=True)
class _SetupV1:
    opponent: Opponent
    powers: bool
    side: Side


@dataclass(frozen=True, slots=True)
class _MatchV1:
    start: str  # FEN.
    deeds: tuple[str, ...]  # The last one may be an unfinished chain.
    seed: int
    setup: _SetupV1
    level: Level
    wallet: int
    red_bank: int
    black_bank: int
    clock_ms: int
    hinted: bool
    hint: str | None
    unjudged: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class _ProfileV1:
    match: _MatchV1
    selected: int | None
    aiming: Power | None
    mods: tuple[Mod, ...]
    cooldown_ms: int
    previous: _MatchV1 | None
    stamp: int


def _from_v1(old: _ProfileV1) -> SavedGames:
    def convert(state: _MatchV1, selected: int | None, aiming: Power | None) -> SavedGame:
        setup, rules = state.setup, POWERS if state.setup.powers else PURE
        seating = Seating(setup.opponent is Opponent.BOT, SIDES.index(setup.side), str(state.level))
        log = guessed_log(CheckersReferee(), rules, state.start, state.deeds, seating)
        tokens = state.wallet, state.red_bank, state.black_bank, state.clock_ms
        judged = state.hinted, state.hint, state.unjudged
        extras = Extras(*tokens, *judged, selected, aiming, old.mods, old.cooldown_ms)
        return SavedGame(log, seating, state.seed, encode(extras))

    previous = convert(old.previous, None, None) if old.previous else None
    return SavedGames(convert(old.match, old.selected, old.aiming), previous, old.stamp)


FORMAT = SaveFormat("checkers-game", 1, _ProfileV1, MAX_GAME_LENGTH).then(SavedGames, _from_v1)
