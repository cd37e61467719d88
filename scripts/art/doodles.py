"""What a bored pupil draws in the margins. Ink only, so nothing here may overlap."""

from figures import arc, box, oval, rays, ripple, through
from geometry import polar
from pen import Pen, Sprite

FINE = 3


def anchor(pen: Pen) -> None:
    body = (
        "M93 64V152Q62 150 49 124L61 120L30 96L24 134L35 129Q50 170 100 184"
        "Q150 170 165 129L176 134L170 96L139 120L151 124Q138 150 107 152V64"
    )
    pen.line(oval(100, 27, 15) + oval(100, 27, 6) + "M94 42V51M106 42V51" + box(58, 51, 84, 13, 6))
    pen.line(body)
    pen.hatch("M100 66H107V152Q138 150 151 124L170 96L165 129Q150 170 100 184Z", 6)
    pen.flick(
        "M116 25C166 10 176 70 110 88M90 94C56 104 66 126 90 122M110 118Q130 112 128 134", 4.4
    )


def compass(pen: Pen) -> None:
    centre = 100 + 110j
    for angle in range(0, 360, 90):
        tip = centre + polar(78, angle)
        left, right = (centre + polar(20, angle + side) for side in (-45, 45))
        pen.line(through([left, tip, right, centre]), 3.6)
        pen.fill(through([centre, tip, right]) + "Z")
        small = ((19, 20), (48, 45), (19, 70))
        pen.line(through(centre + polar(r + 6, angle + a) for r, a in small), FINE)
        pen.line(arc(100, 110, 60, angle + 9, angle + 81), 4)
        pen.line(rays(100, 110, 53, 59, range(angle + 18, angle + 80, 18)), 2.4)
    pen.line("M92 24V6L108 24V6", 4)


def gull(pen: Pen) -> None:
    pen.line(
        "M46 50C48 22 86 22 88 52Q90 72 112 78Q150 86 186 80Q172 100 156 108"
        "C130 144 60 142 48 102Q42 84 48 62"
    )
    pen.line("M46 49Q26 49 14 62Q32 59 48 63M24 56H44", 3.6)
    pen.dot(63, 47, 4)
    wing = "M78 92C84 124 132 122 166 94Q124 96 98 84"
    pen.line(wing, 4)
    pen.hatch(wing, 7, 2.2, 25)
    pen.line("M88 132V160L76 162M108 132V160L97 162", 4)
    pen.line(oval(96, 165, 36, 6) + "M60 166V192M132 166V192M76 178V190M116 178V194", FINE)


def fish(pen: Pen) -> None:
    pen.line(
        "M22 108C52 54 116 62 150 102Q166 78 188 74Q174 106 188 138Q166 136 150 114"
        "C116 154 52 158 22 108Z"
    )
    pen.line("M70 71Q92 36 124 48Q116 64 122 80M86 144Q98 168 120 164L116 137", 4)
    pen.line(
        "M62 80Q78 108 62 136M26 112Q36 119 45 114M160 102L176 90M160 114L176 124M88 68"
        "L100 52M104 70L112 54",
        FINE,
    )
    scales = ((84, 92), (86, 108), (84, 124), (102, 99), (102, 116), (120, 108))
    pen.line("".join(arc(x, y, 8, -70, 70) for x, y in scales), FINE)
    pen.dot(48, 99, 5)
    pen.line(oval(20, 76, 5) + oval(30, 52, 7) + oval(20, 24, 9), FINE)


def octopus(pen: Pen) -> None:
    for mirror in (False, True):
        with pen.placed(100, 0, mirror=mirror):
            pen.line(
                "M0 16C50 16 56 66 34 98C50 116 72 114 72 96Q72 84 82 84C100 96 88 138 44 124"
                "C50 148 66 156 76 146Q86 142 84 154C72 180 32 166 24 132"
                "C16 156 24 170 38 178Q42 188 28 187C6 180 2 156 0 136",
                4.6,
            )
            pen.line(oval(18, 70, 10, 12), FINE)
            pen.dot(16, 73, 4.6)
            for x, y in ((58, 119), (72, 117), (81, 105), (41, 145), (53, 157), (14, 160)):
                pen.dot(x, y, 2.2)
    pen.line("M87 94Q100 107 113 94M70 48Q76 32 90 28", FINE)
    pen.line(oval(120, 36, 4) + oval(130, 48, 2.5), 2.4)


def lighthouse(pen: Pen) -> None:
    pen.line(
        "M83 72L71 166M117 72L129 166"
        + box(75, 62, 50, 10, 2)
        + "M86 62V38M114 62V38M79 38L100 16L121 38ZM100 16V8"
    )
    pen.dot(100, 50, 6)
    for band in ("M81 90L118 80L121 100L78 112Z", "M76 130L123 118L126 136L73 148Z"):
        pen.line(band, 2.6)
        pen.hatch(band, 5.5, 2.4)
    pen.line(
        "M93 165V156Q100 144 107 156V165M40 182L52 168L68 165L104 168L134 164L150 170L160 182", 4
    )
    pen.flick(rays(100, 50, 32, 88, (-16, 0, 16, 164, 180, 196)), 4)
    pen.line(ripple(16, 184, 6, 28, 14), FINE)


def paper_boat(pen: Pen) -> None:
    pen.line("M14 96L100 118L186 92L148 152H52ZM58 106L100 34L142 104M100 36V117")
    pen.line("M52 151L100 119L148 151M16 96L66 91M184 92L134 89M100 34V10L126 18L100 26", FINE)
    pen.hatch("M100 36L142 104L100 117ZM100 119L186 92L148 152Z", 7)
    pen.line(ripple(14, 158, 6, 29, 16) + ripple(56, 180, 3, 29, 14), 4)


def waves(pen: Pen) -> None:
    for x, y, scale in ((8, 104, 1.0), (100, 104, 0.9), (52, 160, 0.9)):
        with pen.placed(x, y, scale):
            pen.line(
                "M0 0C26 -4 26 -56 62 -56C88 -56 90 -28 72 -28Q62 -30 68 -40C44 -44 46 2 98 0", 4.6
            )
            pen.flick("M22 -2C36 -14 36 -40 54 -46M38 0Q42 -6 43 -16", FINE)
    pen.line(
        ripple(10, 158, 2, 18, 10) + ripple(150, 152, 2, 20, 10) + ripple(40, 178, 5, 24, 12), FINE
    )
    for x, y in ((96, 44), (104, 58), (86, 34), (186, 50)):
        pen.dot(x, y, 2.8)


DOODLES = {
    "anchor": anchor,
    "compass": compass,
    "gull": gull,
    "fish": fish,
    "octopus": octopus,
    "lighthouse": lighthouse,
    "boat": paper_boat,
    "waves": waves,
}
SPRITES = [Sprite(f"doodle-{name}", draw, 200, 200) for name, draw in DOODLES.items()]
