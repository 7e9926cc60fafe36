"""The examples' three tunes, and their few sound effects.

A tune is written as bars of eight steps. A step is a note such as `F#5`, a `-` that holds the note before it, or a `.`
for a rest. Whatever rings past the end is added to the start, so the tune loops with no seam.
"""

import subprocess
from collections.abc import Callable
from pathlib import Path

import numpy as np

from assets.common import Array
from assets.sounds.make import PEAK, RATE_HZ, SQUARE, TRIANGLE, hertz, note, play, rumble, save

HERE = Path(__file__).parent
# Gives the sound of a pitch in hertz that is held for so many seconds.
Instrument = Callable[[float, float], Array]


def pitch(name: str) -> int:
    """The MIDI number of a note such as `C4`, `F#5` or `Bb3`."""
    return "C D EF G A B".index(name[0]) + name.count("#") - name.count("b") + 12 * (int(name[-1]) + 1)


def clock(seconds: float) -> Array:
    """The time of each sample."""
    return np.arange(round(seconds * RATE_HZ), dtype=np.float64) / RATE_HZ


def instrument(
    overtones: list[float], attack_s: float, fade_per_s: float, release_s: float, wobble: float
) -> Instrument:
    """A sum of sine waves. The higher ones fade sooner, as they do on a string."""

    def sound(hz: float, held_s: float) -> Array:
        t = clock(held_s + release_s)
        phase = 2 * np.pi * hz * t + wobble * hz / 5.5 * np.sin(2 * np.pi * 5.5 * t) * np.minimum(t / 0.4, 1)
        tone = np.zeros_like(t)
        for n, level in enumerate(overtones, 1):
            tone += level * np.sin(n * phase) * np.exp(-fade_per_s * t * (0.6 + 0.4 * n))
        return np.array(tone * np.minimum(t / attack_s, 1) * np.minimum((t[-1] - t) / release_s, 1) ** 2)

    return sound


WHISTLE = instrument([1, 0.12, 0.3, 0.04, 0.14, 0, 0.06], 0.008, 1.2, 0.06, 0.005)
PLUCK = instrument([1, 0.5, 0.25, 0.12], 0.004, 9, 0.12, 0)
BELL = instrument([1, 0.1, 0, 0.22, 0, 0, 0.04], 0.004, 2.2, 1.2, 0)
PAD = instrument([1, 0.35, 0.12], 0.6, 0.1, 0.9, 0.002)
ROUND_BASS = instrument([1, 0.45, 0.25, 0.08], 0.006, 2, 0.05, 0)
BUZZ_BASS = instrument([1 / n for n in range(1, 13)], 0.004, 3.5, 0.03, 0)
BRASS = instrument([0.8 / n for n in range(1, 9)], 0.015, 0.9, 0.07, 0.007)


def kick() -> Array:
    """A sine wave that drops in pitch."""
    t = clock(0.22)
    return np.array(np.sin(2 * np.pi * (52 * t + 3 * (1 - np.exp(-40 * t)))) * (1 - t / 0.22) ** 3)


def hiss(seconds: float, smoothing: int) -> Array:
    """A burst of noise: the more smoothing, the duller."""
    t = clock(seconds)
    noise = np.convolve(np.random.default_rng(smoothing).uniform(-1, 1, len(t)), np.hanning(smoothing), "same")
    return np.array(noise / np.abs(noise).max() * np.minimum(t / 0.002, 1) * (1 - t / seconds) ** 3)


class Tune:
    """A loop, to which parts are added one by one. A part that is shorter than the loop repeats."""

    def __init__(self, bars: int, beats_per_minute: float, swing: float = 0) -> None:
        self.steps = 8 * bars
        self.step_s = 30 / beats_per_minute
        self.swing = swing
        self.samples = np.zeros(round(self.steps * self.step_s * RATE_HZ))

    def add(self, sound: Array, step: float) -> None:
        """Starts a sound at a step. Swing delays every second step."""
        start = round((step + self.swing * (step % 2)) * self.step_s * RATE_HZ)
        self.samples[(start + np.arange(len(sound))) % len(self.samples)] += sound

    def part(self, voice: Instrument, volume: float, score: str, echo: float = 0) -> None:
        """Adds a line of notes. Each echo comes three steps later, and `echo` times as loud."""
        steps = score.replace("|", " ").split()
        assert self.steps % len(steps) == 0, f"a part of {len(steps)} steps does not fit"
        steps = [*steps * (self.steps // len(steps)), "."]
        for step, name in enumerate(steps):
            if name not in "-.":
                length = next(n for n, later in enumerate(steps[step + 1 :], 1) if later != "-")
                sound = voice(hertz(pitch(name)), (length - 0.2) * self.step_s) * volume
                for repeat in range(4):
                    self.add(sound * echo**repeat, step + 3 * repeat)

    def drum(self, sound: Array, pattern: str) -> None:
        """Strikes at each `x` of the pattern."""
        for step in range(self.steps):
            if pattern[step % len(pattern)] == "x":
                self.add(sound, step)

    def save(self, name: str) -> None:
        """Writes it as mono Ogg Vorbis. The fixed serial number makes the file the same each time."""
        samples = np.round(self.samples * PEAK * 32767 / np.abs(self.samples).max()).astype("<i2")
        raw = ["--raw", "--raw-chan", "1", "--raw-rate", str(RATE_HZ)]
        command = ["oggenc", "--quiet", "--serial", "1", "--quality", "-1", *raw, "-o", str(HERE / f"{name}.ogg"), "-"]
        subprocess.run(command, input=samples.tobytes(), check=True)


def spread(chords: str, order: str) -> str:
    """A bar for each chord. Each digit of `order` picks one of the chord's notes."""
    bars = [chord.split() for chord in chords.split("|")]
    return " ".join(bar[int(step)] if step.isdigit() else step for bar in bars for step in order)


def hop() -> Tune:
    """A skipping tune in F major."""
    tune = Tune(12, 138, swing=0.22)
    melody = """C5 . F5 G5 A5 - F5 . | G5 - E5 C5 - . D5 E5 | F5 . D5 F5 A5 - C6 A5 | Bb5 - A5 G5 - - . . |
        C5 . F5 G5 A5 - C6 . | G5 - E5 G5 - . A5 G5 | F5 D5 . F5 G5 E5 . G5 | F5 - - - . . A5 C6 |
        D6 - - Bb5 - F5 G5 A5 | C6 - - A5 - E5 F5 G5 | Bb5 - A5 G5 - D5 F5 - | E5 - G5 - C5 - . ."""
    f, c, d_minor, b_flat = "F2 C3 A3 C4 F4", "C3 G2 G3 C4 E4", "D3 A2 A3 D4 F4", "Bb2 F2 Bb3 D4 F4"
    a_minor, g_minor, c_held = "A2 E3 A3 C4 E4", "G2 D3 Bb3 D4 G4", "C3 G2 Bb3 D4 G4"
    chords = f"{f}|{c}|{d_minor}|{g_minor}|{f}|{c}|{c_held}|{f}|{b_flat}|{a_minor}|{g_minor}|{c}"
    tune.part(WHISTLE, 0.42, melody, echo=0.2)
    tune.part(ROUND_BASS, 0.5, spread(chords, "0-.01-1."))
    tune.part(PLUCK, 0.17, spread(chords, ".242.243"))
    tune.part(PLUCK, 0.14, spread(chords, "..3...3."))
    tune.drum(kick() * 0.4, "x...x...")
    tune.drum(hiss(0.09, 9) * 0.22, "..x...x...x...xx")
    return tune


def mines() -> Tune:
    """A slow music box in E minor, to think by."""
    tune = Tune(8, 76)
    melody = """B4 - E5 F#5 G5 - - . | . . E5 G5 B5 - A5 G5 | F#5 - - D5 B4 - - . | . . A4 D5 F#5 - E5 - |
        B4 - E5 F#5 G5 - B5 - | C6 - B5 G5 E5 - - . | . A5 G5 E5 F#5 - D5 - | E5 - - - D#5 - - ."""
    chords = """E2 B3 E4 G4 | C2 G3 C4 E4 | G2 B3 D4 G4 | D2 A3 D4 F#4 |
        E2 B3 E4 G4 | C2 G3 C4 E4 | A2 A3 C4 E4 | B2 F#3 B3 F#4"""
    tune.part(BELL, 0.4, melody, echo=0.3)
    tune.part(ROUND_BASS, 0.4, spread(chords, "0----0--"))
    tune.part(PLUCK, 0.12, spread(chords, "12321232"), echo=0.3)
    for held in "123":
        tune.part(PAD, 0.07, spread(chords, held + "-------"))
    return tune


def sumo() -> Tune:
    """A driving tune in D minor."""
    tune = Tune(12, 156)
    melody = """D5 - . D5 F5 . G5 A5 | - . A4 . C5 D5 . . | D5 - . D5 F5 . G5 Bb5 | - A5 G5 - E5 - C5 . |
        D5 - . D5 F5 . G5 A5 | - . C6 . A5 G5 F5 . | F5 - D5 F5 - G5 - . | E5 - C5 E5 - G5 - . |
        Bb5 - - - A5 - G5 - | F5 - - D5 - F5 G5 - | A5 - - - G5 - E5 - | C#5 . E5 . A4 . . ."""
    d, b_flat, c = "D2 D3 A3 D4 F4", "Bb1 Bb2 Bb3 D4 F4", "C2 C3 G3 C4 E4"
    g, a = "G2 G3 Bb3 D4 G4", "A1 A2 A3 C#4 E4"
    chords = f"{d}|{d}|{b_flat}|{c}|{d}|{d}|{b_flat}|{c}|{g}|{b_flat}|{a}|{a}"
    tune.part(BRASS, 0.4, melody, echo=0.18)
    tune.part(BUZZ_BASS, 0.36, spread(chords, "00100101"))
    for struck in "234":
        tune.part(PLUCK, 0.11, spread(chords, "x..x..x.".replace("x", struck)))
    tune.drum(kick() * 0.55, "x...x..xx...x...")
    tune.drum(hiss(0.13, 11) * 0.34, "..x...x...x...x...x...x...x..xxx")
    return tune


def make_all() -> None:
    """Writes the tunes and the effects."""
    for tune in (hop, mines, sumo):
        tune().save(tune.__name__)
    effect("jump", play(TRIANGLE, hertz(60), hertz(81), 0.14, 0.7))
    effect("coin1", *(note(TRIANGLE, p, s, 0.9) for p, s in ((84, 0.035), (89, 0.035), (93, 0.14))))
    effect("coin2", *(note(TRIANGLE, p, s, 0.9) for p, s in ((86, 0.035), (91, 0.035), (96, 0.14))))
    effect("bump", play(SQUARE, hertz(55), hertz(34), 0.13, 1.6) + 0.5 * rumble(6000, 0.13))


def effect(name: str, *parts: Array) -> None:
    """Writes an effect in the arcade's format, into this folder."""
    save(str(HERE / name), *parts)
