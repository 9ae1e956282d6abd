"""What each game's boards ask for, and how they get harder."""

from typing import NamedTuple

from engine.play.board import Goal

WASTE_SEEN = 3  # The cards of the waste that the table fans out.


class Rung(NamedTuple):
    """The bounds on a board's shortest solution, and how many moves more are allowed."""

    fewest: int
    most: int
    spare: int


class Recipe(NamedTuple):
    goals: dict[Goal, int]  # Each with its highest target. A run opens with the first.
    ladder: tuple[Rung, ...]  # For the boards that are no `win`, in order. The last rung goes on for ever.
    wins: tuple[Rung, ...]
    refills: bool  # Whether every solution but a win's must have one.
    in_runs: bool  # Whether cards leave play as whole runs, or else one by one.
    tallest: int  # Cards in a pile.


_LADDER = (
    *(Rung(2, 2, 1), Rung(2, 3, 1), Rung(3, 3, 1), Rung(3, 4, 1)),
    *(Rung(4, 4, 1), Rung(4, 4, 1), Rung(4, 5, 1), Rung(4, 5, 1)),
    *(Rung(5, 6, 1),) * 4,
    *(Rung(5, 7, 0),) * 4,
    Rung(6, 8, 0),
)
RECIPES = {
    "brown-recluse": Recipe(
        goals={"refill": 4, "run": 1, "waste": 3},
        ladder=_LADDER,
        wins=(Rung(3, 4, 0), Rung(4, 5, 0), Rung(5, 6, 0), Rung(6, 8, 0)),
        refills=True,
        in_runs=True,
        tallest=16,
    ),
    "brazilian": Recipe(
        goals={"turn": 3, "home": 6, "space": 2},
        ladder=_LADDER,
        wins=(Rung(5, 7, 0), Rung(5, 8, 0)),
        refills=False,
        in_runs=False,
        tallest=15,
    ),
}
