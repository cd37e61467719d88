"""Ogg Vorbis files, through sox. Its -R option makes the same samples give the same bytes."""

import subprocess
from pathlib import Path

import numpy as np

from .dsp import RATE, Signal

RAW = ["-t", "raw", "-e", "floating-point", "-b", "32", "-L", "-r", str(RATE)]


def write(path: Path, sound: Signal, quality: int) -> None:
    channels = len(np.atleast_2d(sound))
    source = [*RAW, "-c", str(channels), "-"]
    target = ["-C", str(quality), "--comment", "", str(path)]
    subprocess.run(
        ["sox", "-R", *source, *target], input=sound.T.astype("<f4").tobytes(), check=True
    )


def read(path: Path) -> Signal:
    """The decoded file, always as stereo."""
    command = ["sox", "-R", str(path), *RAW, "-c", "2", "-"]
    data = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
    return np.frombuffer(data, "<f4").astype(np.float64).reshape(-1, 2).T
