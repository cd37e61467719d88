"""Sea and sky from the side: waves, spouts, smoke, clouds and gulls."""

from figures import arc, billow, droplet, oval
from geometry import polar
from pen import FLAME, INK, PAPER, PENCIL, RED, WASH, Pen


def puff(pen: Pen, x: float, y: float, radius: float, sooty: bool) -> None:
    outline = billow(pen.rng, oval(x, y, radius * 1.2, radius * 0.85), radius * 0.85, 0.45)
    pen.shape(outline, PAPER, 3.2)
    if sooty:
        pen.hatch(outline, 6, 1.8)
    else:
        shade = (
            arc(x, y, radius * 0.95, -10, 170)
            + f"Q{x + radius * 0.3} {y + radius * 0.7} {x + radius * 0.93} {y - radius * 0.16}"
        )
        pen.hatch(shade, 7, 1.8)
    pen.flick(arc(x - radius * 0.2, y, radius * 0.5, 170, 400, -radius * 0.3), 3.4)


def cloud(pen: Pen, x: float, y: float, scale: float) -> None:
    with pen.placed(x, y, scale):
        top = billow(pen.rng, "M-110 0Q-70 -26 -40 -44Q10 -70 44 -34Q80 -28 110 0", 50, 0.5)
        pen.shape(top, PAPER, 3.2)
        pen.hatch("M-104 0Q-60 -22 -20 -12Q40 -28 104 0Z", 6, 4, -40, WASH, 1)
        pen.flick("M-140 1H60M76 1H140M-60 13H90", 3.4)


def gull(pen: Pen, x: float, y: float, scale: float, tilt: float) -> None:
    with pen.placed(x, y, scale, tilt):
        pen.flick("M-40 -2Q-16 -24 0 4M0 4Q14 -26 42 -8", 6)


def breaker(pen: Pen, x: float, y: float, scale: float, mirror: bool = False) -> None:
    """A curling wave 200 units long, with its trough at (x, y)."""
    back = "M-100 0C-44 -4 -36 -92 30 -94C70 -95 88 -62 74 -46"
    hollow = "C64 -36 46 -42 52 -56C10 -66 4 4 100 0"
    with pen.placed(x, y, scale, 0, mirror):
        pen.fill(back + hollow + "L60 26H-60Z", WASH)
        pen.fill("M52 -56C10 -66 4 4 100 0Q20 26 0 -14C-8 -50 20 -78 52 -56Z", INK, 0.22)
        pen.line(
            "M-68 4C-30 -10 -24 -68 16 -72M-42 8C-16 -6 -16 -54 14 -62"
            "M10 -42Q2 0 56 12M-4 -26Q-2 6 26 16",
            2,
        )
        pen.line(back + hollow, 4.2)
        lip = billow(pen.rng, "M76 -46C58 -40 56 -74 26 -74Q-4 -74 -26 -60", 19, 0.5)
        pen.shape(lip + "Q-4 -96 32 -97C70 -97 92 -64 76 -46Z", PAPER, 3)
        pen.flick("M-60 -18C-34 -46 -20 -96 32 -97C70 -97 92 -64 76 -46", 6.5)
        pen.line(oval(96, -66, 3.5) + oval(94, -40, 2.6) + oval(86, -92, 2.6), 2)


def spout(pen: Pen, x: float, y: float, scale: float) -> None:
    """The column of water that a near miss throws up."""
    with pen.placed(x, y, scale):
        column = (
            "M-34 0Q-36 -40 -66 -62C-72 -78 -44 -78 -28 -52Q-30 -100 -46 -128"
            "C-44 -148 -22 -134 -14 -108"
            "Q-16 -170 0 -180Q18 -172 14 -112C22 -140 48 -150 46 -132Q28 -96 28 -54"
            "C44 -84 72 -82 66 -66Q38 -42 34 0"
        )
        pen.shape(column, PAPER, 3.6)
        pen.flick(
            "M-22 -4Q-24 -36 -40 -58M-10 -4Q-12 -70 -28 -116M4 -4V-150M16 -4Q16 -70 30 -116",
            9,
            WASH,
        )
        pen.line("M-14 -10Q-14 -50 -20 -74M2 -20V-100M20 -10Q22 -36 36 -54", 2)
        drops = (
            droplet(-80j + complex(polar(88, a).real, polar(124, a).imag), 5, a)
            for a in (-165, -135, -104, -72, -44, -12)
        )
        pen.shape("".join(drops), WASH, 2.4)
        pen.shape(billow(pen.rng, "M-60 6Q0 -26 60 6", 22), PAPER, 3)
        pen.flick("M-84 8Q0 24 84 8", 4)


def fire(pen: Pen, x: float, y: float, scale: float) -> None:
    with pen.placed(x, y, scale):
        pen.shape(
            "M-34 0Q-56 -26 -40 -58Q-36 -42 -24 -38Q-30 -78 2 -108Q-2 -76 16 -60"
            "Q22 -78 40 -84Q32 -60 44 -40Q52 -18 34 0Z",
            FLAME,
            3.6,
            RED,
        )
        pen.fill(
            "M-18 0Q-30 -14 -22 -28L-12 -20Q-14 -44 0 -60Q2 -38 12 -28L22 -42Q32 -16 18 0Z", RED
        )


def sun(pen: Pen, x: float, y: float) -> None:
    pen.fill(oval(x, y, 52), FLAME, 0.35)
    pen.hatch(oval(x, y, 52), 8, 3, -50, FLAME, 1)
    pen.line(arc(x, y, 52, -80, 300, 3), 3.2, PENCIL)
