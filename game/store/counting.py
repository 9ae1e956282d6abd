"""Whether a result counts: for the top tens, the statistics, medals and trophies."""

from typing import Literal

Reason = Literal["practice", "seen", "shown"]
# The same question of a row, in SQL. Every connection knows the function.
WHY_NOT = "why_not_counted(seed IS NOT NULL, practice, helped, result)"


def why_not_counted(series: bool, practice: bool, helped: bool, result: str) -> Reason | None:
    """None if it counts. A helped game does, though it ranks lower. A shown win counts only as a game played."""
    if series and (practice or helped):
        return "seen"
    if practice:
        return "practice"
    return "shown" if result == "shown" else None
