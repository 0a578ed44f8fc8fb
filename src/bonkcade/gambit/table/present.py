"""Builds the view."""

from bonkcade.core.session import Mode
from bonkcade.core.study.messages import StudyView
from bonkcade.gambit.rules.game import Figure, Game
from bonkcade.gambit.rules.outcome import Ending
from bonkcade.gambit.rules.pieces import SQUARE_NAMES, Kind, Side, Square
from bonkcade.gambit.table import words
from bonkcade.gambit.table.scene import Scene
from bonkcade.gambit.table.view import BoardView, Destination, Feeling, LogLine, PieceView, View

_PROMOTION_ORDER = (Kind.QUEEN, Kind.ROOK, Kind.BISHOP, Kind.KNIGHT)


def present(scene: Scene, following: bool, study: StudyView) -> View:
    profile, game, show = scene.profile, scene.game, scene.show
    return View(
        mode=Mode.GAME_OVER if game.outcome else Mode.PAUSED if following else Mode.PLAYING,
        fen=game.position.fen(),
        rules=game.position.rules,
        rules_text=words.RULES_PANEL[game.position.rules],
        setup=profile.setup,
        turn=game.turn,
        turn_text=words.turn_line(game),
        bot_thinking=profile.bot_to_move,
        outcome=game.outcome,
        board=_board(scene),
        promotions=() if scene.promoting is None else _PROMOTION_ORDER,
        message=show.showing,
        bonk_cam=show.bonk_ms > 0,
        dancing=show.dancing,
        fireworks=show.fireworks,
        log=tuple(
            LogLine(before.position.number, before.turn, ply.san)
            for before, ply in zip(game.earlier, game.plies, strict=True)
        ),
        can_undo=bool(profile.undo_to or profile.previous),
        undo_restores=bool(profile.previous and not profile.undo_to),
        study=study,
    )


def _board(scene: Scene) -> BoardView:
    game, position = scene.game, scene.game.position
    moves = game.moves_from(scene.selected)
    captures = {move.target: game.victim_of(move) is not None for move in moves}
    locked = game.outcome or scene.profile.bot_to_move
    own = sorted(square for square, figure in game.figures.items() if figure.side is game.turn)
    king, last = position.king(game.turn), game.plies[-1].move if game.plies else None
    return BoardView(
        pieces=_pieces(game),
        pickable=() if locked else tuple(own),
        selected=scene.selected,
        destinations=tuple(Destination(*entry) for entry in captures.items()),
        last_move=(last.origin, last.target) if last else (),
        check=king if king is not None and position.is_attacked(king, game.turn.other) else None,
        labels=tuple(_label(scene, square, captures) for square in range(64)),
    )


def _pieces(game: Game) -> tuple[PieceView, ...]:
    def view(figure: Figure, seat: int | None) -> PieceView:
        on_board = seat is None
        return PieceView(
            id=figure.id,
            side=figure.side,
            kind=figure.kind,
            square=figure.square if on_board else None,
            seat=seat,
            promoted=figure.kind is Kind.TINY_KING,
            feeling=_feeling(game, figure) if on_board else Feeling.BEATEN,
        )

    victims = [ply.victim for ply in game.plies if ply.victim]
    pieces = [view(figure, None) for figure in game.figures.values()]
    for side in Side:
        losses = (victim for victim in victims if victim.side is side)
        pieces += [view(victim, seat) for seat, victim in enumerate(losses)]
    return tuple(sorted(pieces, key=lambda piece: piece.id))


def _feeling(game: Game, figure: Figure) -> Feeling:
    if not game.outcome:
        attacked = game.position.is_attacked(figure.square, figure.side.other)
        return Feeling.WORRIED if attacked else Feeling.HAPPY
    if game.outcome.winner is not figure.side.other:
        return Feeling.HAPPY
    mated = game.outcome.ending is Ending.CHECKMATE and figure.kind is Kind.KING
    return Feeling.BEATEN if mated else Feeling.WORRIED


def _label(scene: Scene, square: Square, captures: dict[Square, bool]) -> str:
    figure = scene.game.figures.get(square)
    parts = [SQUARE_NAMES[square], *([words.name(figure)] if figure else [])]
    if square == scene.selected:
        parts.append("selected")
    if square in captures:
        parts.append("capture" if captures[square] else "move here")
    return ", ".join(parts)
