"""What the game on this device earns as it ends: a record, crowns, trophies and a past game."""

from bonkcade.core.arcade import trophies
from bonkcade.core.board.feats import of_local_game
from bonkcade.core.board.game import BoardGame
from bonkcade.core.board.ladder import LADDER, Ladder, crowns_won
from bonkcade.core.board.log import GameLog
from bonkcade.core.board.records import earned, record_ledger
from bonkcade.core.board.table import Events, TableT
from bonkcade.core.session import Notice, Tone
from bonkcade.core.store import SaveStore


def honour(
    store: SaveStore, owner: str, game: BoardGame[TableT], log: GameLog, state: object
) -> Events:
    """Doing it twice adds nothing."""
    if game.honours.bought(state) is None:
        record_ledger(game.bot.levels).add(store, earned(game, log, state), owner)
    rival, crowns = crowns_won(game, log, state)
    if rival:
        LADDER.add(store, Ladder({rival.id: crowns}), owner)
    news = trophies.award(store, of_local_game(game, log, state))
    return [Notice(news, Tone.GOOD)] if news else []
