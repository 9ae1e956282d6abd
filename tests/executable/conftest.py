import os
import signal
import subprocess
from contextlib import suppress

import pytest

from tests.executable.program import (
    COMMAND,
    titled_windows,
    until,
    windows,
    xdotool,
)


@pytest.fixture(scope="module")
def display():
    for number in range(50, 60):
        command = ["Xvfb", f":{number}", "-displayfd", "1", "-noreset", "-screen", "0", "1920x1080x24"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
            if server.stdout.readline():  # It prints its number when ready, or exits if that is taken.
                yield f":{number}"
                server.terminate()
                return
    pytest.fail("Xvfb would not start on any display from :50 to :59")


@pytest.fixture
def start(display, monkeypatch, tmp_path):
    """Starts the program on the display, and ends it after the test."""
    monkeypatch.setenv("DISPLAY", display)
    monkeypatch.setenv("TMPDIR", str(tmp_path))  # A killed loader leaves what it unpacked.
    monkeypatch.delenv("SDL_VIDEODRIVER")
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    started = []

    def start(*words, **streams):
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE) | streams
        started.append(subprocess.Popen([*COMMAND, *words], start_new_session=True, **streams))
        return started[-1]

    yield start
    for process in started:
        for window in windows():  # Under Wine the game is not in the process group.
            xdotool("windowkill", window)
        with process, suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
    until("the window to close", lambda: not titled_windows())
