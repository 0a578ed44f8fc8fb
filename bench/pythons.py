"""Both Pythons, each as a way to call the functions of `probes`."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeAlias

from bench import probes
from tools.browser_python import browser_python

Call: TypeAlias = Callable[..., Any]  # A function's name, and then its arguments.


def both_pythons() -> Iterator[tuple[str, Call]]:
    yield "CPython", lambda name, *arguments: getattr(probes, name)(*arguments)
    with browser_python() as python:
        python.run(Path(probes.__file__).read_text("utf-8"))
        yield "Browser", python.call
