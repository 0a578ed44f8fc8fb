"""Eyes, brows and mouths, which each character cuts to its own measure, and signs of feeling."""

from dataclasses import dataclass
from math import acos, cos, radians, sin, tan

from art.portraits.paths import Point, both, oval, snap, step
from art.portraits.pen import INK, TONGUE, WATER, WHITE, Art, dots, group, line, move, shape

Each = float | tuple[float, float]  # For both sides, or for the picture's left and its right.
Curve = tuple[Point, Point, Point, Point]


def _sides(value: Each) -> tuple[float, float]:
    return value if isinstance(value, tuple) else (value, value)


@dataclass(frozen=True)
class Eyes:
    gap: float  # From the middle of the face to the middle of an eye.
    y: float
    rx: float
    ry: float
    pupil: float
    lid: str
    x: float = 0
    sizes: Each = 1  # Zero leaves an eye out.
    iris: str | None = None
    white: str = WHITE
    lashes: float = 0
    squint: float = 1  # How far the pupils turn in.

    def _balls(self, size: Each) -> list[tuple[int, float, float, float]]:
        gap = max(self.gap, snap(self.rx * sum(_sides(size)) / 2))
        return [
            (side, self.x + side * gap, snap(self.rx * a * b), snap(self.ry * a * b))
            for side, a, b in zip((-1, 1), _sides(self.sizes), _sides(size), strict=True)
            if a * b
        ]

    def open(
        self,
        look: Point = (0, 0),
        *,
        size: Each = 1,
        pupil: float = 1,
        lid: Each = 0,
        slant: float = 0,
        smile: bool = False,
    ) -> Art:
        """`lid` is the share covered. A positive `slant` is cross, and a negative one sad."""
        whites = lids = lashes = ""
        centres = []
        for side, x, rx, ry in self._balls(size):
            whites += _dome(x, self.y, rx, ry) if smile else oval(x, self.y, rx, ry)
            centres.append((x + look[0] - side * self.squint, self.y + look[1]))
            cover, tilt = _sides(lid)[side > 0], -side * radians(slant)
            if cover:
                lids += _cap((x, self.y), rx, ry, cover, tilt)
            if self.lashes:
                angle = side * acos(1 - 2 * (cover or 0.25)) + tilt
                for at in (angle, angle - side * 0.5):
                    root = round(x + rx * sin(at)), round(self.y - ry * cos(at))
                    lashes += self._lash(root, side)
        width = snap(self.pupil * pupil)
        parts = [shape(whites, self.white)]
        if self.iris:
            parts.append(dots(snap(width * 1.5), self.iris, *centres))
        if pupil:
            parts.append(dots(width, None, *centres))
        if pupil > 0.7:
            off = snap(width / 5)
            parts.append(dots(snap(width * 0.38), WHITE, *((x - off, y - off) for x, y in centres)))
        if lids + lashes:
            parts.append(shape(lids + lashes, self.lid))
        return group(*parts)

    def shut(self, arch: float, size: Each = 1) -> Art:
        """Arched with joy or, if negative, drooping."""
        d, y = "", self.y + round(arch / 4)
        for side, x, rx, _ in self._balls(size):
            half = side * round(rx * 0.85)
            d += step("M", (x - half, y)) + step("Q", (x, y - arch), (x + half, y))
            d += self._lash((x + half, y), side) if self.lashes else ""
        return line(d, 3)

    def _lash(self, root: Point, side: int) -> str:
        return step("M", root) + step("L", (root[0] + side * self.lashes, root[1] - 2))


def _dome(x: float, y: float, rx: float, ry: float) -> str:
    """An eye that a smiling cheek has pushed up."""
    low, high = y + ry * 0.6, y - ry * 1.55
    arch = step("C", (x - rx * 1.3, high), (x + rx * 1.3, high), (x + rx, low))
    return step("M", (x - rx, low)) + arch + step("Q", (x, low - 4), (x - rx, low))


def _cap(centre: Point, rx: float, ry: float, cover: float, tilt: float) -> str:
    """The top of an ellipse, cut off by a straight line."""
    spread = acos(1 - 2 * cover)
    reach = 4 / 3 * tan(spread / 2)

    def at(angle: float, along: float = 0) -> Point:
        x, y = sin(angle) + along * cos(angle), along * sin(angle) - cos(angle)
        return centre[0] + rx * x, centre[1] + ry * y

    a, b = tilt - spread, tilt + spread
    return step("M", at(a)) + step("C", at(a, reach), at(b, -reach), at(b)) + "Z"


@dataclass(frozen=True)
class Brows:
    gap: float
    y: float
    half: float  # Of a brow's length.
    width: float
    colour: str | None = None
    x: float = 0

    def __call__(self, lift: Each = 0, slant: Each = 0, arch: Each = 3) -> Art:
        """A positive `slant` lowers the inner ends."""
        d = ""
        for side, up, drop, bow in zip((-1, 1), *map(_sides, (lift, slant, arch)), strict=True):
            x, y = self.x + side * self.gap, self.y - up
            d += step("M", (x - side * self.half, y + drop))
            d += step("Q", (x, y - bow), (x + side * self.half, y - drop))
        return line(d, self.width, self.colour)


def mouth(
    left: Point, right: Point, top: float, bottom: float, *, teeth: float = 0, tongue: bool = True
) -> Art:
    """An open mouth whose lips hang `top` and `bottom` below its corners."""
    upper, lower = _lip(left, right, top, bottom), _lip(right, left, bottom, top)
    parts = [shape(step("M", left) + step("C", *upper[1:]) + step("C", *lower[1:]), INK)]
    if tongue:
        a, *rest = _between(lower, 0.26, 0.74)
        crest = (a[0] + rest[2][0]) / 2, (a[1] + rest[2][1]) / 2 - (bottom - top) * 0.5
        parts.append(shape(step("M", a) + step("C", *rest) + step("Q", crest, a), TONGUE))
    if teeth:
        a, *rest = _between(upper, 0.15, 0.85)
        edge = (rest[2][0], rest[2][1] + teeth * 1.5), (a[0], a[1] + teeth * 1.5), a
        parts.append(shape(step("M", a) + step("C", *rest) + step("C", *edge), WHITE))
    return group(*parts)


def _lip(start: Point, end: Point, sag: float, other: float) -> Curve:
    inset = round((end[0] - start[0]) * (0.05 if abs(sag) >= abs(other) * 0.6 else 0.3))
    drop = round(sag * 4 / 3)
    return start, (start[0] + inset, start[1] + drop), (end[0] - inset, end[1] + drop), end


def _between(curve: Curve, a: float, b: float) -> list[Point]:
    def blossom(*ts: float) -> Point:
        points = [complex(*point) for point in curve]
        for t in ts:
            points = [p + (points[i + 1] - p) * t for i, p in enumerate(points[:-1])]
        return round(points[0].real), round(points[0].imag)

    return [blossom(a, a, a), blossom(a, a, b), blossom(a, b, b), blossom(b, b, b)]


def gape(x: float, y: float, half: float, depth: float, skin: str) -> Art:
    """A jaw that drops out of the face, with its mouth open from `y` down."""
    wide, top, low = half + 4, y + depth * 0.4, y + depth * 1.3 + 5
    jaw = step("M", (x - wide, top)) + step("C", (x - wide, low), (x + wide, low), (x + wide, top))
    middle = y + round(depth / 2)
    return group(
        shape(jaw, skin), mouth((x - half, middle), (x + half, middle), -depth / 2, depth / 2)
    )


def blush(gap: float, y: float, colour: str, width: float = 6) -> Art:
    return line(both(f"M{gap - 1.5} {y} L{gap + 1.5} {y}"), width, colour)


DROP = group(
    shape("M0 -8 C2 -4 5 -1 5 2 C5 8 -5 8 -5 2 C-5 -1 -2 -4 0 -8Z", WATER, 1.5),
    line("M-2 1 L-2 3", 1.5, WHITE),
)
SPARKLE = shape("M0 -7 Q1 -1 6 0 Q1 1 0 7 Q-1 1 -6 0 Q-1 -1 0 -7Z", WHITE, 1.2)


def drop(x: float, y: float) -> Art:
    return move(DROP, x=x, y=y)


def sparkle(x: float, y: float) -> Art:
    return move(SPARKLE, x=x, y=y)
