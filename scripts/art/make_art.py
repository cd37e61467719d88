"""Writes every sprite to assets/sprites. Run as: python3 scripts/art/make_art.py"""

from pathlib import Path

import avatars
import bent_ships
import confetti
import doodles
import effects
import emblems
import icons
import insignia
import land
import marks
import medals
import mines
import portraits
import robot
import ships
import stationery
import title
import weapons

OUTPUT = Path(__file__).resolve().parents[2] / "assets" / "sprites"
COLLECTIONS = (
    avatars,
    bent_ships,
    confetti,
    doodles,
    effects,
    emblems,
    icons,
    insignia,
    land,
    marks,
    medals,
    mines,
    portraits,
    robot,
    ships,
    stationery,
    title,
    weapons,
)


def main() -> None:
    OUTPUT.mkdir(parents=True, exist_ok=True)
    sprites = [sprite for collection in COLLECTIONS for sprite in collection.SPRITES]
    for sprite in sprites:
        (OUTPUT / f"{sprite.name}.svg").write_text(sprite.svg(), encoding="ascii", newline="\n")
    print(f"Wrote {len(sprites)} sprites to {OUTPUT}")


if __name__ == "__main__":
    main()
