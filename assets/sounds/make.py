"""Synthesises the sound effects as 8-bit mono WAV files.

As on an arcade board's sound chip, waves have few levels and volume falls in steps. That is the
sound wanted, and it also lets the files compress well.
"""

import wave
from pathlib import Path

import numpy as np

from assets.common import Array

HERE = Path(__file__).parent
RATE_HZ = 44_100
PEAK = 0.9
VOLUME_STEPS = 24
# One cycle each: a square wave with its edges softened, and a triangle.
SQUARE = np.array([0.5, 1, 1, 1, 1, 0.5, -0.5, -1, -1, -1, -1, -0.5])
TRIANGLE = np.array([1, 3, 5, 7, 7, 5, 3, 1, -1, -3, -5, -7, -7, -5, -3, -1]) / 7
NOISE = np.random.default_rng(3).choice([-1, -0.5, 0.5, 1], 8192)


def hertz(note: float) -> float:
    """The pitch of a MIDI note."""
    return float(440 * 2 ** ((note - 69) / 12))


def play(table: Array, start_hz: float, end_hz: float, seconds: float, decay: float) -> Array:
    """Loops `table` at a sliding rate while it fades: the higher `decay`, the sooner."""
    count = round(seconds * RATE_HZ)
    cycles = np.cumsum(np.geomspace(start_hz, end_hz, count)) / RATE_HZ
    volume = np.round(np.linspace(1, 0, count) ** decay * VOLUME_STEPS) / VOLUME_STEPS
    return np.array(table[(cycles * len(table)).astype(int) % len(table)] * volume)


def note(table: Array, pitch: float, seconds: float, decay: float = 0.5) -> Array:
    """A steady tone."""
    return play(table, hertz(pitch), hertz(pitch), seconds, decay)


def rumble(steps_per_s: float, seconds: float) -> Array:
    """Noise that starts as a crack and sinks to a growl, over a falling thump."""
    rate_hz = steps_per_s / len(NOISE)
    thump = play(SQUARE, steps_per_s / 28, steps_per_s / 130, seconds, 3)
    return 0.65 * play(NOISE, rate_hz, rate_hz / 9, seconds, 1.5) + 0.35 * thump


def save(name: str, *parts: Array) -> None:
    """Writes the parts one after another, with ends that rise from and fall to silence."""
    sound = np.concatenate(parts)
    sound[:44] *= np.linspace(0, 1, 44)
    sound[-88:] *= np.linspace(1, 0, 88)
    samples = np.round(128 + sound * 127 * PEAK / np.abs(sound).max())
    with wave.open(str(HERE / f"{name}.wav"), "wb") as file:
        file.setparams((1, 1, RATE_HZ, 0, "NONE", ""))
        file.writeframes(samples.astype(np.uint8).tobytes())


def main() -> None:
    """Writes every sound. The tunes are in A minor, and the fanfare in C major."""
    for i, pitch in enumerate((86, 88, 91), 1):
        save(f"fire{i}", play(SQUARE, hertz(pitch), hertz(pitch - 27), 0.12, 1.3))
    for i, steps_per_s in enumerate((4200, 5400, 7000), 1):
        save(f"boom{i}", rumble(steps_per_s, 0.35))
    for i, pitch in enumerate((76, 79, 81, 84, 86, 88), 1):
        save(f"streak{i}", note(TRIANGLE, pitch, 0.16, 0.7))
    alarm = [play(SQUARE, hertz(p), hertz(p - 9), 0.12, 0.4) * v for p, v in ((76, 0.8), (71, 0.7), (65, 0.55))]
    save("shield", rumble(8000, 0.09), *alarm)
    fall = [note(SQUARE, pitch, 0.13) * 0.6 for pitch in (64, 60, 59)]
    save("over", rumble(4500, 0.33), *fall, play(SQUARE, hertz(57), hertz(55), 0.38, 1) * 0.6)
    rise = [note(SQUARE, pitch, 0.08) for pitch in (67, 72, 76)]
    save("best", *rise, note(SQUARE, 79, 0.14), note(SQUARE, 76, 0.07), note(SQUARE, 84, 0.35, 1.2))
    save("menu", note(TRIANGLE, 81, 0.04, 0.8))


if __name__ == "__main__":
    main()
