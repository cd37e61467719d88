"""What a victory is dressed in: confetti and signal flags."""

import math

from figures import box, oval, star
from pen import FLAME, INK, PAPER, RED, WASH, Pen, Sprite

FLAG = box(-26, 0, 52, 52)
PENNANT = "M-25 0H25L0 60Z"
SWALLOWTAIL = "M-26 0H26V58L0 40L-26 58Z"
# The outline and its colour, then the device and its colour.
FLAGS = (
    (PENNANT, RED, oval(0, 17, 9), PAPER),
    (FLAG, INK, box(-11, 15, 22, 22), PAPER),
    (SWALLOWTAIL, FLAME, box(-26, 12, 52, 14), RED),
    (FLAG, PAPER, "M0 0L26 26L0 52L-26 26Z", RED),
    (PENNANT, WASH, "M-25 0H25L17 20H-17Z", FLAME),
    (FLAG, FLAME, oval(0, 26, 13), INK),
    (SWALLOWTAIL, RED, box(-26, 12, 52, 14), PAPER),
    (FLAG, FLAME, "M-26 0H26V52Z", RED),
    (PENNANT, PAPER, oval(0, 17, 9), RED),
    (FLAG, WASH, box(-26, 17, 52, 18), INK),
)


def bunting(pen: Pen) -> None:
    """The string leaves at the height where it came in, so that lengths of it join."""
    pen.line("M0 6Q400 62 800 6", 4)
    for index, (outline, ground, device, colour) in enumerate(FLAGS):
        t = (index + 0.5) / len(FLAGS)
        slope = math.degrees(math.atan(0.14 * (1 - 2 * t)))
        with pen.placed(800 * t, 6 + 112 * t * (1 - t), 1, slope):
            pen.fill(outline, ground)
            pen.fill(device, colour)
            pen.line(outline, 3.6)


SPRITES = [
    Sprite("bunting", bunting, 800, 100),
    Sprite("confetti-0", lambda pen: pen.fill("M14 36Q46 34 74 14L88 58Q60 82 26 84Z", RED)),
    Sprite("confetti-1", lambda pen: pen.fill(star(50, 53, 46, 22), FLAME)),
    Sprite("confetti-2", lambda pen: pen.line("M20 84C0 44 60 76 48 48C36 18 92 50 80 14", 15)),
    Sprite("confetti-3", lambda pen: pen.shape(oval(50, 50, 30), WASH, 8)),
]
