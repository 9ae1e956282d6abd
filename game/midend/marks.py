"""The entries of a game that a timeline marks."""

from engine import DRAW, UNDO, History
from engine.events import RUN_LENGTH, Refilled, RunRemoved, SentHome

_HOMEWARD = RunRemoved, SentHome


def marks(history: History) -> dict[int, str]:
    """What is worth jumping to, by entry number: deals, refills, finished runs or suits, undos, and new boards."""
    found = {}
    for at, entry in enumerate(history.entries, 1):
        if not entry.events:
            found[at] = "run" if history.steps[at].position.cards_home == len(history.pack) else "board"
        elif entry.action is UNDO:
            found[at] = "undo"
        elif entry.action == DRAW:
            found[at] = "deal"
        else:
            for event in entry.events:
                if isinstance(event, _HOMEWARD) and len(history.steps[at].position.homes[event.home]) == RUN_LENGTH:
                    found[at] = "run"
                elif isinstance(event, Refilled):
                    found.setdefault(at, "refill")
    return found
