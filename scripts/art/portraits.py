"""The six opponents, from the ship's parrot to the admiral."""

from figures import billow, oval, posts, star
from pen import FLAME, INK, PAPER, RED, WASH, Pen, Sprite

FINE = 3
SHOULDERS = "M22 193C24 160 50 154 82 146H118C150 154 176 160 178 193Z"


def head(pen: Pen, half_width: float, chin: float) -> None:
    left, right = 100 - half_width, 100 + half_width
    pen.shape(oval(left - 2, 101, 8, 11) + oval(right + 2, 101, 8, 11), PAPER, 4)
    pen.shape(f"M{left} 66V102C{left} {chin + 12} {right} {chin + 12} {right} 102V66Z")
    pen.fill(oval(left + 14, 113, 8, 5.5) + oval(right - 14, 113, 8, 5.5), RED, 0.25)


def eyes(pen: Pen, y: float, radius: float = 4) -> None:
    pen.fill(oval(84, y, radius, radius * 1.25) + oval(116, y, radius, radius * 1.25))


def parrot(pen: Pen) -> None:
    for angle, colour in ((-38, WASH), (26, WASH), (-6, FLAME)):
        with pen.placed(100, 58, 1, angle):
            pen.shape("M-7 0C-20 -26 -10 -46 6 -50C4 -36 18 -24 7 0Z", colour, 4)
    pen.shape("M52 193C48 160 62 140 78 132H122C138 140 152 160 148 193Z", RED)
    pen.shape("M74 193C72 168 84 156 100 156C116 156 128 168 126 193Z", FLAME, FINE)
    pen.line("M86 178Q93 186 100 178Q107 186 114 178", 2.6)
    for mirror in (False, True):
        with pen.placed(100, 0, mirror=mirror):
            wing = "M38 152Q62 146 82 122Q94 136 84 150Q92 162 78 170Q80 186 46 188Z"
            pen.shape(wing, WASH, 4)
            pen.line("M84 150Q70 160 56 162M78 170Q66 176 54 175", 2.6)
    pen.shape(
        "M100 46C134 46 152 72 152 102C152 134 128 150 100 150C72 150 48 134 48 102"
        "C48 72 66 46 100 46Z",
        RED,
    )
    for mirror in (False, True):
        with pen.placed(100, 0, mirror=mirror):
            pen.shape(oval(24, 92, 17, 21), PAPER, FINE)
    pen.fill(oval(79, 93, 7, 8.5) + oval(121, 93, 7, 8.5))
    pen.fill(oval(81, 89, 2.4) + oval(123, 89, 2.4), PAPER)
    pen.shape("M84 120Q86 143 100 143Q114 143 116 120Z", INK, FINE)
    pen.shape(
        "M100 96C116 96 122 108 119 118Q112 126 100 138Q88 126 81 118C78 108 84 96 100 96Z",
        FLAME,
        4,
    )
    pen.flick("M92 104Q88 110 91 118", FINE, PAPER)


def cadet(pen: Pen) -> None:
    pen.shape("M40 193C42 166 62 158 88 152H112C138 158 158 166 160 193Z", WASH)
    pen.line("M62 178V192M138 178V192", FINE)
    pen.shape("M89 138V156H111V138Z", PAPER, 4)
    pen.shape("M86 150L70 159L86 175L100 161L114 175L130 159L114 150L100 160Z", PAPER, 3.6)
    pen.fill(oval(100, 174, 2.8) + oval(100, 184, 2.8))
    head(pen, 38, 147)
    pen.shape(
        "M60 72L57 92L69 84L72 91L84 81L90 87L102 78L116 85L120 78L132 89L134 82L143 91L140 66Z",
        FLAME,
        FINE,
    )
    with pen.placed(99, 68, 1, -8):
        pen.shape("M-50 -12L0 -60L50 -12Z")
        pen.hatch("M0 -58L48 -12H4Z", 7)
        pen.line("M0 -58L3 -13M-18 -31H-6M-26 -22H-6", 2.6)
        pen.shape("M-66 -16Q0 -10 66 -16L52 6Q0 9 -52 6Z")
        pen.line("M-44 -4H-20M-12 -3H14M22 -4H44", 2.4, INK, 0.6)
    eyes(pen, 101, 4.4)
    pen.line("M96 112Q101 117 106 111", FINE)
    pen.shape("M83 123Q100 128 118 121Q114 139 100 139Q88 138 83 123Z", INK, FINE)
    pen.fill("M93 126H107V132H93Z", PAPER)
    for x, y in ((72, 111), (79, 115), (72, 118), (128, 110), (122, 114), (129, 117)):
        pen.dot(x, y, 1.4, RED)


def sailor(pen: Pen) -> None:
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
    with pen.placed(100, 66, 1, 7):
        pen.shape("M-42 -12C-84 -30 -40 -48 0 -48C40 -48 84 -30 42 -12Z")
        pen.hatch("M-54 -24Q10 -20 50 -38Q66 -26 42 -12H-42Z", 6.5)
        pen.shape("M-42 -14Q0 -22 42 -14L40 4Q0 -4 -40 4Z", INK, 4)
        pen.line("M-28 -7Q0 -13 28 -7", 2.6, PAPER)
    pen.fill(oval(84, 97, 4, 5))
    pen.line("M108 98Q116 91 124 98M75 85Q83 78 92 83M108 85L125 86", 4)
    pen.line("M100 98Q110 113 97 115M95 140Q101 142 107 139", FINE)
    pen.line("M81 123Q102 140 121 120M118 117L125 122", 4)


def captain(pen: Pen) -> None:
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
    pen.flick(
        "M72 134Q72 146 80 153M88 148Q88 158 94 163M106 150Q108 158 104 164M122 148L117 157", FINE
    )
    pen.line("M108 133Q128 150 152 147", 5.5)
    pen.shape("M148 128H170V144Q168 156 158 156Q148 154 148 144Z", FLAME, 4)
    pen.flick("M160 122C148 108 178 104 170 90C164 78 184 74 182 62", 4.4)
    pen.shape("M100 116Q80 110 70 130Q90 138 100 125Q110 138 130 130Q120 110 100 116Z", PAPER, 3.6)
    pen.shape(oval(100, 110, 9, 8), PAPER, 3.4)
    eyes(pen, 98, 3.5)
    pen.flick("M72 90Q82 85 94 91M106 91Q118 85 128 90", 7)
    pen.shape("M60 56C22 34 66 16 100 14C134 16 178 34 140 56Z")
    pen.shape("M59 52Q100 44 141 52V68H59Z", WASH, 4)
    pen.shape("M57 68Q100 58 143 68Q100 94 57 68Z", INK, 4)
    pen.flick("M72 70Q84 76 100 76", FINE, PAPER)
    pen.shape(oval(100, 38, 14), FLAME, FINE)
    pen.line("M100 29V46M95 33H105M92 40Q100 52 108 40", 2.4)


def commodore(pen: Pen) -> None:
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
    pen.fill(oval(84, 100, 3.8, 4.8))
    pen.flick("M74 90Q83 84 93 89", 4.6)
    pen.line("M100 103L96 115Q100 118 104 115", FINE)
    pen.line("M88 127Q101 136 114 125", 4, RED)
    with pen.placed(114, 100, 1, -6):
        pen.shape("M0 -7H22V7H0Z", FLAME, 3.4)
        pen.shape("M20 -10H48V10H20Z", WASH, 3.4)
        pen.shape("M46 -14H70V14H46Z", FLAME, 3.4)
        pen.shape(oval(71, 0, 6, 14), PAPER, 3.4)
        pen.shape("M24 4Q34 -2 44 4L46 22Q36 32 24 22Z", PAPER, 3.4)
        pen.line("M31 4V14M38 4V14", 2.4)
    pen.shape("M62 52C62 10 138 10 138 52Z", WASH)
    pen.shape(
        "M24 44Q66 30 100 54Q134 30 176 44Q160 76 134 72Q114 72 100 84Q86 72 66 72Q40 76 24 44Z",
        INK,
    )
    pen.line("M36 48Q68 40 100 63Q132 40 164 48", 4, FLAME)
    pen.shape(star(100, 36, 11, 5, 5), FLAME, 2.4)


def admiral(pen: Pen) -> None:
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
    for mirror in (False, True):
        with pen.placed(100, 0, mirror=mirror):
            pen.shape(billow(pen.rng, oval(39, 101, 7, 21), 14, 0.4), PAPER, 3.4)
            pen.shape("M0 119Q10 112 20 119Q29 124 33 113Q36 134 16 131Q6 130 0 124Z", INK, 2)
            pen.flick("M5 93Q16 85 28 85", 6.5)
    eyes(pen, 100, 3.4)
    pen.line(oval(116, 100, 10.5) + "M99 97L94 114Q100 119 105 114M93 138Q100 135 107 138", FINE)
    pen.shape(billow(pen.rng, "M52 42Q100 -14 148 42Z", 16, 0.45), PAPER, 3.4)
    pen.shape("M8 84C44 66 52 22 100 22C148 22 156 66 192 84Q150 84 100 72Q50 84 8 84Z", INK)
    pen.line("M28 76C52 62 60 31 100 31C140 31 148 62 172 76", 4, FLAME)
    pen.fill(star(100, 53, 15, 8, 10), FLAME)
    pen.dot(100, 53, 4.4, RED)


RANKS = (parrot, cadet, sailor, captain, commodore, admiral)
SPRITES = [Sprite(f"rank-{draw.__name__}", draw, 200, 200, 4.8) for draw in RANKS]
