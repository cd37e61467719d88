"""The quiet sounds of the desk: pen, paper and setting out the fleet."""

import numpy as np

from . import dsp, water
from .dsp import Random, Signal


def _tick(rng: Random, pitch: float) -> Signal:
    t = dsp.clock(0.05)
    barrel = ((620, 0.6, 0.007), (1450, 1, 0.005), (2650, 0.7, 0.0035), (4300, 0.3, 0.002))
    sound = dsp.modes(t, [(hertz * pitch, level, decay) for hertz, level, decay in barrel])
    return sound + 0.3 * dsp.noise(rng, 0.05, 1200, 6000) * dsp.strike(t, 0.0002, 0.002)


def click(rng: Random, take: int) -> Signal:
    """The button of a pen goes down, and its latch answers."""
    pitch = (1.0, 0.85, 1.17)[take]
    sound = dsp.silence(0.11)
    dsp.add(sound, _tick(rng, pitch), 0.001)
    dsp.add(sound, _tick(rng, pitch * 1.25), (0.036, 0.048, 0.027)[take], 0.45)
    return sound


def pen(rng: Random, take: int) -> Signal:
    """A cross, one looping stroke, or a quick zigzag."""
    strokes = (
        ((0.0, 0.1), (0.125, 0.12)),
        ((0.0, 0.15), (0.1, 0.11)),
        ((0.0, 0.075), (0.075, 0.07), (0.15, 0.11)),
    )[take]
    sound = dsp.silence(sum(strokes[-1]) + 0.03)
    for start, seconds in strokes:
        t = dsp.clock(seconds)
        speed = np.sin(np.pi * (t / seconds) ** 0.6)
        fibres = np.exp(0.8 * dsp.wander(rng, t, 600))
        scratch = dsp.noise(rng, seconds, 900, 5500) * fibres
        colour = (2600, 1900, 3200)[take] * rng.uniform(0.85, 1.15)
        scratch = scratch * speed + 2 * dsp.resonate(scratch, colour, 3)
        scratch += 0.35 * dsp.noise(rng, seconds, 250, 800)
        dsp.add(sound, dsp.fade(scratch * speed, 0, 0.01), start, rng.uniform(0.8, 1))
    dsp.add(sound, _tick(rng, 0.6), 0.001, 1.5)
    return dsp.saturate(sound, 1.2)


def page(rng: Random, take: int) -> Signal:
    """The sheet crinkles as it lifts, sweeps over and flops down."""
    lands = (0.33, 0.42, 0.26)[take]
    seconds = lands + 0.17
    t = dsp.clock(seconds)
    flutter = 1 + 0.5 * dsp.wander(rng, t, 55)
    lift = dsp.curve(t, (0, 0.4), (0.04, 0.8), (0.35 * lands, 0.5), (0.6 * lands, 1), (lands, 0.1))
    sweep = dsp.curve(t, (0, 0), (0.75 * lands, 1), (seconds, 0)) ** 3
    sound = 0.5 * dsp.noise(rng, seconds, 1600, (5500, 4500, 6500)[take]) * lift * flutter
    sound += 0.6 * dsp.noise(rng, seconds, 400, 1700) * sweep * flutter
    crease = dsp.strike(dsp.clock(0.02), 0.0002, 0.002)
    for _ in range(22):
        crinkle = dsp.noise(rng, 0.02, rng.uniform(900, 3000), 7000) * crease
        dsp.add(sound, crinkle, lands * rng.random() ** 1.5, rng.uniform(0.2, 1))
    flop = dsp.noise(rng, 0.17, 160, 1400) * dsp.strike(dsp.clock(0.17), 0.003, 0.025)
    dsp.add(sound, flop, lands, 1.3)
    return dsp.saturate(sound, 1.2)


def place(rng: Random, take: int) -> Signal:
    pitch = (290, 245, 340)[take]
    t = dsp.clock(0.4)
    wood = ((1, 1, 0.03), (1.83, 0.8, 0.02), (2.9, 0.5, 0.012), (4.6, 0.25, 0.007))
    sound = dsp.modes(t, [(pitch * ratio, level, decay) for ratio, level, decay in wood])
    sound += 0.2 * dsp.noise(rng, 0.4, 400, 2500) * dsp.strike(t, 0.0005, 0.005)
    sound += 0.045 * dsp.noise(rng, 0.4, 500, 2800) * dsp.strike(t, 0.15, 0.08)
    dsp.add(sound, water.bubbles(rng, 0.25, 9, 550, 1900), 0.06, 0.4)
    return sound


def refuse(rng: Random, take: int) -> Signal:
    """Two muffled notes, the second one lower."""
    first, second, gap = ((329.6, 261.6, 0.11), (293.7, 246.9, 0.13), (349.2, 293.7, 0.095))[take]
    sound = dsp.silence(gap + 0.22)
    t = dsp.clock(0.22)
    for hertz, start, decay in ((first, 0.0, 0.03), (second, gap, 0.045)):
        note = dsp.modes(t, [(hertz * k, k**-1.2, decay / k**0.5) for k in (1, 2, 3, 4)])
        note += 0.1 * dsp.noise(rng, 0.22, 200, 900) * np.exp(-t / 0.008)
        dsp.add(sound, dsp.fade(note, 0.004, 0.04), start)
    return sound
