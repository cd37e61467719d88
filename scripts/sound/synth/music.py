"""Performs the score and mixes it into a loop."""

from collections.abc import Callable, Iterable, Iterator, Sequence

import numpy as np

from . import dsp, instruments
from .dsp import TAU, Random, Signal
from .notation import EIGHTHS_IN_BAR, Note, key_of, parse
from .score import CHORDS, SECTIONS, Section

EIGHTH = 0.35
HALF_BAR = EIGHTHS_IN_BAR // 2
SECTION_EIGHTHS = 8 * EIGHTHS_IN_BAR
SECTION_SECONDS = SECTION_EIGHTHS * EIGHTH
# Puts the seam in the lull before the first downbeat, so playback starts on a whole note.
LEAD_IN = 0.06

# Level, stereo position and reverberation of each part.
DESK = {
    "bandura": (0.76, -0.05, 0.22),
    "picking": (0.48, -0.4, 0.26),
    "bass": (0.5, 0.0, 0.06),
    "sopilka": (0.23, 0.2, 0.22),
    "concertina": (0.24, 0.25, 0.2),
    "second_voice": (0.1, 0.5, 0.25),
    "clock": (0.13, 0.45, 0.1),
}


def _time(position: float) -> float:
    """Eighths to seconds, with a lilt in each beat and a tempo that eases at phrase ends."""
    lilt = np.interp(position % HALF_BAR, (0, 1, 2, 3), (0, 0.06, 0.03, 0))
    rubato = -0.14 * np.sin(TAU * position / (4 * EIGHTHS_IN_BAR))
    return float((position + lilt + rubato) * EIGHTH)


def _perform(rng: Random, notes: Sequence[Note]) -> list[Note]:
    """Notes that touch on paper still touch when played, however their timing strays."""
    edges = sorted({edge for note in notes for edge in (note.start, note.start + note.length)})
    moment = {edge: LEAD_IN + _time(edge) + rng.uniform(-0.011, 0.011) for edge in edges}
    played = []
    for start, length, key, force in notes:
        accent = 1.0 if start % HALF_BAR == 0 else 0.87
        arch = 0.88 + 0.12 * np.sin(np.pi * (start / (4 * EIGHTHS_IN_BAR) % 1))
        force *= accent * arch * rng.uniform(0.93, 1.05)
        played.append(Note(moment[start], moment[start + length] - moment[start], key, force))
    return played


def _harmony(section: Section) -> Iterator[tuple[int, int, list[int]]]:
    """The start, length and keys of each chord."""
    for bar, word in enumerate(section.chords.split()):
        names = word.split(",")
        length = EIGHTHS_IN_BAR // len(names)
        for index, name in enumerate(names):
            keys = [key_of(note) for note in CHORDS[name].split()]
            yield bar * EIGHTHS_IN_BAR + index * length, length, keys


def _bass_line(section: Section) -> list[Note]:
    notes = []
    for start, length, (root, fifth, *_) in _harmony(section):
        if length == HALF_BAR or section.bandura or start + length == SECTION_EIGHTHS:
            notes.append(Note(start, length, root))
        else:
            notes += [Note(start, HALF_BAR, root), Note(start + HALF_BAR, HALF_BAR, fifth, 0.7)]
    return notes


def _picking(section: Section) -> list[Note]:
    notes = []
    for start, length, (_, _, *strings) in _harmony(section):
        end = start + length
        if end == SECTION_EIGHTHS:
            # A slow strum closes each section.
            for index, key in enumerate(strings):
                notes.append(Note(start + index / 4, length - index / 4, key, 0.65))
            continue
        for position in range(start, end):
            string = section.picking[position % EIGHTHS_IN_BAR]
            if string != ".":
                notes.append(Note(position, min(4, end - position), strings[int(string)], 0.8))
    return notes


def _pluck(rng: Random, string: Callable[[Random, Note], Signal], notes: Sequence[Note]) -> Signal:
    sound = dsp.silence(SECTION_SECONDS + 1)
    for note in _perform(rng, notes):
        dsp.add(sound, string(rng, note), note.start)
    return sound


def _parts(rng: Random, section: Section) -> Iterator[tuple[str, Signal]]:
    yield "bass", _pluck(rng, instruments.bass, _bass_line(section))
    yield "picking", _pluck(rng, instruments.bandura, _picking(section))
    if section.bandura:
        yield "bandura", _pluck(rng, instruments.bandura, parse(section.bandura))
    for name, wind, line in (
        ("sopilka", instruments.sopilka, section.sopilka),
        ("concertina", instruments.concertina, section.concertina),
        ("second_voice", instruments.concertina, section.second_voice),
    ):
        if line:
            yield name, wind(rng, _perform(rng, parse(line)))


def _limit(mix: Signal) -> Signal:
    """Rounds off the few plucks that land together, to leave headroom for the effects."""
    knee = 3.5 * dsp.rms(mix)
    room = 1.2 * dsp.rms(mix)
    body = np.clip(mix, -knee, knee)
    return np.asarray(body + room * np.tanh((mix - body) / room))


def mix_loop(
    rng: Random, seconds: float, parts: Iterable[tuple[str, Signal, float, float]]
) -> Signal:
    """Each part is its name on the desk, its sound, its start and its force."""
    send = dsp.silence(seconds)
    mix = np.zeros((2, len(send)))
    for name, part, start, force in parts:
        level, position, wet = DESK[name]
        sound = level * force * dsp.highpass(part, 60)
        dsp.add_looped(send, sound, start, wet)
        for channel, side in zip(mix, dsp.pan(sound, position)):
            dsp.add_looped(channel, side, start)
    for channel in mix:
        channel += dsp.convolve_looped(send, dsp.hall(rng, 1.9))
        channel /= dsp.rms(channel)
    return _limit(mix)


def music(rng: Random) -> Signal:
    parts = (
        (name, part, index * SECTION_SECONDS, section.force)
        for index, section in enumerate(SECTIONS)
        for name, part in _parts(rng, section)
    )
    return mix_loop(rng, len(SECTIONS) * SECTION_SECONDS, parts)
