"""Sea and sky from the side: waves, spouts, smoke, clouds and gulls."""

from figures import arc, billow, droplet, oval, rays
from geometry import flatten, length, polar, spaced
from pen import FLAME, INK, PAPER, PENCIL, RED, WASH, Pen


def plume(pen: Pen, route: str, start: float, end: float, sooty: bool = False) -> None:
    """Smoke that widens from radius `start` to `end` along the route, as overlapping rolls."""
    path = spaced(flatten(route)[0], 100)
    rolls: list[tuple[complex, float]] = []
    travelled, total = 0.0, length(path)
    while travelled <= total:
        share = travelled / total
        radius = (start + (end - start) * share) * pen.rng.uniform(0.85, 1.1)
        sway = radius * (0.28 if len(rolls) % 2 else -0.28)
        rolls.append((path[round(share * 100)] + sway * (0.7 - 0.7j), radius))
        travelled += radius * 0.95
    for at, radius in reversed(rolls):
        with pen.placed(at.real, at.imag):
            outline = billow(pen.rng, oval(0, 0, radius, radius * 0.82), radius * 0.8 + 4, 0.42)
            pen.shape(outline, PAPER, 2.8)
            shade = arc(0, 0, radius, -20, 170) + f"Q{radius * 0.3} {radius * 0.5} {radius} 0"
            if sooty:
                pen.fill(outline, PENCIL, 0.3)
                pen.hatch(outline, 6.5, 1.7)
            else:
                pen.hatch(shade, 6.5, 1.6)
            if radius > 30 and not sooty:
                pen.line(billow(pen.rng, arc(0, 0, radius * 0.5, 170, 300), radius * 0.4), 2)


def cloud(pen: Pen, x: float, y: float, scale: float) -> None:
    with pen.placed(x, y, scale):
        top = billow(pen.rng, "M-110 0Q-70 -26 -40 -44Q10 -70 44 -34Q80 -28 110 0", 50, 0.5)
        pen.shape(top, PAPER, 3.2)
        pen.hatch("M-104 0Q-60 -22 -20 -12Q40 -28 104 0Z", 6, 4, -40, WASH, 1)
        pen.flick("M-140 1H60M76 1H140M-60 13H90", 3.4)


def gull(pen: Pen, x: float, y: float, scale: float, tilt: float) -> None:
    with pen.placed(x, y, scale, tilt):
        pen.flick("M-40 -2Q-16 -24 0 4M0 4Q14 -26 42 -8", 6)


def breaker(pen: Pen, x: float, y: float, scale: float, mirror: bool = False) -> None:
    """A curling wave 200 units long, with its trough at (x, y)."""
    back = "M-100 0C-44 -4 -36 -92 30 -94C70 -95 88 -62 74 -46"
    hollow = "C64 -36 46 -42 52 -56C10 -66 4 4 100 0"
    with pen.placed(x, y, scale, 0, mirror):
        pen.fill(back + hollow + "Q0 44 -100 0Z", WASH)
        pen.fill("M52 -56C10 -66 4 4 100 0Q20 26 0 -14C-8 -50 20 -78 52 -56Z", INK, 0.14)
        pen.line(
            "M-68 4C-30 -10 -24 -68 16 -72M-42 8C-16 -6 -16 -54 14 -62"
            "M10 -42Q2 0 56 12M-4 -26Q-2 6 26 16",
            2,
        )
        pen.line("M-70 -4C-40 -20 -34 -54 -16 -66", 4.5, PAPER)
        pen.line(back + hollow, 4)
        lip = billow(pen.rng, "M76 -46C58 -40 56 -74 26 -74Q-4 -74 -26 -60", 19, 0.5)
        pen.shape(lip + "Q-4 -96 32 -97C70 -97 92 -64 76 -46Z", PAPER, 3.4)
        pen.hatch("M44 -58C8 -60 6 0 90 2Q20 20 4 -14C-4 -46 20 -70 44 -58Z", 6, 1.6, 50)
        pen.line(oval(96, -66, 3.5) + oval(94, -40, 2.6) + oval(86, -92, 2.6), 2)


def spout(pen: Pen, x: float, y: float, scale: float) -> None:
    """The column of water that a near miss throws up."""
    with pen.placed(x, y, scale):
        column = (
            "M-34 0Q-36 -40 -66 -62C-72 -78 -44 -78 -28 -52Q-30 -100 -46 -128"
            "C-44 -148 -22 -134 -14 -108"
            "Q-16 -170 0 -180Q18 -172 14 -112C22 -140 48 -150 46 -132Q28 -96 28 -54"
            "C44 -84 72 -82 66 -66Q38 -42 34 0"
        )
        pen.shape(column, PAPER, 3.6)
        pen.flick(
            "M-22 -4Q-24 -36 -40 -58M-10 -4Q-12 -70 -28 -116M4 -4V-150M16 -4Q16 -70 30 -116",
            9,
            WASH,
        )
        pen.line("M-14 -10Q-14 -50 -20 -74M2 -20V-100M20 -10Q22 -36 36 -54", 2)
        drops = (
            droplet(-80j + complex(polar(88, a).real, polar(124, a).imag), 5, a)
            for a in (-165, -135, -104, -72, -44, -12)
        )
        pen.shape("".join(drops), WASH, 2.4)
        pen.shape(billow(pen.rng, "M-60 6Q0 -26 60 6", 22), PAPER, 3)
        pen.flick("M-84 8Q0 24 84 8", 4)


def fire(pen: Pen, x: float, y: float, scale: float) -> None:
    with pen.placed(x, y, scale):
        pen.shape(
            "M-34 0Q-56 -26 -40 -58Q-36 -42 -24 -38Q-30 -78 2 -108Q-2 -76 16 -60"
            "Q22 -78 40 -84Q32 -60 44 -40Q52 -18 34 0Z",
            FLAME,
            3.6,
            RED,
        )
        pen.fill(
            "M-18 0Q-30 -14 -22 -28L-12 -20Q-14 -44 0 -60Q2 -38 12 -28L22 -42Q32 -16 18 0Z", RED
        )


def sun(pen: Pen, x: float, y: float) -> None:
    pen.fill(oval(x, y, 52), FLAME, 0.35)
    pen.hatch(oval(x, y, 52), 8, 3, -50, FLAME, 1)
    pen.line(arc(x, y, 52, -80, 300, 3), 3)
    pen.flick(rays(x, y, 66, 104, range(160, 380, 30)), 6, FLAME)
    pen.flick(rays(x, y, 66, 86, range(175, 380, 30)), 5, FLAME)


def swell(pen: Pen, left: float, right: float, y: float, span: float, height: float) -> None:
    """A row of leaning crests that hides whatever stands behind it."""
    surface, shade, contours, glints = f"M{left} {y}", "", "", ""
    count = round((right - left) / span)
    step = (right - left) / count
    for i in range(count):
        x, top = left + i * step, y - height * pen.rng.uniform(0.7, 1.15)
        peak, end = x + step * pen.rng.uniform(0.55, 0.7), x + step
        face = f"C{peak - 12} {y - 6} {peak + 6} {y + 2} {end} {y}"
        surface += f"Q{x + step * 0.3} {y - 2} {peak} {top}{face}"
        shade += f"M{peak} {top}{face}Q{peak} {y + 26} {peak - 26} {y + 6}Z"
        glints += f"M{x + 8} {y + 7}Q{x + step * 0.3} {y + 4} {peak - 12} {top + 15}"
        contours += f"M{x + 4} {y + 17}Q{x + step * 0.3} {y + 16} {peak - 22} {y + 2}"
    floor = f"Q{right - 30} {y + 60} {right - 120} {y + 64}H{left + 120}"
    pen.fill(surface + floor + f"Q{left + 30} {y + 60} {left} {y}Z", WASH)
    pen.hatch(shade, 6, 1.7, 50)
    pen.line(glints, 4.5, PAPER)
    pen.line(contours, 1.8)
    pen.line(surface, 3.6)


def aeroplane(pen: Pen, x: float, y: float, scale: float, tilt: float) -> None:
    with pen.placed(x, y, scale, tilt):
        pen.shape("M-46 -4L-58 -28Q-70 -32 -68 0Z", RED, 3)
        pen.shape("M-68 0L-46 -6L28 -14Q48 -12 48 0Q48 12 28 13Q-20 12 -68 4Z", PAPER, 3.4)
        pen.hatch("M-62 3H46Q44 12 28 13Q-20 12 -62 4Z", 5, 1.6)
        pen.shape(oval(-12, -16, 7), FLAME, 2.4)
        pen.line("M4 -28V8M30 -28L26 8M4 -28L26 8M14 14L22 26L30 14M55 -24V24M48 0H58", 2.4)
        pen.shape(oval(16, -31, 28, 5) + oval(12, 9, 26, 5) + oval(22, 29, 6), WASH, 3)
        pen.flick("M-84 -8H-140M-80 6H-170M-92 20H-128", 3)
