"""What the table says and does when it is rearranged, and when it refuses."""

from dataclasses import replace

from bonkcade.core.board.game import Change, Viewer
from bonkcade.core.board.rivals import bot_name, find_rival, level_name
from bonkcade.core.session import Refusal, Spoken
from bonkcade.core.text import NO_TEXT, Text, _, verbatim
from bonkcade.gambit.bot.rivals import RIVALS
from bonkcade.gambit.rules.game import SIDES
from bonkcade.gambit.rules.names import SIDE_NAMES
from bonkcade.gambit.table import commands, tuning, words
from bonkcade.gambit.table.events import Rearranged, Refused
from bonkcade.gambit.table.jokes import FIRST_DANCE, Deck
from bonkcade.gambit.table.table import Step, Tabletop, status
from bonkcade.gambit.table.view import Caption, Mood

_SARCASM_FOR = ("illegal_move", "king_in_check", "no_castling", "not_your_piece", "empty_square")


def announce(table: Tabletop, change: Change, viewer: Viewer) -> Step:
    game = table.state
    match change:
        case Change.OPENED if viewer.for_keeps and not game.outcome:
            news = words.prompt(game) if game.position.is_check() else NO_TEXT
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
        Change.NEW_GAME: _("The board has been reset. The rooks are already suspicious."),
        Change.NEW_RULES: words.NEW_RULES[game.position.rules],
        Change.UNDONE: _("Move taken back. Everyone has agreed that it never happened."),
        Change.RESTORED: _("Your last game is back. The rooks knew it."),
    }
    table = table.at_rest(lines.get(change) or _greeting(table, viewer))
    reset = change in (Change.NEW_GAME, Change.NEW_RULES, Change.REMATCH)
    spoken = [] if viewer.narration else [Spoken(table.show.caption.text)]
    return table, [Rearranged(reset), *spoken]


def explain(table: Tabletop, refusal: Refusal, command: object) -> Step:
    """A refusal leaves the game and the selection as they were, but it gets a reply."""
    if refusal.reason == "bad_clock":  # Its form says so.
        return table, []
    game, why = table.state, verbatim(refusal.text)
    caption = Caption(why, mood=Mood.WARNING)
    if game.outcome:
        caption = replace(status(game), quip=why)
    elif refusal.reason in _SARCASM_FOR:
        table, taunt = table.tell(Deck.TAUNT)
        caption = Caption(taunt, why, Mood.WARNING)
    tapped = command.square if isinstance(command, commands.Pick) else None
    blamed = tapped if table.selected is None else table.selected
    figure = None if blamed is None else game.figures.get(blamed)
    spoken = Spoken(words.without_symbols(why))
    return table.saying(caption), [Refused(figure.id if figure else None), spoken]


def _greeting(table: Tabletop, viewer: Viewer) -> Text | None:
    side = SIDE_NAMES[SIDES[viewer.seating.near]]
    if viewer.local and not viewer.for_keeps and not table.state.length:
        return _("You are {side}. Try anything: your own game is waiting.", side=side)
    if viewer.seated and not viewer.remote:
        return _("You are {side}.", side=side)
    if viewer.seated and not table.state.length:
        return _("You are {side}. White starts.", side=side)
    if viewer.remote and viewer.blocked:
        return verbatim(viewer.waiting or _("{side} to honk.", side=SIDE_NAMES[table.state.turn]))
    return None


def _reseated(table: Tabletop, viewer: Viewer) -> Step:
    level, side = viewer.seating.level, SIDE_NAMES[SIDES[1 - viewer.seating.near]]
    if find_rival(RIVALS, level):
        rival = bot_name(RIVALS, level, viewer.seating.full_strength)
        text = _("{rival} plays {side}.", rival=rival, side=side)
    else:
        text = _("The {level} bot plays {side}.", level=level_name(level), side=side)
    caption, (table, cut) = Caption(text, words.BOT_BOASTS.get(level, NO_TEXT)), table.cut()
    return table if table.state.outcome else table.saying(caption), [*cut, Spoken(text)]
