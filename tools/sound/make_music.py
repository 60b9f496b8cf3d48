"""Writes NAME_front.ogg and NAME_back.ogg for each tune to the directory given as the argument."""

import random
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from arrangements import BACK, FRONT, Part, Role
from synthesis import (SAMPLE_RATE, Note, Samples, parse_pitch, split_pitch_class, synthesize_notes,
                       write_ogg)
from tunes import FORM, TUNES, Tune

INTERVALS = {
    "": (0, 4, 7), "m": (0, 3, 7), "sus": (0, 5, 7),
    "7": (0, 4, 7, 10), "m7": (0, 3, 7, 10), "maj7": (0, 4, 7, 11),
}
LOUDNESS = 0.075  # RMS of every arrangement, so that a cross-fade keeps a constant level
LEAD_IN_SECONDS = 0.03  # moves the loop point before the first beat, where the level is lowest
TIMING_JITTER_SECONDS = 0.008
STRUM_SECONDS = 0.009
BLOCK_FRAMES = 16384
BASS_HERTZ = 150
OGG_QUALITY = 0

Chord = tuple[int, ...]  # pitch classes, from the root


@dataclass(frozen=True)
class Bar:
    section: int
    chords: list[Chord]
    melody: list[str]


@dataclass(frozen=True)
class NoteGroup:
    start: float  # in eighths from the start of the bar
    length: float
    pitches: list[int]
    weight: float = 1.0


def parse_chord(name: str) -> Chord:
    root, quality = split_pitch_class(name)
    return tuple((root + interval) % 12 for interval in INTERVALS[quality])


def parse_bars(tune: Tune) -> Iterator[Bar]:
    for section, phrase in enumerate(FORM):
        for text in tune.split_bars(phrase):
            chords, melody = text.split(":")
            yield Bar(section, [parse_chord(name) for name in chords.split()], melody.split())


def find_pitch_from(lowest: int, pitch_class: int) -> int:
    return lowest + (pitch_class - lowest) % 12


def select_pitches(part: Part, symbol: str, chord: Chord, following: Chord) -> list[int]:
    if part.role == Role.DRUM:
        return [part.pitch]
    if part.role == Role.COUNTER:
        return [find_pitch_from(part.pitch, chord[1])]
    if part.role == Role.BASS:
        lead = min(chord[1:], key=lambda tone: min((tone - following[0]) % 12,
                                                   (following[0] - tone) % 12) or 12)
        tones = {"R": chord[0], "3": chord[1], "5": chord[2], ">": lead}
        return [find_pitch_from(part.pitch, tones[symbol])]
    # Folding every chord into one octave minimises voice movement. A four-note chord omits the
    # root, which the bass plays.
    voicing = sorted(find_pitch_from(part.pitch, tone) for tone in chord[-3:])
    if symbol == "x":
        return voicing
    return [voicing[int(symbol) % 3] + 12 * (int(symbol) // 3)]


def generate_accompaniment(part: Part, bar: Bar, following: Bar,
                           eighths: int) -> Iterator[NoteGroup]:
    step = eighths / len(part.pattern)
    span = eighths / len(bar.chords)
    for match in re.finditer(r"[^.-]-*", part.pattern):
        start, end, symbol = match.start() * step, match.end() * step, match.group()[0]
        for index, chord in enumerate(bar.chords):
            # A held note is retriggered when the chord changes.
            first, last = max(start, index * span), min(end, (index + 1) * span)
            if first < last:
                played = "R" if part.role == Role.BASS and first == span else symbol
                pitches = select_pitches(part, played, chord, following.chords[0])
                yield NoteGroup(first, last - first, pitches, 0.7 if symbol == "o" else 1.0)


def parse_melody(part: Part, bar: Bar, eighths: int) -> Iterator[NoteGroup]:
    now = 0
    for token in bar.melody:
        name, _, count = token.partition("/")
        length = int(count or 1)
        if name != "r":
            yield NoteGroup(now, length, [parse_pitch(name) + part.pitch],
                            1.0 if length > 1 else 0.93)
        now += length
    assert now == eighths, f"{bar.melody} does not fill its bar"


def convert_to_seconds(tune: Tune, eighth: float) -> float:
    return (eighth + (tune.swing if eighth % 2 == 1 else 0)) * 30 / tune.beats_per_minute


def generate_notes(tune: Tune, part: Part, bars: list[Bar], rng: random.Random) -> Iterator[Note]:
    for index, bar in enumerate(bars):
        if part.sections[bar.section] != "x":
            continue
        following = bars[(index + 1) % len(bars)]
        strokes = (parse_melody(part, bar, tune.eighths_per_bar) if part.role == Role.MELODY
                   else generate_accompaniment(part, bar, following, tune.eighths_per_bar))
        swell = 0.94 + 0.1 * float(np.sin(np.pi * (index % 8) / 7))
        for stroke in strokes:
            eighth = index * tune.eighths_per_bar + stroke.start
            start = convert_to_seconds(tune, eighth)
            length = convert_to_seconds(tune, eighth + stroke.length) - start
            for order, pitch in enumerate(stroke.pitches):
                delay = rng.uniform(0, TIMING_JITTER_SECONDS) + order * STRUM_SECONDS
                velocity = part.velocity * stroke.weight * swell * rng.uniform(0.94, 1.06)
                yield Note(part.voice, pitch, LEAD_IN_SECONDS + start + delay,
                           length - delay - 0.02, round(velocity), part.pan)


def add_to_loop(loop: Samples, recording: Samples) -> None:
    """Adds `recording` to `loop`, wrapping its tail to the start so that the loop is seamless."""
    for stretch in (recording[:len(loop)], recording[len(loop):]):
        loop[:len(stretch)] += stretch


def measure_loudness(recording: Samples) -> float:
    """Returns the level of the non-silent blocks of `recording`, with the bass attenuated to
    approximate perceived loudness."""
    blocks = recording.mean(axis=1)[:len(recording) // BLOCK_FRAMES
                                    * BLOCK_FRAMES].reshape(-1, BLOCK_FRAMES)
    hertz = np.fft.rfftfreq(BLOCK_FRAMES, 1 / SAMPLE_RATE)
    powers = (np.abs(np.fft.rfft(blocks) * hertz / (hertz + BASS_HERTZ)) ** 2).sum(axis=1)
    return float(np.sqrt(powers[powers > 0.1 * powers.max()].mean()))


def render_arrangement(tune: Tune, parts: tuple[Part, ...], reverb: int) -> Samples:
    """Renders and normalises each part separately, because the sound font's instruments differ
    widely in level."""
    bars, rng = list(parse_bars(tune)), random.Random(1)
    loop = np.zeros(
        (round(convert_to_seconds(tune,
                                  len(bars) * tune.eighths_per_bar) * SAMPLE_RATE), 2))
    for part in parts:
        recording = synthesize_notes(list(generate_notes(tune, part, bars, rng)), reverb)
        add_to_loop(loop, recording * (10 ** (part.decibels / 20) / measure_loudness(recording)))
    return loop * (LOUDNESS / float(np.sqrt(np.mean(loop ** 2))))


def main() -> None:
    for name, tune in TUNES.items():
        for side, parts, reverb in (("front", FRONT[name], 45), ("back", BACK[name], 110)):
            write_ogg(Path(sys.argv[1], f"{name}_{side}.ogg"),
                      render_arrangement(tune, parts, reverb), OGG_QUALITY)


if __name__ == "__main__":
    main()
