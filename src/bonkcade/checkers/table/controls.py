"""What a tap, a drag or a press means, given what the player is holding."""

from dataclasses import replace

from bonkcade.checkers.rules.actions import Pop, Power, Shift
from bonkcade.checkers.rules.board import SQUARES, Square
from bonkcade.checkers.rules.names import POWER_NAMES, SIDE_NAMES
from bonkcade.checkers.rules.notation import write_action
from bonkcade.checkers.rules.position import Move
from bonkcade.checkers.table import codes, commands
from bonkcade.checkers.table.events import Selected
from bonkcade.checkers.table.table import Step, Tabletop
from bonkcade.checkers.table.words import ANY_PIECE, with_commentary
from bonkcade.core.board.game import DOUBLE_TAP_MS, GoBack, NewGame, Play, Request, Reseat, Viewer
from bonkcade.core.session import Notice, RefusedError, Tone
from bonkcade.core.text import _, listed

_OWN_GOAL = _("Careful: that leaves you no move, so you lose. Repeat it if you mean it.")


def obey(table: Tabletop, command: commands.BoardCommand, viewer: Viewer) -> Step | Request:
    if isinstance(command, commands.Pick | commands.Drop | commands.PressPower):
        viewer.check_turn()
    match command:
        case commands.Pick(square):
            return _pick(table, square)
        case commands.Drop(origin, target):
            return _drop(table, origin, target)
        case commands.Cancel():
            return table.empty_handed(), []
        case commands.PressPower(power):
            return _press(table, power)
        case commands.Redeem(code):
            return codes.redeem(table, code)
        case commands.Restart():
            return NewGame(viewer.rules, viewer.seating)
        case commands.Restore():
            return GoBack.RESTORE
        case commands.Undo():
            return GoBack.UNDO
        case commands.SetLevel(level):
            return Reseat(replace(viewer.seating, level=str(level)))


def pickable(table: Tabletop) -> list[Square]:
    """The pieces that a tap would pick up, or pop."""
    game = table.state.game
    if table.state.bot_to_move:
        return []
    if table.aiming:
        return game.power_targets(table.aiming)
    return sorted({hop.origin for hop in game.hops()})


def destinations(table: Tabletop) -> list[Square]:
    """Where the piece in hand can go."""
    game, held = table.state.game, table.held
    if held and table.aiming is Power.SHIFT:
        return game.position.steps_from(held)
    return [hop.target for hop in game.hops() if hop.origin == held]


def _pick(table: Tabletop, square: Square | None) -> Step | Play:
    if square in pickable(table) and square:
        if table.aiming is Power.POP:
            return Play(write_action(Pop(square)))
        return replace(table, selected=square, wary_ms=0), [Selected()]
    if square and table.held and _tries_to_move(table, table.held, square):
        return _drop(table, table.held, square)
    if table.aiming or table.state.game.path or _holds_piece(table, square):
        raise _why_not(table, square)
    return table.empty_handed(), []


def _drop(table: Tabletop, origin: Square, target: Square) -> Step | Play:
    """A square further along a chain plays every jump up to it, if there is one way there."""
    if origin not in SQUARES or target not in SQUARES:
        raise RefusedError("illegal_move", _("That piece can't move there."))
    if table.aiming is Power.SHIFT:
        return _shift(table, Shift(origin, target))
    routes = table.state.game.routes(origin, target) or [(origin, target)]
    if len(routes) > 1 and len(routes[0]) > 2:
        raise RefusedError("ambiguous", _("There's more than one way there. Take it jump by jump."))
    return Play(write_action(Move(routes[0])))


def _shift(table: Tabletop, shift: Shift) -> Step | Play:
    action, outcome = write_action(shift), table.state.game.play(shift).outcome
    loses = outcome and outcome.winner is table.person.other
    if loses and (table.warned_of != action or table.wary_ms):
        warned = replace(table, warned_of=action, wary_ms=DOUBLE_TAP_MS)
        return warned, [Notice(_OWN_GOAL, Tone.BAD)]
    return Play(action)


def _press(table: Tabletop, power: Power) -> Step | Play:
    state, side = table.state, table.person
    if power is table.aiming:
        return table.empty_handed(), []
    if power in (Power.POP, Power.SHIFT):
        state.check_power(side, power)
        return replace(table, aiming=power, selected=None), []
    if (side, power) in state.game.armed:
        raise RefusedError(
            "already_armed", _("{power} is already armed.", power=POWER_NAMES[power])
        )
    if power is not Power.HINT:
        return Play(power.value)
    table, spent = (table.empty_handed() if table.aiming else table).after(state.buy_hint(side))
    return table, with_commentary(spent, table.state)


def _tries_to_move(table: Tabletop, held: Square, square: Square) -> bool:
    """A step that a forced capture rules out counts too, so that the refusal can say why."""
    game = table.state.game
    return bool(game.routes(held, square)) or square in game.board.steps_from(held)


def _holds_piece(table: Tabletop, square: Square | None) -> bool:
    return bool(square and table.state.game.board.piece_at(square))


def _why_not(table: Tabletop, square: Square | None) -> RefusedError:
    game, foe = table.state.game, table.person.other
    piece = game.board.piece_at(square) if square else None
    if table.aiming is Power.POP:
        text = _("Pick {piece}, or press Pop again to cancel.", piece=ANY_PIECE[foe])
        return RefusedError("bad_target", text)
    if table.aiming and table.selected and not piece:
        return RefusedError("bad_target", _("Shift it to one of the marked squares."))
    if table.aiming:
        text = _("Pick {piece} that has room to step.", piece=ANY_PIECE[foe])
        return RefusedError("bad_target", text)
    if game.path:
        return RefusedError("must_continue", _("Keep jumping with the same piece."))
    if piece and piece.side is foe:
        text = _("That's {side}'s piece.", side=SIDE_NAMES[foe])
        if game.must_capture and table.held:
            text = listed((text, _("Land on the empty square past it.")), " ")
        return RefusedError("not_your_piece", text)
    if game.must_capture:
        return RefusedError("must_capture", _("A capture is on offer, so you must take it."))
    return RefusedError("blocked", _("That piece has nowhere to go."))
