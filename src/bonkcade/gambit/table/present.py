"""Builds the view."""

from bonkcade.core.board.game import Viewer
from bonkcade.core.board.results import ResultView
from bonkcade.core.screen import Button
from bonkcade.core.text import Text, _, ngettext, verbatim
from bonkcade.gambit.rules.board import Kind, Side, Square
from bonkcade.gambit.rules.game import SIDES, Figure, Game
from bonkcade.gambit.rules.names import SIDE_NAMES
from bonkcade.gambit.rules.openings import opening_name
from bonkcade.gambit.rules.position import Ending
from bonkcade.gambit.table import commands, words
from bonkcade.gambit.table.table import Tabletop
from bonkcade.gambit.table.view import (
    BoardView,
    Caption,
    Destination,
    Feeling,
    Lead,
    Mood,
    PieceView,
    Promotion,
    Setup,
    View,
)

_POINTS = dict(zip(Kind, (1, 3, 3, 5, 9, 0, 3), strict=True))
_PROMOTIONS = tuple(
    Promotion(symbol, Button(words.KIND_TITLES[kind], commands.Promote(kind)))
    for symbol, kind in zip("♛♜♝♞", (Kind.QUEEN, Kind.ROOK, Kind.BISHOP, Kind.KNIGHT), strict=True)
)
_SELECTED, _CAPTURE, _MOVE_HERE = _("selected"), _("capture"), _("move here")


def present(table: Tabletop, viewer: Viewer) -> View:
    game, show, seating, narration = table.state, table.show, viewer.seating, viewer.narration
    own_side = SIDES[seating.near] if seating.bot or viewer.seated else None
    hint = Button(_("Hint"), commands.Hint(), enabled=_faces_bot(viewer) and not viewer.blocked)
    return View(
        fen=game.position.fen(),
        rules=game.position.rules,
        rules_text=words.RULES_PANEL[game.position.rules],
        setup=Setup(seating.bot, SIDES[seating.near], seating.level),
        own_side=own_side,
        drags=None if game.outcome or narration else own_side,
        exercise=viewer.seated and not viewer.remote,
        turn=game.turn,
        turn_text=words.turn_line(game, yours=viewer.seated and not viewer.blocked),
        turn_side=game.outcome.winner if game.outcome else game.turn,
        bot_thinking=viewer.bot_to_move,
        outcome=game.outcome,
        board=_board(table, viewer),
        promotions=() if table.promoting is None else _PROMOTIONS,
        message=_message(table, viewer),
        bonk_cam=show.bonk_ms > 0,
        dancing=show.dancing,
        fireworks=show.fireworks,
        log=table.log,
        undo=Button(_("Undo"), commands.Undo(), enabled=viewer.can_undo or viewer.can_restore),
        undo_note=_("Bring back the last game") if viewer.can_restore else None,
        hint=hint if seating.bot and not narration else None,
        opening=opening_name(game),
        lead=_lead(game, viewer),
        result=_result(game) if viewer.shows_result and not show.bonk_ms else None,
    )


def _message(table: Tabletop, viewer: Viewer) -> Caption:
    """A review and a teacher say what to do, so the table doesn't."""
    if narration := viewer.narration:
        mood = Mood.WARNING if viewer.better_move else Mood.PLAIN
        return Caption(verbatim(narration.sentence), mood=mood)
    caption, game = table.show.showing, table.state
    if not viewer.seated or viewer.remote:
        return caption
    if game.outcome and not table.show.bonk_ms:
        return Caption(words.result_reason(game.outcome))
    if caption.text == words.prompt(game):
        return Caption(_("You are {side}.", side=SIDE_NAMES[SIDES[viewer.seating.near]]))
    return caption


def _faces_bot(viewer: Viewer) -> bool:
    return viewer.opponents.bot and not viewer.narration


def _lead(game: Game, viewer: Viewer) -> Lead | None:
    worth = {
        side: sum(_POINTS[f.kind] for f in game.figures.values() if f.side is side) for side in Side
    }
    side = max(Side, key=worth.__getitem__)
    points = worth[side] - worth[side.other]
    if not points:
        return None
    if side is SIDES[viewer.opponents.near] and (_faces_bot(viewer) or viewer.seated):
        return Lead(side, points, _("You +{n}", n=points))
    return Lead(side, points, _("{side} +{n}", side=SIDE_NAMES[side], n=points))


def _result(game: Game) -> ResultView | None:
    if not (outcome := game.outcome):
        return None
    summary = ngettext("{n} move", "{n} moves", (game.length + 1) // 2)
    title = words.turn_line(game, yours=False)
    return ResultView(outcome.winner, title, words.result_reason(outcome), summary)


def _board(table: Tabletop, viewer: Viewer) -> BoardView:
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
    notes = {square: _CAPTURE if takes else _MOVE_HERE for square, takes in captures.items()}
    notes |= {} if selected is None else {selected: _SELECTED}
    return BoardView(
        pieces=_pieces(game, table.victims),
        pickable=() if viewer.blocked and not premove else tuple(own),
        selected=selected,
        destinations=tuple(Destination(*entry) for entry in captures.items()),
        last_move=(framed.origin, framed.target) if framed else (),
        check=king if king is not None and position.is_attacked(king, game.turn.other) else None,
        labels=tuple(_label(game, square, notes.get(square)) for square in range(64)),
        arrow=(pointed.origin, pointed.target) if pointed else premove.path if premove else (),
    )


def _pieces(game: Game, victims: tuple[Figure, ...]) -> tuple[PieceView, ...]:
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


def _label(game: Game, square: Square, note: Text | None) -> Text:
    if figure := game.figures.get(square):
        return words.square_label(square, figure.side, figure.kind, note)
    return words.square_label(square, None, None, note)
