"""The player's wheel, the pictures that end a game, and the application's icon."""

import math

import scenery
import warship
from figures import arc, box, droplet, oval, posts, ripple, star
from geometry import flatten, polar, spaced
from pen import FLAME, INK, PAPER, RED, WASH, Pen, Sprite


def wheel(pen: Pen) -> None:
    pen.line(oval(100, 100, 56), 19, WASH)
    pen.line(oval(100, 100, 65) + oval(100, 100, 46))
    for angle in range(0, 360, 45):
        with pen.placed(100, 100, 1, angle):
            pen.shape(
                "M14 -3.5L45 -4.5V4.5L14 3.5ZM66 -4Q76 -3 82 -7C96 -9 96 9 82 7Q76 3 66 4Z",
                PAPER,
                3.8,
            )
            pen.dot(55.5, 0, 3)
    pen.shape(oval(100, 100, 18), FLAME)
    pen.dot(100, 100, 6)


def laurel(pen: Pen) -> None:
    stem = "M20 280C96 276 142 214 124 128"
    pen.line(stem, 4)
    points = spaced(flatten(stem)[0], 7)
    for before, at in zip(points[1:], points[2:]):
        heading = math.degrees(math.atan2((at - before).imag, (at - before).real))
        for turn in (-40, 40) if at != points[-1] else (-48, 0, 48):
            with pen.placed(at.real, at.imag, 1, heading + turn):
                pen.shape("M0 0Q16 -14 36 0Q16 14 0 0Z", WASH, 3)


def victory(pen: Pen) -> None:
    for mirror in (False, True):
        with pen.placed(200, 0, mirror=mirror):
            pen.line("M40 22Q120 52 192 16", 3)
            for x, y, tilt, colour in (
                (92, 35, 8, RED),
                (130, 35, -6, WASH),
                (168, 26, -20, FLAME),
            ):
                with pen.placed(x, y, 1, tilt):
                    pen.shape("M-14 0H14L0 34Z", colour, 3)
            laurel(pen)
            pen.shape("M56 78C112 58 110 146 36 162L40 150C92 138 96 78 56 92Z", FLAME, 4)
    bowl = (
        "M138 60C136 130 156 168 188 182Q196 208 170 228H230Q204 208 212 182"
        "C244 168 264 130 262 60Z"
    )
    pen.shape(bowl, FLAME)
    pen.hatch("M238 70Q240 150 200 182L208 228H228Q204 208 212 182C244 168 262 130 262 64Z", 6.5)
    pen.shape(oval(200, 60, 64, 12))
    pen.hatch(oval(200, 61, 58, 8), 6)
    pen.flick("M154 84Q154 126 172 154", 8, PAPER)
    pen.shape(star(200, 120, 29, 13), PAPER, 3.6)
    pen.shape(box(180, 180, 40, 10, 5), PAPER, 3.6)
    pen.shape("M160 228H240L246 262H154Z" + box(144, 262, 112, 12, 3), WASH)
    pen.shape(box(178, 237, 44, 16, 2), PAPER, 3)
    pen.fill(star(200, 24, 18, 5, 4) + star(30, 100, 13, 4, 4) + star(372, 96, 13, 4, 4), RED)


def lifebuoy(pen: Pen) -> None:
    pen.dot(0, 0, 38, PAPER)
    pen.dot(0, 0, 18, WASH)
    for angle in range(20, 380, 90):
        outer = arc(0, 0, 38, angle, angle + 42)
        pen.fill(outer + arc(0, 0, 18, angle + 42, angle).replace("M", "L") + "Z", RED)
    pen.line(oval(0, 0, 38) + oval(0, 0, 18), 4)


def defeat(pen: Pen) -> None:
    scenery.plume(pen, "M126 152Q92 124 56 72", 9, 34, sooty=True)
    with pen.placed(206, 212, 1, -32):
        pen.line("M22 -70V-136M6 -116H38M22 -134L142 -40", 3)
        pen.shape("M22 -136L-14 -130L22 -120Z", FLAME, 2.6)
        pen.shape("M-40 -24L-46 -88H-18L-12 -24Z", PAPER, 4)
        pen.shape("M-46 -88H-18L-17 -76H-45Z", RED, 3)
        pen.shape("M-4 -24V-72H44L50 -24Z", PAPER, 4)
        pen.line(posts((10, 22, 34), -61, -53), 5.5)
        warship.barrel(pen, 88, -42, 12, 0.36)
        pen.shape("M62 -26V-50H88L100 -28Z", WASH, 4)
        pen.shape("M-70 -22Q60 -22 156 -40Q132 -4 124 36H30L-40 -6Z")
        pen.hatch("M-10 6L136 -2L124 36H30Z", 6)
        pen.shape("M20 22L128 18L124 36H30Z", RED, 3)
        pen.line("".join(oval(x, -9 - x * 0.07, 4.5) for x in range(10, 130, 24)), 2.8)
    surface = ripple(26, 220, 8, 44, 24)
    pen.fill(surface + "Q360 262 300 266H100Q40 262 26 220Z", WASH)
    pen.flick("M6 244H396M20 258H384M56 272H350M110 285H290", 17, WASH)
    pen.line(surface)
    pen.flick(
        ripple(150, 256, 3, 30, 14) + ripple(270, 248, 2, 30, 14) + ripple(206, 274, 3, 26, 9), 3.6
    )
    with pen.placed(82, 228, 1, 12):
        lifebuoy(pen)
    pen.line(ripple(34, 268, 3, 32, 12), 3.6)
    for angle in (-70, -40):
        pen.shape(droplet(310 + 216j + polar(38, angle), 5, angle), WASH, 2.6)
    scenery.gull(pen, 336, 50, 0.7, 10)
    scenery.gull(pen, 362, 96, 0.5, -8)


def app_icon(pen: Pen) -> None:
    page = box(10, 10, 236, 236, 50)
    pen.fill(page, PAPER)
    squares = range(48, 220, 40)
    pen.line(posts(squares, 14, 242) + "".join(f"M14 {y}H242" for y in squares), 3.5, WASH)
    pen.line(page, 8)
    pen.line("M106 92V42M146 140L190 128M62 142L34 134", 9)
    pen.shape("M104 42L70 54L104 66Z", INK, 5)
    pen.shape("M60 158V128H84V92H124V124H152V158Z", PAPER, 10)
    pen.line("M98 110H110", 9)
    pen.shape("M28 156L226 146L196 200H50Z", INK, 9)
    for x in range(72, 190, 34):
        pen.dot(x, 174, 7, PAPER)
    pen.line(ripple(34, 200, 4, 47, 22), 20, PAPER)
    pen.line(ripple(34, 206, 4, 47, 22), 9)
    pen.line("M152 40Q180 66 214 102M214 38Q180 68 152 104", 20, RED)


SPRITES = [
    Sprite("player", wheel, 200, 200),
    Sprite("victory", victory, 400, 300),
    Sprite("defeat", defeat, 400, 300),
    Sprite("app-icon", app_icon, 256, 256),
]
