"""From the facts of a move to the order and timing in which the table shows them."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from engine import WASTE, Position
from engine.events import Dealt, Event, Moved, Refilled, RunRemoved, SentHome, Turned, evolve
from game.table import timing

_SOUNDS: dict[type, str] = {Moved: "drop", SentHome: "home", Turned: "flip", Refilled: "refill", RunRemoved: "run"}


class Beat(NamedTuple):
    wait: float  # After the beat before.
    event: Event
    position: Position | None  # What to show from now on; None for a warning of what is to come.
    backwards: bool


def beats(before: Position, events: Sequence[Event], backwards: bool = False) -> list[Beat]:
    """The beats that lead from `before` through the events or, `backwards`, from their end back to `before`."""
    positions = list(accumulate(events, evolve, initial=before))
    shown = zip(events[::-1], positions[-2::-1], strict=True) if backwards else zip(events, positions[1:], strict=True)
    deal_gap = min(timing.DEAL_GAP, timing.LONGEST_DEAL / len(events)) / (2 if backwards else 1)
    result: list[Beat] = []
    wait = 0.0
    for event, position in shown:
        if isinstance(event, Turned):
            wait /= 3  # A card starts to turn as soon as it is clear.
        elif isinstance(event, RunRemoved) and not backwards:
            wait *= 1.8  # The whole run is seen in place before it leaves.
        elif isinstance(event, Refilled) and not backwards:
            result.append(Beat(wait / 2, event, None, False))
            wait = timing.GLOW_LEAD
        result.append(Beat(wait, event, position, backwards))
        match event:
            case Dealt():
                wait = deal_gap
            case Refilled():
                wait = timing.REFILL * 0.75
            case RunRemoved():
                wait = timing.RUN
            case Turned():
                wait = timing.FLIP / 2
            case _:
                wait = timing.MOVE
    return result


def length(sequence: Sequence[Beat]) -> float:
    """About how long the beats take to come to rest."""
    last = {Refilled: timing.REFILL, RunRemoved: timing.RUN + 0.2}.get(type(sequence[-1].event), timing.MOVE)
    return sum(beat.wait for beat in sequence) + last


def sound(beat: Beat) -> str | None:
    if beat.backwards or beat.position is None:
        return None
    if isinstance(beat.event, Dealt):
        return "draw" if beat.event.target == WASTE else "deal"
    return _SOUNDS[type(beat.event)]
