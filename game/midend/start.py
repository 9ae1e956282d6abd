"""What the window opens on."""

from typing import Literal, NamedTuple

from engine import History, Rules


class Start(NamedTuple):
    scene: Literal["menu", "play", "replay", "rush", "puzzle"] = "menu"
    rules: Rules | None = None  # With no history: a new deal of this game.
    history: History | None = None
    stored: int | None = None  # The history's id in the journal.
    notice: str | None = None
    brought: bool = False  # Whether the history came from a file, and so may be someone else's.
    seed: int | None = None  # Of a run or a puzzle.
    rating: int | None = None
