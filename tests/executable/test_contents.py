import ast
from pathlib import Path

import contents

from game.system.audio import GAPS
from game.system.music import LAYERS

ROOT = Path(__file__).parents[2]


def imported(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name) and node.value.id == "pygame":
            yield f"pygame.{node.attr}"


def test_the_game_uses_nothing_that_the_executable_leaves_out():
    left_out = tuple(f"{name}." for name in contents.LEFT_OUT)
    used = {name for folder in ("game", "engine") for path in (ROOT / folder).rglob("*.py") for name in imported(path)}
    assert "sqlite3" in used
    # polib only compiles catalogues, and the executable has them compiled.
    assert {name for name in used if f"{name}.".startswith(left_out)} == {"polib"}


def test_every_sound_and_layer_of_music_travels():
    wanted = {Path("game/assets/sounds", f"{name}.wav") for name in GAPS}
    wanted |= {Path("game/assets/music", f"{name}.wav") for name in LAYERS}
    assert wanted <= {Path(name) for name, _, _ in contents.data([], [], [])}


def test_the_fonts_travel_with_their_notices_and_pygames_font_stays_behind():
    names = {Path(name).name for name, _, _ in contents.data([("pygame/freesansbold.ttf", "", "DATA")], [], [])}
    assert {"source-sans-pro.txt", "source-serif-pro.txt"} <= names
    assert {name for name in names if name.endswith(".ttf")} == {file for _, file in contents.FONTS.values()}
