"""Ships that are not straight: a tile of hull for each deck, and the fittings that stand on it."""

from collections.abc import Callable
from functools import partial

from figures import box, dashes, oval, posts
from pen import INK, PAPER, WASH, Pen, Sprite, TilePen
from ships import DETAIL, block, bridge, funnel, lifeboats, turret
from tiles import ALL_JOINS, BEYOND, outline

BEAM = 35
MOST_DECKS = 6


def plating(pen: Pen, figure: Callable[[float], str], angle: float = 0) -> None:
    """`figure` gives the outline so far inside the side. Shadows fall one way at any angle."""
    with pen.placed(46, 57, 1, angle):
        pen.hatch(figure(0), 6.5, 2.6)
    with pen.placed(49, 51.5, 1, angle):
        pen.line(figure(0), 5.4)
    with pen.placed(50, 50, 1, angle):
        pen.shape(figure(0), PAPER, 5.4)
        pen.fill(figure(6.5), WASH)
        pen.line(dashes(figure(16), 9), 1.8, INK, 0.45)


def middle(joins: int, pen: Pen) -> None:
    plating(pen, lambda inset: outline(joins, BEAM - inset, 52 - inset))


def bow(side: int, pen: Pen) -> None:
    def figure(inset: float) -> str:
        y, tip = BEAM - inset, 46 - 1.7 * inset
        return f"M-{BEYOND} -{y}H-42Q{tip - 28} -{y} {tip} 0Q{tip - 28} {y} -42 {y}H-{BEYOND}Z"

    plating(pen, figure, 90 * side + 180)
    with pen.placed(50, 50, 1, 90 * side + 180), pen.placed(0, -49):
        turret(pen, -24, 2, 0.98)
        pen.dot(28, 49, 3)


def stern(side: int, pen: Pen) -> None:
    def figure(inset: float) -> str:
        y, end = BEAM - inset, 42 - inset
        return (
            f"M-{BEYOND} -{y}H-10C{end - 4} {2 - y} {end} {8 - y} {end} 0"
            f"C{end} {y - 8} {end - 4} {y - 2} -10 {y}H-{BEYOND}Z"
        )

    plating(pen, figure, 90 * side + 180)
    with pen.placed(50, 50, 1, 90 * side + 180), pen.placed(0, -49):
        turret(pen, -15, 2, 0.98)


def funnels(pen: Pen) -> None:
    block(pen, box(16, 33, 68, 32, 9), DETAIL)
    funnel(pen, 35, radius=10)
    funnel(pen, 65, radius=10)


def helipad(pen: Pen, x: float = 50, y: float = 50) -> None:
    pen.shape(oval(x, y, 23), PAPER, 3.2)
    pen.line(posts((x - 8, x + 8), y - 11, y + 11) + f"M{x - 8} {y}H{x + 8}", 4)


def catamaran(pen: Pen) -> None:
    """A block of cells has no free end for a bow, so it gets two, side by side."""

    def figure(inset: float) -> str:
        top, low, aft = inset - BEAM, 100 + BEAM - inset, inset - 42
        tip = pen.width - 54 - 1.7 * inset
        neck, fork = pen.width - 142, pen.width - 130 - inset
        return (
            f"M{tip} 0Q{tip - 28} {top} {neck} {top}H0Q{aft} {top} {aft} 5V95Q{aft} {low} 0 {low}"
            f"H{neck}Q{tip - 28} {low} {tip} 100Q{tip - 24} {66 + inset} {fork + 14} {64 + inset}"
            f"Q{fork - 12} 50 {fork + 14} {36 - inset}Q{tip - 24} {34 - inset} {tip} 0Z"
        )

    plating(pen, figure)
    for y in (0, 100):
        with pen.placed(0, y):
            turret(pen, pen.width - 72, 2, 0.98)
            if pen.width > 200:
                turret(pen, 62, 3, 1.05, 180)
                with pen.placed(104, 0):
                    funnels(pen)
            else:
                funnel(pen, 54, radius=14)
    with pen.placed(0, 51):
        bridge(pen, pen.width - 116, 1.15)
    if pen.width > 200:
        helipad(pen, 100, 100)
    else:
        with pen.placed(0, 50):
            lifeboats(pen, 36, 9)


def is_middle(joins: int) -> bool:
    return 2 <= joins.bit_count() < MOST_DECKS


SPRITES = [
    *(
        Sprite(f"hull-{joins:02x}", partial(middle, joins), pen=TilePen)
        for joins in filter(is_middle, ALL_JOINS)
    ),
    *(
        Sprite(f"{end.__name__}-{1 << 2 * side:02x}", partial(end, side), pen=TilePen)
        for end in (bow, stern)
        for side in range(4)
    ),
    Sprite("fitting-bridge", lambda pen: bridge(pen, 50)),
    Sprite("fitting-funnel", lambda pen: funnel(pen, 50, radius=14)),
    Sprite("fitting-funnels", funnels),
    Sprite("fitting-helipad", helipad),
    *(Sprite(f"catamaran-{decks}", catamaran, 50 * decks, 200) for decks in (4, 6)),
]
