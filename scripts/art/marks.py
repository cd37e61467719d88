"""What gets written into the cells of a board. The game tints the ink of each mark."""

from functools import partial

from figures import arc, oval, rays, star, xy
from pen import FLAME, INK, PAPER, Pen, Sprite

CROSSES = (
    ("M19 17Q46 44 83 83", "M82 16Q50 44 18 84"),
    ("M17 21Q52 44 82 82", "M79 15Q56 50 19 83"),
    ("M21 15Q44 52 84 80", "M84 20Q46 46 20 85"),
)


def hit(variant: int, pen: Pen) -> None:
    for stroke in CROSSES[variant]:
        pen.pieces(stroke, 8, 13, 0.28)


def miss(variant: int, pen: Pen) -> None:
    start = 115 * variant + 200
    pen.pieces(arc(50, 50, 12.5, start, start + 380, -1), 5, 7, 0)
    pen.pieces(arc(50, 50, 11.5, start + 20, start + 740, -11), 5, 8, 0)
    pen.pieces(arc(50, 50, 28, start, start + 95, 2), 3, 3.4, 0.4)
    pen.pieces(arc(50, 50, 29, start + 175, start + 250, 2), 3, 3.4, 0.4)


def near(variant: int, pen: Pen) -> None:
    """A warning sign: no other mark has corners and a straight stroke."""
    with pen.placed(50, 50, 0.88, (-4, 3, 0)[variant]):
        sign = "M0 -43L41 0L0 43L-41 0Z"
        pen.fill(sign, FLAME, 0.5)
        pen.pieces(sign, 8, 5, 0.1)
        pen.pieces("M0 -21V4", 4, 12, 0.15)
        pen.dot(0, 20, 6.6)


def named(pen: Pen) -> None:
    """An eye in a frame: this deck has been seen. The paper behind it sets it off from a hull."""
    corners = "M9 31V9H31M69 9H91V31M91 69V91H69M31 91H9V69"
    eye = "M15 50Q50 10 85 50Q50 90 15 50Z"
    pen.line(corners, 13, PAPER)
    pen.shape(eye, PAPER, 15, PAPER)
    pen.line(corners, 7.5)
    pen.line(eye, 6)
    pen.dot(50, 50, 13)
    pen.dot(45, 45, 3.8, PAPER)


def scribble(pen: Pen) -> None:
    turns = pen.width // 30 + 2
    step = (pen.width - 36) / (turns - 1)
    corners = [
        complex(
            18 + step * i + (8 if i % 2 else -8) + pen.rng.uniform(-3, 3),
            50 + (-1 if i % 2 else 1) * pen.rng.uniform(25, 40),
        )
        for i in range(turns)
    ]
    for a, b in zip(corners, corners[1:]):
        bow = (a + b) / 2 + pen.rng.uniform(-8, -2)
        pen.pieces(f"M{xy(a)}Q{xy(bow)}{xy(b)}", 3, 5 if b.imag < a.imag else 3.8, 0)


def water(pen: Pen) -> None:
    pen.fill(oval(50, 50, 7, 6.4))


def aim(pen: Pen) -> None:
    pen.line(arc(50, 50, 31, -70, 300, 1.5), 6)
    pen.line(rays(50, 50, 19, 45, range(0, 360, 90)), 6)
    pen.dot(50, 50, 5)


def ring(pen: Pen) -> None:
    pen.pieces(
        "M66 12C36 0 7 20 7 51C7 79 30 94 53 93C80 92 94 70 93 47C92 22 68 6 36 17", 14, 5.6, 0.4
    )


def note_water(pen: Pen) -> None:
    pen.line("M26 54Q37 38 49 50Q62 62 74 46", 6)


def shell(pen: Pen) -> None:
    # The glint is a hole, wound against the outline, since the sprite has only one colour.
    pen.fill(oval(50, 50, 36) + "M49 23Q27 26 23 48L32 50Q35 35 51 32Z")


def rating_star(pen: Pen) -> None:
    pen.shape(star(50, 54, 43, 20), INK, 6)


def tick(pen: Pen) -> None:
    pen.pieces("M15 54Q29 64 38 82Q56 42 87 17", 10, 13, 0.35)


def forbidden(pen: Pen) -> None:
    pen.line(arc(50, 50, 35, -120, 250, 1) + "M26 25L75 75", 9)


SPRITES = [
    *(Sprite(f"hit-{i}", partial(hit, i)) for i in range(3)),
    *(Sprite(f"miss-{i}", partial(miss, i)) for i in range(3)),
    *(Sprite(f"near-{i}", partial(near, i)) for i in range(3)),
    Sprite("named", named),
    *(Sprite(f"scribble-{n}", scribble, 100 * n) for n in range(1, 7)),
    Sprite("water", water),
    Sprite("aim", aim),
    Sprite("ring", ring),
    Sprite("note-water", note_water),
    Sprite("shell", shell),
    Sprite("star", rating_star),
    Sprite("tick", tick),
    Sprite("forbidden", forbidden),
]
