"""The loop for a last ship: the shanty's key and players, over a strict pulse and a clock."""

from . import dsp, instruments
from .dsp import Random, Signal
from .music import LEAD_IN, mix_loop
from .notation import EIGHTHS_IN_BAR, Note, key_of, parse
from .score import CHORDS

EIGHTH = 0.22
BAR = EIGHTHS_IN_BAR * EIGHTH
# Both halves stop on the dominant, so the loop never comes to rest.
HARMONY = "Am Am F F Dm B7 E E Am Am F F Dm B7 E E".split()
PICKING = (0, 2, 1, 0, 2, 1)
# The opening of the verse, broken off each time.
SOPILKA = """
    E4:2 A4:1 A4:2 B4:1 | C5:3 r:3 | r:3 C5:1 B4:1 C5:1 | A4:3 r:3 |
    F4:2 A4:1 D5:3 | D#5:3 C5:1 B4:1 A4:1 | B4:5 r:1 | r:6 |
    A4:2 C5:1 E5:2 D#5:1 | E5:3 r:3 | r:3 F5:1 E5:1 F5:1 | C5:3 r:3 |
    D5:2 E5:1 F5:3 | F#5:3 D#5:3 | E5:6 | r:6
"""
# Creeps up by semitones.
CONCERTINA = "C4:12 C4:12 D4:6 D#4:6 E4:11 r:1 E4:12 F4:12 F4:6 F#4:6 G#4:10"


def _tick(rng: Random, hertz: float) -> Signal:
    t = dsp.clock(0.1)
    wood = dsp.modes(t, [(hertz, 1, 0.014), (2.3 * hertz, 0.5, 0.007)])
    return wood + 0.3 * dsp.noise(rng, 0.1, 1500, 5000) * dsp.strike(t, 0.0003, 0.003)


def music(rng: Random) -> Signal:
    parts = [
        ("sopilka", instruments.sopilka(rng, parse(SOPILKA, EIGHTH)), LEAD_IN, 0.6),
        ("second_voice", instruments.concertina(rng, parse(CONCERTINA, EIGHTH)), LEAD_IN, 0.8),
    ]
    for bar, chord in enumerate(HARMONY):
        root, _, *strings = (key_of(name) for name in CHORDS[chord].split())
        swell = 0.85 + 0.025 * (bar % 8)
        for eighth, string in enumerate(PICKING):
            at = LEAD_IN + bar * BAR + eighth * EIGHTH
            pluck = instruments.bandura(rng, Note(0, 0.02, strings[string], 0.8))
            parts.append(("picking", pluck, at + rng.uniform(0, 0.008), swell))
            tick = _tick(rng, 1320 if eighth % 2 else 1760)
            parts.append(("clock", tick, at, 2.2 if eighth % 3 == 0 else 1.4))
            # A heartbeat: strong, weak, rest.
            if force := (1.0, 0.6, 0.0)[eighth % 3]:
                parts.append(("bass", instruments.bass(rng, Note(0, 0.1, root, force)), at, swell))
    return mix_loop(rng, len(HARMONY) * BAR, parts)
