"""What the sounds and the music are played on: harp, glass, wood and paper, in a small room."""

import math
import random
import wave
from array import array
from pathlib import Path

from game.system.audio import RATE

Signal = list[float]
Timbre = tuple[tuple[float, float, float], ...]  # Each partial's frequency ratio, level and speed of decay.

HARP: Timbre = ((1, 1, 1), (2, 0.42, 1.7), (3, 0.2, 2.6), (4, 0.09, 3.8), (5, 0.04, 5))
GLASS: Timbre = ((1, 1, 1), (1.004, 0.25, 1), (2, 0.2, 2), (3.01, 0.07, 3.5), (4.2, 0.03, 6))
WOOD: Timbre = ((1, 1, 1), (2, 0.25, 1.8), (3.9, 0.12, 4))


def note(semitones: float, ring: float, timbre: Timbre) -> Signal:
    """A struck note, counted from middle C, that falls by 60 dB in `ring` seconds."""
    pitch = 261.63 * 2 ** (semitones / 12)
    partials = [(ratio * pitch, level, decay) for ratio, level, decay in timbre if ratio * pitch < RATE * 0.45]
    return [
        min(1, at / 0.003)
        * sum(
            level * math.exp(-6.9 * decay * at / ring) * math.sin(math.tau * hz * at) for hz, level, decay in partials
        )
        for at in (index / RATE for index in range(int(ring * RATE)))
    ]


def paper(seconds: float, start_hz: float, end_hz: float, swell: float) -> Signal:
    """Card on cloth: noise through a gliding band-pass filter, loudest at the fraction `swell` of its length."""
    noise = random.Random(f"{start_hz} {end_hz}")
    count = int(seconds * RATE)
    low = band = smooth = 0.0
    signal = []
    for index in range(count):
        done = index / count
        tuning = 2 * math.sin(math.pi * start_hz * (end_hz / start_hz) ** done / RATE)
        low += tuning * band
        band += tuning * (noise.uniform(-1, 1) - low - 0.8 * band)
        smooth += 0.55 * (band - smooth)
        signal.append(smooth * ((done / swell) ** 1.5 if done < swell else ((1 - done) / (1 - swell)) ** 3))
    return signal


def mix(*parts: tuple[float, float, Signal]) -> Signal:
    """Add up signals, each with its start in seconds and its level."""
    total = [0.0] * max(int(start * RATE) + len(signal) for start, _, signal in parts)
    for start, level, signal in parts:
        for index, value in enumerate(signal, int(start * RATE)):
            total[index] += level * value
    return total


def strum(notes: tuple[int, ...], gap: float, ring: float, timbre: Timbre) -> Signal:
    return mix(*((index * gap, 1, note(pitch, ring, timbre)) for index, pitch in enumerate(notes)))


def room(signal: Signal) -> Signal:
    """A little reverberation, from four dulled echoes that feed back on themselves."""
    dry = signal + [0.0] * (RATE // 2)
    echoes = []
    for delay in (659, 821, 967, 1129):
        echo = [0.0] * len(dry)
        for index in range(delay + 1, len(dry)):
            echo[index] = dry[index - delay] + 0.31 * (echo[index - delay] + echo[index - delay - 1])
        echoes.append((0.0, 0.06, echo))
    return mix((0, 1, dry), *echoes)


def save(path: Path, rate: int, peak_db: float, signal: Signal) -> None:
    gain = 32767 * 10 ** (peak_db / 20) / max(map(abs, signal))
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        file.writeframes(array("h", (round(value * gain) for value in signal)).tobytes())
