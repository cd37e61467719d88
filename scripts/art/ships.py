"""The fleet from above, bow to the right. A cell is 100 units and the keel runs along y = 50."""

from figures import box, dashes, oval, posts
from pen import INK, PAPER, WASH, Pen, Sprite

DETAIL = 3.2


def hull_outline(stern: float, bow: float, beam: float, taper: float) -> str:
    top, bottom, shoulder = 50 - beam, 50 + beam, bow - taper
    hip, flare = stern + taper * 0.55, bow - taper * 0.3
    return (
        f"M{bow} 50Q{flare} {top} {shoulder} {top}H{hip}"
        f"C{stern + 4} {top + 2} {stern} {top + 8} {stern} 50"
        f"C{stern} {bottom - 8} {stern + 4} {bottom - 2} {hip} {bottom}"
        f"H{shoulder}Q{flare} {bottom} {bow} 50Z"
    )


def hull(pen: Pen, beam: float, taper: float) -> None:
    bow = pen.width - 5
    outline = hull_outline(7, bow, beam, taper)
    with pen.placed(0, 7):
        pen.hatch(outline, 6.5, 2.6)
    pen.shape(outline, PAPER, 5.4)
    pen.fill(hull_outline(13, bow - 11, beam - 6.5, taper - 8), WASH)
    planks = (f"M22 {y}H{bow - taper * 0.62}" for y in (50 - beam * 0.52, 50 + beam * 0.52))
    pen.line("".join(dashes(plank, pen.width // 60) for plank in planks), 1.8, INK, 0.45)
    # The hand goes over the shaded side a second time.
    low = 51 + beam
    pen.flick(f"M{7 + taper * 0.4} {low - 1}H{bow - taper}Q{bow - taper * 0.3} {low} {bow} 50", 7)


def block(pen: Pen, figure: str, width: float = 3.8) -> None:
    """A structure that stands on the deck and casts a shadow."""
    with pen.placed(1.5, 4):
        pen.fill(figure, INK, 0.4)
    pen.shape(figure, PAPER, width)


def turret(pen: Pen, x: float, barrels: int, scale: float = 1, angle: float = 0) -> None:
    with pen.placed(x, 49, scale, angle):
        offsets = [(i - (barrels - 1) / 2) * (9 if barrels > 2 else 12) for i in range(barrels)]
        pen.line("".join(f"M10 {y}H42" for y in offsets), 4.2 if barrels > 1 else 6)
        house = "M14 -12L3 -17H-4C-21 -16 -21 16 -4 17H3L14 12Z"
        pen.shape(house, PAPER, 4)
        pen.hatch(house, 6.5, 2.2)
        pen.fill("M8 -14L18 -12V12L8 14Z")


def funnel(pen: Pen, x: float, y: float = 49, radius: float = 12) -> None:
    block(pen, oval(x, y, radius * 1.2, radius), 3.6)
    pen.fill(oval(x, y, radius * 0.72, radius * 0.52))


def bridge(pen: Pen, x: float, scale: float = 1) -> None:
    with pen.placed(x, 49, scale):
        block(pen, "M-17 -15H-8V-23H5L19 -11V11L5 23H-8V15H-17Z")
        pen.line("M2 -15L7 -11M11 -4V4M7 11L2 15", 4.4)
        pen.shape(box(-11, -7, 13, 14, 2), WASH, 2.6)


def lifeboats(pen: Pen, x: float, offset: float) -> None:
    boats = (
        f"M{x - 14} {y}Q{x} {y - 9} {x + 14} {y}Q{x} {y + 9} {x - 14} {y}Z"
        for y in (50 - offset, 50 + offset)
    )
    pen.shape("".join(boats), PAPER, 2.6)


def side_guns(pen: Pen, x: float, offset: float, reach: float) -> None:
    for side in (-1, 1):
        y = 50 + side * offset
        pen.line(f"M{x} {y}L{x + reach} {y + side * 7}", 3.6)
        pen.shape(oval(x, y, 6), PAPER, DETAIL)


def forecastle(pen: Pen, x: float) -> None:
    pen.line(dashes(f"M{x} 45L{x + 24} 47", 3) + dashes(f"M{x} 55L{x + 24} 53", 3), 2.6)


def aeroplane(pen: Pen, x: float, y: float, angle: float, scale: float = 1) -> None:
    with pen.placed(x, y, scale, angle):
        half = [
            (22, 0),
            (17, 3.5),
            (9, 4),
            (0, 21),
            (-7, 21),
            (-4, 4),
            (-13, 3),
            (-17, 10),
            (-22, 10),
            (-19, 0),
        ]
        points = half + [(a, -b) for a, b in reversed(half[:-1])]
        pen.shape("M" + " ".join(f"{a} {b}" for a, b in points) + "Z", PAPER, DETAIL)
        pen.line("M5 0H11", 3.4)


def boat(pen: Pen) -> None:
    outline = "M95 50Q76 22 44 22L11 26Q5 50 11 74L44 78Q76 78 95 50Z"
    with pen.placed(0, 8):
        pen.hatch(outline, 6.5, 2.6)
    pen.shape(outline, PAPER, 5.4)
    pen.fill("M86 50Q71 28 44 28L16 32Q12 50 16 68L44 72Q71 72 86 50Z", WASH)
    pen.flick("M11 75L44 79Q76 79 95 50", 7)
    block(pen, "M24 36H45L54 42V56L45 62H24Z")
    pen.fill("M41 37H45L54 42V56L45 61H41L46 54V44Z")
    pen.hatch(box(25, 37, 16, 24), 6.5, 2.2)
    pen.line("M67 50H83", 4.4)
    pen.shape(oval(66, 50, 6), PAPER, DETAIL)


def destroyer(pen: Pen) -> None:
    hull(pen, 30, 72)
    turret(pen, 51, 1, 0.76, 180)
    funnel(pen, 80, radius=10)
    bridge(pen, 112, 0.82)
    turret(pen, 146, 1, 0.76)


def cruiser(pen: Pen) -> None:
    hull(pen, 34, 92)
    turret(pen, 60, 2, 0.95, 180)
    block(pen, box(86, 33, 78, 32, 9), DETAIL)
    funnel(pen, 105, radius=10)
    funnel(pen, 137, radius=10)
    bridge(pen, 175)
    turret(pen, 219, 2, 0.95)
    pen.dot(270, 50, 3)
    lifeboats(pen, 122, 25)


def battleship(pen: Pen) -> None:
    hull(pen, 38, 112)
    turret(pen, 68, 3, 1.1, 180)
    block(pen, "M97 38L110 30H205V68H110L97 60Z", DETAIL)
    funnel(pen, 129)
    funnel(pen, 168)
    side_guns(pen, 108, 27, -16)
    lifeboats(pen, 148, 28)
    side_guns(pen, 184, 27, 16)
    bridge(pen, 212, 1.08)
    turret(pen, 317, 2, 0.92)
    turret(pen, 259, 3, 1.05, -6)
    forecastle(pen, 358)


def carrier(pen: Pen) -> None:
    deck = "M8 26L84 22L106 9H330L366 24L478 30V68L380 75L356 88H128L104 77L8 73Z"
    with pen.placed(0, 7):
        pen.hatch(deck, 6.5, 2.6)
    pen.shape("M460 29Q484 34 495 49Q484 64 460 69Z", PAPER, 4.4)
    pen.shape(deck, PAPER, 5.4)
    pen.fill("M14 32L86 28L108 15H328L364 30L472 36V62L378 69L354 82H130L106 71L14 67Z", WASH)
    pen.hatch("M104 72L220 66V86H128ZM322 62L372 58L378 74L356 86H308Z", 7, 2, opacity=0.5)
    pen.shape("M14 38L330 19L352 45L14 64Z", PAPER, 2.6)
    pen.line(dashes("M66 48L326 33", 8) + "M24 44H46M24 51H46M24 58H46", DETAIL)
    pen.line("M418 42L464 43M418 57L464 55", 2.6)
    block(pen, "M222 62H304L318 73L304 84H222Z")
    pen.fill(oval(242, 73, 10, 5.5))
    pen.line("M298 68L303 73L298 78M266 68V78M278 68V78", DETAIL)
    aeroplane(pen, 112, 46, -4, 1.08)
    aeroplane(pen, 180, 60, -20, 0.9)
    aeroplane(pen, 388, 49, 0, 0.98)


def dreadnought(pen: Pen) -> None:
    hull(pen, 40, 132)
    pen.shape(oval(46, 50, 20), PAPER, 2.8)
    pen.line(posts((39, 53), 40, 60) + "M39 50H53", 3.6)
    turret(pen, 120, 3, 1.1, 180)
    turret(pen, 183, 3, 1.1, 186)
    block(pen, "M212 38L226 29H366V69H226L212 60Z", DETAIL)
    for x in (246, 286, 326):
        funnel(pen, x, radius=12.5)
    side_guns(pen, 226, 29, -16)
    lifeboats(pen, 266, 30)
    lifeboats(pen, 306, 30)
    side_guns(pen, 342, 29, 16)
    bridge(pen, 374, 1.2)
    turret(pen, 492, 3, 1.05)
    turret(pen, 428, 3, 1.15, -6)
    forecastle(pen, 546)


FLEET = (boat, destroyer, cruiser, battleship, carrier, dreadnought)
SPRITES = [Sprite(f"ship-{n}", draw, 100 * n) for n, draw in enumerate(FLEET, 1)]
