"""What the game says about pieces, moves and endings."""

from functools import cache

from bonkcade.core.board.results import FLAG_DRAW, called_reason, result_title
from bonkcade.core.referee import Call
from bonkcade.core.text import Text, _, listed, ngettext, phrase, verbatim
from bonkcade.gambit.bot.levels import Level
from bonkcade.gambit.rules.board import SQUARE_NAMES, Kind, Move, Piece, Side, Square
from bonkcade.gambit.rules.game import Figure, Game, Ply
from bonkcade.gambit.rules.names import (
    KIND_NAMES,
    PIECE_NAMES,
    PIECE_TITLES,
    SIDE_NAMES,
    VICTIM_TITLES,
)
from bonkcade.gambit.rules.position import Ending, Outcome
from bonkcade.gambit.rules.variants import Rules

BOT_BOASTS: dict[str, Text] = {
    Level.EASY: _("it learned the rules this morning"),
    Level.NORMAL: _("it has read half of a chess book"),
    Level.HARD: _("it brings its own little clock"),
}

NEW_RULES = {
    Rules.GOOFY: _("Goofy rules: no check, no castling. Bonk the king to win."),
    Rules.CLASSIC: _("Classic rules: real chess, silly faces. Checkmate wins."),
}

RULES_PANEL = {
    Rules.GOOFY: _(
        "Tap a piece, then a glowing square. Pieces move as in chess, but there is no check, "
        "castling or en passant: capture the king to win. Pawns promote into tiny kings, "
        "which are expendable."
    ),
    Rules.CLASSIC: _(
        "Tap a piece, then a glowing square. This is real chess, with check, castling, "
        "en passant and a choice of promotion. Checkmate wins. To castle, move the king "
        "two squares."
    ),
}

KIND_TITLES = {
    Kind.PAWN: _("Pawn"),
    Kind.KNIGHT: _("Knight"),
    Kind.BISHOP: _("Bishop"),
    Kind.ROOK: _("Rook"),
    Kind.QUEEN: _("Queen"),
    Kind.KING: _("King"),
    Kind.TINY_KING: _("Tiny king"),
}
_SYMBOLS = dict(zip(Kind, "♙♘♗♖♕♔♔", strict=True))

_REASONS = {
    Ending.CHECKMATE: _("Checkmate."),
    Ending.STALEMATE: _("Stalemate."),
    Ending.INSUFFICIENT_MATERIAL: _("Nobody has enough left to mate."),
    Ending.REPETITION: _("The same position came up three times."),
    Ending.FIFTY_MOVES: _("Fifty moves with no capture and no pawn moved."),
}
_ENDINGS = {
    Ending.KING_TAKEN: _("the king has left the cake"),
    Ending.CHECKMATE: _("checkmate. the king would like to lie down"),
    Ending.STALEMATE: _("Draw by stalemate! Nobody can move, so nobody has to."),
    Ending.INSUFFICIENT_MATERIAL: _("Draw by insufficient material! Nobody brought enough bonk."),
    Ending.REPETITION: _("Draw by repetition! Draw by repetition! Draw by repetition!"),
    Ending.FIFTY_MOVES: _("Draw by the fifty-move rule! The cake has gone stale."),
    Ending.RESIGNED: _("by resignation"),
    Ending.AGREED: _("Draw by agreement! Handshakes all round, for those with hands."),
    Ending.ABANDONED: _("by walkover"),
    Ending.FLAGGED: _("on time"),
    Ending.ABORTED: _("Called off! The cake goes back in the fridge."),
}


def with_symbol(kind: Kind, words: Text) -> Text:
    return listed((_SYMBOLS[kind], words), " ")


def without_symbols(text: str) -> Text:
    """Screen readers would say each piece's name twice, and call them all white."""
    text = verbatim(text)
    match [*text.values.values()]:
        case [symbol, Text() as words] if symbol in _SYMBOLS.values():
            return words
    bare = {k: without_symbols(v) if isinstance(v, Text) else v for k, v in text.values.items()}
    return phrase(text.message, bare, text.plural, text.context)


def label(figure: Figure, titles: dict[Piece, Text] = PIECE_TITLES) -> Text:
    return with_symbol(figure.kind, titles[Piece(figure.side, figure.kind)])


@cache
def square_label(square: Square, side: Side | None, kind: Kind | None, note: Text | None) -> Text:
    piece = PIECE_NAMES[Piece(side, kind)] if side and kind else None
    facts = [*filter(None, (piece, note))]
    return listed((SQUARE_NAMES[square], *facts), ", ") if facts else verbatim(SQUARE_NAMES[square])


def result_reason(outcome: Outcome) -> Text:
    loser = SIDE_NAMES[outcome.winner.other] if outcome.winner else None
    if loser and outcome.ending is Ending.KING_TAKEN:
        return _("{side}'s king got bonked.", side=loser)
    return _REASONS.get(outcome.ending) or called_reason(Call(outcome.ending), loser)


def turn_line(game: Game, yours: bool) -> Text:
    """`yours` is for a match, in which each player has a device."""
    if outcome := game.outcome:
        winner = SIDE_NAMES[outcome.winner] if outcome.winner else None
        return _("Called off") if outcome.ending is Ending.ABORTED else result_title(winner)
    if yours:
        return _("Your honk · Move {n}", n=game.position.number)
    return _("{side} to honk · Move {n}", side=SIDE_NAMES[game.turn], n=game.position.number)


def prompt(game: Game) -> Text:
    if game.position.is_check():
        return _("{side} is in check. Tap a piece to get it excited.", side=SIDE_NAMES[game.turn])
    return _("{side} to honk. Tap a piece to get it excited.", side=SIDE_NAMES[game.turn])


def selection(figure: Figure, options: int) -> Text:
    where = {"piece": label(figure), "square": SQUARE_NAMES[figure.square]}
    if not options:
        return _("{piece} on {square} has nowhere to go.", **where)
    return ngettext(
        "{piece} on {square} has one place to be.",
        "{piece} on {square} has {n} places to be.",
        options,
        **where,
    )


def hint_line(figure: Figure, move: Move) -> Text:
    squares = {"origin": SQUARE_NAMES[move.origin], "target": SQUARE_NAMES[move.target]}
    return _("Try {piece} from {origin} to {target}.", piece=label(figure), **squares)


def move_line(ply: Ply) -> Text:
    square, promotion = ply.victim.square if ply.victim else ply.move.target, ply.move.promotion
    facts = {"piece": label(ply.mover), "square": SQUARE_NAMES[square]}
    if ply.victim:
        facts["victim"] = label(ply.victim, VICTIM_TITLES)
    if promotion:
        facts["kind"] = with_symbol(promotion, KIND_NAMES[promotion])
        if ply.victim:
            return _("{piece} bonks {victim} on {square} and is promoted to a {kind}.", **facts)
        return _("{piece} hops to {square} and is promoted to a {kind}.", **facts)
    if square != ply.move.target:
        return _("{piece} bonks {victim} in passing on {square}.", **facts)
    if ply.victim:
        return _("{piece} bonks {victim} on {square}.", **facts)
    if ply.rook:
        return _("{piece} castles to {square}.", **facts)
    if ply.mover.kind is Kind.KNIGHT:
        return _("{piece} leaps to {square}.", **facts)
    return _("{piece} hops to {square}.", **facts)


def bonk_line(attacker: Figure, victim: Figure) -> Text:
    pieces = {"piece": label(attacker), "victim": label(victim, VICTIM_TITLES)}
    return _("🎬 BONK CAM: {piece} dramatically deletes {victim}!", **pieces)


def ending_lines(outcome: Outcome) -> tuple[Text, Text]:
    if outcome.winner is None:
        line = FLAG_DRAW if outcome.ending is Ending.FLAGGED else _ENDINGS[outcome.ending]
        return line, _("everyone gets a participation sprinkle")
    cheer = _(
        "{side} wins by royal embarrassment! Fireworks for the tiny champion.",
        side=SIDE_NAMES[outcome.winner],
    )
    return cheer, _ENDINGS[outcome.ending]
