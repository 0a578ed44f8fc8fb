"""The game in words: names, the status line, the move list and the result."""

from bonkcade.checkers.bot.rivals import RIVALS
from bonkcade.checkers.rules.actions import Arm, Pop, Power, PowerUse, Shift
from bonkcade.checkers.rules.board import Side, Square, square_name
from bonkcade.checkers.rules.game import Game
from bonkcade.checkers.rules.position import QUIET_MOVES_TO_DRAW, Ending, Move, Outcome, Position
from bonkcade.checkers.table.table import Table
from bonkcade.checkers.tokens.token_game import TokenGame
from bonkcade.core.board.rivals import bot_name, find_rival
from bonkcade.core.board.viewer import Viewer
from bonkcade.core.session import Status

_FLAG_DRAW = "Time ran out, but the other side could never win."
_POWER_BLURBS = {
    Power.HINT: "Show the best move",
    Power.FREEZE: "{Foe} skips a turn",
    Power.POP: "Remove a {foe} piece",
    Power.EXTRA_TURN: "Play again after this turn",
    Power.SHIFT: "Push a {foe} piece",
}


def power_name(power: Power) -> str:
    return power.replace("_", " ").title()


def power_blurb(power: Power, user: Side) -> str:
    return _POWER_BLURBS[power].format(foe=user.other, Foe=user.other.title())


def _the_bot(state: TokenGame) -> str:
    return rival.name if (rival := find_rival(RIVALS, state.level)) else "The bot"


def result_title(outcome: Outcome) -> str:
    if outcome.ending is Ending.ABORTED:
        return "Called off!"
    return f"{outcome.winner.title()} wins!" if outcome.winner else "It's a draw!"


def result_reason(outcome: Outcome) -> str:
    loser = outcome.winner.other.title() if outcome.winner else ""
    return {
        Ending.NO_PIECES: f"{loser} has no pieces left.",
        Ending.NO_MOVES: f"{loser} has no legal moves.",
        Ending.REPETITION: "The same position came up three times.",
        Ending.NO_PROGRESS: f"{QUIET_MOVES_TO_DRAW} moves each, no capture, no man moved.",
        Ending.RESIGNED: f"{loser} resigned.",
        Ending.AGREED: "Both players agreed.",
        Ending.ABANDONED: f"{loser} left the game.",
        Ending.FLAGGED: f"{loser} ran out of time." if loser else _FLAG_DRAW,
        Ending.ABORTED: "It doesn't count.",
    }[outcome.ending]


def result_summary(game: Game) -> str:
    moves = game.length
    taken = (f"{side.title()} took {game.pieces_taken(side)}" for side in Side)
    return " · ".join([f"{moves} {'move' if moves == 1 else 'moves'}", *taken])


def headline(state: TokenGame, viewer: Viewer) -> str:
    game = state.game
    title = "Game over" if game.outcome else f"{game.turn.title()}'s turn"
    if viewer.remote:
        return "Waiting" if viewer.waiting else title if viewer.blocked else "Your turn"
    if not state.setup.bot:
        return f"{title} · Two players"
    name = bot_name(RIVALS, viewer.played.level if viewer.played else state.level)
    return f"{title} · {'' if state.bot_to_move else 'vs '}{name}"


def prompt(table: Table, viewer: Viewer) -> str:
    """What to do now."""
    state, game = table.state, table.state.game
    if game.outcome:
        return f"{result_title(game.outcome)} {result_reason(game.outcome)}"
    if viewer.status is Status.PAUSED:
        return "Paused for another tab. Tap to play here."
    if state.bot_to_move:
        return _bot_activity(state)
    if viewer.premove and viewer.premove.path:
        return f"Next: {route(viewer.premove.path)}. Tap to cancel."
    if viewer.blocked:
        return viewer.waiting or f"{game.turn.title()} is thinking…"
    if game.path:
        return "Double jump available — keep capturing."
    if table.aiming:
        return _aiming_prompt(table)
    if state.hinted:
        hint = f"Hint: {route(state.hint.path)}." if state.hint else "Finding a hint…"
        return f"Capture required. {hint}" if game.must_capture else hint
    if game.must_capture:
        return f"Capture required — {'jump to a red dot' if table.held else 'pick a ringed piece'}."
    return "Now pick a green dot." if table.held else f"Pick a {game.turn} piece to move."


def route(path: tuple[Square, ...]) -> str:
    return " to ".join(map(square_name, path))


def action_text(action: Move | PowerUse) -> str:
    match action:
        case Move(path):
            return ("×" if action.captures else "–").join(map(square_name, path))
        case Arm(power):
            return power_name(power)
        case Pop(square):
            return f"Pop {square_name(square)}"
        case Shift(origin, target):
            return f"Shift {square_name(origin)}–{square_name(target)}"


def square_label(board: Position, square: Square, note: str | None) -> str:
    piece = board.piece_at(square)
    contents = f"{piece.side} {'king' if piece.king else 'man'}" if piece else "empty"
    return ", ".join(filter(None, (square_name(square), contents, note)))


def _bot_activity(state: TokenGame) -> str:
    if state.game.path:
        return "Double jump — the bot keeps capturing."
    return f"{_the_bot(state)} {'must capture' if state.game.must_capture else 'is thinking'}…"


def _aiming_prompt(table: Table) -> str:
    foe = table.person.other
    if table.aiming is Power.POP:
        return f"Pop armed — pick a {foe} piece to remove."
    if table.selected:
        return "Shift armed — pick where it goes."
    return f"Shift armed — pick a {foe} piece to move."
