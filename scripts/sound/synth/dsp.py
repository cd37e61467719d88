"""Signal building blocks. Times are in seconds; stereo signals have the shape (2, samples)."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import signal  # type: ignore[import]

RATE = 44100
TAU = 2 * np.pi

Signal = NDArray[np.float64]
Random = np.random.Generator


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def silence(seconds: float) -> Signal:
    return np.zeros(samples(seconds))


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def peak(sound: Signal) -> float:
    return float(np.max(np.abs(sound)))


def rms(sound: Signal) -> float:
    return float(np.sqrt(np.mean(sound**2)))


def unit(sound: Signal) -> Signal:
    return sound / peak(sound)


def curve(t: Signal, *points: tuple[float, float]) -> Signal:
    """Straight lines through (time, value) points."""
    return np.interp(t, [p[0] for p in points], [p[1] for p in points])


def strike(t: Signal, attack: float, decay: float) -> Signal:
    """An envelope that rises from zero and dies away; both times are time constants."""
    return unit((1 - np.exp(-t / attack)) * np.exp(-t / decay))


def phase(hertz: Signal) -> Signal:
    return np.cumsum(hertz) * (TAU / RATE)


def fade(sound: Signal, rise: float, fall: float) -> Signal:
    result = sound.copy()
    head, tail = samples(rise), samples(fall)
    result[:head] *= np.sin(np.linspace(0, np.pi / 2, head)) ** 2
    result[len(result) - tail :] *= np.cos(np.linspace(0, np.pi / 2, tail)) ** 2
    return result


def lowpass(sound: Signal, hertz: float) -> Signal:
    return np.asarray(signal.sosfilt(signal.butter(2, hertz, "low", fs=RATE, output="sos"), sound))


def highpass(sound: Signal, hertz: float) -> Signal:
    return np.asarray(signal.sosfilt(signal.butter(2, hertz, "high", fs=RATE, output="sos"), sound))


def resonate(sound: Signal, hertz: float, quality: float) -> Signal:
    return np.asarray(signal.lfilter(*signal.iirpeak(hertz, quality, fs=RATE), sound))


def convolve(sound: Signal, response: Signal) -> Signal:
    return np.asarray(signal.oaconvolve(sound, response))


def noise(rng: Random, seconds: float, low: float, high: float) -> Signal:
    """A band of noise with an RMS of one."""
    band = lowpass(highpass(rng.standard_normal(samples(seconds)), low), high)
    return band / rms(band)


def wander(rng: Random, t: Signal, hertz: float) -> Signal:
    """A random drift between -1 and 1 that turns about `hertz` times a second."""
    knots = rng.uniform(-1, 1, int(t[-1] * hertz) + 2)
    return np.interp(t * hertz, np.arange(len(knots)), knots)


def modes(t: Signal, partials: Sequence[tuple[float, float, float]]) -> Signal:
    """A struck body, given as (hertz, amplitude, decay) for each of its modes."""
    sound = np.zeros_like(t)
    for hertz, amplitude, decay in partials:
        sound += amplitude * np.sin(TAU * hertz * t) * np.exp(-t / decay)
    return sound


def saturate(sound: Signal, drive: float) -> Signal:
    """Rounds the peaks off, which buys loudness without using headroom."""
    return unit(np.tanh(drive * unit(sound)))


def add(track: Signal, sound: Signal, at: float, level: float = 1.0) -> None:
    """Mixes `sound` into `track`, dropping whatever runs past the end."""
    room = track[samples(at) : samples(at) + len(sound)]
    room += level * sound[: len(room)]


def add_looped(track: Signal, sound: Signal, at: float, level: float = 1.0) -> None:
    """Mixes `sound` into a loop: whatever runs past the end comes in at the start."""
    start = samples(at) % len(track)
    fits = min(len(sound), len(track) - start)
    track[start : start + fits] += level * sound[:fits]
    track[: len(sound) - fits] += level * sound[fits:]


def convolve_looped(loop: Signal, response: Signal) -> Signal:
    result = np.zeros_like(loop)
    add_looped(result, convolve(loop, response), 0)
    return result


def pan(sound: Signal, position: float) -> Signal:
    """Constant-power stereo, from -1 (left) to 1 (right)."""
    angle = (position + 1) * np.pi / 4
    return np.stack([sound * np.cos(angle), sound * np.sin(angle)])


def hall(rng: Random, seconds: float) -> Signal:
    """A reverberation response of unit energy, in which the treble dies first."""
    t = clock(seconds)
    response = np.zeros_like(t)
    for low, high, level, life in ((180, 900, 1, 1), (900, 3000, 0.9, 0.7), (3000, 7000, 0.5, 0.4)):
        response += level * noise(rng, seconds, low, high) * np.exp(-6.9 * t / (seconds * life))
    response *= curve(t, (0.012, 0), (0.04, 1))
    return response / float(np.linalg.norm(response))


def reverberate(rng: Random, sound: Signal, seconds: float, wet: float) -> Signal:
    return sound + wet * convolve(sound, hall(rng, seconds))[: len(sound)]
