"""A private X desktop whose screen can be read, and the programs to compare on it.

Needs Debian's xvfb, openbox, xdotool, dbus and pulseaudio, and for the peers aisleriot and kpat.
"""

import mmap
import os
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

ROOT = Path(__file__).parents[2]
_INSTALLED = ROOT / ".work" / "installed"
PACKAGE = [str(_INSTALLED / "bin" / "recluse")]
EXECUTABLE = [str(ROOT / "dist" / "recluse")]
AISLERIOT = ["/usr/games/sol", "-v", "spider"]
KPATIENCE = ["/usr/games/kpat", "--gametype", "spider"]
# No title bars, so that every colour on the screen is the program's own.
_OPENBOX = """<openbox_config xmlns="http://openbox.org/3.4/rc">
<applications><application class="*"><decor>no</decor></application></applications></openbox_config>"""
_PAINTED_COLOURS = 24


def install():
    """Make PACKAGE and EXECUTABLE from the source as it stands."""
    subprocess.run([sys.executable, "-m", "venv", _INSTALLED], check=True)
    pip = [_INSTALLED / "bin" / "pip", "install", "--quiet", "--constraint", ROOT / "build" / "constraints.txt"]
    subprocess.run([*pip, ROOT], check=True)
    subprocess.run([sys.executable, ROOT / "build" / "run.py", "exe"], check=True, capture_output=True)


@contextmanager
def running(command, **options):
    options = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL} | options
    process = subprocess.Popen(command, start_new_session=True, **options)
    try:
        yield process
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
        process.wait()


class Desktop(ExitStack):
    def __init__(self, size=(1920, 1080)):
        super().__init__()
        self.size = size
        self.folder = Path(self.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        screen = f"{size[0]}x{size[1]}x24"
        server = ["Xvfb", "-displayfd", "1", "-noreset", "-nocursor", "-screen", "0", screen, "-fbdir", self.folder]
        display = self.enter_context(running(server, stdout=subprocess.PIPE)).stdout.readline()
        self.env = {
            name: value for name, value in os.environ.items() if not name.startswith(("SDL_", "XDG_", "PYTHON"))
        }
        self.env |= {"DISPLAY": f":{int(display)}", "HOME": str(self.folder), "RECLUSE_HOME": str(self.folder / "data")}
        bus = running(["dbus-daemon", "--session", "--nofork", "--print-address"], stdout=subprocess.PIPE, env=self.env)
        self.env["DBUS_SESSION_BUS_ADDRESS"] = self.enter_context(bus).stdout.readline().decode().strip()
        (self.folder / "rc.xml").write_text(_OPENBOX)
        self.enter_context(running(["openbox", "--config-file", self.folder / "rc.xml"], env=self.env))
        time.sleep(1)
        with (self.folder / "Xvfb_screen0").open("rb") as file:
            frame = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        self._pixels = memoryview(frame)[-4 * size[0] * size[1] :].cast("I")

    def painted(self):
        """More than a blank window or its flat background."""
        return len(set(self._pixels[::211])) >= _PAINTED_COLOURS

    def rows(self, top, bottom):
        return self._pixels[top * self.size[0] : bottom * self.size[0]].tobytes()

    @contextmanager
    def launch(self, command, **env):
        """Gives the process and the seconds that it took to paint."""
        while self.painted():
            time.sleep(0.05)
        began = time.perf_counter()
        with running(command, env=self.env | env, cwd=self.folder) as process:
            while not self.painted():
                assert process.poll() is None, f"{command[0]} ended without painting"
                time.sleep(0.004)
            yield process, time.perf_counter() - began

    def xdotool(self, *words):
        done = subprocess.run(["xdotool", *map(str, words)], env=self.env, check=True, capture_output=True, text=True)
        return done.stdout.strip()


def family(pid):
    children = [word for file in Path(f"/proc/{pid}/task").glob("*/children") for word in file.read_text().split()]
    return [pid, *(descendant for child in children for descendant in family(int(child)))]


def memory(pid, kind="Rss"):
    """MiB, over the process and all that it started."""
    lines = [line for member in family(pid) for line in Path(f"/proc/{member}/smaps_rollup").read_text().splitlines()]
    return sum(int(line.split()[1]) for line in lines if line.startswith(f"{kind}:")) / 1024


def processor_seconds(pid):
    files = [file for member in family(pid) for file in Path(f"/proc/{member}/task").glob("*/schedstat")]
    return sum(int(file.read_text().split()[0]) for file in files) / 1e9


def report(name, value, target, unit="x", detail=""):
    print(f"{name:<52}{value:>8.2f}{unit:<4}target {target:<6.4g}{'met' if value <= target else 'MISSED':<8}{detail}")
