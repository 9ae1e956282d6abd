"""What the first tries at rated puzzles add up to."""

from collections.abc import Iterable

from game.store import Counts, Journal
from game.store.counting import counting
from game.store.tables import of_family

PUZZLE = "puzzle"  # The mode's id.
FIRST_RATING = 1000
_SETTLING, _FIRST_STAKE, _STAKE = 10, 80, 32  # The first few puzzles move the rating further.
_BOUNDS = 0, 3000  # No rating passes these: at 720 from a puzzle's, the stake rounds to nothing.
_RECENT, SHOWN = 800, 40
Attempt = tuple[int, bool]  # A puzzle's rating, and whether the first try solved it.


def latest_ratings(journal: Journal, family: str) -> list[int]:
    """The player's last few, the current one at the end.

    Elo's rule forgets. If the recent attempts bring the lowest and the highest rating to the same figures, they bring
    every rating there, and years of earlier ones need not be read.
    """
    recent = attempts(journal, family, _RECENT)
    if len(recent) < _RECENT:
        return ratings(recent)[-SHOWN:]
    low, high = (ratings(recent, [start] * (_SETTLING + 1))[-SHOWN:] for start in _BOUNDS)
    return low if low == high else ratings(attempts(journal, family))[-SHOWN:]


def attempts(journal: Journal, family: str, last: int = -1) -> list[Attempt]:
    """All, or the last so many. They are in the order in which they were set, whatever the computer's clock said."""
    rating = "CAST(substr(terms, instr(terms, 'rating: ') + 8) AS INTEGER)"
    rated = f"mode = '{PUZZLE}' AND terms GLOB '*kind: rated*' AND {of_family(family)}"
    sql = (
        f"SELECT {rating}, misses = 0 FROM records WHERE {rated} AND boards + misses > 0 AND {counting(Counts.PLAYED)}"
    )
    # Those that could not be written yet have the ids -1, -2 and so on.
    written = journal.ask(f"{sql} AND id > 0 ORDER BY id DESC LIMIT ?", last)
    return written[::-1] + journal.ask(f"{sql} AND id < 0 ORDER BY id DESC")


def ratings(tried: Iterable[Attempt], before: Iterable[int] = (FIRST_RATING,)) -> list[int]:
    """By Elo's rule: those so far, and then one after each attempt."""
    found = list(before)
    for rating, solved in tried:
        expected = 1 / (1 + 10 ** ((rating - found[-1]) / 400))
        stake = _FIRST_STAKE if len(found) <= _SETTLING else _STAKE
        found.append(found[-1] + round(stake * (solved - expected)))
    return found
