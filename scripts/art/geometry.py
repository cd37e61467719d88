"""Turns figures into polylines, and measures, thins and hatches those.

A figure is a subset of SVG path data: absolute M, L, H, V, Q, C and Z. Points are complex numbers.
"""

import cmath
import math
import re

Polyline = list[complex]

CURVE_STEPS = 16
ARGUMENTS = {"M": 2, "L": 2, "H": 1, "V": 1, "Q": 4, "C": 6}


def polar(radius: float, degrees: float) -> complex:
    return cmath.rect(radius, math.radians(degrees))


def bezier(controls: Polyline, t: float) -> complex:
    while len(controls) > 1:
        controls = [a + (b - a) * t for a, b in zip(controls, controls[1:])]
    return controls[0]


def flatten(figure: str) -> list[Polyline]:
    """One polyline for each subpath; a closed one ends on its first point."""
    lines: list[Polyline] = []
    for command, text in re.findall(r"([A-Za-z])([^A-Za-z]*)", figure):
        if command == "Z":
            lines[-1].append(lines[-1][0])
            continue
        numbers = [float(word) for word in re.findall(r"-?[\d.]+", text)]
        size = ARGUMENTS[command]
        if not numbers or len(numbers) % size:
            raise ValueError(f"wrong number of arguments: {command}{text}")
        for start in range(0, len(numbers), size):
            values = numbers[start : start + size]
            points = [complex(x, y) for x, y in zip(values[::2], values[1::2])]
            if command == "M" and start == 0:
                lines.append(points)
            elif command == "H":
                lines[-1].append(complex(values[0], lines[-1][-1].imag))
            elif command == "V":
                lines[-1].append(complex(lines[-1][-1].real, values[0]))
            elif command in "ML":
                lines[-1] += points
            else:
                controls = [lines[-1][-1], *points]
                lines[-1] += [bezier(controls, (i + 1) / CURVE_STEPS) for i in range(CURVE_STEPS)]
    return lines


def length(line: Polyline) -> float:
    return sum(abs(b - a) for a, b in zip(line, line[1:]))


def subdivide(line: Polyline, longest: float) -> Polyline:
    """Adds points so that no segment exceeds `longest`; corners stay where they are."""
    result = line[:1]
    for a, b in zip(line, line[1:]):
        count = math.ceil(abs(b - a) / longest)
        result += [a + (b - a) * i / count for i in range(1, count)] + [b] * bool(count)
    return result


def spaced(line: Polyline, count: int) -> Polyline:
    """`count` + 1 points at equal distances along the line."""
    step = length(line) / count
    result, ahead = line[:1], step
    for a, b in zip(line, line[1:]):
        span = abs(b - a)
        while ahead <= span and len(result) < count:
            result.append(a + (b - a) * ahead / span)
            ahead += step
        ahead -= span
    return result + line[-1:]


def simplify(line: Polyline, tolerance: float) -> Polyline:
    """Ramer-Douglas-Peucker: keeps the files small and quick to rasterise."""
    if len(line) < 3:
        return line
    first, chord = line[0], line[-1] - line[0]

    def distance(index: int) -> float:
        offset = line[index] - first
        along = min(1.0, max(0.0, (offset / chord).real)) if chord else 0.0
        return abs(offset - chord * along)

    worst = max(range(1, len(line) - 1), key=distance)
    if distance(worst) <= tolerance:
        return [first, line[-1]]
    return simplify(line[: worst + 1], tolerance)[:-1] + simplify(line[worst:], tolerance)


def hatching(outlines: list[Polyline], gap: float, degrees: float) -> list[tuple[complex, complex]]:
    """Parallel segments that cover the inside of the outlines (even-odd rule)."""
    turn = polar(1, degrees)
    edges = [(a / turn, b / turn) for o in outlines for a, b in zip(o, o[1:] + o[:1])]
    y = min(a.imag for a, _ in edges) + gap / 2
    bottom = max(a.imag for a, _ in edges)
    segments = []
    while y < bottom:
        xs = sorted(
            a.real + (b - a).real * (y - a.imag) / (b - a).imag
            for a, b in edges
            if (a.imag <= y) != (b.imag <= y)
        )
        for left, right in zip(xs[::2], xs[1::2]):
            segments.append((complex(left, y) * turn, complex(right, y) * turn))
        y += gap
    return segments
