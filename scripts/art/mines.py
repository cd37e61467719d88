"""A horned sea mine, what is left of one, and the frames of its going off."""

import random
from collections.abc import Iterable
from functools import partial

from effects import FRAMES
from figures import arc, billow, blast, droplet, oval, xy
from geometry import polar
from pen import FLAME, INK, PAPER, RED, WASH, Pen, Sprite


def horns(pen: Pen, angles: Iterable[float], radius: float) -> None:
    for angle in angles:
        with pen.placed(0, 0, 1, angle):
            pen.shape(f"M{radius} -5L{radius + 15} -2.4V2.4L{radius} 5Z", INK, 2.6)


def casing(pen: Pen) -> None:
    horns(pen, (-186, -138, -90, -42, 6), 27)
    pen.line(oval(0, 33, 6.5, 6) + oval(4, 43, 4, 5), 3.4)
    pen.shape(oval(0, 0, 28), WASH, 5.4)
    belly = "M-28 1Q0 13 28 1C26 37 -26 37 -28 1Z"
    pen.shape(belly, INK, 3)
    pen.line(arc(0, 0, 18, 205, 255), 5, PAPER)
    for x, y in ((-16, 12), (-5.5, 15), (5.5, 15), (16, 12)):
        pen.dot(x, y, 2.3, PAPER)


def mine(pen: Pen) -> None:
    with pen.placed(50, 47):
        casing(pen)


def blown(variant: int, pen: Pen) -> None:
    """The casing, cracked in two over the flash."""
    pen.shape(blast(pen.rng, 50, 50, 48.5, 14), FLAME, 2.6, RED)
    crack = "L-6 -13L5 -4L-5 6L5 14Z"
    for side, angles in ((-1, (-186, -130)), (1, (-50, 6))):
        with pen.placed(50, 52, 1, (9, -12, 0)[variant]), pen.placed(8 * side, 0, 0.88, 10 * side):
            horns(pen, angles, 24)
            pen.shape(arc(0, 0, 26, 90, 90 - 180 * side) + crack, PAPER, 5.6)
            pen.fill(arc(0, 0, 26, 90, 90 - 86 * side) + "L-4 6L5 14Z")


def jets(height: float, spread: float) -> str:
    """A sheaf of sharp jets, the tallest in the middle."""

    def at(x: float, y: float) -> str:
        return xy(complex(100 + x * spread, 112 - y * height))

    figure = "M" + at(-0.5, 0)
    tips = ((-1, 0.42), (-0.76, 0.7), (-0.4, 0.9), (0.02, 1), (0.44, 0.86), (0.8, 0.66), (1, 0.38))
    for (x, y), (next_x, next_y) in zip(tips, [*tips[1:], (0.8, 0)]):
        dip = (x + next_x) * 0.28, min(y, next_y) * 0.66
        figure += f"Q{at(x * 0.5, y * 0.6)}{at(x, y)}Q{at(x * 0.65, y * 0.85)}{at(*dip)}"
    return figure + "Z"


def geyser(frame: int, pen: Pen) -> None:
    """The mine comes up and flashes; then the sea stands up in a column, and falls back."""
    # Every frame takes the same random numbers, so the shapes grow and do not flicker.
    rng = random.Random("geyser")
    fade = (1, 1, 1, 1, 1, 0.85, 0.55, 0.25)[frame]
    ring = (30, 46, 62, 74, 83, 89, 93, 96)[frame]
    pen.fill(oval(100, 106, ring, ring * 0.55), WASH, 0.6 * fade)
    pen.line(oval(100, 106, ring, ring * 0.55), 5 - 0.3 * frame, INK, fade)
    if frame >= 3:
        pen.line(oval(100, 106, ring - 20, (ring - 20) * 0.52), 3, INK, fade)
    flash = blast(rng, 100, 100, (1, 62, 84, 66, 1, 1, 1, 1)[frame], 12)
    if 1 <= frame <= 3:
        pen.shape(flash, FLAME, 4.4, RED)
    if frame < 2:
        with pen.placed(100, 100, (0.62, 0.8)[frame], 12 * frame):
            casing(pen)
        return
    height = (58, 88, 104, 100, 76, 42)[frame - 2]
    pen.shape(jets(height, 26 + 5 * frame), WASH, 4, INK, fade)
    for lean in (-0.55, 0, 0.55):
        tip = 100 + 110j + polar(height * 0.68, 27 * lean - 90)
        pen.flick(f"M{100 + 22 * lean} 108Q{100 + 20 * lean} 84 {xy(tip)}", 5, PAPER, fade)
    foam = billow(random.Random("foam"), oval(100, 113, 26 + 4 * frame, 8), 13 + 2 * frame, 0.4)
    pen.shape(foam, PAPER, 3.4, INK, fade)
    time = (frame - 1) / 6
    for i, angle in enumerate((-168, -148, -128, -52, -32, -12)):
        at = 100 + 96j + polar(52 + 38 * time, angle) - 60j * time + 75j * time**2
        if i % 2:
            pen.shape(droplet(at, 6 - 2 * time, angle), WASH, 3, INK, fade)
        else:
            with pen.placed(at.real, at.imag, 0.8, 70 * i + 55 * frame):
                pen.line("M-8 0H6", 6, INK, fade)
                pen.dot(7, 0, 5.2, INK, fade)


SPRITES = [
    Sprite("mine", mine),
    *(Sprite(f"blown-{i}", partial(blown, i)) for i in range(3)),
    *(Sprite(f"geyser-{i}", partial(geyser, i), 200, 200) for i in range(FRAMES)),
]
