"""Effects and music. One thread opens, feeds and releases the device, so that no caller waits for it."""

import queue
import threading
import time
from array import array
from collections.abc import Callable
from contextlib import suppress
from typing import Literal, NamedTuple

import pygame

from game.resources import ASSETS
from game.system import sdl
from game.system.music import CHANNELS, LAYERS, Bed, Blend
from game.system.quiet import hushed

RATE = 22_050  # Samples a second, in the effects' files and in the mixer.
PENTATONIC = (0, 2, 4, 7, 9, 12, 14, 16, 19)  # Semitones above the recording, for each step of a streak.
QUIET_SECONDS = 8.0  # Longer than the longest sound, so that none is cut short.
RETRY_SECONDS = 3.0  # Between tries at a device that is not there.
_LATE = 2.0  # Seconds after which a sound that has waited for the device is dropped.
_PARTING = 0.5  # Seconds that the device is given to close.

# Every sound, with the least time between two plays of it, in seconds.
GAPS = {
    "pick": 0.05,
    "drop": 0.06,
    "flip": 0.07,
    "draw": 0.05,
    "deal": 0.075,
    "refill": 0.2,
    "home": 0.07,
    "score": 0.07,
    "run": 0.3,
    "refuse": 0.2,
    "undo": 0.07,
    "click": 0.04,
    "hint": 0.2,
    "tick": 0.045,
    "win": 2.0,
    "stuck": 1.0,
    "count": 0.3,
    "go": 0.5,
    "urgent": 0.3,
    "gain": 0.15,
    "penalty": 0.15,
    "cleared": 0.5,
    "timeup": 1.0,
    "cool": 0.4,
    "medal": 0.25,
}
# The sounds that climb. The clock has a step for each of its last ten seconds.
_SCALES = {"home": PENTATONIC, "score": PENTATONIC, "tick": PENTATONIC, "urgent": (*PENTATONIC, 21)}


class _Cue(NamedTuple):
    name: str
    semitones: int
    volume: float
    asked: float  # By the real clock.


_MusicOrder = Blend | Literal["fade", "cut"]
_Order = _Cue | _MusicOrder | Literal["open", "release", "reopen", "stop"]


class Audio:
    """Plays the named sounds and the music. With no sound device it is silent."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.volume = 0.7
        self.stalled = False  # Whether the device would not close.
        self._music_volume = 0.5
        self._muted = False
        self._clock = clock
        self._played: dict[str, float] = {}
        self._level: int | None = None
        self._music: _MusicOrder = "fade"
        self._last_wanted: float | None = None
        self._orders: queue.SimpleQueue[_Order] = queue.SimpleQueue()
        self._thread: threading.Thread | None = None

    @property
    def muted(self) -> bool:
        return self._muted

    @muted.setter
    def muted(self, muted: bool) -> None:
        self._muted = muted
        self._direct_music()

    @property
    def music_volume(self) -> float:
        """From 0 to 1. `volume` is for the effects alone."""
        return self._music_volume

    @music_volume.setter
    def music_volume(self, volume: float) -> None:
        self._music_volume = volume
        self._direct_music()

    def play(self, name: str, streak: int = 0) -> None:
        """Start a sound, unless it has only just been played. The chimes climb a scale with `streak`."""
        now = self._clock()
        if now - self._played.get(name, float("-inf")) < GAPS[name] or self.muted or self.volume <= 0:
            return
        self._played[name] = now
        self.wake()
        scale = _SCALES.get(name, (0,))
        step = max(0, min(streak, len(scale) - 1))
        self._orders.put(_Cue(name, scale[step], min(self.volume, 1.0), time.monotonic()))

    def music(self, level: int | None) -> None:
        """Play the layers from 0 to `level`, or fade out if it is None. Cheap enough to call every frame."""
        if level != self._level:
            self._level = level
            self._direct_music()

    def wake(self) -> None:
        """A sound may soon be wanted, so open the device now."""
        if not self.muted and self.volume > 0:
            self._want_device()

    def reopen(self) -> None:
        """The device has gone. Whatever there is now should take its place."""
        if self._thread is not None:
            self._orders.put("reopen")

    def rest(self, keep: bool = False) -> None:
        """Release the device once it has been quiet for a while: an open mixer costs CPU even when silent.

        `keep` is for while the player is there. Bluetooth headphones that are let go lose the next sound.
        """
        if isinstance(self._music, Blend) or (keep and not self.muted and self.volume > 0):
            return
        if self._last_wanted is not None and self._clock() - self._last_wanted >= QUIET_SECONDS:
            self._last_wanted = None
            self._orders.put("release")

    def close(self, patience: float = _PARTING) -> None:
        """Stop every sound and release the device. Call it before pygame.quit()."""
        if self._thread is not None:
            self._orders.put("stop")
            self._thread.join(patience)
            self.stalled = self._thread.is_alive()
        self._thread = self._last_wanted = self._level = None
        self._music = "fade"

    def _direct_music(self) -> None:
        order: _MusicOrder
        if self._muted or self._music_volume <= 0:
            order = "cut"
        elif self._level is None:
            order = "fade"
        else:
            order = Blend(max(1, min(self._level + 1, len(LAYERS))), min(self._music_volume, 1.0))
        if order == self._music:
            return
        if isinstance(order, Blend) or isinstance(self._music, Blend):  # The quiet spell counts from the music's end.
            self._want_device()
        self._music = order
        if self._thread is not None:
            self._orders.put(order)

    def _want_device(self) -> None:
        if self._thread is None:
            speaker = _Speaker(self._clock)
            self._thread = threading.Thread(target=speaker.serve, args=(self._orders,), name="audio", daemon=True)
            self._thread.start()
        if self._last_wanted is None:
            self._orders.put("open")
        self._last_wanted = self._clock()


class _Speaker:
    """The audio thread's side: the only code that touches the mixer."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._samples: dict[tuple[str, int], bytes] = {}
        self._bed = Bed(clock)
        self._clock = clock
        self._blend: Blend | None = None  # The music that should be playing.
        self._failed: float | None = None  # When the device last would not open.

    def serve(self, orders: queue.SimpleQueue[_Order]) -> None:
        while (order := self._next(orders)) != "stop":
            if isinstance(order, _Cue):
                self._play(order)
            elif isinstance(order, Blend):
                self._blend = order
                if self._open():
                    self._bed.play(order)
            elif order in ("fade", "cut"):
                self._blend = None
                (self._bed.fade_out if order == "fade" else self._bed.stop)()
            elif order == "open":
                self._open()
            else:
                self._release()
                if order == "reopen":
                    self._open()
        self._release()

    def _next(self, orders: queue.SimpleQueue[_Order]) -> _Order:
        """Wait for an order, tending the music meanwhile if it needs that."""
        while (wait := self._bed.tend()) is not None:
            with suppress(queue.Empty):
                return orders.get(timeout=wait)
        return orders.get()

    def _release(self) -> None:
        self._bed.stop()
        pygame.mixer.quit()

    def _play(self, cue: _Cue) -> None:
        if not self._open() or time.monotonic() - cue.asked > _LATE:
            return
        import wave

        key = cue.name, cue.semitones
        try:
            if key not in self._samples:
                self._samples[key] = _load(*key)
            sound = pygame.mixer.Sound(buffer=self._samples[key])
            sound.set_volume(cue.volume)
            sound.play()
        except (pygame.error, OSError, EOFError, wave.Error):
            return  # An unplugged device or a damaged file costs one sound, not the game.

    def _open(self) -> bool:
        if pygame.mixer.get_init():
            return True
        if self._failed is not None and self._clock() - self._failed < RETRY_SECONDS:
            return False
        with hushed():
            opened = sdl.open_mixer(RATE, 512)
        self._failed = None if opened else self._clock()
        if opened:
            pygame.mixer.set_num_channels(CHANNELS + 24)
            pygame.mixer.set_reserved(CHANNELS)
            if self._blend:
                self._bed.play(self._blend)
        return opened


def _load(name: str, semitones: int) -> bytes:
    """A sound's samples, played faster to raise its pitch."""
    import wave

    with wave.open(str(ASSETS / "sounds" / f"{name}.wav")) as recording:
        frames: bytes = recording.readframes(recording.getnframes())
    if not semitones:
        return frames
    samples, speed = array("h", frames[: len(frames) // 2 * 2]), 2 ** (semitones / 12)
    raised = array("h")
    for count in range(int((len(samples) - 1) / speed)):
        index = int(place := count * speed)
        raised.append(int(samples[index] + (samples[index + 1] - samples[index]) * (place - index)))
    return raised.tobytes()
