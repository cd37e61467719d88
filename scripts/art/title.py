"""The menu's picture, painted from the sky forwards."""

import scenery
import warship
from figures import billow, dashes, ripple
from pen import INK, PAPER, WASH, Pen, Sprite


def sky(pen: Pen) -> None:
    scenery.sun(pen, 800, 130)
    scenery.cloud(pen, 860, 180, 0.95)
    for x, y, scale, tilt in ((660, 90, 0.9, -10), (700, 230, 0.6, 8), (90, 350, 0.7, -8)):
        scenery.gull(pen, x, y, scale, tilt)


def distance(pen: Pen) -> None:
    pen.fill(
        "M60 548H1260L1200 580L1280 610L1220 640L1270 690L1100 760H200L30 690L80 640L20 610"
        "L90 580Z",
        WASH,
        0.5,
    )
    pen.flick("M30 548H1285", 4)
    for x, y, radius in ((1200, 190, 62), (1170, 270, 54), (1150, 340, 42), (1126, 396, 30)):
        scenery.puff(pen, x, y, radius, True)
    scenery.fire(pen, 1130, 520, 1.1)
    with pen.placed(1130, 552, 0.8, 7, mirror=True):
        warship.enemy(pen)
    pen.line(ripple(990, 562, 9, 30, 14), 3)
    pen.line(dashes("M950 300Q1050 280 1090 420", 10), 3)


def foreground(pen: Pen) -> None:
    surface = ripple(70, 690, 13, 90, 40)
    pen.fill(
        surface + "L1200 750L1260 770L1140 820L1160 840Q650 910 150 840L180 820L50 770L100 750Z",
        WASH,
    )
    pen.line(surface, 4, INK)
    pen.shape(billow(pen.rng, "M720 700Q860 660 900 600Q960 590 960 700", 30), PAPER, 3.4)
    for x, y, scale in (
        (170, 770, 1.0),
        (560, 780, 0.8),
        (1080, 780, 1.1),
        (350, 835, 1.1),
        (800, 840, 1.25),
    ):
        scenery.breaker(pen, x, y, scale)


def title(pen: Pen) -> None:
    sky(pen)
    distance(pen)
    for x, y, radius in ((170, 190, 56), (260, 230, 50), (330, 290, 38), (410, 320, 26)):
        scenery.puff(pen, x, y, radius, False)
    with pen.placed(500, 668, 1.0, -3):
        warship.battleship(pen)
    scenery.spout(pen, 1030, 660, 0.7)
    foreground(pen)


SPRITES = [Sprite("title", title, 1300, 900, 4)]
