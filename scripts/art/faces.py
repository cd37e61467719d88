"""What the portraits share: a head, and the eyes and mouths of each mood."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum
from typing import TypeVar

from figures import droplet, oval
from pen import INK, PAPER, RED, WASH, Pen

FINE = 3
SHOULDERS = "M22 193C24 160 50 154 82 146H118C150 154 176 160 178 193Z"

T = TypeVar("T")


class Mood(Enum):
    """The value ends the sprite's name."""

    CALM = ""
    GLAD = "-glad"
    WORRIED = "-worried"
    BEATEN = "-beaten"

    def pick(self, calm: T, glad: T, worried: T, beaten: T) -> T:
        return dict(zip(Mood, (calm, glad, worried, beaten)))[self]


@contextmanager
def tilted(pen: Pen, angle: float, drop: float) -> Iterator[None]:
    """Turns a hat about the brow, and lowers it."""
    with pen.placed(100, 70 + drop, 1, angle), pen.placed(-100, -70):
        yield


def head(pen: Pen, half_width: float, chin: float) -> None:
    left, right = 100 - half_width, 100 + half_width
    pen.shape(oval(left - 2, 101, 8, 11) + oval(right + 2, 101, 8, 11), PAPER, 4)
    pen.shape(f"M{left} 66V102C{left} {chin + 12} {right} {chin + 12} {right} 102V66Z")
    pen.fill(oval(left + 14, 113, 8, 5.5) + oval(right - 14, 113, 8, 5.5), RED, 0.25)


def eyes(pen: Pen, y: float, radius: float = 4) -> None:
    pen.fill(oval(84, y, radius, radius * 1.25) + oval(116, y, radius, radius * 1.25))


def feeling_eyes(pen: Pen, mood: Mood, y: float, brow: float = 4) -> None:
    """Eyes and brows for every mood but calm, in which each face has its own."""
    for mirror in (False, True):
        with pen.placed(100, y, mirror=mirror):
            if mood is Mood.GLAD:
                pen.line("M9 3Q17 -10 25 3", 4.6)
                if brow:
                    pen.line("M9 -13Q18 -19 27 -12", brow)
            elif mood is Mood.WORRIED:
                pen.shape(oval(17, 0, 9.5, 10), PAPER, 2.6)
                pen.dot(16, 0, 3.8)
                pen.line("M7 -19Q16 -13 28 -12", brow)
            elif mood is Mood.BEATEN:
                pen.line("M9 0Q17 8 26 2", 4.4)
                pen.line("M7 -14Q16 -8 28 -7", brow)


def laugh(pen: Pen, y: float, half_width: float, depth: float) -> None:
    left, right, bottom = 100 - half_width, 100 + half_width, y + depth
    lips = f"M{left} {y}Q100 {y + 5} {right} {y}Q{right - 3} {bottom} 100 {bottom}"
    pen.shape(f"{lips}Q{left + 3} {bottom} {left} {y}Z", INK, FINE)
    pen.fill(oval(100, bottom - 5.5, half_width / 2, 4.6), RED)


def tear(pen: Pen, x: float, y: float, radius: float, heading: float) -> None:
    pen.shape(droplet(complex(x, y), radius, heading), WASH, 2.8)
