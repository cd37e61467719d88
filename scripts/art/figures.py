"""Ready-made figures. Each is path data, so figures combine with +."""

import random
from collections.abc import Iterable

from geometry import flatten, length, polar, spaced


def xy(point: complex) -> str:
    return f"{point.real:.2f} {point.imag:.2f} "


def through(points: Iterable[complex]) -> str:
    return "M" + "".join(xy(point) for point in points)


def arc(x: float, y: float, radius: float, start: float, end: float, grow: float = 0) -> str:
    """Angles are degrees, clockwise from the right. `grow` widens the arc into a spiral."""
    steps = max(4, int(abs(end - start) / 8))
    return through(
        complex(x, y) + polar(radius + grow * i / steps, start + (end - start) * i / steps)
        for i in range(steps + 1)
    )


def oval(x: float, y: float, rx: float, ry: float = 0) -> str:
    ring = (polar(1, angle) for angle in range(0, 360, 10))
    return through(complex(x + p.real * rx, y + p.imag * (ry or rx)) for p in ring) + "Z"


def box(x: float, y: float, width: float, height: float, corner: float = 0) -> str:
    right, bottom, c = x + width, y + height, corner
    return (
        f"M{x + c} {y}H{right - c}Q{right} {y} {right} {y + c}V{bottom - c}"
        f"Q{right} {bottom} {right - c} {bottom}H{x + c}Q{x} {bottom} {x} {bottom - c}"
        f"V{y + c}Q{x} {y} {x + c} {y}Z"
    )


def rays(x: float, y: float, inner: float, outer: float, angles: Iterable[float]) -> str:
    centre = complex(x, y)
    return "".join(through([centre + polar(inner, a), centre + polar(outer, a)]) for a in angles)


def posts(xs: Iterable[float], top: float, bottom: float) -> str:
    return "".join(f"M{x} {top}V{bottom}" for x in xs)


def star(x: float, y: float, outer: float, inner: float, points: int = 5) -> str:
    corners = (polar(inner if i % 2 else outer, 180 * i / points - 90) for i in range(2 * points))
    return through(complex(x, y) + corner for corner in corners) + "Z"


def blast(rng: random.Random, x: float, y: float, radius: float, points: int) -> str:
    """A comic-strip bang: uneven spikes joined by hollow curves."""
    centre, step = complex(x, y), 360 / points
    tips = [
        centre + polar(radius * rng.uniform(0.85, 1) * (0.78 if i % 2 else 1), step * i + lean)
        for i in range(points)
        for lean in [rng.uniform(-0.2, 0.2) * step]
    ]
    figure = through(tips[-1:])
    for i, tip in enumerate(tips):
        figure += "Q" + xy(centre + polar(radius * 0.36, step * (i - 0.5))) + xy(tip)
    return figure + "Z"


def billow(rng: random.Random, figure: str, size: float, bulge: float = 0.5) -> str:
    """Replaces a clockwise outline with uneven scallops: clouds, smoke, foam, beards."""
    line = flatten(figure)[0]
    fine = spaced(line, max(3, round(length(line) / size)) * 8)
    knots = [fine[0], *(fine[i + rng.randint(-2, 2)] for i in range(8, len(fine) - 1, 8)), fine[-1]]
    result = through(knots[:1])
    for a, b in zip(knots, knots[1:]):
        out = (b - a) * -1j * bulge
        result += "C" + xy(a + out) + xy(b + out) + xy(b)
    return result + ("Z" if figure.endswith("Z") else "")


def dashes(figure: str, count: int) -> str:
    points = spaced(flatten(figure)[0], 2 * count - 1)
    return "".join(through(pair) for pair in zip(points[::2], points[1::2]))


def ripple(x: float, y: float, crests: int, span: float, depth: float) -> str:
    """The schoolchild's sea: a row of shallow cups."""
    cups = (f"Q{x + span * (i + 0.5)} {y + depth} {x + span * (i + 1)} {y}" for i in range(crests))
    return f"M{x} {y}" + "".join(cups)


def droplet(at: complex, radius: float, degrees: float) -> str:
    """A teardrop flying head first in the given direction."""
    unit = polar(radius, degrees)
    outline = flatten("M-2.4 0Q-.8 -.9 0 -1C1.35 -1 1.35 1 0 1Q-.8 .9 -2.4 0")[0]
    return through(at + point * unit for point in outline) + "Z"
