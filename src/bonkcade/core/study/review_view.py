"""Builds a review's part of the view: the verdicts, and what the coach says here."""

from textwrap import shorten

from bonkcade.core.coach.grades import Grade, Praise
from bonkcade.core.referee import Result
from bonkcade.core.study.messages import Badge, Mistake, ReviewView
from bonkcade.core.study.review import Review

_BADGES = {
    Grade.BEST: "Best",
    Grade.GOOD: "Good",
    Grade.INACCURACY: "Inaccuracy",
    Grade.MISTAKE: "Mistake",
    Grade.BLUNDER: "Blunder",
    Praise.SACRIFICE: "Brilliant!",
    Praise.ONLY_MOVE: "Great find!",
}


def review_view(review: Review) -> ReviewView:
    analysis, index, judged = review.analysis, review.saved.index, review.judgements
    mistakes = tuple(
        Mistake(at, review.labels[at + 1], fault.player == 0, fault.reason or "", fault.grade)
        for at, fault in review.faults()
    )
    indexes = [mistake.index for mistake in mistakes]
    later = [each for each in indexes if each > index]
    (badge, sentence), ahead = review.comment(), review.slip_ahead() is not None
    return ReviewView(
        title=review.saved.title,
        index=index,
        labels=review.labels,
        sentence=sentence,
        problem=review.saved.problem,
        chances=analysis.chances(),
        mistakes=mistakes,
        next_mistake=next(iter(later + indexes), None),
        percent=100 * len(analysis.verdicts) // len(review.states),
        analysing=review.busy,
        can_play_on=review.game.analyst.can_go_on(review.state),
        result=_result(review),
        verdicts=tuple(
            judged[at].grade if at in judged else None for at in range(len(review.states) - 1)
        ),
        highlights=tuple(at + 1 for at in sorted(judged) if judged[at].praise),
        badge=Badge(badge, f"{review.labels[index + ahead]} · {_BADGES[badge]}") if badge else None,
        accuracy=_accuracy(review),
        can_show_line=ahead,
        showing_line=review.showing_line,
        can_try_again=not review.busy and bool(review.own_mistakes()),
    )


def _accuracy(review: Review) -> str | None:
    marks = map(review.analysis.accuracy, (0, 1))
    sides = zip(review.game.referee.sides, marks, strict=True)
    return " · ".join(f"{side} {mark}%" for side, mark in sides if mark is not None) or None


def _result(review: Review) -> str | None:
    """The scoresheet's, which the board may not show: a resignation, say."""
    written = review.saved.sheet.tag("Result")
    if written not in tuple(Result):
        return shorten(written, 40, placeholder="…") or None
    winner = Result(written).winner
    if winner is None:
        return "½–½ · Drawn"
    return f"{written.replace('-', '–')} · {review.game.referee.sides[winner]} won"
