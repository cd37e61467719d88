"""The badges of a player's ranks, from Landlubber to Legend."""

from figures import oval, ripple, star
from medals import FINE, anchor
from pen import FLAME, INK, PAPER, RED, WASH, Pen, Sprite

PATCH = "M100 14Q130 32 166 28C174 110 152 162 100 188C48 162 26 110 34 28Q70 32 100 14Z"


def cloth(pen: Pen, colour: str) -> None:
    pen.shape(PATCH, colour)
    pen.hatch("M152 30L166 28C174 110 152 162 100 188L88 180C138 156 158 104 152 30Z", 7)


def braided(pen: Pen, colour: str) -> None:
    pen.shape(PATCH, colour)
    with pen.placed(100, 100, 0.86), pen.placed(-100, -100):
        pen.line(PATCH, 5, FLAME)


def chevrons(pen: Pen, count: int, top: float, colour: str) -> None:
    for y in range(0, 23 * count, 23):
        with pen.placed(100, top + y):
            pen.shape("M-38 0L0 18L38 0V14L0 32L-38 14Z", colour, FINE)


def landlubber(pen: Pen) -> None:
    cloth(pen, PAPER)
    pen.shape("M74 96L100 50L126 96L100 108Z", WASH, 4)
    pen.shape("M50 90L100 104L150 90L128 126H72Z", PAPER, 4)
    pen.line(ripple(64, 136, 3, 24, 14), 4)


def deckhand(pen: Pen) -> None:
    cloth(pen, WASH)
    with pen.placed(100, 74, 0.8):
        anchor(pen)
    chevrons(pen, 1, 116, RED)


def boatswain(pen: Pen) -> None:
    cloth(pen, WASH)
    pen.line(oval(66, 56, 7), 3.6)
    pen.shape("M88 48H146V62L112 66C116 100 68 100 70 68Q72 50 88 48Z", FLAME, 4)
    pen.line("M106 48V56H116V48" + oval(91, 72, 6), FINE)
    chevrons(pen, 2, 100, RED)


def navigator(pen: Pen) -> None:
    cloth(pen, WASH)
    pen.line(oval(100, 61, 20), 4)
    pen.shape(star(100, 61, 34, 11, 4), FLAME, FINE)
    chevrons(pen, 3, 88, RED)


def lieutenant(pen: Pen) -> None:
    braided(pen, INK)
    pen.fill(star(100, 76, 36, 15), FLAME)
    pen.line("M68 114L100 130L132 114M78 138L100 150L122 138", 10, FLAME)


def sea_wolf(pen: Pen) -> None:
    for mirror in (False, True):
        with pen.placed(100, 104, mirror=mirror), pen.placed(0, 0, 1, 45):
            pen.shape("M-8 80V-80Q-6 -104 8 -116V80Z", PAPER, 3.6)
            pen.shape("M-6 86H6V112H-6ZM-18 80H18V89H-18Z", FLAME, 3.6)
    braided(pen, INK)
    for mirror in (False, True):
        with pen.placed(100, 0, mirror=mirror):
            pen.fill("M-1 64H14L38 42L38 82L48 106L34 110L36 120L18 130L11 152H-1Z", PAPER)
            pen.fill("M21 68L32 56V78ZM9 102L30 88L25 103Z")
            pen.line("M9 104L10 126", 2.6)
    pen.fill("M90 134H110L100 147Z")


def legend(pen: Pen) -> None:
    for mirror in (False, True):
        with pen.placed(100, 0, mirror=mirror):
            for x, y, angle in (
                (22, 180, -6),
                (42, 168, -20),
                (54, 148, -34),
                (58, 126, -44),
                (60, 104, -54),
                (60, 82, -62),
            ):
                with pen.placed(x, y, 1, angle):
                    pen.shape("M-4 0Q18 -18 42 0Q18 18 -4 0Z", FLAME, FINE)
    with pen.placed(100, 116, 0.86), pen.placed(-100, -100):
        braided(pen, RED)
    with pen.placed(100, 116, 0.92):
        anchor(pen, PAPER)
    pen.shape("M64 58L56 22L80 38L100 14L120 38L144 22L136 58Q100 50 64 58Z", FLAME, 4)
    pen.shape(oval(56, 20, 5) + oval(100, 12, 5) + oval(144, 20, 5) + oval(100, 42, 5), RED, 2.4)


RANKS = (landlubber, deckhand, boatswain, navigator, lieutenant, sea_wolf, legend)
SPRITES = [
    Sprite(f"insignia-{n}", draw, 200, 200, 4.8, cutout=True) for n, draw in enumerate(RANKS)
]
