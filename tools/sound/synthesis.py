"""Synthesises notes with FluidSynth, and encodes samples as Ogg Vorbis."""

import struct
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from arrangements import Voice

Samples = NDArray[np.float64]

SAMPLE_RATE = 44100
SOUND_FONT = "/usr/share/sounds/sf2/FluidR3_GM.sf2"
PULSES_PER_SECOND = 1000  # a beat of MIDI's default tempo is half a second
DRUM_CHANNEL = 9
RELEASE_SECONDS = 4.0
PITCH_CLASSES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


@dataclass(frozen=True)
class Note:
    voice: Voice
    pitch: int
    start: float  # seconds
    length: float
    velocity: int
    pan: int = 0


def split_pitch_class(text: str) -> tuple[int, str]:
    """Returns the leading note name of `text` as semitones above C, and the remaining text."""
    shift = {"#": 1, "b": -1}.get(text[1:2], 0)
    return PITCH_CLASSES[text[0]] + shift, text[1 + abs(shift):]


def parse_pitch(name: str) -> int:
    pitch_class, octave = split_pitch_class(name)
    return pitch_class + 12 * (int(octave) + 1)


def encode_variable_length(number: int) -> bytes:
    groups = [number & 0x7F]
    while number := number >> 7:
        groups.append(0x80 | number & 0x7F)
    return bytes(reversed(groups))


def encode_midi_file(notes: list[Note], reverb: int) -> bytes:
    free = [channel for channel in range(16) if channel != DRUM_CHANNEL]
    channels: dict[tuple[Voice, int], int] = {}
    messages: list[tuple[float, bytes]] = []
    for voice, pan in sorted({(note.voice, note.pan) for note in notes}):
        channel = channels[voice, pan] = DRUM_CHANNEL if voice == Voice.DRUMS else free.pop(0)
        messages += [(-1, bytes([0xC0 | channel, voice % Voice.DRUMS])),
                     (-1, bytes([0xB0 | channel, 10, 64 + pan])),
                     (-1, bytes([0xB0 | channel, 91, reverb]))]
    for note in notes:
        channel = channels[note.voice, note.pan]
        messages += [(note.start, bytes([0x90 | channel, note.pitch, note.velocity])),
                     (note.start + note.length, bytes([0x80 | channel, note.pitch, 0]))]
    messages.sort()
    messages.append((messages[-1][0] + RELEASE_SECONDS, b"\xff\x2f\x00"))
    track, now = b"", 0
    for seconds, message in messages:
        pulse = max(0, round(seconds * PULSES_PER_SECOND))
        track += encode_variable_length(pulse - now) + message
        now = pulse
    header = struct.pack(">4sIHHH", b"MThd", 6, 0, 1, PULSES_PER_SECOND // 2)
    return header + struct.pack(">4sI", b"MTrk", len(track)) + track


def synthesize_notes(notes: list[Note], reverb: int) -> Samples:
    """Returns stereo frames, including RELEASE_SECONDS after the last note ends."""
    with tempfile.TemporaryDirectory() as directory:
        score, recording = Path(directory, "score.mid"), Path(directory, "take.raw")
        score.write_bytes(encode_midi_file(notes, reverb))
        subprocess.run(
            ["fluidsynth", "-niq", "-C0", "-r", str(SAMPLE_RATE), "-T", "raw", "-O", "float",
             "-o", "synth.dynamic-sample-loading=1", "-o", "synth.reverb.room-size=0.7",
             "-o", "synth.reverb.damp=0.4", "-o", "synth.reverb.level=0.7",
             "-F", str(recording), SOUND_FONT, str(score)], check=True, capture_output=True)
        return np.fromfile(recording, dtype=np.float32).astype(np.float64).reshape(-1, 2)


def write_ogg(path: Path, samples: Samples, quality: int) -> None:
    assert np.abs(samples).max() < 1, f"{path} would clip"
    channels = 1 if samples.ndim == 1 else 2
    subprocess.run(
        ["oggenc", "-Q", "-r", "-C", str(channels), "-R", str(SAMPLE_RATE), "-q", str(quality),
         "--serial", "1", "-o", str(path), "-"],
        input=np.round(samples * 32767).astype("<i2").tobytes(), check=True)
