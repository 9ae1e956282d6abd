"""How a run's boards get harder."""

from typing import NamedTuple


class Rung(NamedTuple):
    fewest: int  # Moves in the solution.
    most: int
    spare: int  # Moves that are allowed beyond the solution's.
    tallest: int = 16  # Cards in a pile.
    fullest: int = 80  # Cards in sight on all the piles.
    lowest: int = 1  # Target. On the first board every move gains, so that anyone can begin.


# For the boards that are no `win`, in order. The last rung goes on for ever.
LADDER = (
    *(Rung(2, 2, 1, 10, 40, 2), Rung(2, 3, 1, 14, 56), Rung(3, 4, 1, 14, 56), Rung(3, 4, 1, 14, 56)),
    *(Rung(4, 4, 1, 16, 66),) * 2,
    *(Rung(4, 5, 1, 16, 66),) * 2,
    *(Rung(5, 6, 1),) * 4,
    *(Rung(5, 7, 0),) * 4,
    Rung(6, 8, 0),
)
