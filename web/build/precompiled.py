"""Runs in the browser, before a game is imported.

`dataclasses` writes each class's methods as text and compiles it, which is a third of the time that
a game takes to import. The build has compiled the same texts already. Any other works as usual.
"""

import dataclasses
import marshal

CODE: dict[str, bytes] = {}  # The build fills it.


def _run(text: str, *scopes: dict[str, object]) -> None:
    exec(marshal.loads(CODE[text]) if text in CODE else text, *scopes)


vars(dataclasses)["exec"] = _run
