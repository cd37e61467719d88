"""The opponent that a player wrote: a home-made tin robot in a sailor's collar, in four moods."""

from functools import partial

from faces import FINE, Mood, laugh, tilted
from figures import arc, box, oval, rays
from pen import FLAME, INK, PAPER, RED, WASH, Pen, Sprite
from portraits import signs

NAME = "program"


def body(pen: Pen) -> None:
    pen.shape("M36 193L38 168Q39 157 50 156H150Q161 157 162 168L164 193Z")
    pen.shape("M80 134V156L100 178L120 156V134Z", PAPER, 4)
    pen.line("M82 153H118M90 163H110", FINE)
    for mirror in (False, True):
        with pen.placed(100, 0, mirror=mirror):
            pen.dot(53, 184, 2.2)
            pen.shape("M21 149L56 152L51 172L0 182V175Q17 165 21 149Z", INK, 4)
            pen.line("M48 156L45 166L17 172", FINE, PAPER)
            pen.shape("M0 176L25 185L13 194Z", RED, 2.6)
    pen.shape(oval(100, 178, 7), RED, 2.6)


def claw(pen: Pen, x: float, y: float, angle: float) -> None:
    """A spanner for a hand, open upwards before it is turned."""
    with pen.placed(x, y, 1, angle):
        pen.shape("M-6 -14C-20 -3 -12 14 0 14C12 14 20 -3 6 -14V-2Q0 5 -6 -2Z", FLAME, 3.4)


def aerial(pen: Pen, mood: Mood) -> None:
    """A bulb on a wire, which shows the mood as a dog's tail does."""
    wire = mood.pick(
        "M100 46C98 36 102 30 106 22",
        "M100 46V26",
        "M100 46L92 39L108 34L94 28L100 22",
        "M100 46C98 14 126 10 134 28",
    )
    x, y = mood.pick((107, 20), (100, 25), (101, 18), (138, 31))
    pen.line(wire, 4.4)
    pen.shape(oval(x, y, 12), mood.pick(RED, FLAME, RED, PAPER), 4)
    if mood is Mood.BEATEN:
        pen.line(f"M{x + 3} {y - 9}L{x - 2} {y - 2}L{x + 4} {y + 1}L{x} {y + 7}", 2.2)
    else:
        pen.flick(arc(x, y, 5.5, -180, -90), FINE, PAPER)
    if mood is Mood.GLAD:
        pen.line(rays(x, y, 18, 27, (-180, -140, -40, 0)), 3.6, RED)
    pen.shape("M82 56Q84 42 100 42Q116 42 118 56Z", FLAME, 3.4)


def tin(pen: Pen) -> None:
    for mirror in (False, True):
        with pen.placed(100, 0, mirror=mirror):
            pen.shape(box(46, 76, 19, 28, 5), FLAME, 3.6)
    pen.shape(box(50, 56, 100, 88, 14), WASH)
    pen.hatch("M141 108H149V136L140 143H120Q139 136 141 108Z", 6.5)
    pen.shape(box(47, 53, 106, 10, 4), INK, 4)
    for x in (60, 80, 100, 120, 140):
        pen.dot(x, 58, 2, PAPER)
    pen.fill(oval(64, 118, 8, 5.5) + oval(136, 118, 8, 5.5), RED, 0.35)


def face(pen: Pen, mood: Mood) -> None:
    for mirror in (False, True):
        with pen.placed(100, 91, mirror=mirror):
            pen.shape(oval(23, 0, 19), PAPER, FINE)
            if mood is Mood.CALM:
                pen.fill(oval(22, 1, 8, 9.5))
                pen.dot(22 + (-2.5 if mirror else 2.5), -3, 2.4, PAPER)
            elif mood is Mood.GLAD:
                pen.line("M13 4Q23 -14 33 4", 6)
            elif mood is Mood.WORRIED:
                pen.dot(21, 3, 5)
                pen.shape("M13 -16Q36 -25 42 -3Q24 -5 13 -16Z", INK, FINE)
            else:
                pen.line("M15 -8L31 8M31 -8L15 8", 6)
    pen.shape(oval(100, 111, 5), RED, 2.4)
    if mood is Mood.CALM:
        pen.line("M80 122Q100 141 120 122", 5.5)
    elif mood is Mood.GLAD:
        laugh(pen, 119, 24, 20)
    elif mood is Mood.WORRIED:
        pen.line("M79 132L87 124L96 132L104 124L113 132L121 124", 5)
    else:
        pen.line("M81 135V129H90V124H110V129H119V135", 5.5)


def program(pen: Pen, mood: Mood) -> None:
    body(pen)
    if mood is Mood.GLAD:
        for mirror in (False, True):
            with pen.placed(100, 0, mirror=mirror):
                pen.shape("M60 167Q73 162 72 142H86Q89 178 62 184Z", WASH, 4)
                pen.line("M72 153L85 155M68 163L78 173", 2.4)
                claw(pen, 79, 131, 0)
    with tilted(pen, mood.pick(-3, -5, 0, 9), mood.pick(0, -1, 0, 4)):
        aerial(pen, mood)
        tin(pen)
        face(pen, mood)
    if mood is Mood.BEATEN:
        pen.line("M37 64C22 54 42 44 30 34C22 26 32 20 28 12M52 42C42 34 58 26 50 14", 3.6)
        pen.line("M32 188L40 108", 4)
        pen.shape(
            "M40 110Q30 117 22 112Q14 108 7 114Q12 127 7 141Q16 135 23 140Q30 144 37 138Z",
            PAPER,
            3.4,
        )
        claw(pen, 37, 170, -84)
    signs(pen, mood)


SPRITES = [
    Sprite(NAME + mood.value, partial(program, mood=mood), 200, 200, 4.8, cutout=True, seed=NAME)
    for mood in Mood
]
