"""What a review says of a move, a position and a result."""

from collections.abc import Sequence
from textwrap import shorten

from bonkcade.core.coach.grades import Grade, Praise
from bonkcade.core.coach.judging import Judgement
from bonkcade.core.referee import Result
from bonkcade.core.text import Text, _, listed, pgettext, verbatim

VERDICTS = {
    Grade.BEST: pgettext("move", "Best"),
    Grade.GOOD: pgettext("move", "Good"),
    Grade.INACCURACY: _("Inaccuracy"),
    Grade.MISTAKE: _("Mistake"),
    Grade.BLUNDER: _("Blunder"),
    Praise.SACRIFICE: _("Brilliant!"),
    Praise.ONLY_MOVE: _("Great find!"),
}
_PRAISE = {
    Praise.SACRIFICE: _("A sacrifice, and a sound one."),
    Praise.ONLY_MOVE: _("Every other move was much worse."),
}


def verdict_on(judged: Judgement) -> Text:
    return pgettext("move", "Book") if judged.opening else VERDICTS[judged.praise or judged.grade]


def remark_on(judged: Judgement, standing: Text) -> Text:
    """For a move that needs no reason."""
    if judged.opening:
        return listed([_("{opening}.", opening=judged.opening), standing], " ")
    return listed([_PRAISE[judged.praise], standing], " ") if judged.praise else standing


def standing(sides: Sequence[str], chance: int | None, over: bool) -> Text:
    """`chance` is the first player's."""
    if chance is None:
        return _("This position hasn't been analysed yet.")
    side, lead = sides[chance < 50], max(chance, 100 - chance)
    if lead == 100:
        return _("{side} has won.", side=side) if over else _("{side} can force a win.", side=side)
    if lead >= 78:
        return _("{side} is winning.", side=side)
    if lead >= 65:
        return _("{side} is ahead.", side=side)
    if lead > 55:
        return _("{side} is a little ahead.", side=side)
    return _("The game is drawn.") if over else _("The game is level.")


def result_in_words(sides: Sequence[str], written: str) -> Text:
    """The scoresheet's, which the board may not show: a resignation, say."""
    if written not in tuple(Result):
        return verbatim(shorten(written, 40, placeholder="…"))
    if (winner := Result(written).winner) is None:
        return listed(["½–½", _("Drawn")])
    return listed([written.replace("-", "–"), _("{side} won", side=sides[winner])])
