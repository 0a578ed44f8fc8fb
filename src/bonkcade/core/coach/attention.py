"""Where a review's nodes go: a glance at every position, and then to the marks most in doubt."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import Any

from bonkcade.core.coach.coach import Coach
from bonkcade.core.coach.findings import Finding
from bonkcade.core.coach.grades import Grade
from bonkcade.core.coach.judging import Judgement

# Nodes, in sixteenths of the coach's average for a position.
_LOOKS = (1, 4, 16, 64, 256)
_ROUND = 64  # The verdicts are brought up to date after about this many.
_SHORTEST_GAME = 80  # Positions. A shorter one gets as many nodes.
_BEYOND_DOUBT = 35  # Chances lost.

_SPENT = (0, *accumulate(_LOOKS))  # On a position, by how many looks it has had.
_MOST_LOOKS_A_ROUND = 24


def nodes_for_next_look(coach: Coach[Any], finding: Finding) -> int:
    return max(coach.nodes * _LOOKS[finding.looks] // 16, 1)


def share_spent(findings: Sequence[Finding]) -> float:
    spent = sum(_SPENT[each.looks] for each in findings)
    return spent / (16 * max(len(findings), _SHORTEST_GAME))


def next_round(
    coach: Coach[Any], findings: Sequence[Finding], judgements: Mapping[int, Judgement]
) -> list[int]:
    """The positions to look at next. There are none once the review is over."""
    # A move's score comes from the position after it, so the glance goes from the end.
    if unseen := [at for at, each in enumerate(findings) if not each.looks]:
        return unseen[::-1][:_MOST_LOOKS_A_ROUND]
    if share_spent(findings) >= 1:
        return []
    urges = _urges(coach, findings, judgements)
    wanted = sorted(urges, key=urges.__getitem__, reverse=True)[:_MOST_LOOKS_A_ROUND]
    costs = accumulate((_LOOKS[findings[at].looks] for at in wanted), initial=0)
    return [at for at, before in zip(wanted, costs, strict=False) if before < _ROUND]


def _urges(
    coach: Coach[Any], findings: Sequence[Finding], judgements: Mapping[int, Judgement]
) -> dict[int, float]:
    """For each position that can have another look: the doubt that it could settle, per node."""
    urges, inherited = {}, 0.0  # The doubt of earlier moves whose scores come from here.
    for at, finding in enumerate(findings):
        judged = judgements.get(at)
        doubt = _doubt(coach, judged) if judged else 0
        is_source = not judged or judged.best == judged.other
        if finding.line and finding.looks < len(_LOOKS) - (not _needs_proof(judged)):
            swing = abs(coach.chance(finding.score) - coach.chance(finding.earlier_score))
            weight = 0.01 + doubt + inherited * (1 if is_source else doubt / 2)
            cost = min(_LOOKS[finding.looks], _LOOKS[-2])
            urges[at] = weight * (1 + min(swing, 10) / 5) / cost
        inherited = doubt if is_source else max(doubt, inherited)
    return urges


def _needs_proof(judged: Judgement | None) -> bool:
    """Only these get the deepest look, and no later than the one before it would come.

    A blunder is the loudest claim, and in a lost position the better move may only lose later.
    """
    return judged is not None and judged.grade is Grade.BLUNDER and judged.loss <= _BEYOND_DOUBT


def _doubt(coach: Coach[Any], judged: Judgement) -> float:
    """How much it matters to know more about a move. It is 1 for an ordinary one."""
    if judged.other is None:
        return 0
    own, other = coach.chance(judged.own), coach.chance(judged.other)
    if judged.is_marked:
        return 2 if other - own > _BEYOND_DOUBT else 4
    if judged.opening:
        return 0.3
    if judged.praise:
        return 1
    closeness = 0.2 if own - other > 15 else 1 + max(other - own, 0) / 3
    return closeness * min(1, max(own, other) / 30, (110 - own) / 20)
