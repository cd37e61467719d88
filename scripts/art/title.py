"""The menu's picture, painted from the sky forwards."""

import scenery
import warship
from figures import billow, dashes, droplet, ripple
from pen import INK, PAPER, RED, WASH, Pen, Sprite

HORIZON = 540


def colour_in(
    pen: Pen, rows: range, reaches: tuple[int, int], width: float, opacity: float
) -> None:
    """Long sweeps of wash, whose uneven ends make the picture's soft edge."""
    sweeps = ""
    for i, y in enumerate(rows):
        reach = reaches[0] + (reaches[1] - reaches[0]) * (i / (len(rows) - 1)) ** 2
        left, right = (650 + side * (reach - pen.rng.uniform(0, 60)) for side in (-1, 1))
        sweeps += f"M{left:.0f} {y}L{right:.0f} {y - 3}"
    pen.flick(sweeps, width, WASH, opacity)


def sky(pen: Pen) -> None:
    pen.hatch("M60 520Q40 420 200 400L1000 380Q1260 400 1250 520Z", 15, 5, -20, WASH, 0.4)
    scenery.sun(pen, 770, 122)
    scenery.cloud(pen, 830, 182, 0.9)
    scenery.cloud(pen, 128, 372, 0.66)
    scenery.aeroplane(pen, 500, 78, 0.85, -7)
    for x, y, scale, tilt in (
        (650, 250, 0.8, -10),
        (700, 300, 0.55, 8),
        (1000, 80, 0.7, 8),
        (1062, 48, 0.5, -8),
    ):
        scenery.gull(pen, x, y, scale, tilt)


def distance(pen: Pen) -> None:
    colour_in(pen, range(HORIZON + 10, 710, 16), (640, 642), 26, 0.6)
    pen.flick(f"M20 {HORIZON}H1288", 3.6)
    scenery.plume(pen, "M1164 450Q1140 320 1192 176", 20, 60, sooty=True)
    scenery.fire(pen, 1160, 522, 0.95)
    with pen.placed(1140, 548, 0.68, 9, mirror=True):
        warship.enemy(pen)
    waterline = ripple(1030, 550, 8, 29, 13)
    pen.fill(waterline + "Q1262 584 1200 582Q1100 578 1030 554Z", WASH)
    pen.line(waterline, 2.8)
    ripples = (
        (1140, 594, 3),
        (1200, 618, 2),
        (1140, 644, 3),
        (940, 562, 2),
        (40, 676, 2),
        (30, 640, 2),
    )
    pen.line("".join(ripple(x, y, n, 26, 11) for x, y, n in ripples), 2.2)


def shell(pen: Pen) -> None:
    pen.line(dashes("M964 310Q990 294 1014 292", 3), 3)
    with pen.placed(1046, 296, 1, 14):
        pen.shape("M-20 -9H4Q18 -8 26 0Q18 8 4 9H-20Z", INK, 2.4)
        pen.line("M-12 -8V8", 4, RED)
        pen.line("M-4 -4H10", 2.2, PAPER)


def bow_wave(pen: Pen) -> None:
    crest = billow(pen.rng, "M640 706Q800 690 872 640Q930 590 972 622Q990 650 956 660", 26, 0.45)
    pen.shape(crest + "Q926 650 930 676Q936 700 990 712L800 730Z", PAPER, 3.2)
    pen.flick("M720 708Q850 696 900 650Q930 624 952 636M820 712Q890 696 914 664", 11, WASH)
    pen.line("M770 704Q856 692 900 652M862 706Q900 692 914 670", 1.8)
    spray = ((940 + 586j, -70), (976 + 594j, -40), (1002 + 626j, -5))
    pen.shape("".join(droplet(at, 4.6, angle) for at, angle in spray), PAPER, 2.2)


def foreground(pen: Pen) -> None:
    colour_in(pen, range(716, 884, 15), (644, 430), 25, 1)
    scenery.swell(pen, 50, 1260, 706, 112, 26)
    scenery.breaker(pen, 150, 780, 1.05)
    scenery.swell(pen, 250, 1010, 778, 150, 32)
    scenery.breaker(pen, 1126, 790, 1.3)
    scenery.breaker(pen, 392, 846, 1.2)
    scenery.breaker(pen, 836, 850, 1.35)
    pen.line(
        ripple(540, 836, 4, 36, 16)
        + ripple(590, 866, 3, 34, 12)
        + ripple(170, 822, 2, 36, 14)
        + ripple(1010, 834, 3, 32, 14),
        2.6,
    )


def title(pen: Pen) -> None:
    sky(pen)
    distance(pen)
    scenery.spout(pen, 66, 612, 0.56)
    scenery.plume(pen, "M430 366Q400 250 110 150", 15, 70)
    scenery.plume(pen, "M350 392Q330 350 290 336", 13, 22)
    with pen.placed(500, 668, 1.0, -3):
        warship.battleship(pen)
    shell(pen)
    scenery.spout(pen, 1074, 668, 0.52)
    bow_wave(pen)
    foreground(pen)


SPRITES = [Sprite("title", title, 1300, 900, 4)]
