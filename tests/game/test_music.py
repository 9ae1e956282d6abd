import shutil
import threading
import time
import wave
from array import array
from itertools import groupby

import pygame
import pytest

from game.resources import ASSETS
from game.system import music, sdl
from game.system.audio import GAPS, QUIET_SECONDS, Audio
from game.system.music import LAYERS, STORED_BAR, STORED_RATE

LOOP = max(LAYERS.values()) * STORED_BAR
STEADY = (1024, 2048, 4096, 8192)  # Stand-ins for the layers, so that one mixed sample tells which are playing.


class Rig:
    """An Audio that plays into a file. Its clock moves only when read, so a slow machine skips no part of a fade."""

    def __init__(self, monkeypatch, folder):
        self.now = 0.0
        self.openers = []  # The thread behind each attempt to open the device.
        self.file = folder / "heard.raw"
        self.audio = Audio(self.clock)
        self.audio.music_volume = 1
        self._waited = 0.0
        init = sdl.open_mixer

        def recorded_init(*args, **kwargs):
            self.openers.append(threading.current_thread())
            return init(*args, **kwargs)

        monkeypatch.setattr(sdl, "open_mixer", recorded_init)
        monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
        monkeypatch.setenv("SDL_DISKAUDIOFILE", str(self.file))
        monkeypatch.setenv("SDL_DISKAUDIODELAY", "1")

    def clock(self):
        self.now += 0.01
        return self.now + self._waited

    def rest_after(self, seconds):
        self._waited += seconds
        self.audio.rest()

    def heard(self, start=0):
        mixed = self.file.read_bytes() if self.file.exists() else b""
        return array("h", mixed[2 * start : len(mixed) // 2 * 2])

    def glide(self, goal, **settings):
        """Change the level or a setting. Gives each value that the output takes until it rests at `goal`."""
        start = max(len(self.heard()) - 1, 0)
        for name, value in settings.items():
            if name == "level":
                self.audio.music(value)
            else:
                setattr(self.audio, name, value)
        until(lambda: self.heard(start)[-4096:] == array("h", [goal] * 4096))
        return [value for value, _ in groupby(self.heard(start))]


@pytest.fixture
def rig(monkeypatch, tmp_path):
    pygame.mixer.quit()
    rig = Rig(monkeypatch, tmp_path)
    crashes = []
    monkeypatch.setattr(threading, "excepthook", crashes.append)
    yield rig
    rig.audio.close(patience=60)
    assert not crashes


@pytest.fixture
def steady(monkeypatch, tmp_path):
    (tmp_path / "music").mkdir()
    for (name, bars), value in zip(LAYERS.items(), STEADY, strict=True):
        with wave.open(str(tmp_path / "music" / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, STORED_RATE, 0, "NONE", ""))
            file.writeframes(array("h", [value]) * (bars * STORED_BAR))
    monkeypatch.setattr(music, "ASSETS", tmp_path)


def until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def recording(folder, name):
    with wave.open(str(ASSETS / folder / f"{name}.wav")) as file:
        return array("h", file.readframes(file.getnframes()))


def together(layers):
    """One turn of the first few layers, at the stored rate."""
    parts = [recording("music", name) for name in LAYERS][:layers]
    return array("h", map(sum, zip(*(part * (LOOP // len(part)) for part in parts), strict=True)))


def is_smooth(values):
    return len(values) > 4 and values in (sorted(values), sorted(values, reverse=True))


def test_the_folder_holds_just_the_layers_and_is_small():
    files = list((ASSETS / "music").iterdir())
    assert {file.stem for file in files} == set(LAYERS)
    assert sum(file.stat().st_size for file in files) <= 1_300_000


@pytest.mark.parametrize("name", LAYERS)
def test_a_layer_is_whole_bars_and_has_no_seam(name):
    with wave.open(str(ASSETS / "music" / f"{name}.wav")) as file:
        assert file.getparams()[:4] == (1, 2, STORED_RATE, LAYERS[name] * STORED_BAR)
    samples = recording("music", name)
    assert LOOP % len(samples) == 0
    steps = sorted(abs(samples[index] - samples[index - 1]) for index in range(1, len(samples)))
    assert abs(samples[0] - samples[-1]) <= steps[len(steps) * 9 // 10]


def test_the_busiest_move_over_all_the_layers_does_not_clip():
    effects = [
        recording("sounds", name) for name in ("drop", "flip", "home", "score", "run", "gain", "cleared", "urgent")
    ]
    length = max(map(len, effects))
    burst = map(sum, zip(*(effect + array("h", [0]) * (length - len(effect)) for effect in effects), strict=True))
    assert max(map(abs, burst)) + max(map(abs, together(len(LAYERS)))) < 32768


def test_layers_that_come_and_go_stay_in_step_to_the_sample_across_the_loop(rig):
    for level in (0, 3, 1, 3):
        rig.audio.music(level)
        wanted = together(level + 1).tobytes() * 2
        until(lambda wanted=wanted: len(tail := rig.heard()[::2][-4096:]) == 4096 and tail.tobytes() in wanted)
    start = len(rig.heard()) // 2 * 2
    until(lambda: len(rig.heard(start)) > 2 * LOOP)
    assert rig.heard(start)[: 2 * LOOP : 2].tobytes() in wanted


def test_each_level_fades_one_more_layer_in_and_none_fades_all_out(rig, steady):
    for level in range(4):
        assert is_smooth(rig.glide(sum(STEADY[: level + 1]), level=level))
    assert is_smooth(rig.glide(STEADY[0], level=0))
    assert is_smooth(rig.glide(0, level=None))
    assert is_smooth(rig.glide(sum(STEADY[:3]), level=2))
    assert len(rig.openers) == 1
    assert rig.openers[0] is not threading.current_thread()


@pytest.mark.parametrize(("level", "layers"), [(-5, 1), (99, 4)])
def test_a_level_out_of_range_is_the_nearest(rig, steady, level, layers):
    assert max(rig.glide(sum(STEADY[:layers]), level=level)) == sum(STEADY[:layers])


def test_repeating_the_level_does_nothing(rig, steady):
    rig.glide(STEADY[0], level=0)
    before = rig.now
    for _ in range(1000):
        rig.audio.music(0)
    assert rig.glide(STEADY[0]) == [STEADY[0]]
    assert rig.now == before


def test_the_music_has_its_own_volume_which_is_capped(rig, steady):
    rig.glide(STEADY[0] // 4, volume=0, music_volume=0.25, level=0)
    assert rig.glide(STEADY[0], music_volume=7) == [STEADY[0] // 4, STEADY[0]]


@pytest.mark.parametrize(("setting", "off", "on"), [("muted", True, False), ("music_volume", 0, 1)])
def test_muting_cuts_the_music_and_unmuting_brings_back_the_latest_level(rig, steady, setting, off, on):
    rig.glide(STEADY[0], level=0)
    assert rig.glide(0, **{setting: off}) == [STEADY[0], 0]
    assert rig.glide(0, level=1) == [0]
    rig.rest_after(QUIET_SECONDS)
    until(lambda: pygame.mixer.get_init() is None)
    rig.file.unlink()
    assert is_smooth(rig.glide(sum(STEADY[:2]), **{setting: on}))


@pytest.mark.parametrize(
    ("setting", "value", "level"), [("muted", True, 3), ("music_volume", 0, 3), ("muted", False, None)]
)
def test_silence_never_opens_the_device(rig, setting, value, level):
    setattr(rig.audio, setting, value)
    rig.audio.music(level)
    rig.audio.music(None)
    rig.audio.close(patience=60)
    assert rig.openers == []


def test_the_device_is_kept_while_the_music_plays_and_released_after_a_quiet_spell(rig, steady):
    rig.glide(STEADY[0], level=0)
    rig.rest_after(10 * QUIET_SECONDS)
    assert rig.glide(STEADY[0]) == [STEADY[0]]
    rig.audio.music(None)
    rig.rest_after(1)
    rig.glide(0)
    assert pygame.mixer.get_init()
    rig.rest_after(QUIET_SECONDS)
    until(lambda: pygame.mixer.get_init() is None)


def test_a_flood_of_effects_leaves_the_music_its_channels(rig, steady):
    for _ in range(60):
        rig.rest_after(GAPS["win"])
        rig.audio.play("win")
    rig.glide(sum(STEADY), level=3)
    start = len(rig.heard())
    for _ in range(60):
        rig.rest_after(GAPS["win"])
        rig.audio.play("win")
    until(lambda: len(set(rig.heard(start))) > 1)
    rig.glide(sum(STEADY))


def test_with_no_device_it_is_silent_and_tries_only_once(rig, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    for level in (0, 3, None, 1):
        rig.audio.music(level)
        rig.rest_after(QUIET_SECONDS)
    rig.audio.close(patience=60)
    assert len(rig.openers) == 1


@pytest.mark.parametrize("damage", ["missing", "empty", "text", "short", "noise"])
def test_a_damaged_layer_costs_the_music_but_not_the_effects(rig, monkeypatch, tmp_path, damage):
    file = shutil.copytree(ASSETS / "music", tmp_path / "music") / "calm.wav"
    whole = file.read_bytes()
    file.unlink()
    if damage != "missing":
        noise = whole[:44] + array("h", [32767, 32767, -32768, -32768] * (len(whole) // 8)).tobytes()
        file.write_bytes({"empty": b"", "text": b"not a recording", "short": whole[:-101], "noise": noise}[damage])
    monkeypatch.setattr(music, "ASSETS", tmp_path)
    rig.audio.volume = 1
    for level in (3, 1):
        rig.audio.music(level)
    rig.audio.play("drop")
    until(lambda: recording("sounds", "drop").tobytes() in rig.heard().tobytes())
    rig.glide(0)
    assert sum(map(abs, rig.heard())) == sum(map(abs, recording("sounds", "drop")))
