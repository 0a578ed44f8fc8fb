"""What a tap on the board means, and why one is refused."""

from dataclasses import replace

from bonkcade.core.session import RefusedError, Spoken
from bonkcade.gambit.rules.board import CASTLES
from bonkcade.gambit.rules.game import Figure, Game
from bonkcade.gambit.rules.moves import steps
from bonkcade.gambit.rules.pieces import Kind, Move, Rules, Square
from bonkcade.gambit.table import words
from bonkcade.gambit.table.events import Selected
from bonkcade.gambit.table.scene import Result, Scene, status
from bonkcade.gambit.table.show import Caption, Mood

_HOW_IT_MOVES = {
    Kind.PAWN: "Pawns walk straight ahead, and bonk diagonally.",
    Kind.KNIGHT: "Knights leap in an L.",
    Kind.BISHOP: "Bishops slide diagonally, and can't jump.",
    Kind.ROOK: "Rooks slide in straight lines, and can't jump.",
    Kind.QUEEN: "Queens slide straight or diagonally, and can't jump.",
    Kind.KING: "Kings shuffle one square at a time.",
    Kind.TINY_KING: "Tiny kings shuffle one square at a time.",
}


def pick(scene: Scene, square: Square | None) -> Result:
    if square is None:
        return _let_go(scene), []
    _check_turn(scene)
    if square not in range(64):
        raise RefusedError("no_such_square", "That square isn't on this cake.")
    game, figure = scene.game, scene.game.figures.get(square)
    if moves := _moves_to(game, scene.selected, square):
        if len(moves) == 1:
            return scene.play(moves[0])
        return replace(scene, promoting=square).saying(Caption(words.PROMOTING)), []
    if figure and figure.side is game.turn:
        return _select(scene, figure)
    if scene.selected is not None:
        raise _why_not(game, game.figures[scene.selected], square)
    if figure:
        raise RefusedError("not_your_piece", f"It's {game.turn.title()}'s turn to honk.")
    raise RefusedError("empty_square", f"That square is empty. Pick a {game.turn} piece first.")


def promote(scene: Scene, kind: Kind) -> Result:
    for move in scene.game.moves_from(scene.selected):
        if (move.target, move.promotion) == (scene.promoting, kind):
            return scene.play(move)
    raise RefusedError("no_such_promotion", "No pawn is waiting to become that.")


def _check_turn(scene: Scene) -> None:
    if scene.game.outcome:
        raise RefusedError("game_over", "The game is over. Reset Chaos starts another.")
    if scene.profile.bot_to_move:
        raise RefusedError("bots_turn", "The bot is thinking. It only has the one brain cell.")


def _let_go(scene: Scene) -> Scene:
    return scene if scene.selected is None else scene.empty_handed().saying(status(scene.game))


def _select(scene: Scene, figure: Figure) -> Result:
    options = len({move.target for move in scene.game.moves_from(figure.square)})
    text, before = words.selection(figure, options), scene.show.caption
    caption = Caption(text, "" if before.mood is Mood.SCOLDING else before.quip)
    held = replace(scene.empty_handed(), selected=figure.square).saying(caption)
    return held, [Selected(), Spoken(words.without_symbols(text))]


def _moves_to(game: Game, origin: Square | None, square: Square) -> list[Move]:
    """Tapping the king and then its rook castles too."""
    moves = game.moves_from(origin)
    for castle in CASTLES:
        if (origin, square) == (castle.king, castle.rook) and _is_king(game, castle.king):
            return [move for move in moves if move.target == castle.king_to]
    return [move for move in moves if move.target == square]


def _is_king(game: Game, square: Square) -> bool:
    return game.figures[square].kind is Kind.KING


def _why_not(game: Game, figure: Figure, target: Square) -> RefusedError:
    position = game.position
    loud, quiet = steps(position.board)
    if any(step[:2] == (figure.square, target) for step in loud + quiet):
        danger = "still be in check" if position.is_check() else "be in check"
        return RefusedError("king_in_check", f"Your king would {danger}.")
    castling = any((figure.square, target) == (each.king, each.king_to) for each in CASTLES)
    if castling and figure.kind is Kind.KING:
        if position.rules is Rules.GOOFY:
            return RefusedError("no_castling", "There is no castling under Goofy rules.")
        needs = "an unmoved king and rook, a clear path and no check on the way"
        return RefusedError("no_castling", f"Castling needs {needs}.")
    return RefusedError(
        "illegal_move", f"{words.SYMBOLS[figure.kind]} {_HOW_IT_MOVES[figure.kind]}"
    )
