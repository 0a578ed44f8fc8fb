"""Adds the toasts, announcements and screen-reader lines that go with events."""

from collections.abc import Iterable
from typing import TypeAlias

from bonkcade.checkers.rules import events as board
from bonkcade.checkers.rules.actions import Power
from bonkcade.checkers.rules.board import Side, square_name
from bonkcade.checkers.table import words
from bonkcade.checkers.table.events import BotAnnounced, Event, Replaced
from bonkcade.checkers.tokens.events import Spent
from bonkcade.checkers.tokens.token_game import TokenGame
from bonkcade.core.board.game import Change
from bonkcade.core.board.viewer import Viewer
from bonkcade.core.session import Notice, Spoken, Tone

Told: TypeAlias = Event | Notice | Spoken

_WAY_BACK = "New game. Until you move, you can bring back the last one."


def announcement(change: Change, state: TokenGame, viewer: Viewer) -> list[Told]:
    match change:
        case Change.NEW_GAME | Change.NEW_RULES if viewer.can_restore:
            return [Replaced(), Spoken(_WAY_BACK)]
        case Change.NEW_GAME | Change.NEW_RULES:
            return [Replaced(), Spoken("New game.")]
        case Change.UNDONE:
            return [Replaced(), Spoken("Move taken back.")]
        case Change.RESTORED:
            return [Replaced(), Notice("Your last game is back.")]
        case Change.CALLED if state.game.outcome:
            return [board.Ended(state.game.outcome)]
        case Change.JUMPED if viewer.local and not viewer.for_keeps:
            return [
                Replaced(),
                Notice(f"A Pure game from here. You are {state.setup.side.title()}."),
            ]
        case Change.JUMPED | Change.REMATCH:
            return [Replaced()]
    return []


def with_commentary(happened: Iterable[Event], state: TokenGame) -> list[Told]:
    """`state` is the one that the events led to."""
    told: list[Told | None] = []
    for event in happened:
        comment = _power_comment(event, state) or _move_comment(event)
        told += [_warning(event, state.setup.bot), event, comment]
    return [event for event in told if event]


def _warning(event: Event, bot: Side | None) -> BotAnnounced | None:
    match event:
        case board.Armed(side, power) if side is bot:
            text = "You skip your next turn." if power is Power.FREEZE else "The bot moves twice."
            return BotAnnounced(power, f"Bot {words.power_name(power)}!", text, None)
        case board.Popped(side, _, square) if side is bot:
            text = f"Your piece on {square_name(square)} goes pop."
            return BotAnnounced(Power.POP, "Bot Pop!", text, square)
    return None


def _power_comment(event: Event, state: TokenGame) -> Notice | None:
    bot = state.setup.bot
    match event:
        case Spent(_, _, Power.HINT):
            return Notice("Hint: follow the blue arrow. No best-move bonus this turn.")
        case board.Armed(side, power) if side is not bot:
            return Notice(_armed_news(side, power, state.game.armed.count((side, power))))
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


def _armed_news(side: Side, power: Power, count: int) -> str:
    if power is Power.FREEZE:
        turns = "a turn" if count == 1 else f"{count} turns"
        return f"Freeze armed: {side.other.title()} will skip {turns}."
    times = "again" if count == 1 else f"{count} more times"
    return f"Extra Turn armed: {side.title()} will play {times}."


def _tone(side: Side, bot: Side | None) -> Tone:
    return Tone.BAD if side is bot else Tone.GOOD
