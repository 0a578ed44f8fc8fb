"""Sets each character's poses against their backdrops, and writes them as one sprite sheet."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import cos, pi, sin
from string import ascii_letters

from art.portraits.paths import Point, both, oval, step
from art.portraits.pen import INK, WHITE, Art, element, flat, group, line


@dataclass(frozen=True, kw_only=True)
class Character:
    id: str
    background: str
    calm: Art
    happy: Art
    worried: Art
    shocked: Art
    scheming: Art
    sad: Art


def _spoke(turns: float, radius: float) -> Point:
    return round(radius * sin(2 * pi * turns)), round(50 - radius * cos(2 * pi * turns))


SQUARE = "M-50 0 L50 0 50 100 -50 100Z"
RAYS = "".join(
    "M0 50" + step("L", _spoke(i / 10 - 0.025, 75), _spoke(i / 10 + 0.025, 75)) for i in range(10)
)
BURST = "M0 -8" + step("L", *(_spoke(i / 24, 36 if i % 2 else 58) for i in range(1, 24)))
RAIN = "M-38 22 L-40 30 M-24 6 L-26 14 M-43 46 L-45 54 M28 10 L26 18 M41 26 L39 34 M46 50 L44 58"
LIGHTING = {
    "calm": flat(oval(0, 50, 43), WHITE, 0.2),
    "happy": flat(RAYS, WHITE, 0.3),
    "worried": element(
        line(both("M36 16 Q42 22 39 28 Q37 33 42 37 Q47 41 44 47"), 2.5, WHITE), opacity=0.5
    ),
    "shocked": flat(BURST, WHITE, 0.65),
    "scheming": flat(SQUARE + "M-10 0 L-50 84 -50 100 50 100 50 84 10 0Z", "#417", 0.7),
    "sad": group(flat(SQUARE, "#46b", 0.75), line(RAIN, None, "#cdf")),
}
PEN = f'fill="none" stroke="{INK}" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"'
USE = len('<use href="#xx"/>')


def sheet(cast: Sequence[Character]) -> str:
    portraits = {
        f"{who.id}-{mood}": (flat(SQUARE, who.background), lighting, getattr(who, mood))
        for who in cast
        for mood, lighting in LIGHTING.items()
    }
    return symbols("Rivals", "art.portraits", portraits)


def symbols(title: str, module: str, pictures: Mapping[str, Sequence[Art]]) -> str:
    writer = _Writer(part for parts in pictures.values() for part in parts)
    written = [
        f'<symbol id="{name}" viewBox="0 0 100 100" {PEN}>{writer.write(*parts)}</symbol>'
        for name, parts in pictures.items()
    ]
    lines = [
        '<svg xmlns="http://www.w3.org/2000/svg">',
        f"<title>{title}</title>",
        f"<!-- Written by `python -m {module}`. -->",
        "<defs>",
        *writer.definitions,
        "</defs>",
        *written,
        "</svg>",
    ]
    return "\n".join(lines) + "\n"


def _name(index: int) -> str:
    more, last = divmod(index, len(ascii_letters))
    return ascii_letters[last] + (str(more) if more else "")


class _Writer:
    """Writes art as SVG, and defines once whatever is drawn often enough to be worth it."""

    def __init__(self, drawn: Iterable[Art]) -> None:
        self.definitions: list[str] = []
        self._names: dict[Art, str] = {}
        self._uses: Counter[Art] = Counter()
        waiting = list(drawn)
        while waiting:
            art = waiting.pop()
            self._uses[art] += 1
            if self._uses[art] == 1:
                waiting += art.parts

    def write(self, *parts: Art) -> str:
        return "".join(map(self._one, parts))

    def _one(self, art: Art) -> str:
        if art not in self._names:
            text, uses = self._markup(art), self._uses[art]
            if len(text) * (uses - 1) < USE * (uses + 1):
                return text
            name = self._names[art] = _name(len(self._names))
            self.definitions.append(self._markup(Art((("id", name), *art.attributes), art.parts)))
        return f'<use href="#{self._names[art]}"/>'

    def _markup(self, art: Art) -> str:
        attributes = "".join(f' {name}="{value}"' for name, value in art.attributes)
        if not art.parts:
            return f"<path{attributes}/>"
        inner = self.write(*art.parts)
        if not attributes:
            return inner
        if inner.count("<") == 1 and not any(f" {name}=" in inner for name, _ in art.attributes):
            return f"{inner[:-2]}{attributes}/>"
        return f"<g{attributes}>{inner}</g>"
