"""Synthesises the files in assets/sounds. Needs numpy, scipy and sox."""

import argparse
import shutil
import zlib
from collections.abc import Callable
from pathlib import Path

import numpy as np

from synth import battle, desk, dsp, endings, music, ogg, tension, water, weapons
from synth.dsp import Random, Signal

SOUNDS = Path(__file__).resolve().parents[2] / "assets" / "sounds"
TAKES = 3
# Vorbis smears an attack backwards; without this much room a file would not start from zero.
PRE_ECHO = 0.004

# Peak levels in dBFS, low enough for the last shot of a battle to overlap all that follows it.
EFFECTS: dict[str, tuple[Callable[[Random, int], Signal], float]] = {
    "click": (desk.click, -18),
    "pen": (desk.pen, -21),
    "page": (desk.page, -19),
    "place": (desk.place, -15),
    "refuse": (desk.refuse, -17),
    "shot": (battle.shot, -14),
    "radar": (weapons.radar, -16),
    "torpedo": (weapons.torpedo, -15.5),
    "bomber": (weapons.bomber, -14.5),
    "broadside": (weapons.broadside, -13),
    "splash": (water.splash, -13),
    "nearby": (water.nearby, -13),
    "mine": (battle.mine, -13),
    "hit": (battle.hit, -13),
    "sinking": (battle.sinking, -12.5),
    "bell": (battle.bell, -12),
    "victory": (endings.victory, -12.5),
    "defeat": (endings.defeat, -12.5),
    "medal": (endings.medal, -12.5),
}
# RMS levels in dBFS, and Vorbis qualities.
LOOPS: dict[str, tuple[Callable[[Random], Signal], float, int]] = {
    "sea": (water.sea, -36, 4),
    "music": (music.music, -27, 4),
    "music-tense": (tension.music, -27, 2),
}


def seeded(name: str) -> Random:
    """Each file has its own seed, so changing one sound leaves the others as they are."""
    return np.random.default_rng(zlib.crc32(name.encode()))


def write_effect(folder: Path, name: str) -> None:
    render, level = EFFECTS[name]
    for take in range(TAKES):
        stem = f"{name}-{take}"
        sound = dsp.lowpass(dsp.highpass(render(seeded(stem), take), 45), 11000)
        sound = dsp.fade(sound, 0.001, 0.15 * len(sound) / dsp.RATE)
        sound = np.concatenate([dsp.silence(PRE_ECHO), sound])
        ogg.write(folder / f"{stem}.ogg", dsp.unit(sound) * dsp.gain(level), quality=5)


def write_loop(folder: Path, name: str) -> None:
    render, level, quality = LOOPS[name]
    sound = render(seeded(name))
    ogg.write(folder / f"{name}.ogg", sound * (dsp.gain(level) / dsp.rms(sound)), quality)


def main() -> None:
    known = [*EFFECTS, *LOOPS]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help=f"any of {', '.join(known)} (default: all)")
    parser.add_argument("--output", type=Path, default=SOUNDS, help="the folder to write to")
    options = parser.parse_args()
    if unknown := [name for name in options.names if name not in known]:
        parser.error(f"no such sound: {', '.join(unknown)}")
    if shutil.which("sox") is None:
        parser.error("sox is not installed")
    options.output.mkdir(parents=True, exist_ok=True)
    for name in options.names or known:
        (write_effect if name in EFFECTS else write_loop)(options.output, name)
        print(name)


if __name__ == "__main__":
    main()
