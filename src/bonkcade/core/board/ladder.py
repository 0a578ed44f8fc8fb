"""How a player stands against each rival: the crowns won, and the losses since the last win."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from bonkcade.core.board.game import BoardGame
from bonkcade.core.board.log import GameLog
from bonkcade.core.board.records import earned
from bonkcade.core.board.rivals import Rival
from bonkcade.core.board.table import TableT
from bonkcade.core.ledger import Ledger
from bonkcade.core.referee import Result
from bonkcade.core.saves import SaveFormat
from bonkcade.core.text import Text, _, ngettext

LOSSES_BEFORE_HELP = 3


class Crown(StrEnum):
    WIN = "win"
    UNAIDED = "unaided"
    CHALLENGE = "challenge"

    def text(self, rival: Rival[object]) -> Text:
        usual = {Crown.WIN: _("Win"), Crown.UNAIDED: _("Win without undo or hints")}
        return usual.get(self, rival.challenge.text)


@dataclass(frozen=True, slots=True)
class Ladder:
    """Version 2. Each is by a rival's id, and no count ever falls."""

    crowns: dict[str, tuple[Crown, ...]] = field(default_factory=dict)
    losses: dict[str, int] = field(default_factory=dict)
    avenged: dict[str, int] = field(default_factory=dict)  # Its losses as of the last win.
    said: dict[str, int] = field(default_factory=dict)  # By `id/cue`: how many lines it has used.
    last_lost: int = 0  # When that game began. Losing it again after Undo is no new loss.

    @property
    def boast(self) -> tuple[Text, ...]:
        count = sum(map(len, self.crowns.values()))
        return (ngettext("{n} crown", "{n} crowns", count),) if count else ()

    def losing_run(self, rival: str) -> int:
        return self.losses.get(rival, 0) - self.avenged.get(rival, 0)

    def counting(self, game: BoardGame[TableT], log: GameLog, result: Result) -> "Ladder":
        """What a game that has just ended adds to the counts."""
        for player in (0, 1) if result.winner is not None else ():
            if (rival := log.sole_bot(player)) and game.bot.rival(rival):
                losses = self.losses.get(rival, 0)
                if result.winner != player:
                    return Ladder(avenged={rival: losses})
                if not (log.aided and log.began_at == self.last_lost):
                    return Ladder(losses={rival: losses + 1}, last_lost=log.began_at or 0)
        return Ladder()

    def next_rival(self, rivals: tuple[Rival[object], ...]) -> Rival[object] | None:
        """The one above the highest that has been beaten, or else the lowest that hasn't."""
        beaten = [rung for rung, rival in enumerate(rivals) if self.crowns.get(rival.id)]
        above = rivals[max(beaten, default=-1) + 1 :]
        return next((each for each in (*above, *rivals) if not self.crowns.get(each.id)), None)


def crowns_won(
    game: BoardGame[TableT], log: GameLog, state: object
) -> tuple[Rival[object] | None, tuple[Crown, ...]]:
    """Only if one rival played the whole game. A win that was bought gets the first alone."""
    win, result = earned(game, log, state), game.referee.result(state)
    if not (win and result) or result.winner is None:
        return None, ()
    rival = game.bot.rival(log.sole_bot(1 - result.winner))
    if not rival:
        return None, ()
    fair = game.honours.bought(state) is None
    met = True, fair and not log.aided, fair and rival.challenge.met(state, result.winner)
    return rival, tuple(crown for crown, won in zip(Crown, met, strict=True) if won)


def describe(ladder: Ladder) -> Text:
    return next(iter(ladder.boast), _("No crowns yet"))


def _merge(ours: Ladder, theirs: Ladder) -> Ladder:
    crowns = {
        rival: tuple(c for c in Crown if any(c in e.crowns.get(rival, ()) for e in (ours, theirs)))
        for rival in ours.crowns | theirs.crowns
    }
    return Ladder(
        crowns,
        _highest(ours.losses, theirs.losses),
        _highest(ours.avenged, theirs.avenged),
        _highest(ours.said, theirs.said),
        max(ours.last_lost, theirs.last_lost),
    )


def _highest(ours: dict[str, int], theirs: dict[str, int]) -> dict[str, int]:
    return {key: max(ours.get(key, 0), theirs.get(key, 0)) for key in ours | theirs}


@dataclass(frozen=True, slots=True)
class _LadderV1:
    crowns: dict[str, tuple[Crown, ...]]
    losses: dict[str, int]  # Since the last win.
    said: dict[str, int]
    last_lost: int | None = None


_FORMAT = SaveFormat("rival-ladder", 1, _LadderV1).then(
    Ladder, lambda old: Ladder(old.crowns, old.losses, {}, old.said, old.last_lost or 0)
)
LADDER = Ledger(
    "ladder", _FORMAT.read, _FORMAT.write, Ladder(), _merge, lambda held: replace(held, said={})
)
