"""The five tunes, one for each world.

A bar is its chords, a colon, and its melody. A note lasts one eighth, or as many as follow its
slash; `r` is a rest. Two chords share a bar equally. The keys are all next to C major, so that the
effects, which use its pentatonic scale, are in tune with every one.
"""

from dataclasses import dataclass

# The phrase that each section plays. Part.sections selects the sections in which a part plays.
FORM = ("question", "answer", "bridge", "interlude", "bridge", "answer")


@dataclass(frozen=True)
class Tune:
    beats_per_minute: int
    eighths_per_bar: int
    swing: float  # delay of every second eighth, in eighths
    opening: str  # the bars that the question and the answer both start with
    question: str
    answer: str
    bridge: str
    interlude: str

    def split_bars(self, phrase: str) -> list[str]:
        text = {
            "question": self.opening + self.question,
            "answer": self.opening + self.answer,
            "bridge": self.bridge,
            "interlude": self.interlude,
        }[phrase]
        return [bar.strip() for bar in text.split("|") if bar.strip()]


MORNING = Tune(
    104, 8, 0.2,
    opening="""C: E5 G5 r E5 C5/2 D5 E5 | Am: A5/3 G5 E5/4 | F: F5 A5 r F5 C5/2 D5 E5 |
        G: G5/3 E5 D5/4 | C: E5 G5 r E5 C6/2 B5 A5 |""",
    question="Em: G5/3 E5 B4/2 C5 D5 | Dm7: F5/2 E5 D5 A5/2 F5/2 | G: D5/6 r/2",
    answer="E7: G#5/3 E5 B5/2 A5 G#5 | F G: A5/2 F5 A5 G5/2 D5 E5 | C: C5/6 r/2",
    bridge="""F: r/2 A4 C5 F5/2 E5 F5 | G: G5/2 D5/2 B4/4 | Em: r/2 G4 B4 E5/2 D5 E5 |
        Am7: G5/2 E5/2 C5/4 | Dm7: r/2 D5 E5 F5/2 A5/2 | Em: G5/3 E5 G5/2 B5/2 |
        F: C6/3 A5 F5/2 A5/2 | G: G5/6 r/2""",
    interlude="""Am: E5/4 A5/4 | Em: G5/6 E5/2 | F: C5/4 F5/2 A5/2 | C: G5/8 |
        Fm: Ab5/4 F5/2 C5/2 | C: E5/4 G5/4 | Gm7: F5/4 D5/2 Bb4/2 | C7: C5/6 r/2""",
)

NOON = Tune(
    118, 8, 0.0,
    opening="""G: B4 D5 r G5/2 D5 G5 A5 | G: B5/3 A5/3 G5/2 | C: E5 G5 r E5/2 C5 E5 G5 |
        D: A5/3 F#5/3 D5/2 | G: B4 D5 r G5/2 D5 G5 A5 |""",
    question="Em: B5/3 G5/3 E5/2 | A7: C#5 E5 r A5/2 G5 E5 C#5 | D: D5/5 r/3",
    answer="B7: B5/3 A5/3 F#5/2 | C D: G5 E5 r G5 F#5 D5 r F#5 | G: G5/5 r/3",
    bridge="""C: E5/3 E5 r D5 C5/2 | D: F#5/3 F#5 r E5 D5/2 | Bm7: A5/3 F#5 r D5 F#5/2 |
        Em: G5/3 E5/3 r/2 | Am7: C6/3 C6 r B5 A5/2 | Bm7: B5/3 A5 r F#5 D5/2 |
        C: E5 G5 r E5 G5/2 C6/2 | D: A5/5 r/3""",
    interlude="""Em: B4/6 E5/2 | Cmaj7: G5/6 E5/2 | G: D5/4 B4/2 D5/2 | D: A4/6 r/2 |
        Em: B4/6 E5/2 | Cmaj7: G5/4 B5/4 | F: A5/4 F5/2 C5/2 | G: D5/6 r/2""",
)

DUSK = Tune(
    96, 6, 0.0,
    opening="""Fmaj7: A4/2 C5/2 E5/2 | Dm7: F5/3 E5 D5/2 | Gm7: Bb4/2 D5/2 F5/2 |
        C7: G5/3 F5 E5/2 | Am7: A5/4 G5 E5 |""",
    question="D7: F#5/3 A5 D5/2 | Gm7: F5/2 D5/2 Bb4/2 | C: C5/4 r/2",
    answer="Bb: F5/3 D5 Bb5/2 | Gm7 C7: G5/2 F5 E5/2 G5 | F: F5/4 r/2",
    bridge="""Bbmaj7: r D5 F5 A5 G5 F5 | C: G5/4 E5/2 | Am7: r C5 E5 G5 F5 E5 | Dm: F5/4 D5/2 |
        Gm7: r Bb4 D5 F5 G5 A5 | Bbm: Bb5/3 F5 Db5/2 | F: C5/2 F5/2 A5/2 | C7: G5/4 r/2""",
    interlude="""Dm: A4/4 D5/2 | Am: E5/6 | Bb: F5/4 D5/2 | F: C5/6 |
        Gm7: Bb4/4 D5/2 | A7: E5/4 C#5/2 | Dm: D5/4 F5/2 | F7: Eb5/4 r/2""",
)

NIGHT = Tune(
    92, 8, 0.3,
    opening="""Am7: r E5 A5 G5 E5/2 C5 D5 | Fmaj7: E5/5 r A4 C5 | Dm7: D5 F5 A5 G5 F5/2 C5 D5 |
        E7: B4/6 r/2 | Am7: r E5 A5 B5 C6/2 B5 A5 |""",
    question="D7: F#5/3 A5/3 E5 D5 | Fmaj7: E5/2 C5 A4/3 C5 D5 | E7: E5/6 r/2",
    answer="Fmaj7: A5/3 E5/3 C5 E5 | Dm7 E7: F5/2 D5 C5 B4/2 G#4 B4 | Am: A4/6 r/2",
    bridge="""Dm7: r/2 F5 G5 A5/3 F5 | G7: B5/3 G5/3 F5/2 | Cmaj7: r/2 E5 F5 G5/3 E5 |
        Fmaj7: A5/3 F5/3 E5/2 | Dm7: r/2 D5 E5 F5/3 D5 | B7: F#5/3 D#5/3 B4/2 |
        Esus: E5/3 A5/5 | E7: G#5/5 r/3""",
    interlude="""Fmaj7: C5/4 E5/4 | Em7: B4/8 | Dm7: A4/4 C5/2 F5/2 | Cmaj7: E5/8 |
        Bbmaj7: D5/4 F5/2 A5/2 | Am7: G5/4 E5/4 | Asus: D5/6 E5/2 | A7: C#5/6 r/2""",
)

SPACE = Tune(
    100, 8, 0.0,
    opening="""C: C5/3 G4 C5/2 G5/2 | D: F#5/6 E5 D5 | Em: E5/3 B4 E5/2 B5/2 |
        F: A5/6 G5 F5 | C: G5/3 E5 G5/2 C6/2 |""",
    question="Am: C6/2 B5 A5 E5/4 | F: F5/3 G5 A5/2 F5/2 | Gsus G: G5/6 r/2",
    answer="Ab: C6/3 Bb5 Ab5/2 Eb5/2 | Bb: F5/3 D5 F5/2 Bb5/2 | C: G5/6 r/2",
    bridge="""Am: A4/2 C5 E5 A5/4 | Fmaj7: A5 G5 F5 E5 C5/4 | C: G4/2 C5 E5 G5/4 |
        G: G5 F5 E5 D5 B4/4 | Dm: A4/2 D5 F5 A5/4 | Em: B5/3 G5 E5/4 |
        F: A5/3 F5 A5/2 C6/2 | G: B5/6 r/2""",
    interlude="""Fmaj7: E5/8 | G: D5/4 G5/4 | Am7: E5/8 | Em: B4/6 r/2 |
        Fmaj7: C5/4 A5/4 | Dm7: F5/6 D5/2 | Esus: E5/8 | E: B4/6 r/2""",
)

TUNES = {"morning": MORNING, "noon": NOON, "dusk": DUSK, "night": NIGHT, "space": SPACE}
