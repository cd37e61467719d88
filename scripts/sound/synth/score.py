"""The tune: a slow shanty in 6/8, in A minor with the D# and F# of the Ukrainian Dorian mode.

Its form is A A' B B' A' and an interlude, eight bars each. The interlude ends on the dominant,
which leads back to the start.
"""

from typing import NamedTuple

# The two bass notes, then the bandura's four strings from low to high.
CHORDS = {
    "Am": "A2 E2 A3 C4 E4 A4",
    "B7": "B2 F#2 F#3 B3 D#4 A4",
    "C": "C3 G2 G3 C4 E4 G4",
    "D": "D3 A2 F#3 A3 D4 F#4",
    "Dm": "D3 A2 F3 A3 D4 F4",
    "E": "E2 B2 G#3 B3 E4 G#4",
    "Em": "E2 B2 G3 B3 E4 G4",
    "F": "F2 C3 F3 A3 C4 F4",
    "G": "G2 D3 G3 B3 D4 G4",
}

# Which string is plucked on each eighth of a bar; a dot lets the others ring.
SPARSE = ".01.1."
ROCKING = "012.21"
FLOWING = "012321"
STILL = "01.2.."


class Section(NamedTuple):
    """`chords` has a word to a bar; `Am,E` changes chord halfway through."""

    chords: str
    picking: str
    force: float
    bandura: str = ""
    sopilka: str = ""
    concertina: str = ""
    second_voice: str = ""


VERSE_CHORDS = "Am Am Am,B7 Em C G,D "
VERSE = """
    E4:2 A4:1 A4:2 B4:1 | C5:1.5 B4:.5 A4:1 E5:3 | E5:1 D#5:1 C5:1 B4:2 A4:1 | B4:3 E4:2 F#4:1 |
    G4:2 C5:1 C5:2 D5:1 | B4:1.5 A4:.5 G4:1 F#4:2 A4:1 |
"""
ORNAMENTED_VERSE = """
    E4:2 A4:1 A4:1.5 B4:.5 C5:.5 B4:.5 | C5:1.5 B4:.5 A4:1 E5:2.5 r:.5 |
    E5:.5 F#5:.25 E5:.25 D#5:1 C5:1 B4:2 A4:1 | B4:2.5 r:.5 E4:2 F#4:1 |
    G4:2 C5:1 E5:2 D5:1 | B4:.25 C5:.25 B4:1 A4:.5 G4:1 F#4:2 A4:1 |
"""
OPEN_ENDING = "C5:2 A4:1 B4:1 C5:1 D#5:1 | E5:5 r:1"
CLOSED_ENDING = "C5:1 B4:1 A4:1 B4:2 G#4:1 | A4:5 r:1"

CHORUS = """
    E5:3 E5:1 D5:1 C5:1 | D5:2 B4:1 G4:3 | C5:2 C5:1 C5:1 D5:1 E5:1 | B4:5 r:1 |
    A4:2 C5:1 F5:2 E5:1 | E5:1.5 D5:.5 C5:1 G4:2 C5:1 | D5:2 F5:1 D5:1 C5:1 B4:1 | C5:5 r:1
"""
CHORUS_ANSWER = """
    E5:3 G5:2 E5:1 | D5:2 B4:1 G4:2 B4:1 | C5:2 E5:1 F#5:2 D5:1 | E5:3 B4:2 r:1 |
    A4:2 C5:1 F5:2 E5:1 | E5:1 D#5:1 C5:1 A4:2 C5:1 | B4:2 C5:1 D#5:2 F#5:1 | E5:5 r:1
"""
UNDER_CHORUS = """
    G4:3 E4:3 | G4:3 D4:3 | E4:3 A4:3 | G4:5 r:1 | F4:3 A4:3 | C4:3 E4:3 | D#4:3 A4:3 | G#4:5 r:1
"""
UNDER_VERSE = """
    C4:6 | E4:3 C4:3 | C4:3 D#4:3 | E4:3 B3:2 r:1 | E4:3 G4:3 | D4:6 | E4:3 D4:3 | C4:5 r:1
"""
INTERLUDE = """
    r:3 E5:2 C5:1 | A4:3 F#4:3 | r:3 C5:1 D#5:1 E5:1 | B4:6 |
    r:3 C5:2 A4:1 | F4:3 A4:2 D5:1 | C5:3 B4:2 A4:1 | G#4:3 B4:3
"""

SECTIONS = (
    Section(VERSE_CHORDS + "Am,B7 E", SPARSE, 0.92, bandura=VERSE + OPEN_ENDING),
    Section(VERSE_CHORDS + "Am,E Am", ROCKING, 0.92, sopilka=VERSE + CLOSED_ENDING),
    Section("C G Am Em F C Dm,G C", FLOWING, 0.95, concertina=CHORUS),
    Section(
        "C G Am,D Em F Am B7 E", FLOWING, 1.0, sopilka=CHORUS_ANSWER, second_voice=UNDER_CHORUS
    ),
    Section(
        VERSE_CHORDS + "Am,E Am",
        ROCKING,
        0.95,
        sopilka=ORNAMENTED_VERSE + CLOSED_ENDING,
        second_voice=UNDER_VERSE,
    ),
    Section("Am D Am Em F Dm Am,B7 E", STILL, 0.85, bandura=INTERLUDE),
)
