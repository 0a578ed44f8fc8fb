"""The one way to what a first move doesn't need: the rest of a game's code, and large data.

A name is a module's, or a data file's path in the package. Outside a browser, all are here.
"""

import sys
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from importlib import import_module
from types import ModuleType

import bonkcade
from bonkcade.core.session import Report

_absent: dict[str, Callable[[str], object]] = {}  # Each with what starts its download.
_start_alone = False


class NotHereError(Exception):
    """Only the bridge catches it. The page downloads what it names, and sends its command again.

    So a command must load what it needs before it changes anything.
    """


@dataclass(frozen=True, slots=True)
class Downloaded(Report):
    """Something that `is_here` asked for has come, so the screen may have more to show."""


def is_here(name: str) -> bool:
    """If not, its download starts."""
    if _start_alone:
        return False
    if download := _absent.get(name):
        download(name)
    return not download


@contextmanager
def start_alone() -> Iterator[None]:
    """Meanwhile nothing else is here, or is asked for. The lobby has only each game's start."""
    global _start_alone
    _start_alone = True
    try:
        yield
    finally:
        _start_alone = False


def arrives(name: str) -> Generator[None, None, bool]:
    """`is_here` for a search. The page gives a new download a moment before the next slice."""
    if not is_here(name):
        yield
    return name not in _absent


def module(name: str) -> ModuleType:
    return import_module(_here(name))


def data(name: str) -> bytes:
    with open(path(_here(name)), "rb") as file:  # noqa: PTH123  `pathlib` is 95 KB to download.
        return file.read()


def path(name: str) -> str:
    return f"{bonkcade.__path__[0]}/{name}"


def rows(name: str) -> list[str]:
    """A text file's lines, without its comments."""
    return [line for line in data(name).decode().splitlines() if not line.startswith("#")]


def expect(names: Iterable[str], download: Callable[[str], object]) -> None:
    """The page says what it has yet to download."""
    _absent.update(dict.fromkeys(names, download))


def receive(name: str) -> None:
    """It is ready for use."""
    del _absent[name]


def look_again() -> None:
    """The page has put new files in place."""
    sys.path_importer_cache.clear()  # `invalidate_caches` needs a module that we do not ship.


def _here(name: str) -> str:
    if name in _absent:
        raise NotHereError(name)
    return name
