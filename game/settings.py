"""The player's preferences, kept as JSON. Each value that cannot be used falls back to its default alone."""

import json
import os
import threading
from collections.abc import Callable
from copy import deepcopy
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from engine import GAMES
from engine.deals import MAX_DEAL
from game.art.themes import THEMES

VERSION = 1
SMALLEST_WINDOW = (800, 600)
SPEEDS = {0.6: "Slow", 1.0: "Normal", 1.6: "Fast", 2.6: "Fastest"}
DEALS = {"easy": "Easy", "medium": "Medium", "hard": "Hard", "any": "Any deal"}
_LARGEST_FILE = 100_000


@dataclass
class Settings:
    theme: str = "moss"
    four_colour: bool = False
    speed: float = 1.0
    reduced_motion: bool = False
    volume: float = 0.7
    muted: bool = False
    left_handed: bool = False
    two_clicks: bool = False
    auto_home: bool = True
    lamp: bool = False
    deals: str = "easy"
    window: list[int] = field(default_factory=lambda: [1280, 720])
    full_screen: bool = False
    options: list[str] = field(default_factory=list)  # The ids of the games whose option is on.
    tips_seen: list[str] = field(default_factory=list)
    next_deals: dict[str, int] = field(default_factory=dict)  # Found ahead of time, by "game level".


def _is_number(value: Any) -> bool:
    return type(value) in (int, float)


def _list_of(kind: type, value: Any) -> bool:
    return type(value) is list and all(type(item) is kind for item in value)


_CHECKS: dict[str, Callable[[Any], bool]] = {
    "theme": lambda value: type(value) is str and value in THEMES,
    "speed": lambda value: _is_number(value) and value in SPEEDS,
    "volume": lambda value: _is_number(value) and 0 <= value <= 1,
    "deals": lambda value: type(value) is str and value in DEALS,
    "window": lambda value: _list_of(int, value) and len(value) == 2 and all(0 < side < 20_000 for side in value),
    "options": lambda value: _list_of(str, value) and all(game in GAMES for game in value),
    "tips_seen": lambda value: _list_of(str, value),
    "next_deals": lambda value: (
        type(value) is dict and all(type(deal) is int and 1 <= deal <= MAX_DEAL for deal in value.values())
    ),
}


class SettingsFile:
    def __init__(self, folder: Path) -> None:
        self.path = folder / "settings.json"
        self.settings = Settings()
        self.warning: str | None = None
        self._foreign: dict[str, Any] = {}  # Keys of other versions, which are written back as they came.
        self._damaged: bytes | None = None
        self._untouchable = False
        self._lock = threading.Lock()
        self._writer: threading.Thread | None = None
        self._pending: str | None = None
        self._read()
        self._saved = deepcopy(self.settings)

    def save(self) -> None:
        """Returns at once; a thread does the writing."""
        if self.settings == self._saved or self._untouchable:
            return
        self._saved = deepcopy(self.settings)
        with self._lock:
            self._pending = self._text()
            if self._writer is None:
                self._writer = threading.Thread(target=self._write_pending, name="settings")
                self._writer.start()

    def close(self) -> None:
        self.save()
        if writer := self._writer:
            writer.join()

    def _text(self) -> str:
        return json.dumps({"version": VERSION, **self._foreign, **asdict(self.settings)}, indent=2) + "\n"

    def _read(self) -> None:
        try:
            with self.path.open("rb") as file:
                data = file.read(_LARGEST_FILE + 1)
        except (FileNotFoundError, NotADirectoryError):
            return
        except OSError as error:
            self._untouchable = True
            self.warning = f"Settings cannot be read ({error.strerror}), so the defaults are in use"
            return
        if len(data) > _LARGEST_FILE:
            self._untouchable = True
            self.warning = "The settings file is too large to be Recluse's, so the defaults are in use"
            return
        values, whole = _parse(data)
        known = asdict(self.settings)
        bad = []
        for name, value in values.items():
            if name not in known:
                self._foreign[name] = value
            elif _CHECKS.get(name, lambda flag: type(flag) is bool)(value):
                setattr(self.settings, name, value)
            else:
                bad.append(name)
        if bad or not whole:
            self._damaged = data
            which = f"({', '.join(bad)}) " if bad else ""
            self.warning = f"Some settings {which}could not be read, and are back to their defaults"

    def _write_pending(self) -> None:
        while True:
            with self._lock:
                text, self._pending = self._pending, None
                if text is None:
                    self._writer = None
                    return
            try:
                self._write(text)
            except OSError as error:
                self.warning = f"Settings are not being saved: {error.strerror}"

    def _write(self, text: str) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if self._damaged is not None:
            names = (self.path.with_name(f"settings.damaged-{n}.json") for n in range(1, 10**6))
            next(name for name in names if not name.exists()).write_bytes(self._damaged)
            self._damaged = None
        draft = self.path.with_name(f"settings.{os.getpid()}.tmp")
        try:
            with draft.open("w", encoding="utf-8") as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(self.path)
        finally:
            draft.unlink(missing_ok=True)


def _parse(data: bytes) -> tuple[dict[str, Any], bool]:
    """The values in a file, and whether it was sound. From a broken one, each line that still stands alone."""
    text = data.decode(json.detect_encoding(data), errors="replace")
    if (values := _object(text)) is not None:
        return values, True
    lines = (_object("{" + line.strip().strip(",{}") + "}") for line in text.splitlines())
    return {name: value for found in lines if found for name, value in found.items() if name in _NAMES}, False


def _object(text: str) -> dict[str, Any] | None:
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        return None
    return value if type(value) is dict else None


_NAMES = frozenset(asdict(Settings()))
