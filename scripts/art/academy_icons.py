"""Button icons for the academy, the daily fleet and the career. Ink only."""

from figures import box, oval, star
from icons import Icon
from pen import Sprite

ICONS = {
    "icon-cap": Icon(
        "M50 18L92 38L50 58L8 38ZM26 49V71Q50 88 74 71V49",
        "M90 40V64",
        "M90 63L93 76H87Z",
        weight=7,
    ),
    "icon-calendar": Icon(
        box(13, 21, 74, 67, 7) + "M33 10V28M67 10V28",
        "M14 41H86M35 63L46 74L66 54",
        weight=7,
    ),
    "icon-medal": Icon(
        oval(50, 64, 26), "M36 41L19 10H40L50 29L60 10H81L64 41", star(50, 65, 11, 4.5), weight=7
    ),
    "icon-target": Icon(oval(50, 50, 39) + oval(50, 50, 22), solid=oval(50, 50, 5), weight=7),
}

SPRITES = [Sprite(name, icon.draw) for name, icon in ICONS.items()]
