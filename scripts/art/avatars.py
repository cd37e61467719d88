"""The pictures that players choose from: a family, with its cat and its dog."""

from faces import FINE, SHOULDERS, eyes, head, laugh
from figures import billow, box, oval, posts
from pen import FLAME, INK, PAPER, RED, WASH, Pen, Sprite

SMALL_SHOULDERS = "M40 193C42 166 62 158 88 152H112C138 158 158 166 160 193Z"
SMALL_NOSE = "M96 112Q101 117 106 111"


def girl(pen: Pen) -> None:
    pen.shape(SMALL_SHOULDERS, RED)
    pen.shape("M89 138V156H111V138Z", PAPER, 4)
    pen.shape(
        "M100 158L84 150Q66 160 78 172Q94 178 100 158Q106 178 122 172Q134 160 116 150Z", PAPER, 3.6
    )
    for mirror in (False, True):
        with pen.placed(100, 0, mirror=mirror):
            pen.shape("M40 58C84 34 96 92 80 132C60 120 62 90 44 78Z", FLAME, 4)
            pen.flick("M64 68Q78 86 76 110", FINE)
    head(pen, 38, 147)
    pen.shape("M58 98C40 14 160 14 142 98Q116 90 100 64Q84 90 58 98Z", FLAME, 4)
    pen.flick("M100 40V62M86 50Q74 62 70 78M114 50Q126 62 130 78", FINE)
    for mirror in (False, True):
        with pen.placed(100, 0, mirror=mirror):
            with pen.placed(42, 54, 1, 42):
                pen.shape("M0 0L-20 -12Q-25 0 -20 12ZM0 0L20 -12Q25 0 20 12Z", RED, FINE)
                pen.shape(oval(0, 0, 5), RED, 2.6)
            pen.line("M19 102L25 100", 2.4)
    eyes(pen, 102, 4.6)
    pen.line(SMALL_NOSE, FINE)
    pen.line("M86 124Q100 139 114 124", 4)


def boy(pen: Pen) -> None:
    pen.shape(SMALL_SHOULDERS, FLAME)
    pen.line("M62 178V192M138 178V192", FINE)
    pen.shape("M88 138V154Q100 168 112 154V138Z", PAPER, 4)
    pen.line("M78 156Q100 182 122 156", FINE)
    head(pen, 38, 147)
    pen.shape("M60 70L58 94L70 82L76 88L86 79L96 85L104 77L120 84L128 80L142 94L140 66Z", INK, FINE)
    pen.shape("M58 72C52 12 146 10 142 70Q100 60 58 72Z", RED)
    pen.shape("M76 66Q78 36 100 27Q120 36 124 65Z", PAPER, FINE)
    pen.shape(oval(100, 23, 6, 4), INK, 2)
    pen.shape("M84 66Q140 48 180 64Q178 78 160 77Q120 68 84 66Z", WASH, 4)
    eyes(pen, 101, 4.4)
    pen.line(SMALL_NOSE, FINE)
    laugh(pen, 123, 15, 16)


def woman(pen: Pen) -> None:
    pen.shape(
        "M100 28C160 26 152 96 162 130Q170 160 136 162H64Q30 160 38 130C48 96 40 26 100 28Z", INK
    )
    pen.shape("M30 193C32 164 54 158 84 150H116C146 158 168 164 170 193Z")
    pen.shape("M87 132V152Q100 176 113 152V132Z", PAPER, 4)
    for mirror in (False, True):
        with pen.placed(100, 0, mirror=mirror):
            for x, y in ((46, 170), (50, 183), (0, 183)):
                pen.fill(f"M{x - 6} {y}L{x} {y - 6}L{x + 6} {y}L{x} {y + 6}Z", RED)
    for x, y in ((80, 157), (86, 166), (95, 171), (105, 171), (114, 166), (120, 157)):
        pen.dot(x, y, 5, RED)
    head(pen, 35, 148)
    pen.shape("M60 100C46 26 154 26 140 100Q132 82 118 60Q96 80 68 82Z", INK, 4)
    pen.flick("M108 46Q88 50 72 72M150 118Q156 138 148 150M50 118Q44 138 52 150", FINE, WASH)
    pen.shape(oval(62, 118, 5.5) + oval(138, 118, 5.5), FLAME, 2.2)
    pen.shape(billow(pen.rng, oval(138, 56, 12), 13, 0.6), RED, 2.6)
    pen.dot(138, 56, 5, FLAME)
    eyes(pen, 102, 4)
    pen.line("M76 92Q83 87 90 90M110 90Q117 87 124 92M100 105L97 115Q100 118 104 115", 2.8)
    pen.shape("M87 126Q100 130 113 126Q100 143 87 126Z", PAPER, 3.6, RED)


def man(pen: Pen) -> None:
    pen.shape(SHOULDERS, WASH)
    pen.shape("M84 134V152L100 172L116 152V134Z", PAPER, 4)
    pen.shape("M94 168H106L110 193H90Z", RED, FINE)
    pen.shape("M82 146L70 156L86 178L100 166L114 178L130 156L118 146L100 165Z", PAPER, 3.6)
    head(pen, 38, 150)
    pen.hatch("M64 112Q80 126 100 119Q120 126 136 112C130 156 70 156 64 112Z", 5.5, 1.8)
    pen.shape(
        "M60 96C46 60 58 40 76 38C92 18 126 30 144 22Q146 36 138 44"
        "Q152 62 140 96L130 68Q100 76 72 64Z",
        INK,
        4,
    )
    pen.flick("M80 52Q100 38 126 42", FINE, WASH)
    eyes(pen, 99)
    pen.line("M75 86Q83 81 92 85M108 85Q117 81 125 86", 4.4)
    pen.line("M100 99Q110 113 97 115", FINE)
    pen.shape("M83 124Q100 128 117 124Q112 138 100 138Q88 138 83 124Z", PAPER, 3.4)


def grandmother(pen: Pen) -> None:
    pen.shape("M30 193C32 164 54 156 84 148H116C146 156 168 164 170 193Z", WASH)
    pen.shape(
        "M100 22C150 34 166 90 150 124Q136 154 100 160Q64 154 50 124C34 90 50 34 100 22Z", RED
    )
    for mirror in (False, True):
        with pen.placed(100, 0, mirror=mirror):
            pen.shape("M0 160Q28 158 36 186Q8 186 0 160Z", RED, 3.6)
            for x, y in ((0, 36), (20, 44), (36, 58), (46, 80), (47, 104), (38, 130), (20, 173)):
                pen.dot(x, y, 3.6, PAPER)
    pen.shape(oval(100, 160, 8), RED, 3.6)
    pen.shape(oval(100, 101, 39, 47))
    pen.shape("M62 92C66 42 134 42 138 92Q112 86 100 66Q88 86 62 92Z", WASH, 3.4)
    pen.fill(oval(76, 120, 8, 5.5) + oval(124, 120, 8, 5.5), RED, 0.3)
    pen.line(
        oval(83, 102, 12.5) + oval(117, 102, 12.5) + "M96 100H104M95 118Q100 123 105 118", FINE
    )
    pen.line("M77 104Q83 96 89 104M111 104Q117 96 123 104M88 129Q100 140 112 129", 3.6)


def grandfather(pen: Pen) -> None:
    pen.shape(SHOULDERS, FLAME)
    pen.shape("M78 146L100 193L122 146Z", PAPER, 4)
    pen.shape("M100 162L84 154V171ZM100 162L116 154V171Z", RED, 2.6)
    pen.line("M50 176V192M150 176V192", FINE)
    for mirror in (False, True):
        with pen.placed(100, 0, mirror=mirror):
            pen.shape(billow(pen.rng, oval(41, 76, 12, 17), 14, 0.4), WASH, 3.4)
    pen.shape(oval(59, 102, 8, 11) + oval(141, 102, 8, 11), PAPER, 4)
    pen.shape("M61 102C50 12 150 12 139 102C139 162 61 162 61 102Z")
    pen.fill(oval(74, 114, 8, 5.5) + oval(126, 114, 8, 5.5), RED, 0.25)
    pen.line(
        "M86 58Q100 53 114 58M90 66Q100 63 110 66M98 35Q92 22 100 18M105 35Q106 24 115 23", 2.6
    )
    pen.line(box(70, 86, 25, 20, 6) + box(105, 86, 25, 20, 6) + "M95 94H105", FINE)
    eyes(pen, 96, 3.4)
    pen.flick("M71 79Q82 72 93 78M107 78Q118 72 129 79", 6)
    pen.line("M91 135Q100 143 109 135", 3.6)
    pen.shape("M100 115Q78 110 70 138Q90 136 100 125Q110 136 130 138Q122 110 100 115Z", WASH, 3.4)
    pen.shape(oval(100, 111, 8, 7), PAPER, 3.4)


def cat(pen: Pen) -> None:
    pen.shape(
        "M146 186C176 184 170 160 168 146C168 130 188 130 188 146C192 170 190 193 146 193Z",
        FLAME,
        4,
    )
    pen.shape("M46 193C46 164 62 150 80 142H120C138 150 154 164 154 193Z")
    pen.line("M60 163Q100 174 140 163M52 174Q100 184 148 174M49 185Q100 192 151 185", 4.4)
    for mirror in (False, True):
        with pen.placed(100, 0, mirror=mirror):
            pen.shape("M14 54Q32 28 54 20Q62 50 52 80Z", FLAME)
            pen.fill("M30 52L48 34Q51 50 47 64Z", RED, 0.6)
    pen.shape(
        "M100 48C140 48 160 78 160 108C158 140 128 152 100 152"
        "C72 152 42 140 40 108C40 78 60 48 100 48Z",
        FLAME,
    )
    pen.fill(oval(100, 128, 28, 20), PAPER)
    pen.flick("M100 50V76M85 52L88 71M115 52L112 71", 6.5, RED)
    for mirror in (False, True):
        with pen.placed(100, 0, mirror=mirror):
            pen.shape("M12 100Q14 84 28 85Q40 87 41 98Q28 114 12 100Z", PAPER, FINE)
            pen.fill(oval(26, 96, 4.6, 9.5))
            pen.line("M0 120V126Q8 138 17 127", 3.4)
            pen.line("M36 118L80 108M37 126L80 128", 2.6)
    pen.shape("M92 112H108L100 121Z", RED, 2.6)


def dog(pen: Pen) -> None:
    pen.shape("M46 193C46 164 62 150 80 142H120C138 150 154 164 154 193Z")
    pen.line(posts((84, 116), 182, 192), FINE)
    pen.shape("M66 144H134L138 156Q120 172 100 188Q80 172 62 156Z", WASH, 4)
    pen.shape(
        "M100 32C136 32 146 66 146 100C152 136 126 150 100 150"
        "C74 150 48 136 54 100C54 66 64 32 100 32Z"
    )
    pen.fill(oval(121, 80, 17, 21), FLAME)
    for mirror in (False, True):
        with pen.placed(100, 0, mirror=mirror):
            pen.shape("M24 38C60 24 84 70 80 108C76 132 52 126 48 102Q46 62 24 38Z", FLAME)
            pen.flick("M58 66Q68 86 66 108", FINE)
    pen.fill(oval(81, 83, 6, 7.5) + oval(119, 83, 6, 7.5))
    pen.fill(oval(83, 80, 2) + oval(121, 80, 2), PAPER)
    pen.line("M73 67Q80 61 88 65M112 65Q120 61 127 67", FINE)
    pen.shape("M89 128V146C89 164 111 164 111 146V128L100 122Z", RED, 3.4)
    pen.line("M100 130V147", 2.4)
    pen.line("M72 118Q84 140 100 122Q116 140 128 118M100 112V122", 4)
    pen.shape("M86 102Q100 94 114 102Q112 114 100 115Q88 114 86 102Z", INK, FINE)
    pen.flick("M92 103Q97 100 103 101", FINE, PAPER)


FAMILY = (girl, boy, woman, man, grandmother, grandfather, cat, dog)
SPRITES = [
    Sprite(f"avatar-{n}", draw, 200, 200, 4.8, cutout=True) for n, draw in enumerate(FAMILY, 1)
]
