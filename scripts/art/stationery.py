"""Highlighter, tape and pen flourishes that dress the interface."""

from pen import PAPER, PENCIL, WASH, Pen, Sprite


def highlight(pen: Pen) -> None:
    pen.fill(
        "M16 13Q190 5 388 8L395 18L386 25L396 36L389 47L394 58L383 66L390 77L381 88"
        "Q200 89 11 94L4 83L13 75L5 63L12 53L7 41L17 33L9 23Z"
    )


def tape(pen: Pen) -> None:
    strip = (
        "M12 16L290 12L282 24L292 36L283 49L293 61L284 73L290 85L10 88L18 76L8 64L17 52L7 40L16 28Z"
    )
    pen.fill(strip, WASH, 0.6)
    pen.line(strip, 2, PENCIL, 0.45)
    pen.flick("M70 24L48 78M86 24L72 58M240 36L224 76", 6, PAPER, 0.5)


def underline(pen: Pen) -> None:
    pen.flick("M6 21Q240 4 592 11", 8)
    pen.flick("M592 11Q330 13 150 29", 4.5)
    pen.flick("M150 29Q330 23 480 32", 5.5)


SPRITES = [
    Sprite("highlight", highlight, 400),
    Sprite("tape", tape, 300),
    Sprite("underline", underline, 600, 40),
]
