"""What the table says and does when it is rearranged, and when it refuses."""

from dataclasses import replace

from bonkcade.core.board.game import Change
from bonkcade.core.board.rivals import bot_name
from bonkcade.core.board.viewer import Viewer
from bonkcade.core.session import Refusal, Spoken
from bonkcade.gambit.bot.rivals import RIVALS
from bonkcade.gambit.rules.game import SIDES
from bonkcade.gambit.table import commands, tuning, words
from bonkcade.gambit.table.events import Rearranged, Scolded
from bonkcade.gambit.table.jokes import FIRST_DANCE, Deck
from bonkcade.gambit.table.show import Caption, Mood
from bonkcade.gambit.table.table import Step, Table, status

_SARCASM_FOR = ("illegal_move", "king_in_check", "no_castling", "not_your_piece", "empty_square")


def announce(table: Table, change: Change, viewer: Viewer) -> Step:
    game = table.state
    match change:
        case Change.OPENED if viewer.for_keeps and not game.outcome:
            news = words.prompt(game) if game.position.is_check() else ""
            return table.dancing(tuning.OPENING_DANCE_MS, FIRST_DANCE, news), []
        case Change.OPENED:
            return table.at_rest(_greeting(table, viewer)), []
        case Change.RELOADED:
            return table, []
        case Change.SOLVED:  # A win has set the fireworks off already.
            show = table.show
            return table if show.fireworks_ms else replace(table, show=show.with_finale()), []
        case Change.RESEATED:
            return _reseated(table, viewer)
        case Change.CALLED:
            table = table.finale()
            return table, [Rearranged(reset=False), Spoken(table.show.caption.text)]
    lines = {
        Change.NEW_GAME: words.RESET,
        Change.NEW_RULES: words.NEW_RULES[game.position.rules],
        Change.UNDONE: words.UNDONE,
        Change.RESTORED: words.RESTORED,
    }
    table = table.at_rest(lines.get(change) or _greeting(table, viewer))
    reset = change in (Change.NEW_GAME, Change.NEW_RULES, Change.REMATCH)
    spoken = [] if viewer.narration else [Spoken(table.show.caption.text)]
    return table, [Rearranged(reset), *spoken]


def explain(table: Table, refusal: Refusal, command: object) -> Step:
    """A refusal leaves the game and the selection as they were, but it gets a reply."""
    game, caption = table.state, Caption(refusal.text, mood=Mood.SCOLDING)
    if game.outcome:
        caption = replace(status(game), quip=refusal.text)
    elif refusal.reason in _SARCASM_FOR:
        table, taunt = table.tell(Deck.TAUNT)
        caption = Caption(taunt, refusal.text, Mood.SCOLDING)
    tapped = command.square if isinstance(command, commands.Pick) else None
    blamed = tapped if table.selected is None else table.selected
    figure = None if blamed is None else game.figures.get(blamed)
    spoken = Spoken(words.without_symbols(refusal.text))
    return table.saying(caption), [Scolded(figure.id if figure else None), spoken]


def _greeting(table: Table, viewer: Viewer) -> str | None:
    side = SIDES[viewer.seating.near].title()
    if viewer.local and not viewer.for_keeps and not table.state.length:
        return f"You are {side}. Try anything: your own game is waiting."
    if viewer.seated and not viewer.remote:
        return f"You are {side}."
    if viewer.seated and not table.state.length:
        return f"You are {side}. White starts."
    if viewer.remote and viewer.blocked:
        return viewer.waiting or f"{table.state.turn.title()} to honk."
    return None


def _reseated(table: Table, viewer: Viewer) -> Step:
    seating, (table, cut) = viewer.seating, table.cut()
    name = bot_name(RIVALS, seating.level, "The")
    text = f"{name} plays {SIDES[1 - seating.near].title()}."
    caption = Caption(text, words.BOT_BOASTS.get(seating.level, ""))
    return table if table.state.outcome else table.saying(caption), [*cut, Spoken(caption.text)]
