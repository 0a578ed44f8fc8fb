"""Builds the view from a table."""

from functools import cache
from itertools import takewhile

from bonkcade.checkers.bot.player import power_in_sight
from bonkcade.checkers.bot.rivals import RIVALS
from bonkcade.checkers.rules.actions import Pop, Power
from bonkcade.checkers.rules.board import SQUARES, Side, Square, distance
from bonkcade.checkers.rules.game import Game
from bonkcade.checkers.rules.names import POWER_NAMES, SIDE_NAMES
from bonkcade.checkers.rules.position import Move
from bonkcade.checkers.table import commands, controls, tips, words
from bonkcade.checkers.table.accounts import AVATARS
from bonkcade.checkers.table.guide import guide
from bonkcade.checkers.table.table import Tabletop, extended, setup_of
from bonkcade.checkers.table.view import (
    BoardView,
    Choice,
    CodesView,
    Destination,
    PieceView,
    PowerView,
    SeatView,
    View,
)
from bonkcade.checkers.tokens.referee import SIDES
from bonkcade.checkers.tokens.token_game import TokenGame
from bonkcade.checkers.tokens.tuning import POWER_COST, Level
from bonkcade.core.board.game import Viewer
from bonkcade.core.board.results import ResultView
from bonkcade.core.board.rivals import bot_name, level_name
from bonkcade.core.screen import Button
from bonkcade.core.session import RefusedError, Status
from bonkcade.core.text import NO_TEXT, Text, _, verbatim

_BOT_AVATARS: dict[str, str] = {
    Level.EASY: "🐣",
    Level.NORMAL: "🤖",
    Level.HARD: "😈",
    Level.MASTER: "🧙",
}
_FRIEND_AVATAR = "🎩"
_PICKABLE, _MOVE_HERE, _SELECTED = _("can be picked"), _("move here"), _("selected")


def present(table: Tabletop, viewer: Viewer) -> View:
    state, game, narration = table.state, table.state.game, viewer.narration
    setup = setup_of(viewer.rules, viewer.seating)
    person = table.person if viewer.local else setup.side
    urgent = (
        game.must_capture
        and viewer.status is Status.PLAYING
        and not (viewer.blocked or table.aiming)
    )
    result = _result(state, viewer) if viewer.shows_result else None
    undo = Button(_("Undo"), commands.Undo(), enabled=viewer.can_undo)
    is_untaught = viewer.taught is not None and tips.TOKENS.id not in viewer.taught
    return View(
        fen=game.board.fen(),
        turn=game.turn,
        person=person,
        setup=setup,
        level=viewer.seating.level,
        levels=_levels(viewer.seating.level, viewer.seating.bot),
        layout=_layout(bool(setup.variant.prices), viewer),
        status_side=game.outcome.winner if game.outcome and result else game.turn,
        headline=verbatim(narration.heading) if narration else words.headline(state, viewer),
        prompt=verbatim(narration.sentence) if narration else words.prompt(table, viewer),
        urgent=urgent or viewer.better_move is not None,
        tip=None if table.held or table.aiming or state.hinted else viewer.tip,
        powers_wait=is_untaught and state.tokens(person) < max(POWER_COST.values()),
        stakes=words.stakes_warning(state, viewer),
        board=_board(table, viewer),
        seats={side: _seat(table, side, viewer) for side in Side},
        log=extended(table.log, game.entries()),
        result=result,
        codes=_codes(table.cooldown_seconds) if state.setup.is_arcade else None,
        cooldown_seconds=table.cooldown_seconds,
        undo=undo if setup.variant.allows_undo else None,
        restore=Button(_("Last game"), commands.Restore()) if viewer.can_restore else None,
        avatars=AVATARS,
        guide=guide(state.setup, state.level, person),
    )


@cache
def _levels(chosen: str, enabled: bool) -> tuple[Choice, ...]:
    return tuple(
        Choice(Button(level_name(each), commands.SetLevel(each), enabled=enabled), each == chosen)
        for each in Level
    )


def _layout(has_powers: bool, viewer: Viewer) -> str | None:
    if viewer.seated and not viewer.remote:
        return "teaches-powers" if has_powers else None
    return None if has_powers or viewer.narration else "is-pure"


def _codes(seconds: int) -> CodesView:
    if seconds:
        return CodesView(_("Next code in…"), _("{n}s", n=seconds), locked=True)
    return CodesView(_("Secret code"), _("Redeem"), locked=False)


def _board(table: Tabletop, viewer: Viewer) -> BoardView:
    state, game, board = table.state, table.state.game, table.state.game.board
    held, pickable, destinations = None, [], []
    if not viewer.blocked:
        held, pickable, destinations = (
            table.held,
            controls.pickable(table),
            controls.destinations(table),
        )
    elif premove := viewer.premove:
        side, destinations = SIDES[viewer.seating.near], list(premove.targets)
        held = None if premove.path else premove.origin
        pickable = [square for square, piece in board.pieces().items() if piece.side is side]
    pointed = viewer.better_move or viewer.hint or viewer.premove
    notes = dict.fromkeys(pickable, _PICKABLE) | dict.fromkeys(destinations, _MOVE_HERE)
    notes |= {held: _SELECTED} if held else {}
    return BoardView(
        bottom=SIDES[viewer.seating.near],
        pieces=tuple(
            PieceView(game.ids[square - 1], piece.side, piece.king, square)
            for square, piece in board.pieces().items()
        ),
        pickable=tuple(pickable),
        urged=not viewer.blocked and bool(pickable) and (bool(table.aiming) or game.must_capture),
        aiming=table.aiming,
        selected=held,
        destinations=tuple(
            Destination(target, capture=bool(held and distance(held, target) != 1))
            for target in destinations
        ),
        last_move=_last_move(game),
        popped=_just_popped(game),
        hint=pointed.path if pointed else _rest_of_hint(state),
        frozen=tuple(side for side in Side if (side.other, Power.FREEZE) in game.armed),
        mods=table.mods if state.setup.is_arcade else (),
        labels=tuple(words.square_label(at, board.piece_at(at), notes.get(at)) for at in SQUARES),
    )


def _last_move(game: Game) -> tuple[Square, ...]:
    moves = (
        entry.action.path for entry in reversed(game.entries()) if isinstance(entry.action, Move)
    )
    return next(moves, ())


def _just_popped(game: Game) -> tuple[Square, ...]:
    """Marked until the side that lost the piece has acted."""
    side = game.record[-1].side if game.record and not game.path else None
    latest = takewhile(lambda entry: entry.side is side, reversed(game.record))
    emptied = (entry.action.square for entry in latest if isinstance(entry.action, Pop))
    return tuple(square for square in emptied if not game.board.piece_at(square))


def _rest_of_hint(state: TokenGame) -> tuple[Square, ...]:
    if state.hint is None or state.hint not in state.game.moves:
        return ()
    return state.game.rest_of(state.hint)


def _seat(table: Tabletop, side: Side, viewer: Viewer) -> SeatView:
    state, game = table.state, table.state.game
    name, avatar = _identity(state, side, viewer)
    powers = {power: _power(table, side, power, viewer) for power in state.prices(side)}
    is_bot = side is state.setup.bot
    scheme = power_in_sight(state) if is_bot else None
    return SeatView(
        side=side,
        label=SIDE_NAMES[side],
        name=name,
        avatar=avatar,
        is_bot=is_bot,
        is_near=side is SIDES[viewer.seating.near],
        is_frozen=(side.other, Power.FREEZE) in game.armed,
        to_move=side is game.turn and not game.outcome,
        has_bank=bool(setup_of(viewer.rules, viewer.seating).variant.rewards),
        tokens=state.tokens(side),
        goal=min(state.prices(side).values()) if is_bot and powers else None,
        scheme=powers.get(scheme) if scheme else None,
        captured=game.pieces_taken(side),
        powers=tuple(powers.values()),
    )


def _identity(state: TokenGame, side: Side, viewer: Viewer) -> tuple[Text, str]:
    near = side is SIDES[viewer.seating.near]
    name = verbatim(viewer.names[SIDES.index(side)] or SIDE_NAMES[side])
    if side is state.setup.bot:
        level = viewer.opponents.level  # A seat has no room for its strength. The headline has.
        return bot_name(RIVALS, level), _BOT_AVATARS.get(level, _BOT_AVATARS[Level.NORMAL])
    if face := viewer.faces[SIDES.index(side)]:
        return _("You") if near and viewer.seated else name, face
    if not near:
        return _("Your friend") if viewer.seated and viewer.remote else name, _FRIEND_AVATAR
    if account := viewer.account:
        return verbatim(account.name), account.avatar
    return _("You") if state.setup.bot or viewer.seated else name, AVATARS[0]


def _power(table: Tabletop, side: Side, power: Power, viewer: Viewer) -> PowerView:
    state = table.state
    held = side is table.person and (
        power is table.aiming or (power is Power.HINT and state.hinted)
    )
    blurb, armed = words.power_blurb(power, side), state.game.armed.count((side, power)) + held
    return PowerView(
        power=power,
        name=POWER_NAMES[power],
        blurb=blurb,
        advice=_("Press again to cancel") if held and power is table.aiming else blurb,
        cost=state.prices(side)[power],
        available=_is_available(state, side, power, viewer),
        armed=armed,
        badge=_badge(power, armed) if armed else NO_TEXT,
    )


def _badge(power: Power, armed: int) -> Text:
    if power is Power.HINT:
        return _("On")
    return _("Armed ×{n}", n=armed) if armed > 1 else _("Armed")


def _is_available(state: TokenGame, side: Side, power: Power, viewer: Viewer) -> bool:
    """The bot's price tags light up when it can pay, as a warning."""
    if side is state.setup.bot:
        return state.tokens(side) >= state.prices(side)[power]
    try:
        viewer.check_turn()
        state.check_power(side, power)
    except RefusedError:
        return False
    return (side, power) not in state.game.armed


def _result(state: TokenGame, viewer: Viewer) -> ResultView | None:
    outcome = state.game.outcome
    if not outcome:
        return None
    opponent = state.setup.side.other if state.setup.bot or viewer.seated else None
    celebrate = outcome.winner not in (None, opponent)
    title, reason = words.result_title(outcome), words.result_reason(outcome)
    return ResultView(outcome.winner, title, reason, words.result_summary(state.game), celebrate)
