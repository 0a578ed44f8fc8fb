"""Path data. Drawings use only the absolute commands M, L, Q, C and Z, and O for an oval."""

import re
from itertools import pairwise

Point = tuple[float, float]
Step = tuple[str, list[Point]]

CENTRE = 50  # Where x = 0 is in the sheets.


def parse(d: str) -> list[Step]:
    steps: list[Step] = []
    for command, text in re.findall(r"([A-Z])([^A-Z]*)", d):
        numbers = [float(number) for number in text.split()]
        points = list(zip(numbers[::2], numbers[1::2], strict=True))
        steps += [("L", [point]) for point in points] if command == "L" else [(command, points)]
    return steps


def step(command: str, *points: Point) -> str:
    return command + " ".join(f"{x:.2f} {y:.2f}" for x, y in points)


def oval(x: float, y: float, rx: float, ry: float | None = None) -> str:
    return step("O", (x, y), (rx, ry or rx))


def mirror(d: str) -> str:
    return "".join(step(command, *((-x, y) for x, y in points)) for command, points in parse(d))


def both(d: str) -> str:
    return d + mirror(d)


def whole(half: str) -> str:
    """Close the right half of an outline with its mirror image."""
    back = [
        step(command, *((-x, y) for x, y in [*points[-2::-1], before[-1]]))
        for (_, before), (command, points) in pairwise(parse(half))
    ]
    return half + "".join(reversed(back)) + "Z"


def puffs(corners: str, bulge: float = 0.5) -> str:
    """A cloud through the points of a clockwise polygon."""
    points = [points[0] for _, points in parse("L" + corners)]
    d = step("M", points[0])
    for (x, y), (u, v) in pairwise([*points, points[0]]):
        out, up = round((v - y) * bulge), round((x - u) * bulge)
        d += step("C", (x + out, y + up), (u + out, v + up), (u, v))
    return d + "Z"


def snap(value: float) -> float:
    return round(value * 2) / 2


def numbers(*values: float) -> str:
    text = " ".join(f"{round(value, 2) + 0:g}" for value in values)
    return re.sub(r"\b0\.", ".", text)


def compact(d: str) -> str:
    """The same path as a sheet has it: relative, and on a grid of half units."""
    text, last = "", ""
    x = y = 0.0
    start = x, y
    for command, points in parse(d):
        if command == "O":
            (u, v), (rx, ry) = ((snap(a), snap(b)) for a, b in points)
            start = u - abs(rx) + CENTRE, v
            arc = numbers(abs(rx), ry, 0, 1, 1, 0, 0.1)
            text += f"m{numbers(start[0] - x, start[1] - y)}a{arc}z"
            (x, y), last = start, "z"
            continue
        placed = [(snap(u) + CENTRE, snap(v)) for u, v in points]
        values = [value for u, v in placed for value in (u - x, v - y)]
        letter = command.lower()
        if command == "L" and not values[0]:
            letter, values = "v", [values[1] or 0.1]  # A dot needs some length.
        elif command == "L" and not values[1]:
            letter, values = "h", values[:1]
        text += (" " if letter == last != "m" else letter) + numbers(*values)
        last = letter
        x, y = placed[-1] if placed else start
        if command == "M":
            start = x, y
    return re.sub(r"(?<=\.\d) (?=\.)| (?=-)", "", text)
