"""A small text notation: `A4:2` is a note two eighths long, `r:1` a rest, `|` a bar line."""

from typing import NamedTuple

EIGHTHS_IN_BAR = 6
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


class Note(NamedTuple):
    start: float
    length: float
    key: int
    force: float = 1.0


def key_of(name: str) -> int:
    """The MIDI number of a name such as `D#5`."""
    return SEMITONES[name[0]] + name.count("#") + 12 * (int(name[-1]) + 1)


def hertz_of(key: int) -> float:
    return float(440 * 2 ** ((key - 69) / 12))


def parse(text: str, eighth: float = 1.0) -> list[Note]:
    """The notes of `text`, timed so that an eighth lasts `eighth`."""
    notes = []
    position = 0.0
    for number, bar in enumerate(text.split("|"), 1):
        for word in bar.split():
            name, length = word.split(":")
            if name != "r":
                notes.append(Note(position * eighth, float(length) * eighth, key_of(name)))
            position += float(length)
        if "|" in text and position != number * EIGHTHS_IN_BAR:
            raise ValueError(f"bar {number} is not {EIGHTHS_IN_BAR} eighths long: {bar.strip()}")
    return notes
