"""A line of play, and what it proves."""

from collections.abc import Iterable
from typing import Generic

from bonkcade.core.coach.coach import Coach
from bonkcade.core.referee import Referee, StateT

_WORTH_SEEING = 6  # Plies of a line that proves nothing.
_FURTHEST_PROOF = 8  # Of material. A search is least sure of the end of its line.


class Line(Generic[StateT]):
    """`states` begins before the first move. Wins and gains are those of the side that makes it."""

    def __init__(
        self, referee: Referee[StateT], coach: Coach[StateT], start: StateT, moves: Iterable[str]
    ) -> None:
        self._coach = coach
        self.states, player = [start], referee.turn(start)
        for move in moves:
            self.states.append(referee.replay(self.states[-1], move))
            if result := referee.result(self.states[-1]):
                break
        self.is_over = result is not None
        self.wins = result is not None and result.winner == player
        self.loses = result is not None and result.winner == 1 - player
        self.stalemates = coach.is_stalemate(self.states[-1])
        leads = [coach.material(state) * (-1 if player else 1) for state in self.states]
        self._gains = gains = [lead - leads[0] for lead in leads]
        # The plies after which neither side takes anything at its next move.
        self._calm = [
            ply
            for ply in range(1, len(gains) - 2)
            if gains[ply] == gains[ply + 1] == gains[ply + 2]
        ]
        if self.is_over or (len(gains) > 2 and gains[-1] == gains[-2]):
            self._calm.append(len(gains) - 1)
        self._settled = max((ply for ply in self._calm if ply <= _FURTHEST_PROOF), default=0)
        self.gain = gains[self._settled]  # In material, once the early exchanges are over.

    def proof(self) -> list[StateT]:
        """As far as the last capture that counts toward the gain."""
        end = self._settled
        while end and self._gains[end - 1] == self._gains[end]:
            end -= 1
        return self.states[: end + 1]

    def shown_proof(self) -> list[StateT]:
        """If the last capture seems to give a piece away, it goes on to show the offer declined."""
        proof = self.proof()
        is_offer = len(proof) > 1 and self._coach.is_sacrifice(*proof[-2:])
        return self.states[: len(proof) + 1] if is_offer else proof

    def beginning(self) -> list[StateT]:
        """The first few moves, without stopping in the middle of an exchange."""
        if self.is_over:
            return self.states
        end = next((ply for ply in self._calm if ply >= _WORTH_SEEING), max(self._calm, default=2))
        return self.states[: end + 1]
