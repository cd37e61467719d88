"""The special weapons: their button icons, and the torpedo and the bomber that cross the board."""

from collections.abc import Callable
from functools import partial

from figures import arc, box, oval, rays, through
from geometry import flatten, polar
from icons import Icon
from pen import INK, PAPER, RED, WASH, Pen, Sprite

HEADINGS = {"right": 0, "down": 90, "left": 180, "up": 270}


def mirrored(half: str) -> str:
    """Closes an outline that starts and ends on the x axis with its own reflection."""
    points = flatten(half)[0]
    return through(points + [point.conjugate() for point in points[-2:0:-1]]) + "Z"


def paired(figure: str) -> str:
    """The figure, and its reflection in the x axis."""
    return figure + "".join(through(p.conjugate() for p in line) for line in flatten(figure))


def centred(figure: str, degrees: float) -> str:
    """Turns a figure drawn round the origin, and moves it to the middle of a cell."""
    turn = polar(1, degrees)
    return "".join(through(50 + 50j + p * turn for p in line) for line in flatten(figure))


SWEEP = through([50 + 50j, *(50 + 50j + polar(39, angle) for angle in range(-88, -37, 10))]) + "Z"
WARHEAD = mirrored("M48 0Q47 -10 33 -10H27V0")
FINS = mirrored("M-24 0L-34 -14H-44L-40 0")
SILHOUETTE = mirrored(
    "M41 0Q40 -4 32 -4H17L16 -19H26V-23H15L12 -40Q8 -45 4 -40L-2 -4L-28 -2L-33 -16H-38L-40 0"
)

ICONS = {
    "weapon-radar": Icon(
        oval(50, 50, 40),
        arc(50, 50, 21, 85, 235),
        SWEEP + oval(50, 50, 3) + oval(69, 61, 4),
        weight=7,
    ),
    "weapon-torpedo": Icon(
        centred(mirrored("M49 0Q48 -11 33 -11H-8Q-20 -10 -32 0"), -45),
        solid=centred(WARHEAD + FINS, -45),
        weight=7,
    ),
    "weapon-bomber": Icon(
        detail=centred(paired("M30 -14V-28"), -90), solid=centred(SILHOUETTE, -90)
    ),
    "weapon-broadside": Icon(
        "M8 86H74M15 85C13 47 65 47 66 85",
        rays(64, 36, 15, 28, (-100, -42, 16)) + rays(64, 36, 15, 22, (-71, -13)),
        "M38 55L60 34L66 40L47 59Z" + oval(40, 72, 2),
        weight=7,
    ),
}


def torpedo(pen: Pen) -> None:
    body = mirrored("M46 0Q45 -9.5 32 -9.5H-12Q-25 -9 -37 -2.5V0")
    pen.shape(mirrored("M-19 0L-29 -14H-37V0"), WASH, 3.6)
    pen.shape(paired(oval(-44, -5, 1.4, 4)), INK, 2.4)
    pen.fill(body, PAPER)
    pen.fill(mirrored("M46 0Q45 -9.5 32 -9.5H27V0"), RED)
    pen.fill(box(-12, -9, 32, 18), WASH)
    pen.line(body, 4.6)
    pen.line("M27 -9V9M-12 -9V9M-25 0H-44", 3.2)


def plane(pen: Pen) -> None:
    wings = mirrored("M36 0L25 -80Q21 -95 11 -93Q3 -91 1 -78L-10 0")
    tail = mirrored("M-56 0L-68 -32Q-76 -41 -83 -32L-84 0")
    fuselage = mirrored("M84 0Q83 -12 58 -13H10Q-40 -11 -90 -2V0")
    pen.shape(wings + tail, PAPER, 5.4)
    pen.fill(mirrored("M29 0L19 -78Q13 -92 7 -77L-3 0"), WASH)
    pen.hatch(paired("M-8 -13L1 -13L8 -58L-2 -58Z"), 6.5, 2.2)
    pen.line(paired("M1 -13L8 -58H-2M-76 -5V-34M1 -68H26M2 -76H25"), 2.6)
    pen.shape(paired("M10 -38Q24 -47 48 -45Q60 -38 48 -31Q24 -29 10 -38Z"), PAPER, 3.8)
    pen.flick(paired("M59 -57Q63 -38 59 -19"), 5)
    pen.shape(fuselage, PAPER, 5.4)
    pen.shape("M57 -6Q66 0 57 6L42 7V-7Z", INK, 2.6)
    pen.shape(oval(-4, 0, 6), WASH, 3.2)
    pen.line("M72 -9Q69 0 72 9M-8 0H-24M-64 0H-92", 3.4)


def heading(draw: Callable[[Pen], None], degrees: float, pen: Pen) -> None:
    """Points a drawing that was made round the origin, nose to the right, the given way."""
    with pen.placed(pen.width / 2, pen.height / 2, 1, degrees):
        draw(pen)


SPRITES = [
    *(Sprite(name, icon.draw) for name, icon in ICONS.items()),
    *(Sprite(f"torpedo-{way}", partial(heading, torpedo, a)) for way, a in HEADINGS.items()),
    *(Sprite(f"plane-{way}", partial(heading, plane, a), 200, 200) for way, a in HEADINGS.items()),
]
