"""The music: layers that loop in step and fade in and out. Only the audio thread may use a Bed."""

from array import array
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

import pygame

from game.resources import ASSETS

LAYERS = {"calm": 8, "pulse": 4, "tune": 16, "hurry": 2}  # Each file's length in bars, in the order they come in.
STORED_RATE = 11_025  # Half the mixer's, which buys a loop twice as long.
STORED_BAR = 21_000  # Samples in a file's bar: four beats, at 126 a minute.
CHANNELS = 1 + len(LAYERS)  # The mixer's first channels are the music's: one for _cue_up(), then the layers.

_LAYER_FADE = 1.2  # Seconds for a layer to join or leave.
_SHORT_FADE = 0.35  # Seconds to start or stop.
_FADE_STEP = 0.02  # About as often as the mixer reads the volumes.
_PIECE = 3000  # Samples loaded at a time: about a millisecond's work.
_BREATH = 0.001  # Seconds left to the other threads after each piece.
_TRIES = 20  # After that many, a layer starts one block early rather than never.


class Blend(NamedTuple):
    """How many layers are heard, and how loud."""

    layers: int
    volume: float


class Bed:
    """Every layer plays all the while, the unwanted ones at no volume, so none can lose its place."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._samples = [array("h") for _ in LAYERS]
        self._loading = _load(self._samples)
        self._damaged = False
        self._sounds: list[pygame.mixer.Sound] = []
        self._volume = 0.0
        self._whole = _Fader(_SHORT_FADE, clock)
        self._layers = [_Fader(_LAYER_FADE, clock) for _ in LAYERS]
        self._settled = True

    def play(self, blend: Blend) -> None:
        """Set the course that tend() follows. The mixer must be open."""
        self._volume, self._settled = blend.volume, self._damaged
        self._whole.head_for(1)
        for index, layer in enumerate(self._layers):
            layer.head_for(1 if index < blend.layers else 0)

    def fade_out(self) -> None:
        if self._sounds:
            self._whole.head_for(0)
            self._settled = False
        else:
            self.stop()

    def stop(self) -> None:
        """Fall silent at once. Call it before the mixer is closed, which its sounds must not outlive."""
        with suppress(pygame.error):
            for sound in self._sounds:
                sound.stop()
        self._sounds, self._settled = [], True

    def tend(self) -> float | None:
        """Load or fade a little more. Gives the seconds until it is next due, or None when all is done."""
        if self._settled:
            return None
        import wave

        try:
            if next(self._loading, False):
                return _BREATH
        except (OSError, EOFError, OverflowError, RuntimeError, wave.Error):
            self._damaged = self._settled = True
            return None
        try:
            if not self._sounds:
                self._start()
            self._fade()
        except pygame.error:
            self.stop()  # An unplugged device costs the music, not the game.
        return None if self._settled else _FADE_STEP

    def _start(self) -> None:
        self._sounds = [pygame.mixer.Sound(buffer=samples) for samples in self._samples]
        for number, sound in enumerate(self._sounds, 1):
            sound.set_volume(0)
            _cue_up(pygame.mixer.Channel(number), sound)
        pygame.mixer.unpause()  # One call, which the mixer cannot come between.
        self._whole.set_at(0)
        for layer in self._layers:
            layer.set_at(layer.goal)

    def _fade(self) -> None:
        whole = self._whole.level()
        self._settled = whole == self._whole.goal
        for sound, layer in zip(self._sounds, self._layers, strict=True):
            level = layer.level()
            sound.set_volume(self._volume * whole * level)
            self._settled &= level == layer.goal
        if whole == self._whole.goal == 0:
            self.stop()


class _Fader:
    """A level from 0 to 1 that moves at a steady speed, however often its goal changes."""

    def __init__(self, seconds: float, clock: Callable[[], float]) -> None:
        self.goal = self._origin = self._since = 0.0
        self._seconds, self._clock = seconds, clock

    def level(self) -> float:
        travelled = (self._clock() - self._since) / self._seconds
        return max(self._origin - travelled, min(self.goal, self._origin + travelled))

    def head_for(self, goal: float) -> None:
        self.set_at(self.level())
        self.goal = goal

    def set_at(self, level: float) -> None:
        self._origin, self._since = level, self._clock()


def _cue_up(channel: pygame.mixer.Channel, sound: pygame.mixer.Sound) -> None:
    """Leave a loop paused on its first sample.

    The mixer may take a block between the play and the pause, and pygame can neither lock it nor tell a position.
    So a single silent sample is started first, on the channel that is mixed first: while that lasts, nothing has moved.
    """
    witness, instant = pygame.mixer.Channel(0), pygame.mixer.Sound(buffer=bytes(2))
    for _ in range(_TRIES):
        witness.play(instant)
        channel.play(sound, loops=-1)
        channel.pause()
        if witness.get_busy():
            return


def _load(layers: "list[array[int]]") -> Iterator[bool]:
    """Fill `layers` at the mixer's rate, a piece at a time, so that neither frames nor effects wait for it."""
    import wave

    for (name, bars), samples in zip(LAYERS.items(), layers, strict=True):
        with wave.open(str(ASSETS / "music" / f"{name}.wav")) as recording:
            frames = recording.readframes(bars * STORED_BAR)
        if len(frames) != 2 * bars * STORED_BAR:
            raise wave.Error(f"{name} would fall out of step")
        stored = array("h", frames[-2:] + frames + frames[:4])  # In a loop the ends are neighbours.
        for start in range(0, bars * STORED_BAR, _PIECE):
            samples.extend(_doubled(stored[start : start + _PIECE + 3]))
            yield True


def _doubled(stored: "array[int]") -> "array[int]":
    """Twice as many samples, on a cubic curve. The first and the last two only guide the curve."""
    between = [
        (9 * (left + right) - before - after + 8) // 16
        for before, left, right, after in zip(stored, stored[1:], stored[2:], stored[3:], strict=False)
    ]
    doubled = array("h", bytes(4 * len(between)))
    doubled[::2], doubled[1::2] = stored[1:-2], array("h", between)
    return doubled
