"""Coasts as tiles, and what stands on them. All but the lighthouse are tinted green."""

import math
from functools import partial

from figures import box, oval, rays, through, xy
from geometry import flatten, polar, subdivide
from pen import FLAME, INK, PAPER, PENCIL, RED, WASH, Pen, Sprite, TilePen
from tiles import ALL_JOINS, joined, outline

TAKES = 2


def coast(joins: int, pen: Pen) -> None:
    bays = [(pen.rng.uniform(0.7, 1.3), pen.rng.uniform(0, math.tau)) for _ in range(4)]

    def bay(side: int, along: float) -> float:
        """How far the sea has worn a side in. At the cell's edges it is nothing, as next door."""
        if joined(joins, 2 * side) or abs(along) >= 50:
            return 0
        pace, phase = bays[side]
        swing = 1.5 + 7 * math.sin(pace * along / 11 + phase)
        return swing * math.pow(math.cos(math.pi * along / 100), 1.3)

    def worn(point: complex, wear: float) -> complex:
        x, y = point.real, point.imag
        inward = complex(
            bay(0 if x > 0 else 2, y) * max(-1, min(1, x / 28)),
            bay(1 if y > 0 else 3, x) * max(-1, min(1, y / 28)),
        )
        return point - wear * inward

    def contour(reach: float, wear: float = 1) -> str:
        rounding = reach * (1.25 if (joins & 0x55).bit_count() > 1 else 0.85)
        line = subdivide(flatten(outline(joins, reach, rounding))[0], 4)
        return through(worn(point, wear) for point in line) + "Z"

    with pen.placed(50, 50):
        pen.fill(outline(joins, 49, 30), WASH, 0.75)
        shore = contour(39)
        pen.fill(shore, PAPER)
        pen.fill(shore, FLAME, 0.42)
        meadow = contour(26, 0.8)
        pen.fill(meadow, PAPER)
        pen.fill(meadow, INK, 0.23)
        pen.line(meadow, 2, INK, 0.6)
        pen.line(shore, 4.4)


def palm(pen: Pen) -> None:
    pen.line("M36 73Q48 68 62 73", 3)
    pen.shape("M44 71Q42 50 52 33L57 35Q50 52 54 71Z", FLAME, 2.8, PENCIL)
    crown = 54 + 32j
    for angle, reach in ((165, 30), (20, 29), (-160, 30), (-22, 30), (-118, 23), (-62, 23)):
        tip = crown + polar(reach, angle) + 5j
        bulge = (crown + tip) / 2 + (tip - crown) * (0.5j if tip.real < crown.real else -0.5j)
        hollow = (bulge + 3 * (crown + tip)) / 7
        pen.shape(f"M{xy(crown)}Q{xy(bulge)}{xy(tip)}Q{xy(hollow)}{xy(crown)}Z", INK, 2.6)


def hills(pen: Pen) -> None:
    for x, y, scale in ((63, 60, 0.72), (43, 68, 1)):
        with pen.placed(x, y, scale):
            slope = "M-25 0Q-14 -12 -6 -33Q0 -42 6 -33Q14 -12 27 0"
            pen.fill(slope + "Z", PAPER)
            pen.fill(slope + "Z", INK, 0.15)
            pen.hatch("M1 -37Q14 -12 27 0H4Q-2 -12 3 -20Z", 5, 2.4, 60)
            pen.line(slope, 4.2)


def grass(pen: Pen) -> None:
    for x, y in ((41, 49), (59, 65)):
        pen.line(rays(x, y + 8, 8, 20, (-122, -90, -58)), 3)


def lighthouse(pen: Pen) -> None:
    pen.line(rays(50, 24, 17, 31, (-18, 8, 172, 198)), 4.4, FLAME)
    pen.shape(oval(50, 77, 21, 6), PAPER, 2.8, PENCIL)
    tower = "M42 32H58L63 77H37Z"
    pen.fill(tower, PAPER)
    pen.fill("M41 41H59L60 51H40ZM39 60H61L62 70H38Z", RED)
    pen.line(tower, 3.6)
    pen.shape(box(43, 19, 14, 13), FLAME, 3)
    pen.shape("M40 19L50 9L60 19Z", INK, 3)
    pen.line("M37 32H63", 4)


SPRITES = [
    *(
        Sprite(f"land-{joins:02x}-{take}", partial(coast, joins), pen=TilePen)
        for joins in ALL_JOINS
        for take in range(TAKES)
    ),
    *(Sprite(f"landmark-{draw.__name__}", draw) for draw in (palm, hills, grass, lighthouse)),
]
