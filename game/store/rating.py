"""The puzzle rating. Each rated puzzle's row keeps the player's rating after it, so years of them need not be read."""

from collections.abc import Iterable
from sqlite3 import Connection

from game.store.counting import Counts, counting

PUZZLE = "puzzle"  # The mode's id.
FIRST_RATING = 1000
SHOWN = 40  # How many of the latest ratings are read.
_SETTLING, _FIRST_STAKE, _STAKE = 10, 80, 32  # The first few puzzles move the rating further.
_RATED = f"mode = '{PUZZLE}' AND terms GLOB '*kind: rated*' AND boards + misses > 0 AND {counting(Counts.PLAYED)}"
Attempt = tuple[int, bool]  # A puzzle's rating, and whether the first try solved it.


def ratings(tried: Iterable[Attempt], before: Iterable[int] = (FIRST_RATING,)) -> list[int]:
    """By Elo's rule: those so far, and then one after each attempt."""
    found = list(before)
    for rating, solved in tried:
        expected = 1 / (1 + 10 ** ((rating - found[-1]) / 400))
        stake = _FIRST_STAKE if len(found) <= _SETTLING else _STAKE
        found.append(found[-1] + round(stake * (solved - expected)))
    return found


def read_ratings(db: Connection, table: str, games: str) -> list[int]:
    """The latest few, with the current one last. Puzzles that could not be written have the ids -1, -2 and so on."""
    unwritten = _attempts(db, table, f"{games} AND id < 0 ORDER BY id DESC")
    return ratings(unwritten.values(), _kept(db, games))[-SHOWN:]


def rate(db: Connection, games: str, first: int = 0) -> None:
    """Work the ratings out again from that id on. The order is that of the ids, whatever the computer's clock said."""
    before = _kept(db, f"{games} AND id < {first:d}")
    tried = _attempts(db, "games", f"{games} AND id >= {first:d} ORDER BY id")
    after = ratings(tried.values(), before)[len(before) :]
    db.executemany("UPDATE games SET rating = ? WHERE id = ?", zip(after, tried, strict=True))


def _kept(db: Connection, where: str) -> list[int]:
    sql = f"SELECT rating FROM games WHERE {_RATED} AND {where} AND rating NOT NULL ORDER BY id DESC LIMIT {SHOWN}"
    return [FIRST_RATING, *(int(rating) for (rating,) in reversed(db.execute(sql).fetchall()))]


def _attempts(db: Connection, table: str, where: str) -> dict[int, Attempt]:
    rating = "CAST(substr(terms, instr(terms, 'rating: ') + 8) AS INTEGER)"
    rows = db.execute(f"SELECT id, {rating}, misses FROM {table} WHERE {_RATED} AND {where}")
    return {id: (min(max(rating, 0), 9999), not misses) for id, rating, misses in rows}
