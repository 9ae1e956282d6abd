"""The frames of a reel that a timeline marks."""

from engine import DRAW, UNDO, Entry, Position
from engine.events import RUN_LENGTH, Refilled, RunRemoved, SentHome
from engine.play import Reel

_HOMEWARD = RunRemoved, SentHome


def markers(reel: Reel) -> dict[int, str]:
    """What is worth jumping to: deals, refills, finished runs or suits, undos, and new boards.

    It reads the histories, since making every frame of a 50,000-move game would stall the viewer for 0.1 s more.
    """
    kinds: list[str | None] = []
    for round in reel.record.rounds:
        entries, steps = round.history.entries[: round.played], round.history.steps[1:]
        kinds += ["board", *(_marker(entry, step.position) for entry, step in zip(entries, steps, strict=False))]
        kinds += [] if round.finished_from is None else ["run"]
    return {index: kind for index, kind in enumerate(kinds) if index and kind}


def _marker(entry: Entry, after: Position) -> str | None:
    if entry.action is UNDO or entry.action == DRAW:
        return "undo" if entry.action is UNDO else "deal"
    kind = None
    for event in entry.events:
        if isinstance(event, _HOMEWARD) and len(after.homes[event.home]) == RUN_LENGTH:
            return "run"
        kind = "refill" if isinstance(event, Refilled) else kind
    return kind
