"""What a tap, a drag or a press means, given what the player is holding."""

from dataclasses import replace
from itertools import pairwise

from bonkcade.checkers.rules.actions import Action, Arm, Hop, Pop, Power, Shift
from bonkcade.checkers.rules.board import Square
from bonkcade.checkers.table.events import Event, Selected
from bonkcade.checkers.table.profile import Profile, Result
from bonkcade.core.session import RefusedError


def pickable(profile: Profile) -> list[Square]:
    """The pieces that a tap would pick up, or pop."""
    game = profile.match.game
    if profile.match.bot_to_move:
        return []
    if profile.aiming:
        return game.power_targets(profile.aiming)
    return sorted({hop.origin for hop in game.hops()})


def destinations(profile: Profile) -> list[Square]:
    """Where the piece in hand can go."""
    game, held = profile.match.game, profile.held
    if held and profile.aiming is Power.SHIFT:
        return game.position.steps_from(held)
    return [hop.target for hop in game.hops() if hop.origin == held]


def pick(profile: Profile, square: Square | None) -> Result:
    profile.match.check_turn(profile.person)
    if square in pickable(profile) and square:
        if profile.aiming is Power.POP:
            return _act(profile, Pop(square))
        return replace(profile, selected=square), [Selected()]
    if square and profile.held and _tries_to_move(profile, profile.held, square):
        return drop(profile, profile.held, square)
    if profile.aiming or profile.match.game.path or _holds_piece(profile, square):
        raise _why_not(profile, square)
    return profile.empty_handed(), []


def drop(profile: Profile, origin: Square, target: Square) -> Result:
    """A square further along a chain plays every jump up to it, if there is one way there."""
    if profile.aiming is Power.SHIFT:
        return _act(profile, Shift(origin, target))
    routes = profile.match.game.routes(origin, target) or [(origin, target)]
    if len(routes) > 1 and len(routes[0]) > 2:
        raise RefusedError("ambiguous", "There's more than one way there. Take it jump by jump.")
    happened: list[Event] = []
    for hop in pairwise(routes[0]):
        profile, more = _act(profile, Hop(*hop))
        happened += more
    return profile, happened


def press(profile: Profile, power: Power) -> Result:
    match, side = profile.match, profile.person
    if power is profile.aiming:
        return profile.empty_handed(), []
    if power in (Power.POP, Power.SHIFT):
        match.check_power(side, power)
        return replace(profile, aiming=power, selected=None), []
    bought = match.buy_hint(side) if power is Power.HINT else match.act(side, Arm(power))
    return (profile.empty_handed() if profile.aiming else profile).after(bought)


def _act(profile: Profile, action: Action) -> Result:
    return profile.empty_handed().after(profile.match.act(profile.person, action))


def _tries_to_move(profile: Profile, held: Square, square: Square) -> bool:
    """A step that a forced capture rules out counts too, so that the refusal can say why."""
    game = profile.match.game
    return bool(game.routes(held, square)) or square in game.board.steps_from(held)


def _holds_piece(profile: Profile, square: Square | None) -> bool:
    return bool(square and profile.match.game.board.piece_at(square))


def _why_not(profile: Profile, square: Square | None) -> RefusedError:
    game, foe = profile.match.game, profile.person.other
    piece = game.board.piece_at(square) if square else None
    if profile.aiming is Power.POP:
        return RefusedError("bad_target", f"Pick a {foe} piece, or press Pop again to cancel.")
    if profile.aiming and profile.selected and not piece:
        return RefusedError("bad_target", "Shift it to one of the marked squares.")
    if profile.aiming:
        return RefusedError("bad_target", f"Pick a {foe} piece that has room to step.")
    if game.path:
        return RefusedError("must_continue", "Keep jumping with the same piece.")
    if piece and piece.side is foe:
        advice = "Land on the empty square past it." if game.must_capture and profile.held else ""
        return RefusedError("not_your_piece", f"That's {foe.title()}'s piece. {advice}".strip())
    if game.must_capture:
        return RefusedError("must_capture", "A capture is on offer, so you must take it.")
    return RefusedError("blocked", "That piece has nowhere to go.")
