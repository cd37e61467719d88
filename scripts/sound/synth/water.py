"""Water: bubbles, the splashes of a miss and the sea loop."""

import numpy as np

from . import dsp
from .dsp import RATE, TAU, Random, Signal

SEA_SECONDS = 22.0
# When each wave breaks, its strength and the side it comes from. Uneven, to hide the loop.
WAVES = ((2.4, 1.0, -0.5), (8.3, 0.65, 0.5), (12.6, 0.9, 0.3), (18.4, 0.55, -0.4))
# Low and high edge, level, lag and decay: the foam comes after the swell and outlasts it.
SURF_BANDS = (
    (90, 350, 0.8, -0.4, 1.5),
    (300, 900, 1.0, 0.0, 1.4),
    (800, 2200, 0.6, 0.35, 1.6),
    (2000, 5000, 0.25, 0.9, 1.9),
)


def bubble(hertz: float, rise: float = 0.5) -> Signal:
    """Small bubbles ring higher and shorter, and each rises in pitch as it nears the surface."""
    decay = 1.6 / hertz**0.72
    t = dsp.clock(6 * decay)
    tone = np.sin(dsp.phase(hertz * (1 + rise * t / (4 * decay))))
    return dsp.fade(tone * dsp.strike(t, 0.0006, decay), 0, decay)


def bubbles(rng: Random, seconds: float, count: int, low: float, high: float) -> Signal:
    """A cloud of bubbles that thins out towards its end."""
    cloud = dsp.silence(seconds + 0.2)
    for _ in range(count):
        when = rng.beta(1.2, 1.8)
        hertz = low * (high / low) ** rng.random()
        level = rng.uniform(0.3, 1) ** 2 * (1 - 0.7 * when) * (low / hertz) ** 0.4
        dsp.add(cloud, bubble(hertz, rng.uniform(0.2, 0.8)), when * seconds, level)
    return dsp.unit(cloud)


def splash(rng: Random, take: int) -> Signal:
    size = (1.0, 1.25, 0.8)[take]
    fall_back = (0.2, 0.27, 0.15)[take]
    seconds = (0.72, 0.78, 0.66)[take]
    t = dsp.clock(seconds)
    churn = 1 + 0.6 * dsp.wander(rng, t, 70)
    sound = 0.3 * dsp.noise(rng, seconds, 350, 3200 / size) * dsp.strike(t, 0.002, 0.035)
    spray = dsp.curve(t, (0, 0), (0.05, 1), (fall_back - 0.04, 0.55), (fall_back, 0.9))
    spray *= np.exp(-np.maximum(t - fall_back, 0) / 0.12) * churn
    sound += 0.15 * dsp.noise(rng, seconds, 900 / size, 5000 / size) * spray
    sound += 0.1 * dsp.noise(rng, seconds, 250, 900) * dsp.strike(t, 0.02, 0.13) * churn
    dsp.add(sound, bubble(210 / size, 0.9), 0.012, 0.7)
    dsp.add(sound, bubble(390 / size, 0.8), 0.06, 0.45)
    dsp.add(sound, bubbles(rng, seconds - 0.15, 70, 650 / size, 3800), 0.08, 0.5)
    return dsp.saturate(sound, 1.3)


def nearby(rng: Random, take: int) -> Signal:
    """A splash, and a sonar's ping with its echo, on notes that agree with the music."""
    pitch = (1318.5, 1174.7, 1568.0)[take]
    t = dsp.clock(0.95)
    ping = dsp.fade(dsp.modes(t, ((pitch, 1, 0.13), (2 * pitch, 0.1, 0.05))), 0.004, 0)
    sonar = np.zeros_like(t)
    dsp.add(sonar, ping, 0.11)
    dsp.add(sonar, ping, (0.38, 0.41, 0.35)[take], 0.35)
    sound = 0.36 * dsp.unit(dsp.reverberate(rng, sonar, 1.0, 0.3))
    dsp.add(sound, dsp.fade(splash(rng, take), 0, 0.3), 0)
    return sound


def _looped_noise(rng: Random, low: float, high: float) -> Signal:
    """Noise filtered as one period of a repeating signal, so that it has no seam."""
    count = dsp.samples(SEA_SECONDS)
    hertz = np.fft.rfftfreq(count, 1 / RATE)
    shape = (hertz / low) ** 2 / np.sqrt((1 + (hertz / low) ** 4) * (1 + (hertz / high) ** 4))
    band = np.fft.irfft(np.fft.rfft(rng.standard_normal(count)) * shape, count)
    return band / dsp.rms(band)


def _swell(t: Signal, crest: float, decay: float) -> Signal:
    since = (t - crest + 6) % SEA_SECONDS - 6
    return dsp.unit(np.exp(-since / decay) / (1 + np.exp(-since / 0.42)))


def _shore(rng: Random, side: int) -> Signal:
    t = dsp.clock(SEA_SECONDS)
    sound = np.zeros_like(t)
    for low, high, level, lag, decay in SURF_BANDS:
        envelope = np.full_like(t, 0.24)
        for crest, strength, origin in WAVES:
            near = side * origin
            envelope += strength * (1 + 0.4 * near) * _swell(t, crest + lag - 0.5 * near, decay)
        for cycles in rng.integers(25, 160, 6):
            envelope *= 1 + 0.05 * np.sin(TAU * (cycles * t / SEA_SECONDS + rng.random()))
        sound += level * envelope * _looped_noise(rng, low, high)
    for crest, strength, _ in WAVES:
        dsp.add_looped(sound, bubbles(rng, 4, 160, 700, 4000), crest + 0.3, 1.3 * strength)
        dsp.add_looped(sound, bubbles(rng, 1.2, 9, 280, 750), crest + rng.uniform(1.5, 3), 1.2)
    return sound


def sea(rng: Random) -> Signal:
    left, right = _shore(rng, -1), _shore(rng, 1)
    return np.stack([left + 0.3 * right, right + 0.3 * left])
