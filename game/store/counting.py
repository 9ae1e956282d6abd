"""What a record counts for. The journal keeps the answer in each row, and every table, medal and streak goes by it."""

from enum import IntFlag


class Counts(IntFlag):
    PLAYED = 1  # Among the games played, and for a puzzle rating.
    RESULT = 2  # Its win, boards or solve: for tables, medals and trophies.
    UNHELPED = 4  # For the best time, moves and score, and for silver.
    UNAIDED = 8  # With no hints either: for the head of the table, gold, and the trophies for skill.
    ON_THE_DAY = 16  # For the streak of days.


# The same question of a row, in SQL. Every connection knows the function.
RECOUNT = "counts = counts_for(mode, seed IS NOT NULL, entries + erased > 0, practice, helped, hints, shown, made_up)"


def counts_for(
    mode: str, series: bool, begun: bool, practice: bool, helped: bool, hints: int, shown: bool, made_up: bool
) -> Counts:
    """A series that is helped is one whose boards were seen beforehand. Deleting a record changes nothing here."""
    if practice or (series and helped):
        return Counts(0)
    counts = Counts.PLAYED if begun else Counts(0)
    if shown and mode != "rush":  # Nothing is shown in a run, though the old boards could open with an automatic move.
        return counts
    counts |= Counts.RESULT if made_up else Counts.RESULT | Counts.ON_THE_DAY
    if helped:
        return counts
    return counts | Counts.UNHELPED if hints else counts | Counts.UNHELPED | Counts.UNAIDED


def counting(what: Counts) -> str:
    """A condition for SQL."""
    return f"counts & {what:d} = {what:d}"
