"""The built program under a window manager, other keyboards, Wayland and PulseAudio. It runs only when named.

Beside what check_program.py needs: openbox, wmctrl, setxkbmap, weston, pulseaudio and pactl.
"""

import json
import re
import signal
import subprocess
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.benchmarks.desktop import running
from tests.executable.program import GAME, PATIENCE, children, stored_moves, until, windows, xdotool

D, Z, W, ONE, SEVEN, CONTROL = 40, 52, 25, 10, 16, 37  # X's numbers for the keys that have these places in the US.


def run(*words):
    return subprocess.run(list(map(str, words)), capture_output=True, text=True, timeout=PATIENCE).stdout


@pytest.fixture
def serve(start, home, monkeypatch):
    """Starts a server of the test's own, with a private folder for its socket."""
    home.mkdir()
    (home / "settings.json").write_text('{"deals": "any"}')
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())  # A socket's path must be short.
        monkeypatch.setenv("XDG_RUNTIME_DIR", folder)
        monkeypatch.setenv("HOME", folder)
        yield lambda *command: stack.enter_context(running(command))


def opened(start, *words):
    process = start(*words)
    (window,) = until("the window", windows)
    xdotool("windowfocus", "--sync", window, "sleep", 1)
    return process, window


def leave(process):
    xdotool("key", "ctrl+q")
    assert process.wait(PATIENCE) == 0


def shape(window):
    facts = run("xwininfo", "-id", window)
    place = [int(re.search(rf"{name}: +(-?\d+)", facts)[1]) for name in ("left X", "left Y", "Width", "Height")]
    return place, set(re.findall("FULLSCREEN|MAXIMIZED", run("xprop", "-id", window, "_NET_WM_STATE")))


@pytest.mark.parametrize(("layout", "undo"), [("ru", Z), ("fr", W)])
def test_keys_work_under_other_layouts(start, serve, layout, undo):
    opened(start, "play", "--game", "brown-recluse", "--deal", "3")
    try:
        run("setxkbmap", layout)
        xdotool("sleep", 0.5, "key", "--delay", 100, D, f"{CONTROL}+{undo}", ONE, SEVEN)
        until("the moves", lambda: stored_moves() == ["d u 1-7"])
    finally:
        run("setxkbmap", "us")


@pytest.mark.parametrize("state", ["maximized_vert,maximized_horz", "fullscreen"])
def test_the_window_comes_back_as_the_window_manager_left_it(start, serve, state):
    serve("openbox")
    until("the window manager", lambda: "Openbox" in run("wmctrl", "-m"))
    process, window = opened(start)
    xdotool("windowmove", window, 200, 150, "windowsize", window, 1000, 700, "sleep", 1.5)
    usual = shape(window)
    run("wmctrl", "-i", "-r", window, "-b", f"add,{state}")
    until("the change", lambda: shape(window)[0][2] == 1920)
    large = shape(window)
    leave(process)
    process, window = opened(start)
    until("the same state", lambda: shape(window) == large)
    run("wmctrl", "-i", "-r", window, "-b", f"remove,{state}")
    until("the usual place", lambda: shape(window) == usual)


def test_wayland_is_used_where_it_answers_and_else_x11(start, serve, home, monkeypatch):
    monkeypatch.setenv("WAYLAND_DISPLAY", "test")
    leave(opened(start)[0])
    serve("weston", "--backend=headless-backend.so", "--use-pixman", "--socket=test", "--no-config")
    until("the compositor", (Path.home() / "test").exists)
    process = start("play", *GAME, "--moves", "d")
    until("the game", stored_moves)
    assert not windows()
    assert "libwayland-egl" in Path(f"/proc/{children(process.pid)[0]}/maps").read_text()
    process.terminate()
    assert process.wait(PATIENCE) == 0
    assert not list(home.glob("*.log"))


def pulse(serve):
    modules = "-L", "module-native-protocol-unix", "-L", "module-null-sink"
    server = serve("pulseaudio", "-n", "--exit-idle-time=-1", "--disable-shm", *modules)
    until("the sound server", lambda: run("pactl", "list", "short", "sinks"))
    return server


def is_heard():
    xdotool("key", "d", "u", "sleep", 0.3)
    return run("pactl", "list", "short", "sink-inputs")


def test_sound_starts_when_a_device_comes_and_again_when_it_comes_back(start, serve, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "pulseaudio")
    opened(start, "play", *GAME)
    assert not is_heard()
    for _ in range(2):
        server = pulse(serve)
        until("a stream", is_heard)
        server.terminate()
        server.wait()


@pytest.mark.parametrize("midway", [False, True])
def test_a_stalled_sound_server_holds_up_neither_play_nor_the_exit(start, serve, home, monkeypatch, midway):
    monkeypatch.setenv("SDL_AUDIODRIVER", "pulseaudio")
    server = pulse(serve)
    process, _ = opened(start, "play", *GAME)
    if midway:
        until("a stream", is_heard)
    server.send_signal(signal.SIGSTOP)
    try:
        time.sleep(0.5)
        xdotool("key", "--delay", 100, "d", "d", "d", "m", "ctrl+q")
        assert process.wait(20) == 0  # PulseAudio's clients give up after 30 s, which would hide the fault.
    finally:
        server.send_signal(signal.SIGCONT)
    assert stored_moves()[0].endswith("d d d")
    assert json.loads((home / "settings.json").read_text())["muted"]
