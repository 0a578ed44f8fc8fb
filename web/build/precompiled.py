"""Runs in the browser, before a game is imported.

`dataclasses` writes each class's methods as text and compiles it, which is a third of the time that
a game takes to import. The build has compiled the same texts already. Any other works as usual.
"""

import dataclasses
import marshal

CODE: dict[str, bytes] = {}


def take(methods) -> None:
    """Each pack of code brings its own, as a `Uint8Array`."""
    CODE.update(marshal.loads(methods.to_bytes()))


def _run(text: str, *scopes: dict[str, object]) -> None:
    exec(marshal.loads(CODE[text]) if text in CODE else text, *scopes)


vars(dataclasses)["exec"] = _run
