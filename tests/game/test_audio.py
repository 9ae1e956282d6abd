import shutil
import subprocess
import sys
import threading
import time
import wave
from array import array
from ctypes.util import find_library
from itertools import pairwise

import pygame
import pytest

from game.resources import ASSETS
from game.system import audio, sdl
from game.system.audio import GAPS, PENTATONIC, QUIET_SECONDS, RATE, Audio


class Rig:
    """An Audio on a clock that the test moves, with a record of what reaches the mixer."""

    def __init__(self, monkeypatch):
        self.now = 0.0
        self.heard = []  # (samples, volume)
        self.openers = []  # The thread behind each attempt to open the device.
        self.audio = Audio(lambda: self.now)
        rig, init = self, sdl.open_mixer

        class Recorded(pygame.mixer.Sound):
            def play(self):
                rig.heard.append((array("h", self.get_raw()), self.get_volume()))
                return super().play()

        def recorded_init(*args, **kwargs):
            self.openers.append(threading.current_thread())
            return init(*args, **kwargs)

        monkeypatch.setattr(pygame.mixer, "Sound", Recorded)
        monkeypatch.setattr(sdl, "open_mixer", recorded_init)

    def play(self, name, streak=0, after=3.0):
        self.now += after
        self.audio.play(name, streak)

    def finish(self):
        self.audio.close(patience=60)
        return self.heard


@pytest.fixture
def rig(monkeypatch):
    pygame.mixer.quit()
    rig = Rig(monkeypatch)
    crashes = []
    monkeypatch.setattr(threading, "excepthook", crashes.append)
    yield rig
    rig.finish()
    assert not crashes


def recording(name):
    with wave.open(str(ASSETS / "sounds" / f"{name}.wav")) as file:
        assert file.getparams()[:3] == (1, 2, RATE)
        return array("h", file.readframes(file.getnframes()))


def pitch(samples):
    """Upward zero crossings a second, in the stretch where the fundamental is strongest."""
    part = samples[len(samples) // 8 : len(samples) // 2]
    return sum(before < 0 <= after for before, after in pairwise(part)) * RATE / len(part)


@pytest.mark.parametrize("name", GAPS)
def test_a_sound_is_soft_short_and_has_no_click_at_either_end(name):
    samples = recording(name)
    assert 1000 < max(map(abs, samples)) < 16384
    assert len(samples) / RATE < QUIET_SECONDS
    assert samples[0] == samples[-1] == 0
    assert max(map(abs, samples[-10:])) < 50


def test_the_folder_holds_just_the_named_sounds_and_is_small():
    files = list((ASSETS / "sounds").iterdir())
    assert {file.stem for file in files} == set(GAPS)
    assert sum(file.stat().st_size for file in files) < 600_000


def test_every_sound_reaches_the_mixer_which_is_opened_once_off_the_callers_thread(rig):
    for name in GAPS:
        rig.play(name)
    assert [samples for samples, _ in rig.finish()] == [recording(name) for name in GAPS]
    assert len(rig.openers) == 1
    assert rig.openers[0] is not threading.current_thread()
    assert pygame.mixer.get_init() is None


def test_pitch_climbs_the_scale_with_the_streak_and_stops_at_its_top(rig):
    for streak in (-1, *range(len(PENTATONIC)), 500):
        rig.play("score", streak)
    expected = [523.25 * 2 ** (semitones / 12) for semitones in (0, *PENTATONIC, PENTATONIC[-1])]
    assert [pitch(samples) for samples, _ in rig.finish()] == pytest.approx(expected, rel=0.025)


def test_the_clock_ticks_higher_in_each_of_the_last_ten_seconds(rig):
    for streak in range(10):
        rig.play("urgent", streak, after=1)
    expected = [523.25 * 2 ** (semitones / 12) for semitones in (*PENTATONIC, 21)]
    assert [pitch(samples) for samples, _ in rig.finish()] == pytest.approx(expected, rel=0.04)


def test_a_burst_is_thinned_without_silencing_other_sounds(rig):
    for _ in range(50):
        rig.play("deal", after=0.01)
    rig.play("flip", after=0)
    assert [samples for samples, _ in rig.finish()] == [recording("deal")] * 7 + [recording("flip")]


def test_volume_is_applied_and_capped(rig):
    for rig.audio.volume in (0.25, 7):
        rig.play("drop")
    assert [volume for _, volume in rig.finish()] == [0.25, 1]


@pytest.mark.parametrize(("setting", "value"), [("muted", True), ("volume", 0)])
def test_silence_never_opens_the_device(rig, setting, value):
    setattr(rig.audio, setting, value)
    rig.play("win")
    rig.audio.rest()
    assert (rig.finish(), rig.openers) == ([], [])


@pytest.mark.parametrize(("quiet", "openings"), [(QUIET_SECONDS - 1, 1), (QUIET_SECONDS + 1, 2)])
def test_the_device_is_released_only_after_a_quiet_spell_and_comes_back(rig, quiet, openings):
    rig.play("drop")
    rig.now += quiet
    rig.audio.rest()
    rig.play("drop")
    assert (len(rig.finish()), len(rig.openers)) == (2, openings)


def test_the_device_is_kept_while_the_player_is_there(rig):
    rig.play("drop")
    rig.now += 10 * QUIET_SECONDS
    rig.audio.rest(keep=True)
    rig.play("drop")
    assert (len(rig.finish()), len(rig.openers)) == (2, 1)


def test_with_no_device_it_is_silent_and_tries_only_now_and_then(rig, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    for name in GAPS:
        rig.play(name, after=0)
    assert (rig.finish(), len(rig.openers)) == ([], 1)


def test_a_device_that_comes_later_is_used(rig, monkeypatch):
    missed, opener = threading.Event(), sdl.open_mixer
    monkeypatch.setattr(sdl, "open_mixer", lambda *spec: opener(*spec) if missed.is_set() else missed.set())
    rig.audio.wake()
    missed.wait()
    while not rig.heard:
        rig.play("drop", after=audio.RETRY_SECONDS)
        time.sleep(0.01)
    assert rig.finish()[0][0] == recording("drop")


@pytest.mark.skipif(not find_library("asound"), reason="there is no ALSA here")
def test_tries_at_a_missing_alsa_device_lose_no_memory(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "alsa")
    monkeypatch.setenv("AUDIODEV", "no-such-device")
    script = """
import mmap, pathlib
from game.system import sdl
for tries in (3, 20):
    assert not any(sdl.open_mixer(22050, 512) for _ in range(tries))
    print(int(pathlib.Path("/proc/self/statm").read_text().split()[1]) * mmap.PAGESIZE)
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=ASSETS.parent, capture_output=True, check=True)
    before, after = map(int, done.stdout.split()[-2:])
    assert after - before < 1_000_000  # A copy of its settings for each try would be 2.8 MB.


def test_a_device_that_never_answers_is_left_behind(rig, monkeypatch):
    answered = threading.Event()
    monkeypatch.setattr(sdl, "open_mixer", lambda *spec: not answered.wait())
    rig.play("drop")
    rig.audio.close(patience=0.01)
    answered.set()
    assert rig.audio.stalled


def test_a_missing_or_damaged_file_costs_only_that_sound(rig, monkeypatch, tmp_path):
    (tmp_path / "sounds").mkdir()
    shutil.copy(ASSETS / "sounds" / "drop.wav", tmp_path / "sounds")
    (tmp_path / "sounds" / "flip.wav").write_bytes(b"not a recording")
    (tmp_path / "sounds" / "pick.wav").write_bytes(b"")
    monkeypatch.setattr(audio, "ASSETS", tmp_path)
    for name in ("flip", "pick", "win", "drop"):
        rig.play(name)
    assert [samples for samples, _ in rig.finish()] == [recording("drop")]
