import ast
from pathlib import Path

import contents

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
    left_out = tuple(f"{name}." for name in contents.excluded_modules() if name != "ctypes")  # Windows keeps that.
    used = {name for folder in ("game", "engine") for path in (ROOT / folder).rglob("*.py") for name in imported(path)}
    assert "sqlite3" in used
    assert not {name for name in used if f"{name}.".startswith(left_out)}


def test_files_are_compressed_only_as_far_as_the_limit_asks(tmp_path):
    def compressed(**megabytes):
        for kind, size in megabytes.items():
            (tmp_path / kind).write_bytes(bytes(size * 10**6))
        (tmp_path / "archive").touch()
        entries = [(kind, str(tmp_path / kind), kind) for kind in megabytes]
        return [kind for kind, chosen in contents.compression(entries, tmp_path / "archive").items() if chosen]

    assert compressed(DATA=3, EXTENSION=3, BINARY=12) == []
    assert compressed(DATA=3, EXTENSION=3, BINARY=15) == ["DATA"]
    assert compressed(DATA=1, EXTENSION=1, BINARY=20) == ["DATA", "EXTENSION", "BINARY"]
