"""Play, test or build Recluse with nothing but Python. What each command needs is installed in .venv.

python3 build/run.py play [ARGS]         the game, or any `recluse` command
python3 build/run.py test [PYTEST ARGS]  the tests
python3 build/run.py lint                ruff, mypy, and the order of imports
python3 build/run.py exe                 the executable, in dist/
"""

import sys

if sys.version_info < (3, 11):  # noqa: UP036 - this file is what an older Python gets to see
    sys.exit("Recluse needs Python 3.11 or later, and this is " + sys.version.split()[0] + ".")

import os
import shutil
import signal
import subprocess
import tomllib
import venv
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
CONSTRAINTS = ROOT / "build" / "constraints.txt"


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def works(*command: str | Path, cwd: Path | None = None) -> bool:
    with suppress(OSError):
        return subprocess.run(command, cwd=cwd, capture_output=True).returncode == 0
    return False


def find_pip() -> list[str | Path]:
    """A command that installs into .venv."""
    if works(PYTHON, "-m", "pip", "--version") or works(PYTHON, "-m", "ensurepip"):
        return [PYTHON, "-m", "pip"]
    if works(sys.executable, "-m", "pip", "--python", PYTHON, "--version"):
        return [sys.executable, "-m", "pip", "--python", PYTHON]
    # Debian and Ubuntu leave pip out of Python, but let any user fetch it from their signed archive.
    folder = VENV / "debian-pip"
    folder.mkdir(exist_ok=True)
    if works("apt-get", "download", "python3-pip-whl", cwd=folder):
        for package in folder.glob("*.deb"):
            works("dpkg-deb", "--extract", package, folder)
    for wheel in folder.rglob("pip-*.whl"):
        return [PYTHON, wheel / "pip"]
    sys.exit("This Python has no pip. On Debian or Ubuntu: sudo apt update && sudo apt install python3-venv")


def prepare(command: str) -> None:
    """Costs nothing while the requirements are what they were at the last install."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = project["dependencies"] + project["optional-dependencies"].get(command, [])
    if not PYTHON.exists():
        venv.create(VENV, clear=True, symlinks=sys.platform != "win32")
    stamp = VENV / f"installed-{command}.txt"
    state = "\n".join([str(PYTHON.stat().st_mtime), *wanted, CONSTRAINTS.read_text(encoding="utf-8")])
    if stamp.exists() and stamp.read_text(encoding="utf-8") == state:
        return
    say(f"Installing what '{command}' needs in {VENV} (only this once)...")
    install = [*find_pip(), "install", "--quiet", "--disable-pip-version-check", "--only-binary=:all:", *wanted]
    if subprocess.call([*install, "--constraint", CONSTRAINTS], stdout=sys.stderr):
        say("The pinned versions could not be installed, so trying the newest that suit this Python...")
        if subprocess.call(install, stdout=sys.stderr):
            sys.exit("The packages could not be installed: pip gives its reason above.")
    stamp.write_text(state, encoding="utf-8")


def module(*words: str) -> int:
    return subprocess.call([PYTHON, "-m", *words], cwd=ROOT)


def play(words: list[str]) -> int:
    """Stays in the caller's folder, so that relative file names mean what they say."""
    start = "import sys; sys.path.insert(0, sys.argv.pop(1)); from game.cli import main; sys.exit(main())"
    command = [str(PYTHON), "-P", "-c", start, str(ROOT), *words]
    if sys.platform != "win32":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C is for the game.
    return subprocess.call(command)


def test(words: list[str]) -> int:
    return module("pytest", "-n", "auto", "--dist", "worksteal", *words)


def lint(words: list[str]) -> int:
    checks = ("ruff", "check", *words), ("ruff", "format", "--check", *words), ("mypy",)
    statuses = [module(*check) for check in checks]
    statuses.append(subprocess.call([PYTHON.with_name("lint-imports"), "--no-cache", "--no-logo"], cwd=ROOT))
    return int(any(statuses))


def exe(words: list[str]) -> int:
    if sys.platform == "linux" and not (shutil.which("objdump") and shutil.which("strip")):
        sys.exit("Building needs objdump and strip. On Debian or Ubuntu: sudo apt install binutils libpython3-dev")
    options = "--noconfirm", "--clean", "--log-level=WARN", "--workpath=.work"
    return module("PyInstaller", *options, *words, "build/recluse.spec")


def main(words: list[str]) -> int:
    commands = {"play": play, "test": test, "lint": lint, "exe": exe}
    if not words or words[0] not in commands:
        say(__doc__.strip())
        return 0 if words in (["-h"], ["--help"]) else 2
    try:
        prepare(words[0])
        return commands[words[0]](words[1:])
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        sys.exit(f"{words[0]} could not be run: {error}")


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
