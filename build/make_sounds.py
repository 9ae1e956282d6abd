"""Synthesise assets/sounds/: paper for the cards, harp and glass for rewards.

Run `PYTHONPATH=. python build/make_sounds.py`.
"""

from pathlib import Path

from instruments import GLASS, HARP, WOOD, Signal, mix, note, paper, room, save, strum

from game.resources import ASSETS
from game.system.audio import RATE


def fanfare() -> Signal:
    """A harp sweep, then F, G and C major under a rising tune, and a last sparkle."""
    return mix(
        (0, 0.4, strum((-5, 0, 2, 4, 7, 9, 12, 14), 0.04, 0.9, HARP)),
        (0.36, 0.5, strum((-7, 0, 9), 0.02, 1.0, HARP)),
        (0.36, 0.7, strum((17, 21), 0.17, 0.9, GLASS)),
        (0.70, 0.5, strum((-5, 2, 11), 0.02, 1.0, HARP)),
        (0.70, 0.7, strum((19, 23), 0.17, 0.9, GLASS)),
        (1.06, 0.55, strum((-12, -5, 4, 12, 16), 0.025, 2.6, HARP)),
        (1.08, 0.9, note(24, 2.4, GLASS)),
        (1.45, 0.16, strum((28, 31, 36, 31, 33, 36), 0.09, 0.9, GLASS)),
    )


def flourish() -> Signal:
    """The fanfare's sweep and last chord, quick enough to be over before the next board is dealt."""
    return mix(
        (0, 0.5, strum((0, 4, 7, 9, 12, 16, 19), 0.028, 0.6, HARP)),
        (0.21, 0.5, strum((-12, -5, 4), 0.01, 0.8, HARP)),
        (0.21, 0.7, strum((24, 28, 31), 0.015, 0.75, GLASS)),
    )


def gong() -> Signal:
    """Three strokes of an alarm, then a low chord that closes the matter."""
    return mix(
        (0, 0.8, strum((19, 19, 19), 0.085, 0.2, WOOD)),
        (0.28, 0.6, strum((-12, -5, 0), 0.012, 1.3, HARP)),
        (0.28, 0.6, note(12, 1.2, GLASS)),
    )


def bugle() -> Signal:
    """Short, short, long on glass, so that it is not taken for one of the sweeps."""
    return mix(
        (0, 0.7, strum((19, 19), 0.09, 0.2, GLASS)),
        (0.18, 0.35, strum((4, 12), 0.015, 0.8, HARP)),
        (0.18, 0.8, strum((24, 28), 0.01, 0.9, GLASS)),
        (0.36, 0.15, strum((33, 36), 0.08, 0.5, GLASS)),
    )


def recipes() -> dict[str, tuple[float, float, Signal]]:
    """Each sound's length in seconds, its peak in dB and its signal. The commoner the sound, the softer."""
    return {
        "pick": (0.07, -20, paper(0.07, 1100, 2600, 0.35)),
        "drop": (0.11, -14, mix((0, 1, paper(0.06, 1500, 600, 0.06)), (0.002, 0.3, note(-7, 0.1, WOOD)))),
        "flip": (0.12, -18, mix((0, 0.5, paper(0.07, 900, 2400, 0.7)), (0.06, 1, paper(0.05, 2500, 1300, 0.06)))),
        "draw": (0.14, -17, mix((0, 0.7, paper(0.11, 2300, 1200, 0.4)), (0.08, 0.8, paper(0.05, 1400, 800, 0.08)))),
        "deal": (0.07, -20, mix((0, 1, paper(0.06, 2400, 1100, 0.15)), (0.012, 0.12, note(-3, 0.05, WOOD)))),
        "refill": (0.65, -17, room(strum((7, 9, 12, 14, 16, 19, 21, 24), 0.028, 0.45, HARP))),
        "home": (0.42, -16, room(mix((0, 1, note(0, 0.45, HARP)), (0.035, 0.7, note(7, 0.45, HARP))))),
        "score": (0.48, -16, room(note(12, 0.55, GLASS))),
        "run": (
            1.25,
            -10,
            room(
                mix(
                    (0, 0.7, strum((0, 4, 7, 12, 16, 19), 0.05, 1.0, HARP)),
                    (0.31, 0.7, strum((24, 28, 31), 0.06, 1.0, GLASS)),
                )
            ),
        ),
        "refuse": (0.23, -16, strum((-3, -5), 0.085, 0.16, WOOD)),
        "undo": (0.17, -20, mix((0, 1, paper(0.11, 2200, 700, 0.6)), (0.02, 0.25, strum((9, 4), 0.05, 0.12, WOOD)))),
        "click": (0.05, -21, mix((0, 1, note(16, 0.05, WOOD)), (0, 0.6, paper(0.012, 2600, 2000, 0.2)))),
        "hint": (0.55, -19, room(strum((21, 26), 0.1, 0.5, GLASS))),
        "tick": (0.05, -23, note(19, 0.06, GLASS)),
        "win": (2.9, -7, room(fanfare())),
        "stuck": (1.0, -16, room(strum((4, 0, -3), 0.17, 0.95, HARP))),
        "count": (0.25, -15, room(mix((0, 1, note(7, 0.3, WOOD)), (0, 0.5, note(7, 0.35, GLASS))))),
        "go": (0.55, -11, room(mix((0, 0.6, strum((0, 7, 12), 0.012, 0.7, HARP)), (0.02, 1, note(24, 0.7, GLASS))))),
        # A C, so that it stays in key as it climbs.
        "urgent": (0.22, -14, mix((0, 1, note(12, 0.32, WOOD)), (0, 1.2, paper(0.015, 1500, 1100, 0.2)))),
        "gain": (0.4, -16, room(strum((19, 24, 28), 0.045, 0.38, GLASS))),
        "penalty": (
            0.32,
            -13,
            mix((0, 1.2, paper(0.09, 1300, 400, 0.08)), (0, 1, strum((2, -3, -8), 0.06, 0.24, WOOD))),
        ),
        "cleared": (0.75, -9, room(flourish())),
        "timeup": (1.1, -10, room(gong())),
        "cool": (0.42, -21, room(strum((16, 12, 9, 7), 0.06, 0.3, HARP))),
        "medal": (0.85, -12, room(bugle())),
    }


def write(path: Path, seconds: float, peak_db: float, signal: Signal) -> None:
    """Cut to length, fade both ends to nothing so that they cannot click, and set the level."""
    signal = signal[: int(seconds * RATE)]
    last = len(signal) - 1
    faded = [value * min(1, index / 24, (last - index) / (last * 0.2)) for index, value in enumerate(signal)]
    save(path, RATE, peak_db, faded)


if __name__ == "__main__":
    for name, recipe in recipes().items():
        write(ASSETS / "sounds" / f"{name}.wav", *recipe)
