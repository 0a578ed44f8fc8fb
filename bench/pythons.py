"""Both Pythons, each as a way to call the functions of `probes`."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeAlias

from bench import probes
from tools.browser_python import browser_python

Call: TypeAlias = Callable[..., Any]  # A function's name, and then its arguments.


def both_pythons(lent: Path | None = None) -> Iterator[tuple[str, Call]]:
    """The browser gets a copy of the folder that is `lent`, under the same path."""
    yield "CPython", lambda name, *arguments: getattr(probes, name)(*arguments)
    with browser_python() as python:
        python.run(Path(probes.__file__).read_text("utf-8"))
        if lent:
            python.copy_in(lent)
        yield "Browser", python.call
