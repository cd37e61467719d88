"""The special weapons on their way. The game follows each with the sound of what it struck."""

import numpy as np

from . import battle, dsp, water
from .dsp import Random, Signal

GUNS = 5


def _whistle(rng: Random, seconds: float, high: float) -> Signal:
    """A falling bomb, which grows louder as its note drops."""
    t = dsp.clock(seconds)
    hertz = high * (1 - 0.5 * (t / seconds) ** 1.4) * (1 + 0.008 * dsp.wander(rng, t, 300))
    return dsp.fade(np.sin(dsp.phase(hertz)), 0.5 * seconds, 0.06)


def _engine(rng: Random, hertz: Signal, nearness: Signal) -> Signal:
    """The buzz of a propeller, chopped by its blades. Distance takes the overtones first."""
    angle = dsp.phase(hertz)
    buzz = np.zeros_like(angle)
    for k in range(1, 21):
        buzz += np.sin(k * angle + rng.uniform(0, dsp.TAU)) * nearness ** (k / 10) / k**0.7
    return dsp.unit(buzz * (1 + 0.35 * np.sin(angle / 4)))


def radar(rng: Random, take: int) -> Signal:
    """The beam hums round, then pings: lower than a near miss, and in tune with the music."""
    pitch = (880.0, 987.8, 1046.5)[take]
    turn = (0.36, 0.4, 0.32)[take]
    t = dsp.clock(1.0)
    angle = dsp.phase(pitch * dsp.curve(t, (0, 0.25), (turn, 0.5)))
    beam = np.sin(angle) + 0.4 * np.sin(2 * angle) + 0.2 * np.sin(3 * angle)
    beam += 0.3 * dsp.noise(rng, 1.0, 700, 2600)
    beam *= dsp.curve(t, (0, 0), (0.05, 0.5), (0.8 * turn, 1), (turn + 0.04, 0))
    sound = 0.2 * beam * (1 + 0.4 * np.sin(dsp.TAU * 22 * t))
    partials = ((pitch, 1, 0.15), (pitch + 5, 0.25, 0.2), (2 * pitch, 0.12, 0.06))
    ping = dsp.fade(dsp.modes(t, partials), 0.004, 0)
    dsp.add(sound, ping, turn)
    dsp.add(sound, ping, turn + 0.3, 0.25)
    return dsp.reverberate(rng, sound, 1.0, 0.25)


def torpedo(rng: Random, take: int) -> Signal:
    """Compressed air thumps it out of the tube; its screw spins up in a trail of bubbles."""
    size = (1.0, 1.18, 0.86)[take]
    t = dsp.clock(1.0)
    sound = 0.2 * dsp.noise(rng, 1.0, 1200 / size, 5000 / size) * dsp.strike(t, 0.01, 0.07)
    dsp.add(sound, dsp.lowpass(battle.blast(rng, 0.5, 85 / size, 0.06), 700), 0, 0.9)
    dsp.add(sound, battle.plate(rng, 380 / size, 0.04), 0, 0.4)
    dsp.add(sound, water.bubble(190 / size, 0.9), 0.12, 0.6)
    angle = dsp.phase(dsp.curve(t, (0.1, 14), (0.45, 27), (1, 25)) / size)
    screw = dsp.noise(rng, 1.0, 220, 1000) * (1 + 0.8 * np.sin(angle)) + 0.7 * np.sin(16 * angle)
    sound += 0.11 * screw * dsp.curve(t, (0.1, 0), (0.3, 1), (0.65, 0.8), (1, 0.35))
    dsp.add(sound, water.bubbles(rng, 0.95, 90, 320 / size, 1900 / size), 0.15, 0.6)
    return dsp.saturate(dsp.reverberate(rng, sound, 0.7, 0.15), 1.4)


def bomber(rng: Random, take: int) -> Signal:
    """Two engines, not quite in step, drop in pitch as they pass over; three bombs fall."""
    pitch = (104.0, 92.0, 117.0)[take]
    overhead = (0.42, 0.47, 0.38)[take]
    t = dsp.clock(1.1)
    along = (t - overhead) / 0.26
    nearness = 1 / np.hypot(1, along)
    hertz = pitch * (1 - 0.14 * along * nearness)
    sound = _engine(rng, hertz, nearness) + _engine(rng, 1.035 * hertz, nearness)
    sound += 0.1 * dsp.noise(rng, 1.1, 300, 2200) * nearness
    sound = dsp.fade(dsp.saturate(sound, 1.4) * nearness, 0.12, 0)
    for i, ratio in enumerate((0.9, 1, 1.08)):
        whistle = _whistle(rng, 0.55, ratio * (2200, 1950, 2450)[take])
        dsp.add(sound, whistle, 0.35 + 0.1 * i, 0.13)
    return dsp.reverberate(rng, sound, 0.7, 0.15)


def broadside(rng: Random, take: int) -> Signal:
    """The guns fire in turn, none quite on the beat, and the last one rolls away."""
    pitch = (66, 57, 75)[take]
    gap = (0.105, 0.115, 0.095)[take]
    sound = dsp.silence(0.9)
    for gun in range(GUNS):
        # The earlier ones die quickly, or the five would merge into one roar.
        decay, level = (0.11, 1.0) if gun == GUNS - 1 else (0.045, rng.uniform(0.8, 1))
        at = gap * (gun + rng.uniform(-0.12, 0.12)) if gun else 0
        dsp.add(sound, battle.blast(rng, 0.6, pitch * rng.uniform(0.88, 1.14), decay), at, level)
    return dsp.saturate(dsp.reverberate(rng, sound, 0.9, 0.22), 1.8)
