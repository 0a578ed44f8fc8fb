"""A player's finished games, kept for review and export."""

from dataclasses import dataclass

from bonkcade.core.board.scoresheet import Scoresheet
from bonkcade.core.ledger import Ledger
from bonkcade.core.referee import Player
from bonkcade.core.saves import SaveFormat
from bonkcade.core.store import SaveStore
from bonkcade.core.text import Text, ngettext

GAMES_KEPT = 500

_MAX_LENGTH = 4_000_000  # Characters. A game of 40 moves takes about 600.


@dataclass(frozen=True, slots=True)
class PastGame:
    sheet: Scoresheet
    own: Player | None  # The side that this player had, if they had only one.


@dataclass(frozen=True, slots=True)
class Finished:
    """A past game, as it is stored."""

    at: int  # It orders them: milliseconds since 1970, or less for a game from version 1.
    own: Player | None
    rules: str
    fen: str | None
    moves: str  # With commas between.
    tags: dict[str, str]
    clocks: tuple[int, ...] | None

    @classmethod
    def of(cls, game: PastGame, at: int) -> "Finished":
        sheet, moves = game.sheet, ",".join(game.sheet.moves)
        return cls(at, game.own, sheet.rules, sheet.fen, moves, sheet.tags, sheet.clocks)

    @property
    def game(self) -> PastGame:
        moves = tuple(self.moves.split(","))
        return PastGame(Scoresheet(self.rules, self.fen, moves, self.tags, self.clocks), self.own)

    @property
    def identity(self) -> str:
        """The same whenever, and on whichever device, it was stored."""
        tags = sorted(tag for tag in self.tags.items() if tag[0] != "Result")
        return repr((self.own, self.rules, self.fen, self.moves, tags, self.clocks))


def keep(store: SaveStore, owner: str, game: PastGame, now: int) -> None:
    finished, held = Finished.of(game, now), HISTORY.held(store, owner)
    same = (each for each in held if each.moves == finished.moves)
    if finished.moves and all(each.identity != finished.identity for each in same):
        HISTORY.add(store, (finished,), owner)


def describe(games: tuple[Finished, ...]) -> Text:
    return ngettext("{n} game", "{n} games", len(games))


def _age(game: Finished) -> tuple[int, str]:
    return game.at, game.tags.get("Result", "")


def _merge(ours: tuple[Finished, ...], theirs: tuple[Finished, ...]) -> tuple[Finished, ...]:
    """The latest is first."""
    once = {each.identity: each for each in sorted((*ours, *theirs), key=_age)}
    order = sorted(once, key=lambda identity: (once[identity].at, identity), reverse=True)
    return tuple(once[identity] for identity in order[:GAMES_KEPT])


@dataclass(frozen=True, slots=True)
class _HistoryV1:
    games: tuple[PastGame, ...]  # The latest is first.


def _from_v1(old: _HistoryV1) -> tuple[Finished, ...]:
    def at(index: int, game: PastGame) -> int:
        date = game.sheet.tag("Date").replace(".", "")[:8]
        return 100 * int(date if date.isdecimal() else 0) + len(old.games) - index

    return tuple(Finished.of(game, at(index, game)) for index, game in enumerate(old.games))


_FORMAT = SaveFormat("board-history", 1, _HistoryV1, _MAX_LENGTH).then(
    tuple[Finished, ...], _from_v1
)
HISTORY: Ledger[tuple[Finished, ...]] = Ledger(
    "history", _FORMAT.read, _FORMAT.write, (), _merge, compact=None
)
