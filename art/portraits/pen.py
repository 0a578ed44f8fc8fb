"""Marks, and ways to place them. Whatever has no stroke of its own is outlined in ink."""

from dataclasses import dataclass
from math import cos, radians, sin, tan

from art.portraits.paths import CENTRE, Point, compact, numbers, parse, step

INK, WHITE, GOLD, OLD_GOLD = "#312", "#fff", "#fd4", "#e92"
RED, TONGUE, WATER = "#e34", "#f78", "#8ef"


@dataclass(frozen=True, slots=True)
class Art:
    """A path, or a group of parts."""

    attributes: tuple[tuple[str, str], ...] = ()
    parts: tuple["Art", ...] = ()


NOTHING = Art()


def element(*parts: Art, **attributes: str | float | None) -> Art:
    written = tuple(
        (name.replace("_", "-"), value if isinstance(value, str) else numbers(value))
        for name, value in attributes.items()
        if value is not None
    )
    return Art(written, tuple(part for part in parts if part != NOTHING))


def group(*parts: Art) -> Art:
    """A sheet holds a group once, however many portraits have it."""
    return element(*parts)


def shape(d: str, fill: str, width: float | None = None) -> Art:
    return element(d=compact(d), fill=fill, stroke_width=width)


def flat(d: str, fill: str, opacity: float | None = None) -> Art:
    return element(d=compact(d).removesuffix("z"), fill=fill, stroke="none", opacity=opacity)


def line(d: str, width: float | None = None, colour: str | None = None) -> Art:
    return element(d=compact(d), stroke=colour, stroke_width=width)


def dots(size: float, colour: str | None, *centres: Point) -> Art:
    return line("".join(step("M", at) + step("L", at) for at in centres), size, colour)


def tube(d: str, width: float, colour: str) -> Art:
    return group(line(d, width + 3.5), line(d, width, colour))


def beads(size: float, colour: str, *centres: Point) -> Art:
    return group(dots(size + 3, None, *centres), dots(size, colour, *centres))


def solid(d: str, colour: str, shade: str, lit: float = 0.9) -> Art:
    """An outlined form, shaded by a smaller copy of itself that leans towards the light."""
    xs, ys = zip(*(points[-1] for _, points in parse(d) if points), strict=True)
    light = min(xs) * 0.8 + max(xs) * 0.2, min(ys)
    form = line(d)
    return group(
        element(form, fill=shade),
        element(form, fill=colour, stroke="none", transform=_matrix(light, 0, 0, 0, lit, lit, 0)),
        form,
    )


def move(
    *parts: Art,
    x: float = 0,
    y: float = 0,
    turn: float = 0,
    size: float = 1,
    tall: float = 1,
    lean: float = 0,
    about: Point = (0, 75),
) -> Art:
    """Turn clockwise, resize, stretch or lean about a point (by default the neck), then shift."""
    if (size, tall, lean) != (1, 1, 0) or (turn and (x or y)):
        transform = _matrix(about, x, y, turn, size / tall**0.5, size * tall, lean)
    elif turn:
        transform = f"rotate({numbers(turn, about[0] + CENTRE, about[1])})"
    elif x or y:
        transform = f"translate({numbers(x, y)})"
    else:
        return group(*parts)
    return element(*parts, transform=transform)


def flip(*parts: Art) -> Art:
    return element(*parts, transform=f"matrix(-1 0 0 1 {2 * CENTRE} 0)")


def pair(right: Art) -> Art:
    return group(right, flip(right))


def _matrix(
    about: Point, x: float, y: float, turn: float, wide: float, high: float, lean: float
) -> str:
    cosine, sine, skew = cos(radians(turn)), sin(radians(turn)), tan(radians(lean))
    a, b, c, d = (
        round(value, 2)
        for value in (cosine * wide, sine * wide, -(sine + skew) * high, cosine * high)
    )
    u, v = about[0] + CENTRE, about[1]
    e, f = round(u + x - a * u - c * v), round(v + y - b * u - d * v)
    return f"matrix({numbers(a, b, c, d, e, f)})"
