"""The medals. Each has its own ribbon, and a body drawn about the origin within a radius of 66."""

from collections.abc import Callable
from dataclasses import dataclass

from figures import billow, blast, box, oval, posts, rays, star, through
from geometry import polar
from pen import FLAME, INK, PAPER, RED, WASH, Pen, Sprite

FINE = 3


def disc(pen: Pen, face: str = PAPER) -> None:
    pen.shape(oval(0, 0, 63), FLAME)
    pen.shape(oval(0, 0, 52), face, FINE)


def anchor(pen: Pen, colour: str = INK) -> None:
    pen.line(oval(0, -31, 8) + "M0 -23V38M-17 -12H17M-31 12Q-24 38 0 38Q24 38 31 12", 7, colour)
    pen.fill("M-36 1L-40 23L-20 15ZM36 1L40 23L20 15Z", colour)


def first_win(pen: Pen) -> None:
    disc(pen, FLAME)
    pen.shape("M-18 -20L0 -36H11V23H22V35H-20V23H-8V-14L-13 -10Z", PAPER, 4)
    pen.fill(star(-33, 2, 11, 4, 4) + star(33, 2, 11, 4, 4), RED)


def captain(pen: Pen) -> None:
    disc(pen, WASH)
    pen.shape("M-32 2C-66 -18 -28 -36 0 -37C28 -36 66 -18 32 2Z", PAPER, 4)
    pen.shape("M-33 0Q0 -6 33 0V14H-33Z", FLAME, 3.6)
    pen.shape("M-35 15Q0 7 35 15Q0 46 -35 15Z", INK, 4)
    pen.shape(oval(0, -17, 9), FLAME, FINE)


def admiral(pen: Pen) -> None:
    pen.shape(star(0, 0, 69, 52, 12), FLAME, 4)
    pen.shape(oval(0, 0, 47), PAPER, FINE)
    pen.shape("M-56 22C-32 10 -28 -28 0 -28C28 -28 32 10 56 22Q28 24 0 15Q-28 24 -56 22Z", INK, 4)
    pen.line("M-38 14C-24 2 -22 -20 0 -20C22 -20 24 2 38 14", 3.4, FLAME)
    pen.fill(star(0, -1, 12, 6, 8), FLAME)
    pen.dot(0, -1, 4, RED)


def streak(pen: Pen) -> None:
    pen.shape(box(-58, -56, 116, 116, 22), FLAME)
    pen.shape(box(-47, -45, 94, 94, 13), PAPER, FINE)
    pen.line(posts((-26, -9, 9, 26), -26, 30), 7)
    pen.line("M-37 20L37 -16", 8, RED)


def sharpshooter(pen: Pen) -> None:
    for radius, colour in ((62, RED), (46, PAPER), (31, RED), (16, FLAME)):
        pen.shape(oval(0, 0, radius), colour, 3.6)
    with pen.placed(0, 0, 1, -38):
        pen.shape("M56 0L68 -14H90L80 0L90 14H68Z", WASH, 3.6)
        pen.line("M0 0H80", 7)


def broadside(pen: Pen) -> None:
    disc(pen)
    pen.shape(blast(pen.rng, 44, -24, 40, 10), RED, FINE)
    pen.fill(blast(pen.rng, 44, -24, 22, 8), FLAME)
    with pen.placed(-10, 6, 1, -26):
        pen.shape("M-22 -15L36 -9V-13H43V13H36V9L-22 15C-40 14 -40 -14 -22 -15Z", INK, FINE)
        pen.flick("M-22 -7L28 -4", 4, PAPER)
    pen.shape(oval(-12, 25, 17), FLAME, 4)
    pen.line(rays(-12, 25, 0, 16, range(0, 360, 60)), 2.6)


def last_ship(pen: Pen) -> None:
    pen.shape(oval(0, 0, 63))
    for angle in range(25, 360, 90):
        rim = [polar(62, angle + step) for step in range(0, 41, 10)]
        pen.shape(through([*rim, 0j]) + "Z", RED, FINE)
    pen.shape(oval(0, 0, 43), WASH, 4)
    pen.shape("M-2 -34V8H-26ZM5 -26L24 8H5Z", PAPER, FINE)
    pen.shape("M-29 15H29L18 30H-18Z", INK, FINE)


def unscathed(pen: Pen) -> None:
    shield = "M0 -62Q26 -46 56 -50C62 10 42 46 0 66C-42 46 -62 10 -56 -50Q-26 -46 0 -62Z"
    pen.shape(shield, FLAME)
    with pen.placed(0, 0, 0.8):
        pen.shape(shield, INK, FINE)
    with pen.placed(0, -2, 0.78):
        anchor(pen, PAPER)


def explorer(pen: Pen) -> None:
    pen.shape(oval(0, 0, 54), WASH)
    pen.shape(
        through(polar(20 if a % 90 == 0 else 50, a) for a in range(0, 360, 45)) + "Z", FLAME, FINE
    )
    pen.shape(star(0, 0, 68, 21, 4), PAPER, 4)
    for angle in range(0, 360, 90):
        blade = through([0j, polar(66, angle), polar(21, angle + 45)]) + "Z"
        pen.fill(blade, RED if angle == 270 else INK)
    pen.shape(oval(0, 0, 7), FLAME, 2.6)


def veteran(pen: Pen) -> None:
    pen.shape(billow(pen.rng, oval(0, 0, 58), 23, 0.45), FLAME, 4)
    pen.shape(oval(0, 0, 48), RED, FINE)
    pen.line("M-9 -21H-28L-30 -3C0 -12 0 30 -31 19" + oval(19, 0, 13, 22), 8, PAPER)


def friend(pen: Pen) -> None:
    pen.shape("M0 -40C24 -84 92 -46 56 12Q36 42 0 66Q-36 42 -56 12C-92 -46 -24 -84 0 -40Z", RED)
    for x, colour in ((-23, PAPER), (23, FLAME)):
        with pen.placed(x, -6, 1, -x / 2):
            pen.shape(oval(0, 0, 24), colour, 3.6)
            pen.fill(oval(-8, -5, 3.2, 4) + oval(8, -5, 3.2, 4))
            pen.line("M-11 7Q0 19 11 7", 3.4)


def graduate(pen: Pen) -> None:
    pen.shape(through(polar(67, a) for a in range(30, 390, 60)) + "Z", FLAME)
    pen.shape(through(polar(55, a) for a in range(30, 390, 60)) + "Z", PAPER, FINE)
    pen.shape("M-23 2V22Q0 36 23 22V2Z", WASH, 4)
    pen.shape("M0 -30L42 -10L0 10L-42 -10Z", INK, 4)
    pen.line("M0 -11L33 -3V14", 3.6, RED)
    pen.fill("M33 9L39 28H27Z", RED)


def daily(pen: Pen) -> None:
    pen.shape(box(-56, -52, 112, 114, 12))
    pen.shape("M-56 -22V-40Q-56 -52 -44 -52H44Q56 -52 56 -40V-22Z", RED, 4)
    pen.line(posts((-34, 34), -60, -42), 7)
    pen.shape(star(0, 20, 39, 29, 12), FLAME, 2.4)
    pen.line("M-13 4H14Q0 20 -3 39", 8)


@dataclass(frozen=True)
class Medal:
    body: Callable[[Pen], None]
    stripes: tuple[str, ...]

    def draw(self, pen: Pen) -> None:
        def strip(left: float, right: float) -> str:
            top, bottom = (100 + 92 * left, 100 + 92 * right), (100 + 36 * left, 100 + 36 * right)
            return f"M{top[0]} 8H{top[1]}V36L{bottom[1]} 84H{bottom[0]}L{top[0]} 36Z"

        count = len(self.stripes)
        for index, colour in enumerate(self.stripes):
            pen.fill(strip(index / count - 0.5, 0.5), colour)
        pen.hatch(strip(0.25, 0.5), 7)
        pen.line(strip(-0.5, 0.5), 4)
        with pen.placed(100, 125):
            self.body(pen)


MEDALS = {
    "first-win": Medal(first_win, (RED, PAPER, RED)),
    "captain": Medal(captain, (WASH, INK, WASH)),
    "admiral": Medal(admiral, (FLAME, RED, RED, RED, FLAME)),
    "streak": Medal(streak, (RED, WASH, RED, WASH, RED)),
    "sharpshooter": Medal(sharpshooter, (INK, PAPER, INK)),
    "broadside": Medal(broadside, (RED, FLAME, RED)),
    "last-ship": Medal(last_ship, (INK, WASH, WASH, INK)),
    "unscathed": Medal(unscathed, (WASH, PAPER, WASH)),
    "explorer": Medal(explorer, (RED, FLAME, WASH, INK)),
    "veteran": Medal(veteran, (INK, PAPER, INK, PAPER, INK, PAPER, INK)),
    "friend": Medal(friend, (WASH, FLAME)),
    "graduate": Medal(graduate, (INK, INK, FLAME, INK, INK)),
    "daily": Medal(daily, (FLAME, WASH, FLAME)),
}
SPRITES = [
    Sprite(f"medal-{name}", medal.draw, 200, 200, 4.8, cutout=True)
    for name, medal in MEDALS.items()
]
