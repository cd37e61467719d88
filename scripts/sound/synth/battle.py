"""Guns, explosions and the ship's bell."""

import numpy as np

from . import dsp, water
from .dsp import Random, Signal

SHELL_FLIGHT = 0.35


def blast(rng: Random, seconds: float, pitch: float, decay: float) -> Signal:
    """A falling thump under noise that darkens as it dies."""
    t = dsp.clock(seconds)
    thump = np.sin(dsp.phase(pitch * (1 + 2.2 * np.exp(-t / 0.025))))
    # Distortion adds overtones, which carry the thump on speakers too small for its pitch.
    sound = 0.8 * np.tanh(2.5 * thump * dsp.strike(t, 0.001, 0.45 * decay))
    bands = ((0.9, 4, 0.5, 1.3), (3.5, 12, 0.85, 1), (10, 30, 0.5, 0.55), (28, 80, 0.3, 0.2))
    for low, high, level, life in bands:
        envelope = dsp.strike(t, 0.001, life * decay) * (1 + 0.45 * dsp.wander(rng, t, 35))
        sound += level * dsp.noise(rng, seconds, low * pitch, high * pitch) * envelope
    return dsp.unit(sound)


def plate(rng: Random, pitch: float, decay: float) -> Signal:
    """Struck steel: many modes, none in tune with another."""
    ratios = (1, 1.47, 2.09, 2.56, 3.19, 3.9, 4.72, 5.6, 6.9)
    partials = [
        (
            pitch * ratio * rng.uniform(0.97, 1.03),
            rng.uniform(0.5, 1) / ratio**0.5,
            decay / ratio**0.5,
        )
        for ratio in ratios
        for _ in range(2)
    ]
    return dsp.fade(dsp.unit(dsp.modes(dsp.clock(5 * decay), partials)), 0.0005, decay)


def _debris(rng: Random, seconds: float, count: int) -> Signal:
    sound = dsp.silence(seconds + 0.2)
    for when in rng.random(count):
        shard = plate(rng, rng.uniform(600, 1400), rng.uniform(0.008, 0.035))
        dsp.add(sound, shard, when * seconds, rng.uniform(0.4, 1) * (1 - 0.8 * when))
    return sound


def _groan(rng: Random, seconds: float, pitch: float) -> Signal:
    """Steel sticks and slips ever more slowly, and the hull resonates with each slip."""
    t = dsp.clock(seconds)
    hertz = pitch * dsp.curve(t, (0, 0.9), (0.25 * seconds, 1.1), (seconds, 0.58))
    angle = dsp.phase(hertz * (1 + 0.035 * dsp.wander(rng, t, 16)))
    slips = np.zeros_like(t)
    for k in range(1, 25):
        slips += np.sin(k * angle) / k**0.6
    sound = np.zeros_like(t)
    for ratio, level in ((2.7, 1), (4.3, 1), (6.8, 0.8), (10.4, 0.5)):
        sound += level * dsp.resonate(slips, pitch * ratio, 12)
    sound *= 1 + 0.35 * dsp.wander(rng, t, 28)
    return dsp.fade(dsp.unit(sound), 0.2, 0.4)


def shot(rng: Random, take: int) -> Signal:
    sound = blast(rng, 0.55, (78, 64, 95)[take], (0.06, 0.075, 0.05)[take])
    t = dsp.clock(SHELL_FLIGHT - 0.03)
    high, low = ((2000, 1150), (1650, 900), (2350, 1400))[take]
    hertz = high + (low - high) * (t / t[-1]) ** 1.5
    whistle = np.sin(dsp.phase(hertz * (1 + 0.012 * dsp.wander(rng, t, 300))))
    whistle += 0.35 * dsp.noise(rng, SHELL_FLIGHT - 0.03, low, high)
    dsp.add(sound, dsp.fade(whistle, 0.14, 0.05), 0.04, 0.075)
    return dsp.saturate(dsp.reverberate(rng, sound, 0.7, 0.2), 2.0)


def hit(rng: Random, take: int) -> Signal:
    sound = blast(rng, 0.92, (74, 62, 88)[take], (0.15, 0.17, 0.13)[take])
    dsp.add(sound, plate(rng, (560, 440, 690)[take], 0.3), 0.003, 1.25)
    dsp.add(sound, blast(rng, 0.7, 100, 0.07), (0.08, 0.14, 0.05)[take], 0.4)
    dsp.add(sound, _debris(rng, 0.55, 13), 0.16, 0.24)
    return dsp.saturate(dsp.reverberate(rng, sound, 0.9, 0.25), 3.0)


def sinking(rng: Random, take: int) -> Signal:
    sound = blast(rng, 1.9, (58, 50, 68)[take], 0.19)
    dsp.add(sound, blast(rng, 1.4, 72, 0.15), (0.17, 0.26, 0.11)[take], 0.75)
    dsp.add(sound, plate(rng, (240, 195, 290)[take], 0.3), 0.004, 0.5)
    dsp.add(sound, _debris(rng, 0.6, 14), 0.2, 0.12)
    dsp.add(sound, _groan(rng, 1.15, (112, 92, 134)[take]), 0.35, 0.4)
    flood = dsp.fade(dsp.noise(rng, 1.3, 350, 2400), 0.45, 0.8)
    dsp.add(sound, flood, 0.5, 0.016)
    dsp.add(sound, water.bubbles(rng, 0.85, 45, 300, 1600), 1.0, 0.5)
    return dsp.saturate(dsp.reverberate(rng, sound, 1.1, 0.25), 2.6)


def mine(rng: Random, take: int) -> Signal:
    """A horn clicks, the sea muffles the blast and its gas bubble throbs; then the spray falls."""
    pitch = (54, 47, 62)[take]
    deep = dsp.silence(1.5)
    for at, level in ((0.07, 1), ((0.31, 0.35, 0.28)[take], 0.55), ((0.49, 0.56, 0.44)[take], 0.3)):
        dsp.add(deep, blast(rng, 1.2, pitch, 0.2), at, level)
    # The distortion comes between the filters, to leave overtones for a small speaker.
    sound = dsp.lowpass(dsp.saturate(dsp.lowpass(deep, 480), 4.2), 1000)
    dsp.add(sound, dsp.lowpass(plate(rng, 820, 0.012), 2500), 0, 0.4)
    dsp.add(sound, water.bubbles(rng, 0.9, 40, 160, 650), 0.25, 0.45)
    dsp.add(sound, dsp.fade(dsp.noise(rng, 0.9, 700, 3000), 0.3, 0.55), 0.55, 0.025)
    return dsp.reverberate(rng, sound, 1.2, 0.2)


def bell(rng: Random, take: int) -> Signal:
    """Two strokes, as a ship's bell is rung, on notes that agree with the music."""
    pitch = (880.0, 659.3, 784.0)[take]
    # Hum, prime, minor third, fifth and octave, then the partials of the clang.
    shape = (
        (0.5, 0.25, 0.7),
        (1, 1, 0.55),
        (1.19, 0.45, 0.4),
        (1.5, 0.2, 0.3),
        (2, 0.75, 0.33),
        (2.66, 0.3, 0.16),
        (3.01, 0.35, 0.14),
        (4.15, 0.22, 0.08),
        (5.43, 0.14, 0.05),
        (6.8, 0.08, 0.03),
    )
    t = dsp.clock(2.2)
    sound = np.zeros_like(t)
    for start, force in ((0.0, 0.85), ((0.27, 0.33, 0.23)[take], 1.0)):
        partials = [(pitch * r, level * rng.uniform(0.8, 1.2), decay) for r, level, decay in shape]
        # The clapper stops most of the old ring, which might otherwise cancel the new one.
        sound *= dsp.curve(t, (start, 1), (start + 0.01, 0.3))
        # No casting is perfectly round, so each mode has a twin that beats against it.
        twins = [(hz + rng.uniform(1.5, 4), 0.35 * level, decay) for hz, level, decay in partials]
        clapper = 0.5 * dsp.noise(rng, 2.2, 1500, 7000) * dsp.strike(t, 0.0002, 0.003)
        dsp.add(sound, dsp.modes(t, partials + twins) + clapper, start, force)
    return dsp.fade(dsp.reverberate(rng, sound, 1.2, 0.15), 0, 0.6)
