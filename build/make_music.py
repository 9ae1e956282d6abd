"""Synthesise assets/music/: a bossa in four layers that add up. Run `PYTHONPATH=. python build/make_music.py`.

Times are in eighth notes and pitches in semitones from middle C. Above the bass every note is in the chimes' scale.
"""

import math
from collections.abc import Iterator
from functools import cache
from operator import mul

from instruments import GLASS, HARP, WOOD, Signal, mix, note, paper, room, save, strum

from game.resources import ASSETS
from game.system.audio import RATE
from game.system.music import LAYERS, STORED_BAR, STORED_RATE

Part = Iterator[tuple[float, float, Signal]]  # Each stroke's time, level and sound.

BAR = STORED_BAR * RATE // STORED_RATE
EIGHTH = BAR / 8 / RATE  # Seconds.

# A bar each: the bass's two notes, and the harp's four.
HARMONY = (
    ((-12, -17), (-5, 2, 4, 7)),  # C
    ((-15, -20), (-3, 0, 4, 7)),  # A minor
    ((-19, -12), (-3, 0, 7, 4)),  # F
    ((-17, -10), (-5, 0, 2, 9)),  # G, suspended
    ((-15, -20), (0, 4, 9, 7)),  # A minor
    ((-19, -12), (-3, 4, 7, 0)),  # F
    ((-10, -15), (-3, 0, 4, 2)),  # D minor
    ((-17, -10), (0, 7, 2, -3)),  # G, suspended
)
# Each suits both of the bars that it falls on, four apart.
CHORDS = ((-8, -5, 0), (-5, 0, 4), (-3, 0, 4), (-5, 0, 2))
CLAVE = (0, 3, 6, 10, 13)
# Two bars a line, as time, pitch and length. It rests often, to leave room for the chimes.
TUNE = (
    ((0, 16, 3), (3, 14, 1), (4, 12, 2), (6, 14, 1), (7, 16, 4), (12, 9, 4)),
    ((2, 9, 1), (3, 12, 2), (5, 16, 2), (7, 14, 6)),
    ((0, 16, 3), (3, 14, 1), (4, 12, 2), (6, 16, 1), (7, 19, 4), (12, 16, 4)),
    ((1, 14, 2), (3, 12, 2), (5, 9, 2), (7, 7, 6)),
    ((2, 12, 1), (3, 16, 2), (5, 19, 2), (7, 21, 4), (11, 19, 2), (13, 16, 3)),
    ((0, 19, 3), (3, 16, 3), (6, 12, 1), (7, 14, 6)),
    ((2, 9, 1), (3, 12, 2), (5, 14, 2), (7, 16, 4), (11, 12, 2), (13, 9, 3)),
    ((0, 14, 3), (3, 9, 3), (6, 14, 1), (7, 12, 6)),
)
OSTINATO = (9, 4, 7, 9, 4, 7, 12, 7, 9, 4, 7, 9, 4, 7, 14, 12)

struck = cache(note)


def eased(signal: Signal, seconds: float) -> Signal:
    """With a gentler attack, which keeps the music behind the effects."""
    return [value * min(1, index / (seconds * RATE)) for index, value in enumerate(signal)]


def calm() -> Part:
    for bar, ((root, fifth), figure) in enumerate(HARMONY):
        yield 8 * bar, 0.8, eased(struck(root, 2.2, HARP), 0.012)
        yield 8 * bar + 4, 0.56, eased(struck(fifth, 1.7, HARP), 0.012)
        for time, level, pitch in zip((1, 2, 3, 6), (0.42, 0.48, 0.56, 0.46), figure, strict=True):
            yield 8 * bar + time, level, eased(struck(pitch, 1.9, HARP), 0.008)


def pulse() -> Part:
    """Damped chords and a rim on the clave, over a shaker."""
    for start in range(0, 8 * LAYERS["pulse"], 16):
        for time in (start + offset for offset in CLAVE):
            yield time, 0.5, eased(strum(CHORDS[time // 8], 0.007, 0.5, HARP), 0.008)
            yield time, 0.3, struck(19, 0.05, WOOD)
    for time in range(8 * LAYERS["pulse"]):
        # Each shake has its own noise, and starts early so as to be loudest on the beat.
        yield time - 0.08, (0.7, 0.4, 0.55, 0.8)[time % 4], paper(0.09, 3000 + time, 3600, 0.2)


def tune() -> Part:
    """On glass that is rubbed rather than struck, so that no note is taken for a reward."""
    for line, phrase in enumerate(TUNE):
        for time, pitch, length in phrase:
            yield 16 * line + time, 0.7 + 0.05 * length, eased(struck(pitch, 0.7 + 1.6 * length * EIGHTH, GLASS), 0.04)


def hurry() -> Part:
    """Sixteenths on wood, stressed three, three and two, with a brush between them and a drum on the beat."""
    for step in range(16 * LAYERS["hurry"]):
        yield step / 2, 1 if step % 8 in (0, 3, 6) else 0.55, struck(OSTINATO[step % 16], 0.2, WOOD)
        if step % 2 == 1:
            yield step / 2, 0.7, paper(0.04, 3400 + step, 2800, 0.1)
        if step % 4 == 0:
            yield step / 2, 0.7, struck(-17, 0.16, WOOD)


def looped(part: Part, bars: int) -> Signal:
    """What rings on past the end is added to the start, so there is no seam."""
    played = room(mix(*((time % (8 * bars) * EIGHTH, level, signal) for time, level, signal in part)))
    loop = [0.0] * (bars * BAR)
    for index, value in enumerate(played):
        loop[index % len(loop)] += value
    return loop


def halved(loop: Signal) -> Signal:
    """Every other sample, after filtering out what that rate could not carry."""
    reach, cutoff = 16, math.tau * 4200 / RATE
    taps = [
        (math.sin(cutoff * offset) / offset if offset else cutoff) * (1 + math.cos(math.pi * offset / (reach + 1)))
        for offset in range(-reach, reach + 1)
    ]
    wrapped = loop[-reach:] + loop + loop[:reach]
    return [sum(map(mul, taps, wrapped[index : index + len(taps)])) for index in range(0, len(loop), 2)]


if __name__ == "__main__":
    (ASSETS / "music").mkdir(exist_ok=True)
    for name, peak_db, part in (("calm", -23, calm), ("pulse", -22, pulse), ("tune", -25, tune), ("hurry", -24, hurry)):
        save(ASSETS / "music" / f"{name}.wav", STORED_RATE, peak_db, halved(looped(part(), LAYERS[name])))
