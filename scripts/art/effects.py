"""Animation frames: the splash of a miss, the burst of a hit, and the smoke and bubbles after."""

import random
from functools import partial

from figures import arc, billow, blast, droplet, oval, rays, xy
from geometry import polar
from pen import FLAME, INK, PAPER, PENCIL, RED, WASH, Pen, Sprite

FRAMES = 8
SMOKE_FRAMES = 3
CENTRE = 100 + 100j
# The outline of the splash as cubic curves, left to right, in units of its spread and height.
JETS = (
    ((-0.62, 0.16), (-0.8, 0.26), (-1.1, 0.3)),
    ((-1.4, 0.42), (-0.9, 0.56), (-0.5, 0.32)),
    ((-0.5, 0.5), (-0.62, 0.6), (-0.76, 0.68)),
    ((-0.9, 0.9), (-0.36, 0.86), (-0.2, 0.54)),
    ((-0.14, 0.7), (-0.3, 1.0), (0.0, 1.0)),
    ((0.3, 1.0), (0.14, 0.7), (0.22, 0.52)),
    ((0.4, 0.84), (0.96, 0.86), (0.8, 0.65)),
    ((0.64, 0.58), (0.52, 0.48), (0.52, 0.3)),
    ((0.9, 0.52), (1.4, 0.4), (1.1, 0.27)),
    ((0.8, 0.24), (0.62, 0.16), (0.6, 0.0)),
)
STREAKS = ((-0.55, 0.68), (0.0, 0.86), (0.58, 0.66))


def crown(pen: Pen, height: float, spread: float) -> None:
    def at(x: float, y: float) -> str:
        return xy(CENTRE + 12j + complex(x * spread, -y * height))

    jets = "M" + at(-0.6, 0)
    for curve in JETS:
        jets += "C" + "".join(at(x, y) for x, y in curve)
    pen.shape(jets + "Q" + at(0, -0.16) + at(-0.6, 0) + "Z", WASH, min(4.4, spread / 6))
    streaks = (f"M{at(x * 0.3, 0.06)}Q{at(x * 0.3, y * 0.6)}{at(x, y)}" for x, y in STREAKS)
    pen.flick("".join(streaks), spread / 7, PAPER)


def splash(frame: int, pen: Pen) -> None:
    fade = (1, 1, 1, 1, 0.9, 0.75, 0.5, 0.25)[frame]
    radius = (20, 34, 47, 58, 68, 77, 84, 90)[frame]
    pen.fill(oval(100, 108, radius, radius * 0.5), WASH, 0.6 * fade)
    pen.line(oval(100, 108, radius, radius * 0.5), 4.6 - frame * 0.25, INK, fade)
    if frame >= 3:
        inner = radius - 26
        pen.line(oval(100, 108, inner, inner * 0.46), 3.2, INK, fade)
    if frame < 6:
        crown(pen, (26, 54, 78, 84, 60, 28)[frame], (20, 34, 45, 50, 50, 36)[frame])
    if 1 <= frame < 7:
        time = frame / 6
        for angle in (-160, -138, -112, -76, -44, -18):
            launch = polar(1, angle)
            at = CENTRE + complex(launch.real * (52 + 40 * time), launch.imag * (44 + 122 * time))
            heading = angle + (1 if launch.real > 0 else -1) * 130 * time**2
            pen.shape(droplet(at + 105j * time**2, 6.5 - 2.5 * time, heading), WASH, 3, INK, fade)


def burst(frame: int, pen: Pen) -> None:
    # Every frame takes the same random numbers, so the shapes grow and do not flicker.
    rng = random.Random("burst")
    fade = (1, 1, 1, 1, 1, 0.85, 0.55, 0.25)[frame]
    for i in range(6):
        at = CENTRE + polar(18 + 6.5 * frame, 60 * i + rng.uniform(-14, 14)) - 1j * frame
        size = (9, 12, 16, 22, 25, 22, 16, 10)[frame] * rng.uniform(0.8, 1.1)
        puff = billow(rng, oval(at.real, at.imag, size), size * 0.9, 0.42)
        if frame >= 3:
            pen.shape(puff, PAPER, 3.6, PENCIL, fade)
            pen.line(arc(at.real, at.imag, size * 0.6, 0, 130, -size * 0.2), 3, PENCIL, fade)
    radius = (36, 66, 90, 88, 64, 38, 0, 0)[frame]
    if radius:
        with pen.placed(100, 100, 1, frame * 3):
            pen.shape(blast(rng, 0, 0, radius, 14), FLAME, 5, RED)
            pen.fill(blast(rng, 0, 0, radius * 0.66, 10), RED)
            pen.fill(blast(rng, 0, 0, radius * 0.38, 8), PAPER if frame < 3 else FLAME)
    if frame < 2:
        pen.flick(rays(100, 100, radius + 4, radius + 26, range(12, 372, 45)), 5, RED)
    else:
        for i in range(7):
            at = CENTRE + polar(68 + 3.4 * frame - i % 3 * 5, 51 * i + 38)
            with pen.placed(at.real, at.imag, 1.3 - frame * 0.09, 70 * i + 45 * frame):
                pen.fill("M-6 -3L5 -5L6 2L-2 5Z", RED if i % 2 else INK, fade)


def smoke(frame: int, pen: Pen) -> None:
    """Three puffs climb from the deck at (40, 70); the next frame has each a third further on."""
    sway = 7 * (frame - 1)
    pen.flick(f"M40 70C{32 + sway} 62 {52 - sway} 58 45 48", 4.4, PENCIL, 0.8)
    for puff in (2, 1, 0):
        age = (puff + frame / SMOKE_FRAMES) / 3
        x, y, size = 43 + 8 * age + 18 * age**2, 54 - 44 * age, 5.5 + 7 * age
        fade = min(0.9, 1.75 * (1.06 - age))
        cloud = billow(random.Random("smoke"), oval(x, y, size, size * 0.8), size * 0.95, 0.42)
        pen.fill(cloud, PENCIL, 0.3 * fade)
        pen.line(cloud, 2.6, PENCIL, fade)


def bubbles(pen: Pen) -> None:
    for x, y, radius in ((44, 86, 6), (62, 68, 10), (33, 54, 13), (64, 25, 17), (28, 20, 6)):
        pen.fill(oval(x, y, radius), WASH, 0.7)
        pen.line(oval(x, y, radius), 3.4)
        if radius > 8:
            pen.line(arc(x, y, radius * 0.55, 195, 260), 2.6)
    pen.dot(82, 52, 2.6)
    pen.dot(24, 78, 2.6)


SPRITES = [
    Sprite("bubbles", bubbles),
    *(Sprite(f"smoke-{i}", partial(smoke, i), seed="smoke") for i in range(SMOKE_FRAMES)),
    *(Sprite(f"splash-{i}", partial(splash, i), 200, 200) for i in range(FRAMES)),
    *(Sprite(f"burst-{i}", partial(burst, i), 200, 200) for i in range(FRAMES)),
]
