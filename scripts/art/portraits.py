"""The six opponents, from the ship's parrot to the admiral, each in four moods."""

from functools import partial

from faces import FINE, SHOULDERS, Mood, eyes, feeling_eyes, head, laugh, tear, tilted
from figures import billow, box, oval, posts, rays, star
from pen import FLAME, INK, PAPER, RED, WASH, Pen, Sprite


def white_flag(pen: Pen) -> None:
    pen.line("M30 186L42 104", 4)
    pen.shape(
        "M41 106Q30 114 22 108Q14 104 7 110Q12 124 7 138Q16 132 23 137Q30 141 37 134Z", PAPER, 3.4
    )
    pen.shape(oval(32, 172, 11, 10), PAPER, 3.6)
    pen.line("M24 169H33M24 176H32", 2.4)


def signs(pen: Pen, mood: Mood) -> None:
    """What shows a mood from across the room: sparkles, or flying sweat."""
    if mood is Mood.GLAD:
        pen.shape(star(20, 22, 14, 5, 4) + star(180, 20, 12, 4.4, 4), FLAME, 2.4)
    elif mood is Mood.WORRIED:
        tear(pen, 32, 112, 8, 150)
        tear(pen, 20, 138, 6, 130)


def parrot(pen: Pen, mood: Mood) -> None:
    crest = mood.pick((-38, 26, -6), (-44, 32, -6), (-66, 56, -6), (-92, 88, 58))
    for angle, colour in zip(crest, (WASH, WASH, FLAME)):
        with pen.placed(100, 58 if mood is not Mood.BEATEN else 50, 1, angle):
            pen.shape("M-7 0C-20 -26 -10 -46 6 -50C4 -36 18 -24 7 0Z", colour, 4)
    pen.shape("M52 193C48 160 62 140 78 132H122C138 140 152 160 148 193Z", RED)
    pen.shape("M74 193C72 168 84 156 100 156C116 156 128 168 126 193Z", FLAME, FINE)
    pen.line("M86 178Q93 186 100 178Q107 186 114 178", 2.6)
    for mirror in (False, True):
        with pen.placed(100, 0, mirror=mirror):
            if mood is Mood.BEATEN:
                pen.shape(
                    "M32 146Q72 146 84 190Q72 194 66 184Q58 196 50 186Q34 184 32 146Z", WASH, 4
                )
                pen.line("M66 184Q62 170 54 162M50 186Q48 176 44 168", 2.6)
                continue
            with pen.placed(38, mood.pick(152, 134, 154, 0), 1, mood.pick(0, -16, -20, 0)):
                pen.shape("M0 0Q24 -6 44 -30Q56 -16 46 -2Q54 10 40 18Q42 34 8 36Z", WASH, 4)
                pen.line("M46 -2Q32 8 18 10M40 18Q28 24 16 23", 2.6)
    pen.shape(
        "M100 46C134 46 152 72 152 102C152 134 128 150 100 150C72 150 48 134 48 102"
        "C48 72 66 46 100 46Z",
        RED,
    )
    for mirror in (False, True):
        with pen.placed(100, 0, mirror=mirror):
            pen.shape(oval(24, 92, 17, 21), PAPER, FINE)
            if mood is Mood.CALM:
                pen.fill(oval(21, 93, 7, 8.5))
                pen.dot(21 + (-2 if mirror else 2), 89, 2.4, PAPER)
            elif mood is Mood.GLAD:
                pen.line("M15 94Q24 76 34 94", 5.5)
            elif mood is Mood.WORRIED:
                pen.dot(23, 91, 3.8)
                pen.line("M9 58Q20 68 36 68", 5.5)
            else:
                pen.line("M17 83L32 99M32 83L17 99", 5)
    jaw = mood.pick(143, 160, 152, 141)
    pen.shape(f"M84 120Q84 {jaw} 100 {jaw}Q116 {jaw} 116 120Z", INK, FINE)
    if mood is Mood.GLAD:
        pen.fill(oval(100, 149, 8, 6), FLAME)
    pen.shape(
        "M100 96C116 96 122 108 119 118Q112 126 100 138Q88 126 81 118C78 108 84 96 100 96Z",
        FLAME,
        4,
    )
    pen.flick("M92 104Q88 110 91 118", FINE, PAPER)
    if mood is Mood.WORRIED:
        tear(pen, 34, 56, 8, -140)
        tear(pen, 168, 58, 8, -40)
    elif mood is Mood.BEATEN:
        pen.shape(star(28, 72, 13, 6) + star(172, 76, 12, 5.5) + star(78, 20, 12, 5.5), FLAME, 2.4)
    else:
        signs(pen, mood)


def cadet(pen: Pen, mood: Mood) -> None:
    if mood is Mood.GLAD:
        for mirror in (False, True):
            with pen.placed(100, 0, mirror=mirror):
                pen.shape("M34 162Q60 158 62 130L82 132Q82 176 52 186Z", WASH, 4)
                pen.shape(oval(73, 120, 13), PAPER, 3.6)
                pen.line("M70 109V117M78 110V118", 2.4)
    pen.shape("M40 193C42 166 62 158 88 152H112C138 158 158 166 160 193Z", WASH)
    pen.line("M62 178V192M138 178V192", FINE)
    pen.shape("M89 138V156H111V138Z", PAPER, 4)
    pen.shape("M86 150L70 159L86 175L100 161L114 175L130 159L114 150L100 160Z", PAPER, 3.6)
    pen.fill(oval(100, 174, 2.8) + oval(100, 184, 2.8))
    head(pen, 38, 147)
    with tilted(pen, 0, mood.pick(0, 0, -7, -4)):
        pen.shape(
            "M60 72L57 92L69 84L72 91L84 81L90 87L102 78L116 85L120 78L132 89L134 82L143 91L140 66"
            "Z",
            FLAME,
            FINE,
        )
    with pen.placed(99, mood.pick(68, 67, 65, 66), 1, mood.pick(-8, -12, -3, 9)):
        if mood is Mood.BEATEN:
            pen.shape("M-50 -12L-14 -44Q16 -58 54 -36L24 -34L50 -12Z")
            pen.hatch("M8 -38L24 -34L48 -12H4Z", 7)
            pen.line("M24 -34L6 -40L3 -13M-26 -22H-6", 2.6)
        else:
            pen.shape("M-50 -12L0 -60L50 -12Z")
            pen.hatch("M0 -58L48 -12H4Z", 7)
            pen.line("M0 -58L3 -13M-18 -31H-6M-26 -22H-6", 2.6)
        pen.shape("M-66 -16Q0 -10 66 -16L52 6Q0 9 -52 6Z")
        pen.line("M-44 -4H-20M-12 -3H14M22 -4H44", 2.4, INK, 0.6)
    for x, y in ((72, 111), (79, 115), (72, 118), (128, 110), (122, 114), (129, 117)):
        pen.dot(x, y, 1.4, RED)
    pen.line("M96 112Q101 117 106 111", FINE)
    if mood is Mood.CALM:
        eyes(pen, 101, 4.4)
        pen.shape("M83 123Q100 128 118 121Q114 139 100 139Q88 138 83 123Z", INK, FINE)
        pen.fill("M93 126H107V132H93Z", PAPER)
    elif mood is Mood.GLAD:
        laugh(pen, 120, 22, 22)
        pen.fill("M93 123H107V129H93Z", PAPER)
    elif mood is Mood.WORRIED:
        pen.line("M84 131Q88 123 92 129Q96 135 100 128Q104 123 108 129Q112 134 116 128", 4)
    else:
        pen.shape("M83 138Q84 120 100 120Q116 120 117 138Q100 134 83 138Z", INK, FINE)
        pen.fill("M94 122H106V127H94Z", PAPER)
        for mirror in (False, True):
            with pen.placed(100, 0, mirror=mirror):
                pen.shape("M24 104Q62 88 76 130Q68 138 62 128Q52 102 24 104Z", WASH, 2.6)
                tear(pen, 78, 154, 6, 80)
    feeling_eyes(pen, mood, 101, brow=0 if mood is Mood.GLAD else 4)
    signs(pen, mood)


def sailor(pen: Pen, mood: Mood) -> None:
    with pen.placed(136, 68, 1, mood.pick(0, -8, 0, 26)), pen.placed(-136, -68):
        pen.shape(
            "M136 62Q164 64 168 88Q172 102 188 102L180 108L186 116Q162 116 158 92Q154 76 136 74Z",
            INK,
            2,
        )
        pen.shape("M136 72Q152 88 150 108Q150 122 164 130L155 132L156 140Q140 128 142 108Z", INK, 2)
    pen.shape(SHOULDERS)
    pen.line("M60 166Q100 178 140 166M32 175Q100 190 168 175M28 186Q100 194 172 186", 4.4)
    pen.shape("M80 145L44 157L58 173L88 168ZM120 145L156 157L142 173L112 168Z", WASH, 4)
    pen.shape("M81 130V152Q100 172 119 152V130Z", PAPER, 4)
    head(pen, 38, 149)
    with pen.placed(100, mood.pick(66, 64, 64, 68), 1, mood.pick(7, 10, 0, -9)):
        pen.shape("M-42 -12C-84 -30 -40 -48 0 -48C40 -48 84 -30 42 -12Z")
        pen.hatch("M-54 -24Q10 -20 50 -38Q66 -26 42 -12H-42Z", 6.5)
        pen.shape("M-42 -14Q0 -22 42 -14L40 4Q0 -4 -40 4Z", INK, 4)
        pen.line("M-28 -7Q0 -13 28 -7", 2.6, PAPER)
    pen.line("M100 98Q110 113 97 115", FINE)
    if mood is Mood.CALM:
        pen.fill(oval(84, 97, 4, 5))
        pen.line("M108 98Q116 91 124 98M75 85Q83 78 92 83M108 85L125 86", 4)
        pen.line("M95 140Q101 142 107 139", FINE)
        pen.line("M81 123Q102 140 121 120M118 117L125 122", 4)
    elif mood is Mood.GLAD:
        laugh(pen, 120, 22, 23)
        pen.shape("M14 193L18 160H42L44 193Z", PAPER, 4)
        pen.line("M18 174H42M17 184H43", 4)
        pen.shape("M16 160Q8 144 18 134Q24 126 22 114Q34 106 35 130H46Q56 146 44 162Z", PAPER, 4)
        pen.line("M36 141H49M36 151H48", 2.4)
    elif mood is Mood.WORRIED:
        pen.shape(
            "M80 127Q100 119 120 127Q123 138 115 138Q100 134 85 138Q77 138 80 127Z", PAPER, 3.6
        )
        pen.line(posts((90, 100, 110), 124, 135), 2.4)
    else:
        pen.line("M85 135Q100 120 116 135", 4.4)
        with pen.placed(124, 116, 1, -35):
            pen.shape(box(-12, -4.5, 24, 9, 3), FLAME, 2.2)
        white_flag(pen)
    feeling_eyes(pen, mood, 97)
    signs(pen, mood)


def captain(pen: Pen, mood: Mood) -> None:
    pen.shape(SHOULDERS, WASH)
    pen.hatch(SHOULDERS, 7)
    pen.shape("M68 148L56 168L88 193H112L144 168L132 148Z", PAPER, 4)
    pen.line(posts((90, 100, 110), 176, 190), 2.6)
    head(pen, 39, 146)
    pen.shape(
        billow(pen.rng, "M140 102C150 190 50 190 60 102Q76 124 100 116Q124 124 140 102Z", 17, 0.32),
        PAPER,
        4,
    )
    if mood is Mood.GLAD:
        laugh(pen, 126, 19, 28)
    elif mood is Mood.WORRIED:
        pen.shape(oval(100, 141, 8, 11), INK, FINE)
    elif mood is Mood.BEATEN:
        pen.line("M89 153Q100 141 111 153", 4.4)
    else:
        pen.flick(
            "M72 134Q72 146 80 153M88 148Q88 158 94 163M106 150Q108 158 104 164M122 148L117 157",
            FINE,
        )
    x, y, angle = mood.pick((108, 133, 0), (114, 135, -12), (122, 150, 12), (113, 152, 14))
    with pen.placed(x, y, 1, angle):
        pen.line("M0 0Q20 17 44 14", 5.5)
        pen.shape("M40 -5H62V11Q60 23 50 23Q40 21 40 11Z", FLAME, 4)
    if mood is Mood.CALM:
        pen.line("M160 120C148 108 178 104 170 90C164 78 184 74 182 62", FINE)
    elif mood is Mood.GLAD:
        pen.line(oval(166, 104, 8, 4) + oval(172, 85, 12, 5.5) + oval(177, 61, 15, 7), FINE)
    elif mood is Mood.WORRIED:
        pen.line(rays(174, 156, 14, 27, (-125, -90, -55)), 3.6, RED)
    for mirror in (False, True):
        with pen.placed(100, 0, mirror=mirror), pen.placed(0, 118, 1, mood.pick(0, -22, -4, 20)):
            pen.shape("M0 -2Q20 -8 30 12Q10 20 0 7Z", PAPER, 3.6)
    if mood is Mood.CALM:
        eyes(pen, 98, 3.5)
        pen.flick("M72 90Q82 85 94 91M106 91Q118 85 128 90", 7)
    feeling_eyes(pen, mood, 97, brow=5.5)
    pen.shape(oval(100, 110, 9, 8), PAPER, 3.4)
    with tilted(pen, mood.pick(0, -5, 0, 11), mood.pick(0, -3, -8, -2)):
        pen.shape("M60 56C22 34 66 16 100 14C134 16 178 34 140 56Z")
        pen.shape("M59 52Q100 44 141 52V68H59Z", WASH, 4)
        pen.shape("M57 68Q100 58 143 68Q100 94 57 68Z", INK, 4)
        pen.flick("M72 70Q84 76 100 76", FINE, PAPER)
        pen.shape(oval(100, 38, 14), FLAME, FINE)
        pen.line("M100 29V46M95 33H105M92 40Q100 52 108 40", 2.4)
    if mood is Mood.BEATEN:
        white_flag(pen)
    signs(pen, mood)


def spyglass(pen: Pen) -> None:
    pen.shape("M0 -7H22V7H0Z", FLAME, 3.4)
    pen.shape("M20 -10H48V10H20Z", WASH, 3.4)
    pen.shape("M46 -14H70V14H46Z", FLAME, 3.4)
    pen.shape(oval(71, 0, 6, 14), PAPER, 3.4)
    pen.shape("M24 4Q34 -2 44 4L46 22Q36 32 24 22Z", PAPER, 3.4)
    pen.line("M31 4V14M38 4V14", 2.4)


def commodore(pen: Pen, mood: Mood) -> None:
    pen.shape(
        billow(pen.rng, "M62 70C40 100 44 140 66 146H134C156 140 160 100 138 70Z", 18, 0.3), RED, 4
    )
    pen.shape(SHOULDERS, WASH)
    pen.hatch(SHOULDERS, 7)
    pen.shape("M84 134V152L100 190L116 152V134Z", PAPER, 4)
    for mirror in (False, True):
        with pen.placed(100, 0, mirror=mirror):
            pen.shape("M17 147L36 152L30 168L36 174L2 192Z", PAPER, 3.6)
            pen.shape("M42 151L68 160L64 170L39 161Z", FLAME, FINE)
    head(pen, 35, 148)
    pen.line("M100 103L96 115Q100 118 104 115", FINE)
    if mood is Mood.CALM:
        pen.fill(oval(84, 100, 3.8, 4.8))
        pen.flick("M74 90Q83 84 93 89", 4.6)
        pen.line("M88 127Q101 136 114 125", 4, RED)
    elif mood is Mood.GLAD:
        pen.shape("M82 122Q100 127 118 121Q114 140 100 140Q87 140 82 122Z", PAPER, 4.4, RED)
    elif mood is Mood.WORRIED:
        pen.shape(oval(100, 132, 6.5, 8), INK, 4, RED)
    else:
        pen.line("M87 135Q100 122 113 135", 4.6, RED)
        tear(pen, 78, 122, 5, 90)
    feeling_eyes(pen, mood, 101, brow=3.4)
    x, y, angle = mood.pick((114, 100, -6), (156, 160, -76), (122, 170, -38), (117, 152, 20))
    with pen.placed(x, y, 1, angle):
        spyglass(pen)
    with tilted(pen, mood.pick(0, -5, 0, 10), mood.pick(0, -2, -7, -1)):
        pen.shape("M62 52C62 10 138 10 138 52Z", WASH)
        pen.shape(
            "M24 44Q66 30 100 54Q134 30 176 44Q160 76 134 72Q114 72 100 84"
            "Q86 72 66 72Q40 76 24 44Z",
            INK,
        )
        pen.line("M36 48Q68 40 100 63Q132 40 164 48", 4, FLAME)
        pen.shape(star(100, 36, 11, 5, 5), FLAME, 2.4)
    if mood is Mood.BEATEN:
        white_flag(pen)
    signs(pen, mood)


def admiral(pen: Pen, mood: Mood) -> None:
    pen.shape(SHOULDERS, WASH)
    pen.hatch(SHOULDERS, 7)
    pen.shape("M62 156L78 150L134 193H106Z", RED, FINE)
    pen.shape("M126 163H138L132 176Z", RED, 2.4)
    pen.shape(oval(132, 179, 6.5), FLAME, 2.6)
    pen.shape("M76 132V156L100 164L124 156V132Z", FLAME, 4)
    for mirror in (False, True):
        with pen.placed(100, 0, mirror=mirror):
            pen.shape("M48 160H86L90 184L50 180Z", FLAME, FINE)
            pen.line("M58 164L59 180M68 164L70 181M78 164L80 182", 2.6)
            pen.shape("M34 150Q70 138 86 158Q80 170 52 164Z", FLAME, 4)
    head(pen, 36, 149)
    if mood is Mood.GLAD:
        pen.shape("M82 124H118Q114 142 100 142Q86 142 82 124Z", PAPER, 3.6)
    elif mood is Mood.WORRIED:
        pen.shape(oval(100, 137, 7, 6), RED, FINE)
    else:
        pen.line(
            "M93 138Q100 135 107 138" if mood is Mood.CALM else "M93 139Q100 131 107 139", FINE
        )
    moustache = mood.pick(
        "M0 119Q10 112 20 119Q29 124 33 113Q36 134 16 131Q6 130 0 124Z",
        "M0 119Q10 112 20 117Q36 120 36 100Q48 126 18 127Q6 128 0 124Z",
        "M0 119L10 115L18 120L26 115L33 120L48 116L35 128L26 124L18 130L10 125L0 125Z",
        "M0 118Q18 112 24 128Q28 140 25 154Q16 144 13 132Q8 126 0 125Z",
    )
    for mirror in (False, True):
        with pen.placed(100, 0, mirror=mirror):
            pen.shape(billow(pen.rng, oval(39, 101, 7, 21), 14, 0.4), PAPER, 3.4)
            pen.shape(moustache, INK, 2)
            if mood is Mood.CALM:
                pen.flick("M5 93Q16 85 28 85", 6.5)
    pen.line("M99 97L94 114Q100 119 105 114", FINE)
    if mood is Mood.CALM:
        eyes(pen, 100, 3.4)
    feeling_eyes(pen, mood, 100, brow=5)
    if mood is Mood.WORRIED:
        pen.line("M138 152Q166 146 156 134Q150 124 164 120", 2.4)
        pen.shape(oval(172, 111, 11), WASH, FINE)
    elif mood is Mood.BEATEN:
        pen.line("M136 118Q152 120 158 134", 2.4)
        pen.shape(oval(163, 142, 10.5), PAPER, FINE)
        pen.line("M160 133L165 141L160 144L166 151", 2)
    else:
        pen.line(oval(117, 100, 12 if mood is Mood.GLAD else 10.5), FINE)
    with tilted(pen, mood.pick(0, 0, 0, -9), mood.pick(0, -1, -3, 0)):
        pen.shape(billow(pen.rng, "M52 42Q100 -14 148 42Z", 16, 0.45), PAPER, 3.4)
        pen.shape("M8 84C44 66 52 22 100 22C148 22 156 66 192 84Q150 84 100 72Q50 84 8 84Z", INK)
        pen.line("M28 76C52 62 60 31 100 31C140 31 148 62 172 76", 4, FLAME)
        pen.fill(star(100, 53, 15, 8, 10), FLAME)
        pen.dot(100, 53, 4.4, RED)
    if mood is Mood.BEATEN:
        white_flag(pen)
    signs(pen, mood)


RANKS = (parrot, cadet, sailor, captain, commodore, admiral)
SPRITES = [
    Sprite(name + mood.value, partial(draw, mood=mood), 200, 200, 4.8, cutout=True, seed=name)
    for draw in RANKS
    for name in [f"rank-{draw.__name__}"]
    for mood in Mood
]
