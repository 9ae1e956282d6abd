"""What medals, trophies and ratings are read from: a little of every record, deleted ones too."""

from collections.abc import Mapping
from datetime import date
from sqlite3 import Connection
from typing import NamedTuple

from game.store.counting import WHY_NOT, Reason
from game.store.trouble import Damaged


class GameSummary(NamedTuple):
    """The fields mean what they mean in a GameRow."""

    id: int  # 0 for a puzzle from before version 5, which never had a row.
    game: str
    result: str
    played: float
    level: str | None
    terms: str
    why_not_counted: Reason | None
    number: int
    moves: int
    clock: int
    helped: bool
    hints: int
    undos: int
    misses: int
    heat: int
    boards: int
    daily: date | None
    par: int | None  # Of a daily deal, once it has been worked out. 0 if it has none.


_SELECTED = {"why_not_counted": WHY_NOT, "number": "coalesce(seed, deal)"}
_COLUMNS = ", ".join(_SELECTED.get(name, name) for name in GameSummary._fields[:-1])


def read_summaries(db: Connection, table: str, where: str, pars: Mapping[tuple[str, str], int]) -> list[GameSummary]:
    """Oldest first. `table` has the records that have not yet departed."""
    sources = f"{table} WHERE +entries > 0", "(SELECT *, 0 AS practice FROM departed) WHERE 1"
    rows = [row for source in sources for row in db.execute(f"SELECT {_COLUMNS} FROM {source} AND {where}")]
    try:
        found = [
            GameSummary._make((*row[:7], *map(int, row[7:-1]), _day(row[-1]), pars.get((row[1], row[7]))))
            for row in rows
        ]
        return sorted(found, key=lambda summary: summary.played if summary.id else 0)
    except (TypeError, ValueError) as error:
        raise Damaged from error


def _day(text: str | None) -> date | None:
    return date.fromisoformat(text) if text else None
