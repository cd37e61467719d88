"""Warships from the side. The origin is amidships on the waterline and the bow points right."""

from figures import billow, blast, box, dashes, oval, rays, through
from geometry import flatten, spaced
from pen import FLAME, INK, PAPER, RED, WASH, Pen

FINE = 2.2
DECK = "M-400 -84Q100 -66 440 -128"
HULL = DECK + "Q392 -60 380 40H-360Q-404 -20 -400 -84Z"


def barrel(pen: Pen, x: float, y: float, angle: float, scale: float = 1) -> None:
    with pen.placed(x, y, scale, angle):
        pen.shape("M0 -9H44V-6.5L118 -5V-7.5H130V7.5H118V5L44 6.5V9H0Z", PAPER, 3.4)
        pen.line("M4 5H42M48 3L116 2M44 -6V6", 2.6)


def turret(pen: Pen, x: float, y: float, elevation: float, scale: float, aft: bool = False) -> None:
    with pen.placed(x, y, scale, 0, aft):
        pen.shape(box(-36, -4, 72, 26), WASH, 3.2)
        barrel(pen, 14, -38, -elevation - 3)
        barrel(pen, 28, -20, -elevation)
        pen.shape("M-52 0V-34L-42 -46H20L48 -16V0Z")
        pen.hatch("M-52 0V-34L-42 -46H-30V-14H48V0Z", 6, 1.8)
        pen.line("M-30 -44V-14H46M-18 -46V-54H2V-46" + dashes("M-20 -36H16", 5), FINE)


def cabin(pen: Pen, x: float, y: float, width: float, height: float, glazed: bool = False) -> None:
    pen.shape(box(x, y, width, height))
    pen.fill(box(x + 2, y + 2, width - 4, 10), WASH)
    pen.hatch(box(x, y, min(22, width * 0.25), height), 6, 1.8)
    xs = range(int(x) + 32, int(x + width) - 8, 15 if glazed else 26)
    if glazed:
        pen.fill("".join(box(at - 5, y + 11, 10, 13) for at in xs))
    else:
        pen.line("".join(oval(at, y + 19, 4.5) for at in xs), FINE)
    pen.shape(box(x - 9, y - 5, width + 18, 7), PAPER, 3)


def funnel(pen: Pen, x: float, top: float) -> None:
    rungs = "".join(f"M12 {y}H22" for y in range(52, 124, 10))
    with pen.placed(x, top, 1, -6):
        pen.shape("M-28 0H28L31 130H-31Z")
        pen.fill("M-28 0H-6V130H-31Z", WASH)
        pen.hatch("M-28 0H-12V130H-31Z", 6, 1.8)
        pen.shape("M-28 22H28L29 40H-29Z", RED, 3)
        pen.shape("M-32 -8Q0 -16 32 -8V4H-32Z", INK, 3)
        pen.line(
            "M-29 78H29M12 44V124M22 44V124" + rungs,
            1.8,
        )


def bunting(pen: Pen, rope: str, count: int) -> None:
    pen.line(rope, 1.8)
    knots = spaced(flatten(rope)[0], count + 2)[1:-1]
    flags = [
        through([a, a + (b - a) * 0.8, a + (b - a) * (0.4 - 0.95j)]) + "Z"
        for a, b in zip(knots, knots[1:])
    ]
    for shift, colour in enumerate((RED, WASH, FLAME)):
        pen.shape("".join(flags[shift::3]), colour, FINE)


def lookout(pen: Pen, x: float, y: float) -> None:
    with pen.placed(x, y):
        pen.line("M-4 -16L-7 0M4 -16L8 0", 5)
        pen.shape("M-7 -36H7L8 -16H-8Z" + oval(0, -44, 7.5), PAPER, FINE)
        pen.line("M-6 -29H6M-7 -22H7M4 -33L15 -36L16 -46M-9 -52H8M-7 -51L-18 -46", 2.6)
        pen.fill("M6 -47L28 -56L30 -48L7 -43Z")


def masts(pen: Pen) -> None:
    bunting(pen, "M-206 -330Q-290 -220 -403 -176", 8)
    pen.line("M-10 -410L10 -280M100 -410L84 -280", 1.6)
    pen.line(
        "M-200 -130L-206 -346M-238 -296H-172M-398 -86L-404 -180M46 -300L44 -486M-12 -410H102"
        "M18 -444H72",
        4.6,
    )
    pen.line("M-204 -270L-178 -140M-204 -270L-222 -140M45 -380L22 -300M45 -380L68 -300", 3)
    pen.shape(box(-218, -278, 28, 16, 3) + "M24 -392H68L62 -366H30Z", PAPER, 3.2)
    pen.shape(
        "M43 -486Q14 -498 -10 -486Q-30 -478 -66 -490L-42 -472L-68 -458Q-30 -448 -8 -458"
        "Q16 -468 43 -458Z",
        FLAME,
        3,
    )
    pen.hatch("M43 -486Q28 -492 14 -492V-463L43 -458Z", 5, 1.8)


def hull(pen: Pen) -> None:
    deck = flatten(DECK)[0]
    stanchions = "".join(f"M{p.real:.1f} {p.imag:.1f}V{p.imag - 12:.1f}" for p in spaced(deck, 40))
    pen.line(stanchions + "M-400 -96Q100 -78 440 -140", 1.8)
    pen.fill(HULL, PAPER)
    pen.fill("M-396 -44Q100 -22 404 -64L380 40H-360Z", WASH)
    pen.hatch("M-396 -48Q100 -26 406 -68L380 20H-370Z", 7, 1.9)
    pen.hatch("M-400 -84L-340 -82Q-330 -20 -200 10H-374Z", 7, 1.7, 40)
    keel = "M-382 -8Q100 2 390 -24L380 40H-360Z"
    pen.fill(keel, PAPER)
    pen.fill(keel, RED, 0.5)
    pen.hatch(keel, 6, 3, -55, RED, 1)
    pen.line("M-398 -72Q100 -54 430 -114M-382 -8Q100 2 390 -24", FINE)
    seams = (f"M{p.real:.0f} {p.imag + 14:.0f}V{p.imag + 44:.0f}" for p in spaced(deck, 10)[1:-1])
    pen.line("".join(seams), 1.4, INK, 0.6)
    ports = spaced(flatten("M-320 -57Q60 -46 300 -76")[0], 15)
    pen.shape("".join(oval(p.real, p.imag, 5.5) for p in ports), WASH, 2.6)
    pen.line(HULL, 5.5)
    pen.flick("M-412 -84Q100 -66 450 -130M444 -134Q392 -60 380 30", 7.5)
    with pen.placed(362, -84, 1, 8):
        pen.line(oval(0, 0, 6) + "M0 6V42M-10 14H10M-17 28Q-14 42 0 43Q14 42 17 28", 4.4)


def muzzle_flash(pen: Pen, x: float, y: float, angle: float, scale: float) -> None:
    with pen.placed(x, y, scale, angle):
        ring = billow(pen.rng, oval(36, 0, 30, 66), 32)
        pen.shape(ring, PAPER, 2.6)
        pen.hatch(oval(24, 24, 16, 36), 6, 1.6)
        pen.shape(
            "M0 0L24 -44L36 -24L78 -56L72 -26L128 -32L102 -10L164 2L102 12L126 38L72 26L74 56"
            "L38 26L22 44Z",
            FLAME,
            3.6,
            RED,
        )
        pen.fill("M2 0L40 -18L44 -9L78 -16L66 -4L108 2L66 7L76 19L44 10L38 20Z", RED)
        pen.fill("M6 0L36 -7L62 1L36 8Z", PAPER)
        pen.flick(rays(0, 0, 136, 176, (-26, -9, 10, 27)), 4.4, RED)


def battleship(pen: Pen) -> None:
    masts(pen)
    funnel(pen, -132, -268)
    funnel(pen, -50, -286)
    cabin(pen, 18, -312, 58, 44, True)
    cabin(pen, 6, -268, 104, 42, True)
    cabin(pen, 10, -224, 80, 56)
    cabin(pen, -164, -166, 270, 44)
    cabin(pen, -214, -126, 400, 54)
    for x in (-130, -48):
        with pen.placed(x, -150):
            pen.line("M-20 26V-14Q-20 -24 -10 -22M20 26V-14Q20 -24 30 -22", 2.6)
            pen.shape("M-32 -4H34Q28 14 14 14H-18Q-30 12 -32 -4Z", FLAME, 3)
    turret(pen, 160, -148, 30, 0.95)
    turret(pen, 272, -116, 16, 0.86)
    turret(pen, -274, -96, 10, 0.85, aft=True)
    lookout(pen, 100, -273)
    hull(pen)
    muzzle_flash(pen, 284, -240, -30, 1.25)


def enemy(pen: Pen) -> None:
    pen.line("M20 -70V-150M-2 -124H42M20 -146L150 -40M62 -48L116 -66M-92 -42L-136 -52", 3.6)
    pen.shape("M20 -150L56 -142L20 -132Z", INK, 2)
    upper = "M-96 -26V-48H-66V-56H-48L-52 -98H-26L-22 -56H0V-88H40V-56H72L80 -26Z"
    body = "M-150 -28Q20 -24 160 -42L128 14L-140 -2Z"
    pen.shape(upper, PAPER, 3.6)
    pen.line("M10 -74H30M-46 -42H56M-50 -88H-26", 4)
    pen.shape(body, WASH, 4.4)
    pen.hatch("M-146 -8L146 -16L128 14L-140 -2Z", 5, 2)
    pen.fill("".join(oval(x, -20 - x * 0.04, 3.6) for x in range(-110, 130, 26)))
    pen.shape(blast(pen.rng, -98, -44, 52, 10), FLAME, 3.4, RED)
    pen.fill(blast(pen.rng, -98, -44, 28, 8), RED)
