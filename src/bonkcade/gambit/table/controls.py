"""What a tap on the board or a button means, and why one is refused."""

from dataclasses import replace

from bonkcade.core.board.game import DOUBLE_TAP_MS, GoBack, NewGame, Play, Request, Viewer
from bonkcade.core.board.rivals import Face, Reaction, find_rival
from bonkcade.core.session import RefusedError, Spoken
from bonkcade.core.text import NO_TEXT, _
from bonkcade.gambit.bot.rivals import RIVALS
from bonkcade.gambit.rules.board import CASTLES, Kind, Move, Side, Square
from bonkcade.gambit.rules.game import Figure, Game
from bonkcade.gambit.rules.names import SIDE_NAMES
from bonkcade.gambit.rules.position import Position
from bonkcade.gambit.table import commands, tuning, words
from bonkcade.gambit.table.events import Refused, Selected
from bonkcade.gambit.table.jokes import Deck
from bonkcade.gambit.table.table import Step, Tabletop, status
from bonkcade.gambit.table.view import Caption, Mood

_CAREFUL = "careful"  # Only the lowest rivals have lines for this cue.

_PICK_FIRST = {
    Side.WHITE: _("That square is empty. Pick a white piece first."),
    Side.BLACK: _("That square is empty. Pick a black piece first."),
}
_HOW_IT_MOVES = {
    Kind.PAWN: _("Pawns walk straight ahead, and bonk diagonally."),
    Kind.KNIGHT: _("Knights leap in an L."),
    Kind.BISHOP: _("Bishops slide diagonally, and can't jump."),
    Kind.ROOK: _("Rooks slide in straight lines, and can't jump."),
    Kind.QUEEN: _("Queens slide straight or diagonally, and can't jump."),
    Kind.KING: _("Kings shuffle one square at a time."),
    Kind.TINY_KING: _("Tiny kings shuffle one square at a time."),
}


def obey(table: Tabletop, command: commands.Command, viewer: Viewer) -> Step | Request:
    """Any command ends BONK CAM. A tap on the board does only that."""
    table, cut = table.cut()
    match command:
        case commands.Pick(square) if not cut:
            return _pick(table, square, viewer)
        case commands.Promote(kind):
            return _promote(table, kind)
        case commands.Hint():
            _check_turn(table, viewer)
            if not viewer.seating.bot:
                raise RefusedError("no_hints", _("Hints are for games against a bot."))
            table, spoken = replace(table, hinted=True).hinting()
            return table, cut + spoken
        case commands.Dance():
            table, line = table.tell(Deck.DANCE)
            return table.dancing(tuning.BUTTON_DANCE_MS, line), cut
        case commands.Undo() if not (viewer.can_undo or viewer.can_restore):
            raise RefusedError("nothing_to_undo", _("There is nothing to undo yet."))
        case commands.Undo():
            return GoBack.UNDO if viewer.can_undo else GoBack.RESTORE
        case commands.Reset():
            return NewGame(viewer.rules, viewer.seating)
    return table, cut


def _pick(table: Tabletop, square: Square | None, viewer: Viewer) -> Step | Play:
    if square is None:
        return _let_go(table), []
    _check_turn(table, viewer)
    if square not in range(64):
        raise RefusedError("no_such_square", _("That square isn't on this cake."))
    game, figure = table.state, table.state.figures.get(square)
    if moves := _moves_to(game, table.selected, square):
        if len(moves) == 1:
            return _second_thoughts(table, moves[0], viewer) or Play(str(moves[0]))
        caption = Caption(_("That pawn has earned a makeover. Pick one."))
        return replace(table, promoting=square).saying(caption), []
    if figure and figure.side is game.turn:
        return _select(table, figure)
    if table.selected is not None:
        raise _why_not(game, game.figures[table.selected], square)
    if figure:
        text = _("It's {side}'s turn to honk.", side=SIDE_NAMES[game.turn])
        raise RefusedError("not_your_piece", text)
    raise RefusedError("empty_square", _PICK_FIRST[game.turn])


def _second_thoughts(table: Tabletop, move: Move, viewer: Viewer) -> Step | None:
    if move == table.warned_of and table.wary_ms:
        return table, []
    seating, position = viewer.seating, table.state.position
    rival = find_rival(RIVALS, seating.level) if viewer.for_keeps and seating.bot else None
    kind = rival and _CAREFUL in rival.voice
    if not kind or move == table.warned_of or not _loses_king(position, move):
        return None
    if all(_loses_king(position, other) for other in position.legal_moves()):
        return None
    text = _("Think again! That leaves your king to be bonked.")
    caption = Caption(text, _("play it again if you mean it"), Mood.WARNING)
    king = table.state.figures[position.king(position.turn) or 0]
    happened = [
        Refused(king.id),
        Spoken(caption.text),
        Reaction(_CAREFUL, Face.SHOCKED, major=True),
    ]
    return replace(table, warned_of=move, wary_ms=DOUBLE_TAP_MS).saying(caption), happened


def _loses_king(position: Position, move: Move) -> bool:
    after, side = position.play(move), position.turn
    king = after.king(side)
    return (
        king is not None
        and after.king(side.other) is not None
        and after.is_attacked(king, side.other)
    )


def _promote(table: Tabletop, kind: Kind) -> Play:
    for move in table.state.moves_from(table.selected):
        if (move.target, move.promotion) == (table.promoting, kind):
            return Play(str(move))
    raise RefusedError("no_such_promotion", _("No pawn is waiting to become that."))


def _check_turn(table: Tabletop, viewer: Viewer) -> None:
    if table.state.outcome and not viewer.remote:
        raise RefusedError("game_over", _("The game is over. Reset Chaos starts another."))
    if viewer.bot_to_move:
        rival = find_rival(RIVALS, viewer.seating.level)
        text = (
            _("{rival} is thinking.", rival=rival.name)
            if rival
            else _("The bot is thinking. It only has the one brain cell.")
        )
        raise RefusedError("bots_turn", text)
    viewer.check_turn()


def _let_go(table: Tabletop) -> Tabletop:
    return table if table.selected is None else table.empty_handed().saying(status(table.state))


def _select(table: Tabletop, figure: Figure) -> Step:
    options = len({move.target for move in table.state.moves_from(figure.square)})
    text, before = words.selection(figure, options), table.show.caption
    caption = Caption(text, NO_TEXT if before.mood is Mood.WARNING else before.quip)
    held = replace(table.empty_handed(), selected=figure.square).saying(caption)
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
    if any(step[:2] == (figure.square, target) for step in position.variant.steps(position.board)):
        if position.is_check():
            return RefusedError("king_in_check", _("Your king would still be in check."))
        return RefusedError("king_in_check", _("Your king would be in check."))
    castling = any((figure.square, target) == (each.king, each.king_to) for each in CASTLES)
    if castling and figure.kind is Kind.KING:
        if not position.variant.castles:
            return RefusedError("no_castling", _("There is no castling under Goofy rules."))
        needs = _("Castling needs an unmoved king and rook, a clear path and no check on the way.")
        return RefusedError("no_castling", needs)
    return RefusedError("illegal_move", words.with_symbol(figure.kind, _HOW_IT_MOVES[figure.kind]))
