"""The session behind the lobby's saves dialog. Its shelf holds all of Bonkcade's storage."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import TypeAlias

from bonkcade.checkers.table.table import Table as Checkers
from bonkcade.core.cards import CARD_KEY
from bonkcade.core.files.text import MAX_FILE_BYTES
from bonkcade.core.saves import SaveFormat
from bonkcade.core.session import File, Launch, Refusal, Scrypt, Session, StorageChanged, Update
from bonkcade.core.shelf import Shelf
from bonkcade.core.study.desk import text_of
from bonkcade.core.study.messages import OpenFile
from bonkcade.gambit.table.table import Table as Gambit
from bonkcade.gym.table.table import Table as Gym
from bonkcade.lobby.backup import BACKUP, Backup, imported
from bonkcade.lobby.messages import Command, ExportSaves, SwapBack, View

LobbyUpdate: TypeAlias = Update[File, View]

_SWAP_KEY = "before-import"
_MOST_PROBLEMS_SHOWN = 3
_UNDONE = "Your earlier saves are back. Redo brings back the import, and all play since."


@dataclass(frozen=True, slots=True)
class _Swap:
    """Version 1. What each key held before the last import, or before that was undone."""

    stored: dict[str, str | None]
    undone: bool


_SWAP = SaveFormat("before-import", 1, _Swap, MAX_FILE_BYTES)


class Table:
    busy = False

    def __init__(self, launch: Launch, scrypt: Scrypt) -> None:
        self._shelf = Shelf(launch.stored)
        self._scrypt = scrypt

    def open(self) -> LobbyUpdate:
        return self._report("")

    def handle(self, command: Command) -> LobbyUpdate:
        match command:
            case ExportSaves():
                file = File("bonkcade-saves.json", BACKUP.write(Backup(self._saves())))
                return self._report("Saved. Import that file on your other device.", file)
            case OpenFile(name):
                try:
                    return self._report(self._import(text_of(command)))
                except ValueError as error:
                    refusal = Refusal("bad_file", f"{name[:60]} can't be imported: {error}.")
                    return self._report(refusal.text, refusal=refusal)
            case SwapBack() if swap := self._shelf.load(_SWAP_KEY, _SWAP.read):
                self._replace(swap.stored, undone=not swap.undone)
                return self._report("Imported again." if swap.undone else _UNDONE)
            case StorageChanged(key, text):
                self._shelf.mirror(key, text)
        return self._report("")

    def think(self) -> None:
        pass

    def _saves(self) -> dict[str, str]:
        return {key: text for key, text in self._shelf.stored.items() if key != _SWAP_KEY}

    def _import(self, text: str) -> str:
        here = self._saves()
        taken, problems = imported(text, here)
        taken |= self._cards(here | taken)
        changes = {
            key: new for key, new in taken.items() if key != _SWAP_KEY and new != here.get(key)
        }
        if changes:
            self._replace(changes, undone=False)
        news = "Imported. Carry on where you left off!" if changes else "That file has nothing new."
        if problems and not changes:
            news = "Nothing was imported."
        if (more := len(problems) - _MOST_PROBLEMS_SHOWN) > 0:
            problems[_MOST_PROBLEMS_SHOWN:] = [f"So were {more} more."]
        return " ".join([news, *problems])

    def _cards(self, stored: Mapping[str, str]) -> Iterator[tuple[str, str]]:
        """Opens each game on the merged saves, for the card that it would write."""
        for game in ("checkers", "gambit", "gym"):
            prefix = f"{game}/"
            own = {
                k.removeprefix(prefix): text for k, text in stored.items() if k.startswith(prefix)
            }
            for write in self._start(game, Launch(own, 0, None, None)).open().writes if own else ():
                if write.key == CARD_KEY and write.text:
                    yield prefix + CARD_KEY, write.text

    def _start(self, game: str, launch: Launch) -> Session:
        if game == "checkers":
            return Checkers(launch, self._scrypt)
        return Gambit(launch) if game == "gambit" else Gym(launch)

    def _replace(self, changes: Mapping[str, str | None], undone: bool) -> None:
        """The way back is stored first, so a full storage stops before anything is replaced."""
        before = {key: self._shelf.stored.get(key) for key in changes}
        self._shelf.put(_SWAP_KEY, _SWAP.write(_Swap(before, undone)))
        for key, text in changes.items():
            self._shelf.put(key, text)

    def _report(self, news: str, *files: File, refusal: Refusal | None = None) -> LobbyUpdate:
        swap = self._shelf.load(_SWAP_KEY, _SWAP.read)
        label = f"{'Redo' if swap.undone else 'Undo'} the last import" if swap else None
        return Update(files, View(news, label, MAX_FILE_BYTES), self._shelf.take_writes(), refusal)
