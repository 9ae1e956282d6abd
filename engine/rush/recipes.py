"""What each game's boards ask for, and how they get harder."""

from typing import NamedTuple

from engine.play.board import Goal

WASTE_SEEN = 3  # The cards of the waste that the table fans out.
TALLEST = 16  # Cards in a pile.


class Rung(NamedTuple):
    fewest: int  # Moves in the solution.
    most: int
    spare: int  # Moves that are allowed beyond the solution's.
    tallest: int = TALLEST


class Recipe(NamedTuple):
    goals: dict[Goal, int]  # Each with its highest target. A run opens with the first.
    ladder: tuple[Rung, ...]  # For the boards that are no `win`, in order. The last rung goes on for ever.
    wins: tuple[Rung, ...]
    refills: bool  # Whether every solution but a win's must have one.
    in_runs: bool  # Whether cards leave play as whole runs, or else one by one.


_LADDER = (
    *(Rung(2, 2, 1, 10), Rung(2, 3, 1, 14), Rung(3, 4, 1, 14), Rung(3, 4, 1, 14)),
    *(Rung(4, 4, 1), Rung(4, 4, 1), Rung(4, 5, 1), Rung(4, 5, 1)),
    *(Rung(5, 6, 1),) * 4,
    *(Rung(5, 7, 0),) * 4,
    Rung(6, 8, 0),
)
RECIPES = {
    "brown-recluse": Recipe(
        goals={"refill": 4, "run": 1, "waste": WASTE_SEEN},
        ladder=_LADDER,
        wins=(Rung(3, 3, 1), Rung(4, 5, 1), Rung(5, 6, 0), Rung(6, 8, 0)),
        refills=True,
        in_runs=True,
    ),
    "brazilian": Recipe(
        goals={"turn": 3, "home": 6, "space": 2},
        ladder=_LADDER,
        wins=(Rung(5, 7, 0), Rung(5, 8, 0)),
        refills=False,
        in_runs=False,
    ),
}
