"""A player's record: the strongest bot beaten, and the fewest moves that it took."""

from dataclasses import dataclass
from functools import cache

from bonkcade.core.board.game import BoardGame
from bonkcade.core.board.log import GameLog
from bonkcade.core.board.rivals import MASTER, level_name
from bonkcade.core.board.table import TableT
from bonkcade.core.ledger import Ledger
from bonkcade.core.saves import SaveError, SaveFormat
from bonkcade.core.text import Text, _, ngettext

RECORD_KEY = "best-win"


@dataclass(frozen=True, slots=True)
class BestWin:
    """Version 1."""

    level: str
    moves: int

    def told(self, game: BoardGame[TableT]) -> Text:
        rival = game.bot.rival(self.level)
        name = rival.name if rival and self.level != MASTER else level_name(self.level)
        return ngettext("Beat {bot} in {n} move", "Beat {bot} in {n} moves", self.moves, bot=name)


RECORD_FORMAT = SaveFormat("best-win", 1, BestWin)


def earned(game: BoardGame[TableT], log: GameLog, state: object) -> BestWin | None:
    """A whole game, won by a person alone against bots alone. It counts against the weakest."""
    result = game.referee.result(state)
    if not result or result.winner is None or log.fen is not None:
        return None
    winner, losers = result.winner, log.movers(1 - result.winner)
    certain = all(entry.at is not None for entry in log.entries)
    if not certain or log.movers(winner) != [None] or None in losers or not losers:
        return None
    weakest = next(level for level in game.bot.levels if level in losers)
    return BestWin(weakest, game.referee.move_number(state, winner) - 1)


@cache
def record_ledger(levels: tuple[str, ...]) -> Ledger[BestWin | None]:
    def parse(text: str) -> BestWin:
        record = RECORD_FORMAT.read(text)
        if record.level not in levels:
            raise SaveError(_("it names an unknown level"))
        return record

    def write(record: BestWin | None) -> str:
        assert record
        return RECORD_FORMAT.write(record)

    def better(ours: BestWin | None, theirs: BestWin | None) -> BestWin | None:
        wins = filter(None, (ours, theirs))
        return max(wins, key=lambda win: (levels.index(win.level), -win.moves), default=None)

    return Ledger(RECORD_KEY, parse, write, None, better)
