"""Two synchronised arrangements of each tune: the front side's is bright and rhythmic, and the back
side's is softer, with inverted arpeggios."""

from dataclasses import dataclass
from enum import Enum, IntEnum


class Voice(IntEnum):
    """General MIDI programs, from 0."""

    PIANO = 0
    ELECTRIC_PIANO = 4
    CELESTA = 8
    GLOCKENSPIEL = 9
    MUSIC_BOX = 10
    VIBRAPHONE = 11
    MARIMBA = 12
    XYLOPHONE = 13
    ACCORDION = 21
    NYLON_GUITAR = 24
    JAZZ_GUITAR = 26
    UPRIGHT_BASS = 32
    FRETLESS_BASS = 35
    CELLO = 42
    PIZZICATO = 45
    HARP = 46
    TIMPANI = 47
    STRINGS = 48
    SLOW_STRINGS = 49
    CHOIR = 53
    TRUMPET = 56
    HORN = 60
    OBOE = 68
    BASSOON = 70
    CLARINET = 71
    FLUTE = 73
    OCARINA = 79
    WARM_PAD = 89
    KALIMBA = 108
    STEEL_DRUM = 114
    WOODBLOCK = 115
    DRUMS = 128


class Drum(IntEnum):
    KICK = 36
    RIM = 37
    PEDAL_HAT = 44
    RIDE = 51
    HIGH_CONGA = 63
    LOW_CONGA = 64
    WOODBLOCK = 77
    TRIANGLE = 81
    SHAKER = 82


class Role(Enum):
    MELODY = 1
    CHORDS = 2  # x: the chord; a digit: its nth note upwards from `pitch`
    BASS = 3  # R: the root; 5: the fifth; 3: the third; >: a step into the next chord
    COUNTER = 4  # x: the chord's third, as a slow counter-melody
    DRUM = 5  # x: a hit; o: a soft one


@dataclass(frozen=True)
class Part:
    role: Role
    voice: Voice
    sections: str  # "x" for each section of FORM in which the part plays
    velocity: int  # MIDI velocity, which sets the timbre
    decibels: int  # level in the mix, relative to the melody
    pitch: int = 0  # the melody's transposition, the lowest note of a range, or the drum
    pattern: str = ""  # a bar in equal steps; - holds the note and . is a rest
    pan: int = 0  # -64 to 63


def make_melody_part(voice: Voice, sections: str, velocity: int, octaves: int = 0,
                     decibels: int = 0) -> Part:
    return Part(Role.MELODY, voice, sections, velocity, decibels, 12 * octaves, pan=6)


def make_chords_part(voice: Voice, sections: str, velocity: int, pattern: str,
                     pan: int = -24) -> Part:
    return Part(Role.CHORDS, voice, sections, velocity, -6, 55, pattern, pan)


def make_pad_part(voice: Voice, sections: str, velocity: int) -> Part:
    return Part(Role.CHORDS, voice, sections, velocity, -10, 52, "x-", 14)


def make_bass_part(voice: Voice, sections: str, velocity: int, pattern: str) -> Part:
    return Part(Role.BASS, voice, sections, velocity, -8, 36, pattern)


def make_counter_part(voice: Voice, sections: str, velocity: int) -> Part:
    return Part(Role.COUNTER, voice, sections, velocity, -12, 57, "x-", 30)


def make_drum_part(key: Drum, sections: str, velocity: int, pattern: str) -> Part:
    return Part(Role.DRUM, Voice.DRUMS, sections, velocity, -19, key, pattern)


FRONT = {
    "morning": (
        make_melody_part(Voice.MARIMBA, "xx...x", 96),
        make_melody_part(Voice.FLUTE, "..x..x", 70),
        make_melody_part(Voice.CLARINET, "...x..", 68, -1),
        make_melody_part(Voice.PIZZICATO, "....x.", 88),
        make_chords_part(Voice.NYLON_GUITAR, "xxx.xx", 58, "..x..xx."),
        make_chords_part(Voice.NYLON_GUITAR, "...x..", 62, "0-1-2-1-"),
        make_counter_part(Voice.CLARINET, ".x..xx", 50),
        make_bass_part(Voice.UPRIGHT_BASS, "xxx.xx", 88, "R-..5-.>"),
        make_bass_part(Voice.UPRIGHT_BASS, "...x..", 80, "R-------"),
        make_drum_part(Drum.SHAKER, ".xx.xx", 48, "xoxoxoxo"),
        make_drum_part(Drum.RIM, ".xx..x", 46, "..x...x."),
        make_drum_part(Drum.KICK, "..x..x", 52, "x...x..."),
    ),
    "noon": (
        make_melody_part(Voice.STEEL_DRUM, "xx...x", 78),
        make_melody_part(Voice.FLUTE, "..x..x", 70),
        make_melody_part(Voice.OCARINA, "...x..", 62),
        make_melody_part(Voice.MARIMBA, "....x.", 98),
        make_chords_part(Voice.NYLON_GUITAR, "xxx.xx", 56, ".x.xx.x."),
        make_chords_part(Voice.MARIMBA, ".x.x.x", 58, "0.12.132", 30),
        make_counter_part(Voice.HORN, "..x.xx", 48),
        make_bass_part(Voice.UPRIGHT_BASS, "xxx.xx", 90, "R-.3-.5-"),
        make_bass_part(Voice.UPRIGHT_BASS, "...x..", 80, "R-----5-"),
        make_drum_part(Drum.SHAKER, "xxxxxx", 46, "xoxoxoxo"),
        make_drum_part(Drum.HIGH_CONGA, ".xx.xx", 52, "..ox..x."),
        make_drum_part(Drum.LOW_CONGA, ".xx.xx", 52, "x......o"),
        make_drum_part(Drum.KICK, "..x..x", 54, "x...x..."),
    ),
    "dusk": (
        make_melody_part(Voice.CLARINET, "x....x", 74),
        make_melody_part(Voice.ACCORDION, ".x..x.", 68),
        make_melody_part(Voice.FLUTE, "..x...", 72),
        make_melody_part(Voice.CELLO, "...x..", 72, -1),
        make_melody_part(Voice.GLOCKENSPIEL, ".....x", 60, decibels=-10),
        make_chords_part(Voice.NYLON_GUITAR, "xxx.xx", 54, "..x-x."),
        make_chords_part(Voice.HARP, "...xx.", 62, "012321", 28),
        make_pad_part(Voice.SLOW_STRINGS, "..x..x", 46),
        make_counter_part(Voice.CELLO, ".x..x.", 50),
        make_bass_part(Voice.UPRIGHT_BASS, "xxxxxx", 86, "R---.."),
        make_drum_part(Drum.SHAKER, ".xx..x", 40, "..x.xo"),
    ),
    "night": (
        make_melody_part(Voice.VIBRAPHONE, "xx...x", 90),
        make_melody_part(Voice.PIANO, "..x...", 76),
        make_melody_part(Voice.FLUTE, "...x.x", 62),
        make_melody_part(Voice.JAZZ_GUITAR, "....x.", 84, -1),
        make_chords_part(Voice.ELECTRIC_PIANO, "xxx.xx", 52, "x--x-..."),
        make_chords_part(Voice.PIANO, "...x..", 50, "0123-2--"),
        make_counter_part(Voice.CLARINET, ".x...x", 46),
        make_bass_part(Voice.UPRIGHT_BASS, ".xx.xx", 86, "R-3-5->-"),
        make_bass_part(Voice.UPRIGHT_BASS, "x..x..", 84, "R---5--."),
        make_drum_part(Drum.RIDE, ".xx.xx", 42, "x.xox.xo"),
        make_drum_part(Drum.PEDAL_HAT, "xxx.xx", 46, "..x...x."),
    ),
    "space": (
        make_melody_part(Voice.HORN, "xx...x", 84, -1),
        make_melody_part(Voice.STRINGS, "..x..x", 78),
        make_melody_part(Voice.OBOE, "...x..", 66),
        make_melody_part(Voice.FLUTE, ".x..x.", 70),
        make_chords_part(Voice.HARP, "xxxxxx", 64, "01234321"),
        make_chords_part(Voice.PIZZICATO, ".xx..x", 52, "x..x..x.", 30),
        make_pad_part(Voice.SLOW_STRINGS, "xx.xxx", 52),
        make_counter_part(Voice.HORN, "..x.x.", 56),
        make_bass_part(Voice.CELLO, "xxxxxx", 62, "R-------"),
        make_bass_part(Voice.TIMPANI, ".x...x", 62, "R--....R"),
        make_drum_part(Drum.TRIANGLE, "..x..x", 36, "x......."),
    ),
}

BACK = {
    "morning": (
        make_melody_part(Voice.MUSIC_BOX, "xx...x", 84),
        make_melody_part(Voice.VIBRAPHONE, "..xx.x", 74),
        make_melody_part(Voice.OCARINA, "....x.", 56),
        make_chords_part(Voice.HARP, "xxx.xx", 60, "3-21-01-"),
        make_pad_part(Voice.WARM_PAD, "xxxxxx", 54),
        make_bass_part(Voice.FRETLESS_BASS, "xxxxxx", 62, "R-----5-"),
        make_drum_part(Drum.TRIANGLE, "..x..x", 28, "......x."),
    ),
    "noon": (
        make_melody_part(Voice.KALIMBA, "xx...x", 92),
        make_melody_part(Voice.VIBRAPHONE, "..xx.x", 74),
        make_melody_part(Voice.CELESTA, "....x.", 76),
        make_chords_part(Voice.ELECTRIC_PIANO, "xxx.xx", 52, "3--1--0-"),
        make_pad_part(Voice.WARM_PAD, "xxxxxx", 52),
        make_bass_part(Voice.FRETLESS_BASS, "xxxxxx", 64, "R--R--5-"),
        make_drum_part(Drum.WOODBLOCK, ".xx..x", 32, "...x..o."),
    ),
    "dusk": (
        make_melody_part(Voice.CELESTA, "xx...x", 80),
        make_melody_part(Voice.MUSIC_BOX, "..x..x", 78),
        make_melody_part(Voice.VIBRAPHONE, "...xx.", 76),
        make_chords_part(Voice.HARP, "xxx.xx", 58, "321012"),
        make_pad_part(Voice.CHOIR, ".xxx.x", 44),
        make_pad_part(Voice.WARM_PAD, "x..xx.", 52),
        make_bass_part(Voice.FRETLESS_BASS, "xxxxxx", 60, "R-----"),
    ),
    "night": (
        make_melody_part(Voice.CELESTA, "xx...x", 78),
        make_melody_part(Voice.ELECTRIC_PIANO, "..xx..", 70),
        make_melody_part(Voice.MUSIC_BOX, "....xx", 76),
        make_chords_part(Voice.HARP, "xxx.xx", 56, "3--2-10-"),
        make_pad_part(Voice.SLOW_STRINGS, "xxxxxx", 44),
        make_bass_part(Voice.FRETLESS_BASS, "xxxxxx", 62, "R------>"),
    ),
    "space": (
        make_melody_part(Voice.CELESTA, "xx...x", 80),
        make_melody_part(Voice.CHOIR, "..x..x", 62),
        make_melody_part(Voice.VIBRAPHONE, "...xx.", 76),
        make_chords_part(Voice.ELECTRIC_PIANO, "xxxxxx", 48, "43210123"),
        make_pad_part(Voice.WARM_PAD, "xxxxxx", 58),
        make_bass_part(Voice.FRETLESS_BASS, "xxxxxx", 62, "R-------"),
    ),
}
