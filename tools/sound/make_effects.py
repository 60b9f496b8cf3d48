"""Writes every sound effect to the directory given as the argument. Each effect mixes sound-font
notes, pitch glides, knocks and filtered noise."""

import sys
from pathlib import Path

import numpy as np

from arrangements import Voice
from synthesis import SAMPLE_RATE, Note, Samples, parse_pitch, synthesize_notes, write_ogg

OGG_QUALITY = 3
SILENCE_THRESHOLD = 0.01  # fraction of the peak below which the tail is trimmed
FADE_FRACTION = 0.15  # of the effect's length
RNG = np.random.default_rng(1)


def make_time_axis(seconds: float) -> Samples:
    return np.arange(round(seconds * SAMPLE_RATE), dtype=np.float64) / SAMPLE_RATE


def normalize_peak(samples: Samples) -> Samples:
    return samples / float(np.abs(samples).max())


def make_envelope(seconds: float, attack: float) -> Samples:
    time = make_time_axis(seconds)
    rise = np.minimum(time / attack, 1)
    return normalize_peak(rise * rise * (3 - 2 * rise) * (1 - time / seconds) ** 2.5)


def make_glide(seconds: float, *hertz: float, wobble: float = 0, attack: float = 0.004) -> Samples:
    """Returns a tone that glides through the pitches `hertz`, with a vibrato depth of `wobble`."""
    time = make_time_axis(seconds)
    pitch = np.exp(np.interp(time, np.linspace(0, seconds, len(hertz)), np.log(hertz)))
    phase = 2 * np.pi * np.cumsum(pitch *
                                  (1 + wobble * np.sin(2 * np.pi * 14 * time))) / SAMPLE_RATE
    tone = np.sin(phase) + 0.25 * np.sin(2 * phase) + 0.08 * np.sin(3 * phase)
    return normalize_peak(tone * make_envelope(seconds, attack))


def make_noise(seconds: float, *hertz: float, attack: float = 0.003) -> Samples:
    """Returns band-pass noise, about an octave wide, whose centre moves through `hertz`."""
    time = make_time_axis(seconds)
    frequencies = np.maximum(np.fft.rfftfreq(len(time), 1 / SAMPLE_RATE), 1)
    spectrum = np.fft.rfft(RNG.standard_normal(len(time)))
    total = np.zeros(len(time))
    for centre, fraction in zip(hertz, np.eye(len(hertz))):
        band = np.fft.irfft(spectrum * np.exp(-2 * np.log2(frequencies / centre) ** 2), len(time))
        total += normalize_peak(band) * np.interp(time, np.linspace(0, seconds, len(hertz)),
                                                  fraction)
    return normalize_peak(total * make_envelope(seconds, attack))


def make_knock(hertz: float, seconds: float = 0.12) -> Samples:
    """Returns the sound of a struck bar, whose inharmonic overtones decay first."""
    time = make_time_axis(seconds)
    modes = [np.sin(2 * np.pi * hertz * ratio * time) * np.exp(-4 * ratio * time / seconds) / ratio
             for ratio in (1, 2.76, 5.4)]
    return normalize_peak(np.sum(modes, axis=0) * make_envelope(seconds, 0.001))


def render_melody(voice: Voice, names: str, step: float, hold: float = 0.2) -> Samples:
    score = [Note(voice, parse_pitch(name), index * step, hold, 96)
             for index, name in enumerate(names.split())]
    return normalize_peak(synthesize_notes(score, 40).mean(axis=1))


def mix_layers(*layers: Samples) -> Samples:
    total = np.zeros(max(len(layer) for layer in layers))
    for layer in layers:
        total[:len(layer)] += layer
    return total


def add_delay(seconds: float, samples: Samples) -> Samples:
    return np.concatenate([np.zeros(round(seconds * SAMPLE_RATE)), samples])


def make_clatter(count: int, seconds: float, low: float, high: float, ring: float) -> Samples:
    starts = np.sort(RNG.uniform(0, 1, count))
    return normalize_peak(
        mix_layers(*(add_delay(start * seconds, make_knock(RNG.uniform(low, high), ring))
                     * (1.1 - start) for start in starts)))


def make_item_effects() -> dict[str, tuple[float, Samples]]:
    """Maps each effect's name to its peak level and its samples."""
    return {
        "lift": (0.34,
                 mix_layers(add_delay(0.1, make_glide(0.22, 260, 330, 620,
                                                      attack=0.03)), 0.4 * make_knock(330),
                            0.5 * add_delay(0.24, render_melody(Voice.MARIMBA, "G5", 0)))),
        "throw": (0.38,
                  mix_layers(make_noise(0.38, 500, 1700, 900, attack=0.1),
                             0.3 * make_glide(0.26, 330, 780, attack=0.04))),
        "flip": (0.36, render_melody(Voice.CELESTA, "G5 C6 E6 A6", 0.035, 0.1)),
        "bounce": (0.45,
                   mix_layers(make_glide(0.45, 130, 330, 300, 390, wobble=0.14),
                              0.5 * make_knock(196))),
        "rest": (0.4,
                 mix_layers(make_knock(262, 0.16), 0.35 * add_delay(0.12, make_knock(294)),
                            0.3 * make_noise(0.06, 900))),
        "drop": (0.36,
                 mix_layers(make_glide(0.13, 440, 220),
                            0.8 * add_delay(0.07, make_knock(196, 0.16)))),
        "repel": (0.36,
                  mix_layers(make_glide(0.3, 294, 660, 587, wobble=0.05), 0.5 * make_knock(440))),
        "keep": (0.36, render_melody(Voice.BASSOON, "D3 D3", 0.13, 0.07)),
        "steam": (0.4,
                  mix_layers(make_noise(0.9, 5200, 4200, 2600,
                                        attack=0.04), 0.7 * make_glide(0.1, 350, 1100),
                             0.4 * add_delay(0.07, make_glide(0.08, 500, 1400)))),
        "douse": (0.5,
                  mix_layers(make_noise(1.3, 4800, 2800, 1200,
                                        attack=0.04), 0.8 * make_noise(0.4, 260, 120),
                             0.7 * add_delay(0.3, render_melody(Voice.CELESTA, "C5 G5 C6", 0.09)))),
        "smash": (0.62,
                  mix_layers(make_noise(0.22, 1900,
                                        600), make_glide(0.22, 150, 55), 0.8 * make_knock(180, 0.2),
                             0.6 * add_delay(0.06, make_clatter(14, 0.6, 350, 1100, 0.09)))),
        "unlock": (0.5,
                   mix_layers(
                       0.7 * make_knock(1500, 0.05), add_delay(0.11, make_knock(880, 0.2)),
                       0.6 * add_delay(0.11, make_noise(0.05, 3500)),
                       0.7 * add_delay(0.24, render_melody(Voice.GLOCKENSPIEL, "G5 C6 E6", 0.08)))),
        "start": (0.42,
                  mix_layers(make_knock(220),
                             0.6 * make_glide(0.55, 80, 165, 196, wobble=0.06, attack=0.15), 0.6
                             * add_delay(0.08, render_melody(Voice.MARIMBA, "C4 G4 C5", 0.09)))),
        "freeze": (0.42,
                   mix_layers(make_knock(220), 0.6 * make_glide(0.4, 196, 70, wobble=0.06), 0.6
                              * add_delay(0.08, render_melody(Voice.MARIMBA, "C5 G4 C4", 0.09)))),
        "turn": (0.42,
                 mix_layers(0.7 * make_noise(0.3, 700, 2000, attack=0.08),
                            render_melody(Voice.XYLOPHONE, "D5 A5", 0.2, 0.1))),
    }


def make_world_effects() -> dict[str, tuple[float, Samples]]:
    return {
        "mirror": (0.42,
                   mix_layers(render_melody(Voice.HARP, "A6 G6 E6 D6 C6 D6 E6 G6 A6", 0.035),
                              0.2 * make_noise(0.6, 7000, 9000, attack=0.15))),
        "burn": (0.5,
                 mix_layers(make_noise(0.5, 500, 1500, 700, attack=0.02),
                            0.6 * make_glide(0.5, 520, 1150, 800, 420, wobble=0.05))),
        "squash": (0.56,
                   mix_layers(make_glide(0.3, 140, 45), 0.5 * make_noise(0.15, 400),
                              0.45 * add_delay(0.05, make_glide(0.5, 900, 330, wobble=0.08)))),
        "switch_on": (0.48,
                      mix_layers(
                          make_knock(520, 0.06), 0.7 * add_delay(0.05, make_knock(260)),
                          add_delay(0.08,
                                    render_melody(Voice.VIBRAPHONE, "C5 E5 G5 C6 E6", 0.06, 0.4)))),
        "switch_off": (0.4,
                       mix_layers(render_melody(Voice.VIBRAPHONE, "C6 G5 E5 C5 G4", 0.06, 0.3),
                                  0.5 * make_knock(260))),
        "capture": (0.4,
                    mix_layers(make_glide(1.6, 220, 440, 880, 1320, wobble=0.06, attack=0.25),
                               0.4 * render_melody(Voice.CELESTA, "C5 D5 E5 G5 A5 C6 D6 E6", 0.1))),
        "release": (0.4,
                    mix_layers(0.6 * make_glide(0.3, 880, 260, wobble=0.05), make_knock(196, 0.2),
                               0.5 * add_delay(0.1, render_melody(Voice.CELESTA, "G5 C6", 0.1)))),
        "win": (0.66,
                mix_layers(
                    0.6 * render_melody(Voice.HARP, "C4 E4 G4 C5 E5 G5 C6 E6", 0.04, 1),
                    0.7 * add_delay(0.3, render_melody(Voice.TRUMPET, "G4 C5 E5 G5 E5", 0.13, 0.1)),
                    0.9 * add_delay(0.98, render_melody(Voice.TRUMPET, "E5 G5 C6", 0, 0.8)),
                    0.6 * add_delay(0.98, render_melody(Voice.STRINGS, "C3 G3 E4 C5", 0, 1.1)),
                    0.6 * add_delay(0.98, render_melody(Voice.TIMPANI, "C3", 0, 1)), 0.4
                    * add_delay(0.98, render_melody(Voice.GLOCKENSPIEL, "C6 E6 G6 C7", 0.09, 1)))),
        "step_front": (0.1, mix_layers(make_knock(240, 0.06), 0.6 * make_noise(0.04, 1300))),
        "step_back": (0.1, mix_layers(make_knock(165, 0.09), 0.4 * make_noise(0.04, 700))),
        "countdown": (0.24, render_melody(Voice.WOODBLOCK, "G4", 0, 0.05)),
        # crackle, ratchet and hum are repeated while their source is near the player.
        "crackle": (0.13,
                    mix_layers(0.6 * make_noise(1.3, 240, 300, 220, attack=0.5),
                               make_clatter(9, 1.1, 1200, 3400, 0.012))),
        "ratchet": (0.11,
                    mix_layers(make_knock(150, 0.1), 0.5 * add_delay(0.06, make_knock(620, 0.03)))),
        "hum": (0.13, make_glide(1.1, 392, 440, 392, wobble=0.035, attack=0.45)),
    }


def make_menu_effects() -> dict[str, tuple[float, Samples]]:
    return {
        "move": (0.2, make_knock(784, 0.09)),
        "confirm": (0.34, render_melody(Voice.MARIMBA, "G5 C6", 0.07)),
        "back": (0.3, render_melody(Voice.MARIMBA, "E5 C5", 0.07)),
        "refuse": (0.32, mix_layers(make_knock(147, 0.14), add_delay(0.11, make_knock(139, 0.2)))),
        "wipe": (0.2, make_noise(0.5, 500, 1400, 3000, attack=0.2)),
        "undo": (0.24, make_glide(0.16, 784, 392, attack=0.04)),
        "redo": (0.24, make_glide(0.16, 392, 784, attack=0.04)),
        "hint": (0.34, render_melody(Voice.CELESTA, "E6 G6 D7", 0.09, 0.3)),
        "notice": (0.26, render_melody(Voice.VIBRAPHONE, "E5 A4", 0.18, 0.4)),
        "medal": (0.44,
                  mix_layers(render_melody(Voice.GLOCKENSPIEL, "C6 E6 G6 C7", 0.07, 0.5),
                             0.6 * render_melody(Voice.HARP, "C4 G4 E5", 0.03, 0.8))),
        "place": (0.32, mix_layers(make_glide(0.08, 330, 660), 0.7 * make_knock(392))),
        "erase": (0.28, mix_layers(make_noise(0.18, 2200, 700), 0.6 * make_glide(0.12, 520, 200))),
    }


def trim_and_fade(samples: Samples, peak: float) -> Samples:
    """Trims the inaudible tail of `samples`, fades the end to zero and scales to `peak`."""
    samples = normalize_peak(samples)
    samples = samples[:np.flatnonzero(np.abs(samples) > SILENCE_THRESHOLD)[-1]]
    fade: Samples = np.minimum(np.arange(len(samples))[::-1] / (FADE_FRACTION * len(samples)), 1)
    return peak * samples * fade


def main() -> None:
    for name, (peak, samples) in (make_item_effects() | make_world_effects()
                                  | make_menu_effects()).items():
        write_ogg(Path(sys.argv[1], f"{name}.ogg"), trim_and_fade(samples, peak), OGG_QUALITY)


if __name__ == "__main__":
    main()
