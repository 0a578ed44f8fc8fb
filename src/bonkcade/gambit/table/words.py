"""What the game says about pieces, moves and endings."""

from bonkcade.gambit.bot.levels import Level
from bonkcade.gambit.rules.board import SQUARE_NAMES, Kind, Move
from bonkcade.gambit.rules.game import Figure, Game, Ply
from bonkcade.gambit.rules.position import Ending, Outcome
from bonkcade.gambit.rules.variants import Rules

RESET = "The board has been reset. The rooks are already suspicious."
UNDONE = "Move taken back. Everyone has agreed that it never happened."
RESTORED = "Your last game is back. The rooks knew it."
PROMOTING = "That pawn has earned a makeover. Pick one."
FINDING_A_HINT = "Asking the cake…"
HINT_QUIP = "the cake has spoken"
THINK_AGAIN = "Think again! That leaves your king to be bonked."
IF_YOU_MEAN_IT = "play it again if you mean it"

BOT_BOASTS: dict[str, str] = {
    Level.EASY: "it learned the rules this morning",
    Level.NORMAL: "it has read half of a chess book",
    Level.HARD: "it brings its own little clock",
}

NEW_RULES = {
    Rules.GOOFY: "Goofy rules: no check, no castling. Bonk the king to win.",
    Rules.CLASSIC: "Classic rules: real chess, silly faces. Checkmate wins.",
}

RULES_PANEL = {
    Rules.GOOFY: (
        "Tap a piece, then a glowing square. Pieces move as in chess, but there is no check, "
        "castling or en passant: capture the king to win. Pawns promote into tiny kings, "
        "which are expendable."
    ),
    Rules.CLASSIC: (
        "Tap a piece, then a glowing square. This is real chess, with check, castling, "
        "en passant and a choice of promotion. Checkmate wins. To castle, move the king "
        "two squares."
    ),
}

SYMBOLS = dict(zip(Kind, "♙♘♗♖♕♔♔", strict=True))

_FLAG_DRAW = "Time ran out, but the other side could never win."
_ENDINGS = {
    Ending.KING_TAKEN: "the king has left the cake",
    Ending.CHECKMATE: "checkmate. the king would like to lie down",
    Ending.STALEMATE: "Draw by stalemate! Nobody can move, so nobody has to.",
    Ending.INSUFFICIENT_MATERIAL: "Draw by insufficient material! Nobody brought enough bonk.",
    Ending.REPETITION: "Draw by repetition! Draw by repetition! Draw by repetition!",
    Ending.FIFTY_MOVES: "Draw by the fifty-move rule! The cake has gone stale.",
    Ending.RESIGNED: "by resignation",
    Ending.AGREED: "Draw by agreement! Handshakes all round, for those with hands.",
    Ending.ABANDONED: "by walkover",
    Ending.FLAGGED: "on time",
    Ending.ABORTED: "Called off! The cake goes back in the fridge.",
}


def name(figure: Figure) -> str:
    kind = "promoted tiny king" if figure.kind is Kind.TINY_KING else figure.kind
    return f"{figure.side} {kind}"


def label(figure: Figure) -> str:
    return f"{SYMBOLS[figure.kind]} {name(figure).capitalize()}"


def result_reason(outcome: Outcome) -> str:
    loser = outcome.winner.other.title() if outcome.winner else ""
    return {
        Ending.KING_TAKEN: f"{loser}'s king got bonked.",
        Ending.CHECKMATE: "Checkmate.",
        Ending.STALEMATE: "Stalemate.",
        Ending.INSUFFICIENT_MATERIAL: "Nobody has enough left to mate.",
        Ending.REPETITION: "The same position came up three times.",
        Ending.FIFTY_MOVES: "Fifty moves with no capture and no pawn moved.",
        Ending.RESIGNED: f"{loser} resigned.",
        Ending.AGREED: "Both players agreed.",
        Ending.ABANDONED: f"{loser} left the game.",
        Ending.FLAGGED: f"{loser} ran out of time." if loser else _FLAG_DRAW,
        Ending.ABORTED: "It doesn't count.",
    }[outcome.ending]


def turn_line(game: Game, yours: bool) -> str:
    """`yours` is for a match, in which each player has a device."""
    if game.outcome:
        winner, aborted = game.outcome.winner, game.outcome.ending is Ending.ABORTED
        return f"{winner.title()} wins!" if winner else "Called off" if aborted else "It's a draw!"
    whose = "Your honk" if yours else f"{game.turn.title()} to honk"
    return f"{whose} · Move {game.position.number}"


def prompt(game: Game) -> str:
    warning = "is in check" if game.position.is_check() else "to honk"
    return f"{game.turn.title()} {warning}. Tap a piece to get it excited."


def selection(figure: Figure, options: int) -> str:
    places = {0: "nowhere to go", 1: "one place to be"}.get(options, f"{options} places to be")
    return f"{label(figure)} on {SQUARE_NAMES[figure.square]} has {places}."


def hint_line(figure: Figure, move: Move) -> str:
    return f"Try {label(figure)} from {SQUARE_NAMES[move.origin]} to {SQUARE_NAMES[move.target]}."


def move_line(ply: Ply, check: bool) -> str:
    target, promotion = SQUARE_NAMES[ply.move.target], ply.move.promotion
    if ply.victim:
        passing = " in passing" if ply.victim.square != ply.move.target else ""
        deed = f"bonks {label(ply.victim)}{passing} on {SQUARE_NAMES[ply.victim.square]}"
    elif ply.rook:
        deed = f"castles to {target}"
    else:
        deed = f"{'leaps' if ply.mover.kind is Kind.KNIGHT else 'hops'} to {target}"
    if promotion:
        deed += f" and is promoted to a {SYMBOLS[promotion]} {promotion.replace('_', ' ')}"
    return f"{label(ply.mover)} {deed}.{' Check!' if check else ''}"


def bonk_line(attacker: Figure, victim: Figure) -> str:
    return f"🎬 BONK CAM: {label(attacker)} dramatically deletes {label(victim)}!"


def ending_lines(outcome: Outcome) -> tuple[str, str]:
    if outcome.winner is None:
        line = _FLAG_DRAW if outcome.ending is Ending.FLAGGED else _ENDINGS[outcome.ending]
        return line, "everyone gets a participation sprinkle"
    cheer = "wins by royal embarrassment! Fireworks for the tiny champion."
    return f"{outcome.winner.title()} {cheer}", _ENDINGS[outcome.ending]


def without_symbols(text: str) -> str:
    """Screen readers would say each piece's name twice, and call them all white."""
    return " ".join(word for word in text.split() if word not in SYMBOLS.values())
