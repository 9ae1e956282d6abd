"""What the journal's attempts at puzzles add up to: a rating, and when each of one's own mistakes comes back."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from engine import Move, Position

Kind = Literal["rated", "daily", "mistake", "chosen"]
FIRST_RATING = 1000
_SETTLING, _FIRST_STAKE, _STAKE = 10, 80, 32  # The first few puzzles move the rating further.
_DAY = 86_400
# Seconds until a mistake comes back: after a miss, and after each success in a row. After the last it is learnt.
_GAPS = 600, _DAY, 3 * _DAY, 7 * _DAY, 21 * _DAY


class Attempt(NamedTuple):
    """The first try at a puzzle, each time that it is set."""

    at: float
    game: str
    kind: str
    name: str  # A daily puzzle's date, a mistake's position, or another's deal.
    rating: int
    solved: bool


class Slip(NamedTuple):
    """A mistake from one of the player's own games."""

    game: str
    name: str
    position: Position
    played: Move
    better: tuple[Move, ...]


def ratings(attempts: Iterable[Attempt]) -> list[int]:
    """By Elo's rule: at first, and after each rated attempt."""
    found = [FIRST_RATING]
    for attempt in attempts:
        if attempt.kind == "rated":
            expected = 1 / (1 + 10 ** ((attempt.rating - found[-1]) / 400))
            stake = _FIRST_STAKE if len(found) <= _SETTLING else _STAKE
            found.append(found[-1] + round(stake * (attempt.solved - expected)))
    return found


def schedule(slips: Sequence[Slip], attempts: Iterable[Attempt]) -> list[tuple[float, Slip]]:
    """Those that are not yet learnt, each with when it is due, the soonest first. A new one is due at once."""
    last: dict[str, tuple[float, int]] = {}  # When it was last tried, and the successes in a row.
    for attempt in attempts:
        if attempt.kind == "mistake":
            last[attempt.name] = attempt.at, last.get(attempt.name, (0, 0))[1] + 1 if attempt.solved else 0
    tried = ((last.get(slip.name, (-_GAPS[0], 0)), slip) for slip in slips)
    return sorted(((at + _GAPS[row], slip) for (at, row), slip in tried if row < len(_GAPS)), key=lambda due: due[0])
