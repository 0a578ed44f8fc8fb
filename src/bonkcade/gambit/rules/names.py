"""What sides and pieces are called."""

from bonkcade.core.text import Text, _, pgettext
from bonkcade.gambit.rules.board import Kind, Piece, Side

SIDE_NAMES = {Side.WHITE: _("White"), Side.BLACK: _("Black")}
KIND_NAMES = {
    Kind.PAWN: _("pawn"),
    Kind.KNIGHT: _("knight"),
    Kind.BISHOP: _("bishop"),
    Kind.ROOK: _("rook"),
    Kind.QUEEN: _("queen"),
    Kind.KING: _("king"),
    Kind.TINY_KING: _("tiny king"),
}

# In the middle of a sentence, at the head of one, and as what is taken.
_PIECES = {
    Piece(Side.WHITE, Kind.PAWN): (
        _("white pawn"),
        _("White pawn"),
        pgettext("victim", "White pawn"),
    ),
    Piece(Side.WHITE, Kind.KNIGHT): (
        _("white knight"),
        _("White knight"),
        pgettext("victim", "White knight"),
    ),
    Piece(Side.WHITE, Kind.BISHOP): (
        _("white bishop"),
        _("White bishop"),
        pgettext("victim", "White bishop"),
    ),
    Piece(Side.WHITE, Kind.ROOK): (
        _("white rook"),
        _("White rook"),
        pgettext("victim", "White rook"),
    ),
    Piece(Side.WHITE, Kind.QUEEN): (
        _("white queen"),
        _("White queen"),
        pgettext("victim", "White queen"),
    ),
    Piece(Side.WHITE, Kind.KING): (
        _("white king"),
        _("White king"),
        pgettext("victim", "White king"),
    ),
    Piece(Side.WHITE, Kind.TINY_KING): (
        _("white promoted tiny king"),
        _("White promoted tiny king"),
        pgettext("victim", "White promoted tiny king"),
    ),
    Piece(Side.BLACK, Kind.PAWN): (
        _("black pawn"),
        _("Black pawn"),
        pgettext("victim", "Black pawn"),
    ),
    Piece(Side.BLACK, Kind.KNIGHT): (
        _("black knight"),
        _("Black knight"),
        pgettext("victim", "Black knight"),
    ),
    Piece(Side.BLACK, Kind.BISHOP): (
        _("black bishop"),
        _("Black bishop"),
        pgettext("victim", "Black bishop"),
    ),
    Piece(Side.BLACK, Kind.ROOK): (
        _("black rook"),
        _("Black rook"),
        pgettext("victim", "Black rook"),
    ),
    Piece(Side.BLACK, Kind.QUEEN): (
        _("black queen"),
        _("Black queen"),
        pgettext("victim", "Black queen"),
    ),
    Piece(Side.BLACK, Kind.KING): (
        _("black king"),
        _("Black king"),
        pgettext("victim", "Black king"),
    ),
    Piece(Side.BLACK, Kind.TINY_KING): (
        _("black promoted tiny king"),
        _("Black promoted tiny king"),
        pgettext("victim", "Black promoted tiny king"),
    ),
}
PIECE_NAMES, PIECE_TITLES, VICTIM_TITLES = (
    {piece: forms[form] for piece, forms in _PIECES.items()} for form in range(3)
)


def both(one: str, other: str) -> Text:
    return _("{one} and {other}", one=one, other=other)
