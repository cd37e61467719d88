"""A sheet and an unsteady hand that writes one SVG element a line.

The game animates a sprite by rasterising only its first lines, and swaps the six colours by
theme, so elements are self-contained and use no other colour. A cut-out is the exception.
"""

import math
import random
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from geometry import Polyline, flatten, hatching, length, polar, simplify, spaced, subdivide

INK = "#1f3a93"
RED = "#c62828"
PENCIL = "#5f646d"
PAPER = "#fbf7ec"
WASH = "#bcd3f2"
FLAME = "#f2a33c"

ROUND = ' stroke-linecap="round" stroke-linejoin="round"'


def number(value: float) -> str:
    return f"{round(value, 2) + 0.0:g}"


def translucent(opacity: float) -> str:
    return "" if opacity >= 1 else f' opacity="{number(opacity)}"'


class Pen:
    def __init__(self, name: str, width: int, height: int, weight: float) -> None:
        # Seeding by name lets one sprite change without disturbing the others.
        self.rng = random.Random(name)
        self.width, self.height, self.weight = width, height, weight
        self._elements: list[str] = []
        self._origin, self._axis, self._mirrored = 0j, 1 + 0j, False
        self._phases = [self.rng.uniform(0, math.tau) for _ in range(4)]
        # Large pictures are shown reduced, so they get by with fewer points and fewer digits.
        self._large = height > 400
        self._tolerance = 0.45 if self._large else 0.2 if width > 100 else 0.12

    @contextmanager
    def placed(
        self, x: float, y: float, scale: float = 1, angle: float = 0, mirror: bool = False
    ) -> Iterator[None]:
        """Draws in local coordinates whose origin is (x, y)."""
        saved = self._origin, self._axis, self._mirrored
        self._origin = self._to_sheet(complex(x, y))
        self._axis *= polar(scale, -angle if self._mirrored else angle)
        self._mirrored ^= mirror
        try:
            yield
        finally:
            self._origin, self._axis, self._mirrored = saved

    def line(self, figure: str, width: float = 0, colour: str = INK, opacity: float = 1) -> None:
        style = self._stroke(width, colour) + self._ends(width) + translucent(opacity)
        self._add(self._trace(figure), "none", style)

    def fill(self, figure: str, colour: str = INK, opacity: float = 1) -> None:
        self._add(self._trace(figure), colour, translucent(opacity))

    def shape(
        self,
        figure: str,
        fill: str = PAPER,
        width: float = 0,
        colour: str = INK,
        opacity: float = 1,
    ) -> None:
        style = self._stroke(width, colour) + self._ends(width) + translucent(opacity)
        self._add(self._trace(figure), fill, style)

    def dot(self, x: float, y: float, radius: float, colour: str = INK, opacity: float = 1) -> None:
        at = self._waver(self._to_sheet(complex(x, y)))
        self._elements.append(
            f'<circle cx="{number(at.real)}" cy="{number(at.imag)}" '
            f'r="{number(radius * abs(self._axis))}" fill="{colour}"{translucent(opacity)}/>'
        )

    def hatch(
        self,
        figure: str,
        gap: float = 7,
        width: float = 2,
        angle: float = -55,
        colour: str = INK,
        opacity: float = 0.8,
    ) -> None:
        """Quick parallel strokes that stop a little short of the outline, or miss their spacing."""
        strokes = []
        for a, b in hatching(self._trace(figure), gap, angle):
            if abs(b - a) > gap / 2:
                along = (b - a) / abs(b - a) * gap
                start, end = (
                    complex(self.rng.uniform(0, 0.35), self.rng.uniform(-0.15, 0.15)) * along
                    for _ in range(2)
                )
                strokes.append([a + start, b - end])
        self._add(strokes, "none", self._stroke(width, colour) + translucent(opacity))

    def flick(self, figure: str, width: float = 0, colour: str = INK, opacity: float = 1) -> None:
        """Strokes that swell in the middle and lift off the paper at both ends."""
        outlines = []
        for line in self._trace(figure):
            steps = max(8, int(length(line) / 4))
            points = spaced(line, steps)
            left, right = [], []
            for i, point in enumerate(points):
                heading = points[min(i + 1, steps)] - points[max(i - 1, 0)]
                pressure = 0.2 + 0.8 * abs(math.sin(math.pi * i / steps)) ** 0.7
                side = heading / abs(heading) * 0.5j * self._nib(width) * pressure
                left.append(point + side)
                right.append(point - side)
            outlines.append(left + right[::-1] + left[:1])
        self._add(outlines, colour, translucent(opacity), precise=self._nib(width) < 8)

    def pieces(self, figure: str, count: int, width: float, swell: float = 0.2) -> None:
        """One stroke as `count` elements, so that the game can show it being drawn."""
        points = subdivide(self._trace(figure)[0], 1.5)
        last = len(points) - 1
        for i in range(count):
            piece = points[last * i // count : last * (i + 1) // count + 1]
            pressure = 1 - swell + swell * math.sin(math.pi * (i + 0.5) / count)
            self._add([piece], "none", self._stroke(width * pressure, INK) + ROUND)

    def svg(self) -> str:
        head = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {self.width} {self.height}">'
        return "\n".join([head, *self._elements, "</svg>\n"])

    def _to_sheet(self, point: complex) -> complex:
        return self._origin + self._axis * (-point.conjugate() if self._mirrored else point)

    def _waver(self, point: complex) -> complex:
        # The tremor depends on position alone, so a fill and its outline stay together.
        x, y, (a, b, c, d) = point.real, point.imag, self._phases
        return point + 0.8 * complex(
            0.7 * math.sin(y / 13 + x / 41 + a) + 0.3 * math.sin(y / 5.9 - x / 17 + b),
            0.7 * math.sin(x / 19 - y / 37 + c) + 0.3 * math.sin(x / 7.3 + y / 15 + d),
        )

    def _trace(self, figure: str) -> list[Polyline]:
        lines = ([self._to_sheet(point) for point in line] for line in flatten(figure))
        return [[self._waver(point) for point in subdivide(line, 4)] for line in lines]

    def _nib(self, width: float) -> float:
        # Things drawn smaller get a finer line, though not in proportion: it is the same pen.
        return (width or self.weight) * math.sqrt(abs(self._axis))

    def _ends(self, width: float) -> str:
        # Rounding is slow to rasterise, and invisible on the fine lines of a large picture.
        return ' stroke-linejoin="bevel"' if self._large and self._nib(width) < 3.3 else ROUND

    def _stroke(self, width: float, colour: str) -> str:
        return f' stroke="{colour}" stroke-width="{number(round(self._nib(width), 1))}"'

    def _add(self, lines: list[Polyline], fill: str, style: str, precise: bool = False) -> None:
        data = ""
        for line in lines:
            coarse = self._large and (len(line) == 2 or length(line) > 110) and not precise
            data += path_data(simplify(line, self._tolerance), 0 if coarse else 1)
        if data:
            self._elements.append(f'<path d="{data}" fill="{fill}"{style}/>')


class TilePen(Pen):
    """Its hand steadies towards the edges of the sheet, so that lines meet the next tile's."""

    def _waver(self, point: complex) -> complex:
        room = min(point.real, point.imag, self.width - point.real, self.height - point.imag)
        return point + (super()._waver(point) - point) * min(1, max(0, room / 14))


def cut_out(svg: str) -> str:
    """The drawing on its own scrap of paper, so that at night a face is not a negative.

    Each colour moves by one step of blue, which the eye misses and the themes leave alone.
    """
    head, body = svg.split("\n", 1)
    outlines = "".join(re.findall(r'd="([^"]+)"[^>]*"round"/>', body))
    rim = f'<path d="{outlines}" fill="none" stroke="{PAPER}" stroke-width="9"{ROUND}/>'
    return re.sub(r"#(\w{6})", lambda rgb: f"#{int(rgb[1], 16) ^ 1:06x}", f"{head}\n{rim}\n{body}")


def path_data(line: Polyline, digits: int) -> str:
    closed = len(line) > 2 and abs(line[0] - line[-1]) < 0.01
    points = [
        complex(round(p.real, digits), round(p.imag, digits))
        for p in (line[:-1] if closed else line)
    ]
    moves = points[:1] + [b - a for a, b in zip(points, points[1:])]
    first, *rest = (f"{number(move.real)} {number(move.imag)}" for move in moves)
    data = f"M{first}l{' '.join(rest)}{'z' if closed else ''}"
    return data.replace(" -", "-").replace("-0.", "-.").replace(" 0.", " .")


@dataclass(frozen=True)
class Sprite:
    name: str
    draw: Callable[[Pen], None]
    width: int = 100
    height: int = 100
    weight: float = 5
    cutout: bool = False
    # Sprites that replace each other on screen share a seed, so that their common lines stay put.
    seed: str = ""
    pen: type[Pen] = Pen

    def svg(self) -> str:
        pen = self.pen(self.seed or self.name, self.width, self.height, self.weight)
        self.draw(pen)
        return cut_out(pen.svg()) if self.cutout else pen.svg()
