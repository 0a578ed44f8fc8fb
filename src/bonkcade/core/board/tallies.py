"""What a board game counts toward the wardrobe. All of a browser's accounts count together."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import Any, TypeVar

from bonkcade.core.board.game import Honours
from bonkcade.core.board.history import HISTORY, Finished
from bonkcade.core.board.ladder import LADDER
from bonkcade.core.board.mode import BoardMode, Context
from bonkcade.core.board.records import record_ledger
from bonkcade.core.board.table import Tabletop
from bonkcade.core.ledger import Ledger, highest
from bonkcade.core.referee import Player, Result
from bonkcade.core.store import SaveStore
from bonkcade.core.wardrobe.closet import count_on, is_still_needed
from bonkcade.core.wardrobe.things import tally

T = TypeVar("T")

_WINNERS = {result.value: result.winner for result in Result}


def tallies(context: Context) -> dict[str, int]:
    """A record or a crown shows a win too, where its game is no longer in the history."""
    store, name = context.store, context.game.referee.game
    crowns: dict[str, int] = {}
    for ladder in of_every_owner(store, LADDER):
        counts = {tally(name, "crowns", rival): len(won) for rival, won in ladder.crowns.items()}
        crowns = highest(crowns, counts)
    wins, takes = tally(name, "wins"), tally(name, "takes")
    if not (is_still_needed(store, wins) or is_still_needed(store, takes)):
        return crowns  # A long history is slow to read.
    past = [game for games in of_every_owner(store, HISTORY) for game in games]
    has_record = any(of_every_owner(store, record_ledger(context.game.bot.levels)))
    won = max(sum(map(_is_won, past)), sum(map(bool, crowns.values())), int(has_record))
    if not is_still_needed(store, takes):
        return crowns | {wins: won}
    honours = context.game.honours
    taken = sum(_taken(honours, game.own, game.rules, game.fen, game.moves) for game in past)
    return crowns | {wins: won, takes: taken}


def note_takes(mode: BoardMode, before: Tabletop) -> None:
    """A person at this device has just acted. What they take again after an undo counts once."""
    were, are = map(mode.game.bot.count_pieces, (before, mode.table))
    fewest = min(were, mode.fewest_pieces or were)
    mode.fewest_pieces = min(fewest, are)
    count_on(mode.context.store, tally(mode.game.referee.game, "takes"), max(fewest - are, 0))


def of_every_owner(store: SaveStore, ledger: Ledger[T]) -> Iterator[T]:
    for key in [key for key in store.stored if key.partition("/")[0] == ledger.key]:
        yield ledger.held(store, key.removeprefix(ledger.key))


def _is_won(game: Finished) -> bool:
    """With two people at one device, one of them has won."""
    winner = _WINNERS.get(game.tags.get("Result", ""))
    return winner is not None and game.own in (None, winner)


@cache
def _taken(
    honours: Honours[Any], own: Player | None, rules: str, fen: str | None, moves: str
) -> int:
    """By people at this device."""
    with suppress(ValueError):
        taken = honours.takes(rules, fen, moves.split(","))
        return sum(count for player, count in enumerate(taken) if own in (None, player))
    return 0
