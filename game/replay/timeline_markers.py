"""The frames of a reel that a timeline marks."""

from engine import DRAW, UNDO
from engine.events import RUN_LENGTH, Refilled, RunRemoved, SentHome
from engine.play import Frame, Reel

_HOMEWARD = RunRemoved, SentHome


def markers(reel: Reel) -> dict[int, str]:
    """What is worth jumping to: deals, refills, finished runs or suits, undos, and new boards."""
    return {index: kind for index in range(1, len(reel)) if (kind := _marker(reel[index]))}


def _marker(frame: Frame) -> str | None:
    if frame.kind != "entry":
        return "run" if frame.kind == "finish" else "board"
    action, _, events = frame.round.history.entries[frame.entries - 1]
    if action in (UNDO, DRAW):
        return "undo" if action is UNDO else "deal"
    homes = frame.step.position.homes
    if any(isinstance(event, _HOMEWARD) and len(homes[event.home]) == RUN_LENGTH for event in events):
        return "run"
    return "refill" if any(isinstance(event, Refilled) for event in events) else None
