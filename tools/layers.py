"""Checks that each part of the pages imports only from those below it."""

import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from bonkcade.games import GAMES

WEB = Path(__file__).parents[1] / "web/src"

# Top first. The parts of one layer know nothing of each other.
WEB_LAYERS = (
    (*GAMES, "lobby", "offline", "playfun"),
    ("board", "stage"),
    ("online", "practice", "share", "study"),
    ("wardrobe",),
    ("shell",),
    ("language",),
)

_IMPORT = re.compile(r"""(?:from|import)\s*\(?["'](\.[^"']+)["']""")


def faults(layers: Sequence[Sequence[str]], imports: Iterable[tuple[str, str, str]]) -> list[str]:
    """Each import is a file, its part, and the part that it imports from."""
    depth = {part: index for index, layer in enumerate(layers) for part in layer}
    found = set()
    for file, part, other in imports:
        if unplaced := {part, other} - set(depth):
            found.add(f"{min(unplaced)} is in no layer")
        elif part != other and depth[other] <= depth[part]:
            found.add(f"{file} imports from {other}, which isn't below {part}")
    return sorted(found)


def _web_imports() -> Iterator[tuple[str, str, str]]:
    """What is in `generated/NAME.ts` or `generated/NAME-…` counts as the part of that name's."""
    for path in (*WEB.rglob("*.ts"), *WEB.rglob("*.css")):
        file = path.relative_to(WEB)
        if file.parts[0] == "generated":
            continue
        for name in (path.name, *_IMPORT.findall(path.read_text("utf-8"))):
            other = (path.parent / name).resolve().relative_to(WEB.resolve())
            part = other.stem.partition("-")[0] if other.parts[0] == "generated" else other.parts[0]
            yield file.as_posix(), file.parts[0], part


if __name__ == "__main__":
    problems = faults(WEB_LAYERS, _web_imports())
    sys.exit("\n".join(problems) or None)
