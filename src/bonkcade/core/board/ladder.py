"""How a player stands against each rival: the crowns won, and the losses since the last win."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from bonkcade.core.board.game import BoardGame
from bonkcade.core.board.log import GameLog
from bonkcade.core.board.records import earned
from bonkcade.core.board.rivals import Rival
from bonkcade.core.saves import SaveFormat

LADDER_KEY = "ladder"
LOSSES_BEFORE_HELP = 3


class Crown(StrEnum):
    WIN = "win"
    UNAIDED = "unaided"
    CHALLENGE = "challenge"

    def text(self, rival: Rival[Any]) -> str:
        return {Crown.WIN: "Win", Crown.UNAIDED: "Win without undo or hints"}.get(
            self, rival.challenge.text
        )


@dataclass(frozen=True, slots=True)
class Ladder:
    """Version 1. Each is by a rival's id."""

    crowns: dict[str, tuple[Crown, ...]] = field(default_factory=dict)
    losses: dict[str, int] = field(default_factory=dict)
    said: dict[str, int] = field(default_factory=dict)  # By `id/cue`: how many lines it has used.
    last_lost: int | None = None  # When that game began. Losing it again after Undo is no new loss.

    @property
    def boast(self) -> tuple[str, ...]:
        count = sum(map(len, self.crowns.values()))
        return (f"{count} {'crown' if count == 1 else 'crowns'}",) if count else ()

    def with_crowns(self, rival: str, won: tuple[Crown, ...]) -> "Ladder":
        held = tuple(each for each in Crown if each in (*self.crowns.get(rival, ()), *won))
        return replace(self, crowns=self.crowns | {rival: held}) if held else self

    def after(self, game: BoardGame[Any], log: GameLog, state: Any) -> "Ladder":
        """A game that has just ended."""
        rival, won = crowns_won(game, log, state)
        ladder, result = (
            self.with_crowns(rival.id, won) if rival else self,
            game.referee.result(state),
        )
        for player in (0, 1) if result and result.winner is not None else ():
            if (bot := log.sole_bot(player)) and game.bot.rival(bot) and result:
                ladder = ladder._counting(bot, log, lost=result.winner == player)
        return ladder

    def _counting(self, rival: str, log: GameLog, lost: bool) -> "Ladder":
        if lost and log.aided and log.began_at == self.last_lost:
            return self
        losses = self.losses | {rival: self.losses.get(rival, 0) + 1 if lost else 0}
        return replace(self, losses=losses, last_lost=log.began_at if lost else None)

    def next_rival(self, rivals: tuple[Rival[Any], ...]) -> Rival[Any] | None:
        """The one above the highest that has been beaten, or else the lowest that hasn't."""
        beaten = [rung for rung, rival in enumerate(rivals) if self.crowns.get(rival.id)]
        above = rivals[max(beaten, default=-1) + 1 :]
        return next((each for each in (*above, *rivals) if not self.crowns.get(each.id)), None)


LADDER_FORMAT = SaveFormat("rival-ladder", 1, Ladder)


def crowns_won(
    game: BoardGame[Any], log: GameLog, state: Any
) -> tuple[Rival[Any] | None, tuple[Crown, ...]]:
    """A win counts as it does for a record, and only if one rival played the whole game."""
    win, result = earned(game, log, state), game.referee.result(state)
    if not (win and result) or result.winner is None:
        return None, ()
    rival = game.bot.rival(log.sole_bot(1 - result.winner))
    if not rival:
        return None, ()
    met = True, not log.aided, rival.challenge.met(state, result.winner)
    return rival, tuple(crown for crown, won in zip(Crown, met, strict=True) if won)


def describe(text: str) -> str:
    return next(iter(LADDER_FORMAT.read(text).boast), "No crowns yet")


def merge(ours: str, theirs: str) -> str:
    """Every crown of both."""
    held = merged = LADDER_FORMAT.read(ours)
    for rival, crowns in LADDER_FORMAT.read(theirs).crowns.items():
        merged = merged.with_crowns(rival, crowns)
    return ours if merged == held else LADDER_FORMAT.write(merged)
