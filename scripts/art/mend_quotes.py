#!/usr/bin/env python3
"""Doubles Pangolin's guillemets, which it draws as single angles. Needs fonttools.

Pangolin reserves no font name. Run measure_fonts.py afterwards.
"""

from pathlib import Path

from fontTools.pens.ttGlyphPen import TTGlyphPen  # type: ignore[import]
from fontTools.ttLib import TTFont  # type: ignore[import]

FONT = Path(__file__).resolve().parents[2] / "assets/fonts/Pangolin-Regular.ttf"
# Between the two angles, in the font's units.
STEP = 190


def main() -> None:
    font = TTFont(FONT, recalcTimestamp=False)
    for side in ("left", "right"):
        single, double = f"guilsingl{side}", f"guillemot{side}"
        pen = TTGlyphPen(font.getGlyphSet())
        for offset in (0, STEP):
            pen.addComponent(single, (1, 0, 0, 1, offset, 0))
        font["glyf"][double] = pen.glyph()
        width, bearing = font["hmtx"][single]
        font["hmtx"][double] = (width + STEP, bearing)
    font.save(FONT)


if __name__ == "__main__":
    main()
