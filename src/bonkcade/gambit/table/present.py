"""Builds the view."""

from bonkcade.core.board.rivals import bot_name
from bonkcade.core.board.viewer import Viewer
from bonkcade.gambit.bot.rivals import RIVALS
from bonkcade.gambit.rules.board import SQUARE_NAMES, Kind, Side, Square
from bonkcade.gambit.rules.game import SIDES, Figure, Game
from bonkcade.gambit.rules.openings import opening_name
from bonkcade.gambit.rules.position import Ending
from bonkcade.gambit.table import words
from bonkcade.gambit.table.show import Caption, Mood
from bonkcade.gambit.table.table import Table
from bonkcade.gambit.table.view import (
    BoardView,
    Destination,
    Feeling,
    Lead,
    LogLine,
    PieceView,
    ResultView,
    Setup,
    View,
)

_POINTS = dict(zip(Kind, (1, 3, 3, 5, 9, 0, 3), strict=True))
_PROMOTION_ORDER = (Kind.QUEEN, Kind.ROOK, Kind.BISHOP, Kind.KNIGHT)


def present(table: Table, viewer: Viewer) -> View:
    game, show, seating, narration = table.state, table.show, viewer.seating, viewer.narration
    mood = Mood.SCOLDING if viewer.better_move else Mood.PLAIN
    return View(
        fen=game.position.fen(),
        rules=game.position.rules,
        rules_text=words.RULES_PANEL[game.position.rules],
        setup=Setup(seating.bot, SIDES[seating.near], seating.level),
        turn=game.turn,
        turn_text=words.turn_line(game, yours=viewer.seated and not viewer.blocked),
        bot_thinking=viewer.bot_to_move,
        outcome=game.outcome,
        board=_board(table, viewer),
        promotions=() if table.promoting is None else _PROMOTION_ORDER,
        message=Caption(narration.sentence, mood=mood) if narration else show.showing,
        bonk_cam=show.bonk_ms > 0,
        dancing=show.dancing,
        fireworks=show.fireworks,
        log=tuple(
            LogLine(before.position.number, before.turn, ply.san)
            for before, ply in zip(game.earlier, game.plies, strict=True)
        ),
        can_undo=viewer.can_undo or viewer.can_restore,
        undo_restores=viewer.can_restore,
        opponent=bot_name(RIVALS, viewer.opponents.level) if _faces_bot(viewer) else "Two players",
        opening=opening_name(game),
        lead=_lead(game, viewer),
        can_hint=_faces_bot(viewer) and not viewer.blocked,
        result=_result(game, viewer) if viewer.shows_result and not show.bonk_ms else None,
    )


def _faces_bot(viewer: Viewer) -> bool:
    return viewer.opponents.bot and not viewer.narration


def _lead(game: Game, viewer: Viewer) -> Lead | None:
    worth = {
        side: sum(_POINTS[f.kind] for f in game.figures.values() if f.side is side) for side in Side
    }
    side = max(Side, key=worth.__getitem__)
    points = worth[side] - worth[side.other]
    yours = side is SIDES[viewer.opponents.near] and (_faces_bot(viewer) or viewer.seated)
    return Lead(side, points, f"{'You' if yours else side.title()} +{points}") if points else None


def _result(game: Game, viewer: Viewer) -> ResultView | None:
    if not (outcome := game.outcome):
        return None
    moves = (game.length + 1) // 2
    summary = f"{moves} {'move' if moves == 1 else 'moves'}"
    title = words.turn_line(game, yours=False)
    return ResultView(outcome.winner, title, words.result_reason(outcome), summary)


def _board(table: Table, viewer: Viewer) -> BoardView:
    """A review's better move is framed, with its piece picked up and an arrow to where it goes."""
    game, position, better = table.state, table.state.position, viewer.better_move
    selected = better.origin if better else table.selected
    moves = [better] if better else game.moves_from(selected)
    captures = {move.target: game.victim_of(move) is not None for move in moves}
    side, premove = SIDES[viewer.seating.near] if viewer.premove else game.turn, viewer.premove
    if premove:
        selected, captures = (
            None if premove.path else premove.origin,
            dict.fromkeys(premove.targets, False),
        )
    own = sorted(square for square, figure in game.figures.items() if figure.side is side)
    king, framed = position.king(game.turn), better or (game.last and game.last_ply.move)
    pointed = better or viewer.hint or table.hint
    return BoardView(
        pieces=_pieces(game),
        pickable=() if viewer.blocked and not premove else tuple(own),
        selected=selected,
        destinations=tuple(Destination(*entry) for entry in captures.items()),
        last_move=(framed.origin, framed.target) if framed else (),
        check=king if king is not None and position.is_attacked(king, game.turn.other) else None,
        labels=tuple(_label(game, square, selected, captures) for square in range(64)),
        arrow=(pointed.origin, pointed.target) if pointed else premove.path if premove else (),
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


def _label(
    game: Game, square: Square, selected: Square | None, captures: dict[Square, bool]
) -> str:
    figure = game.figures.get(square)
    parts = [SQUARE_NAMES[square], *([words.name(figure)] if figure else [])]
    if square == selected:
        parts.append("selected")
    if square in captures:
        parts.append("capture" if captures[square] else "move here")
    return ", ".join(parts)
