"""A victory's fanfare, a defeat's lament and a medal's flourish, in keys that suit the music."""

from . import dsp, instruments
from .dsp import Random, Signal
from .notation import Note, key_of, parse

SECONDS = 3.1

# Lead horn, second horn, and the eighth on which they reach the last chord.
FANFARES = (
    ("G4:1 C5:1 E5:1 G5:2 E5:1 D5:2 G4:1 C5:9", "E4:1 G4:1 C5:1 E5:2 C5:1 B4:2 D4:1 E4:9", 9),
    ("G4:2 G4:1 C5:2 C5:1 D5:1 C5:1 D5:1 E5:9", "E4:2 E4:1 G4:2 G4:1 B4:1 A4:1 B4:1 G4:9", 9),
    ("C5:1 C5:1 C5:1 E5:2 C5:1 D5:1 E5:1 F5:1 G5:9", "E4:1 E4:1 E4:1 G4:3 B4:1 C5:1 D5:1 E5:9", 9),
)
# The phrase, and the chord under its first notes.
LAMENTS = (
    ("E5:1.5 D#5:1 C5:1 B4:1.5 A4:4", "A2 A3 C4 E4"),
    ("C5:1.5 B4:1 A4:1 G#4:1.5 E4:4", "F2 F3 A3 C4"),
    ("F5:1.5 E5:1 D5:1 B4:1.5 A4:4", "D3 F3 A3 D4"),
)
# The bandura's run up to the last chord, and the sopilka's call on it.
FLOURISHES = (
    ("C5:1 E5:1 G5:1 C6:1", "G5:1 C6:7"),
    ("G4:1 C5:1 D5:1 E5:1 G5:1", "C6:1 D6:1 E6:6"),
    ("E5:1 G5:1 E5:1 G5:1 A5:1", "B5:1 C6:7"),
)


def _strum(rng: Random, track: Signal, chord: str, at: float, ring: float, force: float) -> None:
    root, *strings = (key_of(name) for name in chord.split())
    dsp.add(track, instruments.bass(rng, Note(0, ring, root, force)), at)
    for index, key in enumerate(strings):
        dsp.add(track, instruments.bandura(rng, Note(0, ring, key, force)), at + 0.028 * index)


def _drum(rng: Random) -> Signal:
    t = dsp.clock(1.2)
    skin = dsp.modes(t, [(130.8, 1, 0.22), (196.5, 0.6, 0.16), (259, 0.4, 0.12), (320, 0.25, 0.08)])
    return skin + 0.25 * dsp.noise(rng, 1.2, 200, 1800) * dsp.strike(t, 0.001, 0.02)


def victory(rng: Random, take: int) -> Signal:
    eighth = (0.135, 0.14, 0.13)[take]
    lead, second, arrival = FANFARES[take]
    sound = dsp.silence(SECONDS)
    dsp.add(sound, instruments.horn(rng, parse(lead, eighth)), 0)
    dsp.add(sound, instruments.horn(rng, parse(second, eighth)), 0.008, 0.6)
    dsp.add(sound, instruments.horn(rng, parse("C4:9", eighth)), arrival * eighth, 0.45)
    _strum(rng, sound, "C3 G3 C4 E4", 0, 0.6, 0.45)
    _strum(rng, sound, "G2 G3 B3 D4", 6 * eighth, 0.2, 0.45)
    _strum(rng, sound, "C3 G3 C4 E4 G4 C5 E5 G5 C6", arrival * eighth, 1.5, 0.55)
    for beat, force in ((0, 0.4), (arrival - 1, 0.2), (arrival - 0.5, 0.25), (arrival, 0.6)):
        dsp.add(sound, _drum(rng), beat * eighth, force)
    return dsp.fade(dsp.saturate(dsp.reverberate(rng, sound, 1.6, 0.28), 0.8), 0, 0.4)


def defeat(rng: Random, take: int) -> Signal:
    eighth = 0.28
    phrase, chord = LAMENTS[take]
    notes = [n._replace(force=1 - 0.05 * i) for i, n in enumerate(parse(phrase, eighth))]
    sound = dsp.silence(SECONDS)
    dsp.add(sound, instruments.sopilka(rng, notes), 0, 0.6)
    dsp.add(sound, instruments.concertina(rng, [n._replace(key=n.key - 12) for n in notes]), 0, 0.3)
    _strum(rng, sound, chord, 0, 0.7, 0.4)
    _strum(rng, sound, "E2 G#3 B3", notes[-2].start, 0.2, 0.3)
    _strum(rng, sound, "A2 E3 A3 C4", notes[-1].start, 1.3, 0.4)
    return dsp.fade(dsp.reverberate(rng, sound, 1.8, 0.25), 0, 0.4)


def medal(rng: Random, take: int) -> Signal:
    run, call = (parse(line, 0.075) for line in FLOURISHES[take])
    arrival = run[-1].start + run[-1].length
    sound = dsp.silence(1.6)
    for note in run:
        dsp.add(sound, instruments.bandura(rng, note), note.start, 0.8)
    dsp.add(sound, instruments.sopilka(rng, call), arrival, 0.4)
    _strum(rng, sound, "C3 E4 G4 C5 E5 G5", arrival, 0.7, 0.45)
    t = dsp.clock(1.1)
    chime = dsp.modes(t, [(2093, 1, 0.35), (3136, 0.5, 0.25), (5777, 0.2, 0.1)])
    dsp.add(sound, dsp.fade(chime, 0.002, 0.2), arrival + call[-1].start, 0.2)
    return dsp.saturate(dsp.reverberate(rng, sound, 1.3, 0.25), (0.5, 0.7, 1.3)[take])
