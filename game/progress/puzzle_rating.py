"""What the first tries at puzzles add up to: a rating, and when each of one's own mistakes comes back."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from engine import GAMES
from engine.record.series import parse_terms
from game.store import Journal, SavedMistake

PUZZLE, MISTAKE = "puzzle", "mistake"  # The modes' ids.
FIRST_RATING = 1000
_SETTLING, _FIRST_STAKE, _STAKE = 10, 80, 32  # The first few puzzles move the rating further.
_DAY = 86_400
# Seconds until a mistake comes back: after a miss, and after each success in a row. After the last it is learnt.
_GAPS = 600, _DAY, 3 * _DAY, 7 * _DAY, 21 * _DAY


class Attempt(NamedTuple):
    """The first try at a puzzle, each time that it is set."""

    kind: str  # For a mistake, its name.
    rating: int
    solved: bool
    at: float = 0
    seed: int = 0
    day: date | None = None


def attempts(journal: Journal, family: str, mode: str = PUZZLE) -> list[Attempt]:
    """In the order in which they were set, whatever the computer's clock said."""
    found = []
    for row in sorted(journal.summaries(mode), key=lambda row: (row.id < 0, abs(row.id))):
        if GAMES[row.game].family == family and (row.boards or row.misses):
            terms = parse_terms(row.terms)
            kind, rating = terms.get("kind") or terms.get("name", ""), terms.get("rating", "")
            tried = Attempt(kind, int(rating) if rating.isdigit() else 0, not row.misses, row.played, row.number)
            found.append(tried._replace(day=row.daily))
    return found


def ratings(tried: Iterable[Attempt]) -> list[int]:
    """By Elo's rule: at first, and after each rated attempt."""
    found = [FIRST_RATING]
    for attempt in tried:
        if attempt.kind == "rated":
            expected = 1 / (1 + 10 ** ((attempt.rating - found[-1]) / 400))
            stake = _FIRST_STAKE if len(found) <= _SETTLING else _STAKE
            found.append(found[-1] + round(stake * (attempt.solved - expected)))
    return found


def schedule(journal: Journal, family: str) -> list[tuple[float, SavedMistake]]:
    """Those that are not yet learnt, each with when it is due, the soonest first. A new one is due at once."""
    last: dict[str, tuple[float, int]] = {}  # When it was last tried, and the successes in a row.
    for attempt in attempts(journal, family, MISTAKE):
        last[attempt.kind] = attempt.at, last.get(attempt.kind, (0, 0))[1] + 1 if attempt.solved else 0
    saved = (mistake for mistake in journal.saved_mistakes() if mistake.rules.family == family)
    tried = ((last.get(mistake.name, (-_GAPS[0], 0)), mistake) for mistake in saved)
    dues = ((at + _GAPS[row], mistake) for (at, row), mistake in tried if row < len(_GAPS))
    return sorted(dues, key=lambda due: due[0])
