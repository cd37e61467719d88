#!/usr/bin/env python3
"""Writes the widths of the fonts' letters, from which screens are laid out. Needs fonttools."""

import textwrap
from pathlib import Path

from fontTools.ttLib import TTFont  # type: ignore[import]

ROOT = Path(__file__).resolve().parents[2]
FONTS = ("Pangolin-Regular.ttf", "Caveat-Bold.ttf", "Inter-Medium.otf")
# As in measure.cpp.
BLOCKS = (range(0x20, 0x100), range(0x400, 0x492), range(0x2010, 0x2027))


def widths_of(name: str) -> list[int]:
    font = TTFont(ROOT / "assets/fonts" / name)
    glyphs = font.getBestCmap()
    return [
        round(100 * font["hmtx"][glyphs.get(code, ".notdef")][0] / font["head"].unitsPerEm)
        for block in BLOCKS
        for code in block
    ]


def main() -> None:
    lines = ["// Made by scripts/art/measure_fonts.py. In hundredths of the letters' size."]
    for name in FONTS:
        numbers = ", ".join(map(str, widths_of(name)))
        lines += [f"// {name}", *textwrap.wrap(f"{{{numbers}}},", 100)]
    (ROOT / "src/ui/kit/draw/letter_widths.inc").write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
