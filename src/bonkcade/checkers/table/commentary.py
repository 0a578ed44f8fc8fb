"""Adds the toasts, announcements and screen-reader lines that go with events."""

from collections.abc import Iterable

from bonkcade.checkers.match.events import Spent
from bonkcade.checkers.rules import events as board
from bonkcade.checkers.rules.actions import Power
from bonkcade.checkers.rules.board import Side, square_name
from bonkcade.checkers.table import words
from bonkcade.checkers.table.events import BotAnnounced, Event, Notice, Spoken, Tone

_BOT_THREATS = {
    Power.FREEZE: "You skip your next turn.",
    Power.POP: "One of your pieces goes pop.",
    Power.EXTRA_TURN: "The bot moves twice in a row.",
}


def with_commentary(happened: Iterable[Event], bot: Side | None) -> list[Event]:
    told: list[Event] = []
    for event in happened:
        told.append(event)
        if comment := _power_comment(event, bot) or _move_comment(event):
            told.append(comment)
    return told


def _power_comment(event: Event, bot: Side | None) -> Event | None:
    match event:
        case Spent(side, _, power) if side is bot:
            return BotAnnounced(power, f"Bot {words.power_name(power)}!", _BOT_THREATS[power])
        case Spent(_, _, Power.HINT):
            return Notice("Hint: follow the blue arrow. No best-move bonus this turn.")
        case board.Armed(side, Power.FREEZE) if side is not bot:
            return Notice(f"Freeze armed: {side.other.title()} will skip a turn.")
        case board.Armed(side, Power.EXTRA_TURN) if side is not bot:
            return Notice(f"Extra Turn armed: {side.title()} will play again.")
        case board.TurnKept(side, power):
            cause = f"{side.other.title()} is frozen" if power is Power.FREEZE else "Extra Turn"
            return Notice(f"{cause}! {side.title()} plays again.", _tone(side, bot))
        case board.Popped(side, _, square):
            return Notice(f"{side.title()} popped {square_name(square)}!", _tone(side, bot))
        case board.Shifted(side, _, origin, target):
            return Notice(f"{side.title()} shifted {words.route((origin, target))}.", Tone.GOOD)
    return None


def _move_comment(event: Event) -> Spoken | None:
    match event:
        case board.Stepped(side, _, origin, target):
            return Spoken(f"{side.title()} moves {words.route((origin, target))}.")
        case board.Jumped(side, _, origin, target, _, over):
            route = words.route((origin, target))
            return Spoken(f"{side.title()} jumps {route}, capturing {square_name(over)}.")
        case board.Crowned(_, square):
            return Spoken(f"Crowned on {square_name(square)}.")
    return None


def _tone(side: Side, bot: Side | None) -> Tone:
    return Tone.BAD if side is bot else Tone.GOOD
