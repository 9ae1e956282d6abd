"""The wheel, made from a copy of the files that git tracks, as an install from git is. It runs only when named."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from game.text.languages import TRANSLATED

ROOT = Path(__file__).parents[2]
SPEAK = "from game.text import _, languages; languages.speak('de'); print(languages.FOLDER, _('Language'))"


def test_the_wheel_has_every_catalogue_compiled_and_exports_a_page(tmp_path):
    def python(*words, folder):
        return subprocess.run([sys.executable, *words], cwd=folder, check=True, capture_output=True, text=True).stdout

    clone, installed = tmp_path / "clone", tmp_path / "installed"
    for name in subprocess.check_output(["git", "ls-files"], cwd=ROOT, text=True).splitlines():
        if not name.startswith(("docs", "tests")):
            os.makedirs((clone / name).parent, exist_ok=True)
            shutil.copy(ROOT / name, clone / name)
    python("-m", "hatchling", "build", "-t", "wheel", folder=clone)
    shutil.unpack_archive(next(clone.glob("dist/*.whl")), installed, "zip")
    assert sorted(path.parts[-3] for path in installed.rglob("recluse.mo")) == sorted(TRANSLATED)
    without_compiler = "import sys; sys.modules['polib'] = None; " + SPEAK
    assert python("-c", without_compiler, folder=installed) == f"{installed / 'game/assets/locale'} Sprache\n"
    python("-m", "game", "export", "--game", "brazilian", "--deal", "1", "-o", "game.html", folder=installed)
    assert "[Recluse 2; brazilian; 1;" in (installed / "game.html").read_text("utf-8")
