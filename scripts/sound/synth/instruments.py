"""Bandura, plucked bass, sopilka (a wooden flute), concertina and horn."""

from collections.abc import Callable, Sequence
from functools import cache

import numpy as np

from . import dsp
from .dsp import TAU, Random, Signal
from .notation import Note, hertz_of

Wind = Callable[[Random, Sequence[Note]], Signal]


def _string(rng: Random, hertz: float, sustain: float, brightness: float) -> Signal:
    t = dsp.clock(4 * sustain)
    sound = np.zeros_like(t)
    pluck_point = rng.uniform(0.11, 0.17)
    for k in range(1, min(26, int(8000 / hertz)) + 1):
        partial = hertz * k * np.sqrt(1 + 4e-5 * k * k)
        level = np.sin(np.pi * k * pluck_point) / k**1.25 / (1 + (partial / brightness) ** 2)
        decay = sustain / (1 + 0.12 * (k - 1) + (partial / 2400) ** 2)
        life = t[: dsp.samples(9 * decay)]
        # A string swings in two planes: one loud and brief, one quiet, long and a little detuned.
        planes = [(partial, 0.65, 0.4 * decay), (partial * rng.uniform(0.999, 1.001), 0.35, decay)]
        dsp.add(sound, dsp.modes(life, planes), 0, level)
    sound = dsp.unit(sound)
    nail = dsp.noise(rng, 0.04, 300, brightness) * dsp.strike(dsp.clock(0.04), 0.0005, 0.004)
    dsp.add(sound, nail, 0, 0.06)
    body = sound.copy()
    for resonance, level in ((205, 0.5), (410, 0.45), (690, 0.35), (1250, 0.4), (2500, 0.4)):
        body += level * dsp.resonate(sound, resonance, 7)
    return dsp.fade(dsp.unit(body), 0.002, sustain)


@cache
def _bandura_string(key: int, touch: int) -> Signal:
    hertz = hertz_of(key)
    rng = np.random.default_rng([key, touch])
    return _string(rng, hertz, 1.1 * (330 / hertz) ** 0.35, 2000 + 700 * touch)


@cache
def _bass_string(key: int, touch: int) -> Signal:
    return _string(np.random.default_rng([key, touch]), hertz_of(key), 1.3, 700 + 150 * touch)


def _damp(string: Signal, note: Note, release: float) -> Signal:
    return note.force * dsp.fade(string[: dsp.samples(note.length + release)], 0, release)


def bandura(rng: Random, note: Note) -> Signal:
    """A harder pluck is a brighter one."""
    touch = int(np.clip(3 * note.force + rng.uniform(-0.7, 0.7), 0, 3))
    return _damp(_bandura_string(note.key, touch), note, 0.45)


def bass(rng: Random, note: Note) -> Signal:
    return _damp(_bass_string(note.key, int(rng.integers(2))), note, 0.2)


def _breathe(rng: Random, notes: Sequence[Note], dip: float) -> tuple[Signal, Signal, Signal]:
    """Pitch, wind pressure and vibrato of one player, who joins each note to the next."""
    t = dsp.clock(notes[-1].start + notes[-1].length + 0.25)
    pitch: list[tuple[float, float]] = []
    pressure: list[tuple[float, float]] = []
    depth: list[tuple[float, float]] = []
    for index, (start, length, key, force) in enumerate(notes):
        end = start + length
        following = notes[index + 1] if index + 1 < len(notes) else None
        hertz = hertz_of(key) * 2 ** (rng.normal(0, 2) / 1200)
        attack = min(0.05, 0.3 * length)
        pitch += [(start + 0.006, hertz * 0.994), (start + attack, hertz), (end - 0.006, hertz)]
        depth += [(start, 0), (start + min(0.2, length / 2), 0.1), (end - 0.01, min(1, length))]
        if not pressure or pressure[-1][1] == 0:
            pressure.append((start, 0))
        pressure += [(start + attack, 0.9 * force), (start + 0.4 * length, force)]
        if following is None or following.start > end + 0.1:
            pressure += [(start + 0.8 * length, 0.65 * force), (end + 0.08, 0)]
            pitch.append((end + 0.09, hertz))
        else:
            # A repeated note has to be tongued to be heard as two.
            joint = 0.1 if following.key == key else dip
            pressure += [(end - attack, 0.85 * force), (end, joint * force)]
    wind = dsp.lowpass(dsp.curve(t, *pressure), 35) * (1 + 0.05 * dsp.wander(rng, t, 7))
    vibrato = dsp.curve(t, *depth) * np.sin(dsp.phase(5 + 0.5 * dsp.wander(rng, t, 1.5)))
    return dsp.curve(t, *pitch) * (1 + 0.001 * dsp.wander(rng, t, 12)), np.abs(wind), vibrato


def sopilka(rng: Random, notes: Sequence[Note]) -> Signal:
    hertz, wind, vibrato = _breathe(rng, notes, 0.5)
    angle = dsp.phase(hertz * (1 + 0.006 * vibrato))
    seconds = len(wind) / dsp.RATE
    sound = np.zeros_like(wind)
    for k, level in enumerate((1, 0.26, 0.24, 0.06, 0.045, 0.012), 1):
        sound += level * wind ** (0.7 + 0.3 * k) * np.sin(k * angle) * (1 + 0.04 * k * vibrato)
        if k <= 3:
            # Breath excites the same resonances as the note, so its noise follows the pitch.
            sound += 0.022 / k * wind * dsp.noise(rng, seconds, 15, 130) * np.cos(k * angle)
    chiff = np.maximum(np.gradient(wind) * dsp.RATE, 0)
    sound += dsp.noise(rng, seconds, 1200, 4000) * (0.009 * wind + 0.0015 * chiff)
    return sound


def concertina(rng: Random, notes: Sequence[Note]) -> Signal:
    """Two reeds to a note, tuned slightly apart."""
    sound = dsp.silence(notes[-1].start + notes[-1].length + 0.25)
    for note in notes:
        t = dsp.clock(note.length + 0.07)
        hertz = hertz_of(note.key)
        bellows = dsp.curve(t, (0, 0.8), (0.45 * note.length, 1), (note.length, 0.72))
        bellows = dsp.fade(bellows * (1 + 0.04 * dsp.wander(rng, t, 6)), 0.05, 0.1)
        for detune, reed_level in ((0.999, 1.0), (1.003, 0.35)):
            angle = dsp.phase(hertz * (detune + 0.0005 * dsp.wander(rng, t, 9)))
            angle += rng.uniform(0, TAU)
            for k in range(1, min(14, int(5500 / hertz)) + 1):
                level = (1 if k % 2 else 0.55) / k**0.85 / (1 + (k * hertz / 2000) ** 2)
                partial = np.sin(k * angle) * bellows ** (1 + 0.1 * k)
                dsp.add(sound, partial, note.start, note.force * reed_level * level)
    return sound


def horn(rng: Random, notes: Sequence[Note]) -> Signal:
    """Brass brightens as it is blown harder."""
    hertz, wind, vibrato = _breathe(rng, notes, 0.15)
    angle = dsp.phase(hertz * (1 + 0.003 * vibrato))
    sound = np.zeros_like(wind)
    for k in range(1, 15):
        formant = 1 / (1 + (k * hertz / 2100) ** 3)
        sound += formant / k**0.7 * wind ** (0.8 + 0.3 * k) * np.sin(k * angle + 0.3 * k * k)
    return sound
