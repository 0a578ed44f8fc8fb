"""Builds the view from a table."""

from itertools import takewhile

from bonkcade.checkers.bot.player import power_in_sight
from bonkcade.checkers.bot.rivals import RIVALS
from bonkcade.checkers.rules.actions import Pop, Power
from bonkcade.checkers.rules.board import SQUARES, Side, Square, distance
from bonkcade.checkers.rules.game import Game, move_numbers
from bonkcade.checkers.rules.position import Move
from bonkcade.checkers.table import controls, stakes, words
from bonkcade.checkers.table.accounts import AVATARS
from bonkcade.checkers.table.codes import cooldown_seconds
from bonkcade.checkers.table.guide import guide
from bonkcade.checkers.table.table import Table, setup_of
from bonkcade.checkers.table.view import (
    BoardView,
    Destination,
    LogLine,
    PieceView,
    PowerView,
    ResultView,
    SeatView,
    View,
)
from bonkcade.checkers.tokens.referee import SIDES
from bonkcade.checkers.tokens.token_game import TokenGame
from bonkcade.checkers.tokens.tuning import Level
from bonkcade.core.board.rivals import bot_name
from bonkcade.core.board.viewer import Viewer
from bonkcade.core.session import RefusedError, Status

_BOT_AVATARS: dict[str, str] = {
    Level.EASY: "🐣",
    Level.NORMAL: "🤖",
    Level.HARD: "😈",
    Level.MASTER: "🧙",
}
_FRIEND_AVATAR = "🎩"


def present(table: Table, viewer: Viewer) -> View:
    state, game, narration = table.state, table.state.game, viewer.narration
    setup = setup_of(viewer.rules, viewer.seating)
    person = table.person if viewer.local else setup.side
    urgent = (
        game.must_capture
        and viewer.status is Status.PLAYING
        and not (viewer.blocked or table.aiming)
    )
    return View(
        fen=game.board.fen(),
        turn=game.turn,
        person=person,
        setup=setup,
        level=viewer.seating.level,
        headline=narration.heading if narration else words.headline(state, viewer),
        prompt=narration.sentence if narration else words.prompt(table, viewer),
        urgent=urgent or viewer.better_move is not None,
        stakes=stakes.warning(state, viewer),
        board=_board(table, viewer),
        seats={side: _seat(table, side, viewer) for side in Side},
        log=_log(game),
        result=_result(state, viewer) if viewer.shows_result else None,
        has_codes=state.setup.is_arcade,
        cooldown_seconds=cooldown_seconds(table),
        can_undo=viewer.can_undo,
        can_restore=viewer.can_restore,
        avatars=AVATARS,
        guide=guide(state, person),
    )


def _board(table: Table, viewer: Viewer) -> BoardView:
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
    notes = dict.fromkeys(pickable, "can be picked") | dict.fromkeys(destinations, "move here")
    notes |= {held: "selected"} if held else {}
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
        labels=tuple(words.square_label(board, square, notes.get(square)) for square in SQUARES),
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


def _seat(table: Table, side: Side, viewer: Viewer) -> SeatView:
    state, game = table.state, table.state.game
    name, avatar = _identity(state, side, viewer)
    return SeatView(
        side=side,
        name=name,
        avatar=avatar,
        is_bot=side is state.setup.bot,
        to_move=side is game.turn and not game.outcome,
        tokens=state.tokens(side),
        captured=game.pieces_taken(side),
        powers=tuple(_power(table, side, power, viewer) for power in state.prices(side)),
    )


def _identity(state: TokenGame, side: Side, viewer: Viewer) -> tuple[str, str]:
    near, name = side is SIDES[viewer.seating.near], viewer.names[SIDES.index(side)] or side.title()
    if side is state.setup.bot:
        level = viewer.played.level if viewer.played else state.level
        return bot_name(RIVALS, level), _BOT_AVATARS.get(level, _BOT_AVATARS[Level.NORMAL])
    if face := viewer.faces[SIDES.index(side)]:
        return "You" if near and viewer.seated else name, face
    if not near:
        return (
            "Your friend" if viewer.seated and viewer.remote else name,
            _FRIEND_AVATAR,
        )
    if account := viewer.account:
        return account.name, account.avatar
    return "You" if state.setup.bot or viewer.seated else name, AVATARS[0]


def _power(table: Table, side: Side, power: Power, viewer: Viewer) -> PowerView:
    state = table.state
    held = side is table.person and (
        power is table.aiming or (power is Power.HINT and state.hinted)
    )
    return PowerView(
        power=power,
        name=words.power_name(power),
        blurb=words.power_blurb(power, side),
        cost=state.prices(side)[power],
        available=_is_available(state, side, power, viewer),
        imminent=side is state.setup.bot and power is power_in_sight(state),
        armed=state.game.armed.count((side, power)) + held,
    )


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


def _log(game: Game) -> tuple[LogLine, ...]:
    entries = game.entries()
    numbered = zip(entries, move_numbers(entries), strict=True)
    return tuple(LogLine(entry.side, at, words.action_text(entry.action)) for entry, at in numbered)


def _result(state: TokenGame, viewer: Viewer) -> ResultView | None:
    outcome = state.game.outcome
    if not outcome:
        return None
    opponent = state.setup.side.other if state.setup.bot or viewer.seated else None
    celebrate = outcome.winner not in (None, opponent)
    title, reason = words.result_title(outcome), words.result_reason(outcome)
    return ResultView(outcome.winner, title, reason, words.result_summary(state.game), celebrate)
