"""Moves and powers as short text: `11-15`, `9x18x25`, `freeze`, `pop 22`, `shift 22-18`."""

from bonkcade.checkers.rules.actions import Arm, Hop, Pop, Power, PowerUse, Shift
from bonkcade.checkers.rules.board import SQUARES
from bonkcade.checkers.rules.position import Move
from bonkcade.core.text import _

_SQUARES = {str(square): square for square in SQUARES}


def write_action(action: Move | Hop | PowerUse) -> str:
    match action:
        case Move():
            return str(action)
        case Hop(origin, target):
            return str(Move((origin, target)))
        case Arm(power):
            return power.value
        case Pop(square):
            return f"pop {square}"
        case Shift(origin, target):
            return f"shift {origin}-{target}"


def parse_action(text: str) -> Move | PowerUse:
    """Reads the form alone. Whether it is legal is for the game to say."""
    if text in (Power.FREEZE, Power.EXTRA_TURN):
        return Arm(Power(text))
    verb, _space, route = text.rpartition(" ")
    numbers = route.replace("x", "-").split("-")
    if all(number in _SQUARES for number in numbers):
        match verb, [_SQUARES[number] for number in numbers]:
            case "pop", [square]:
                return Pop(square)
            case "shift", [origin, target]:
                return Shift(origin, target)
            case "", [*path] if len(path) > 1:
                return Move(tuple(path))
    raise ValueError(_("{text} is not a move or a power", text=repr(text[:20])))
