"""What medals and trophies are read from: a little of every game, deleted ones too."""

from collections.abc import Mapping
from datetime import date
from sqlite3 import Connection
from typing import NamedTuple

from game.store.rows import RUNS
from game.store.tables import ANY
from game.store.trouble import Damaged


class Deed(NamedTuple):
    """The fields mean what they mean in a GameRow."""

    id: int
    game: str
    deal: int
    result: str
    played: float
    moves: int
    clock: int
    helped: bool
    hints: int
    undos: int
    heat: int
    boards: int
    level: str | None
    daily: date | None
    par: int | None  # Of a daily deal, once it has been worked out. 0 if it has none.

    @property
    def is_run(self) -> bool:
        return self.game in RUNS


def read_deeds(db: Connection, table: str, pars: Mapping[tuple[str, str], int], only_daily: bool) -> list[Deed]:
    """Of all that is not practice, oldest first. `table` has the games that have not yet departed."""
    columns, where = ", ".join(Deed._fields[:-1]), "daily IS NOT NULL" if only_daily else "1"
    sources = [f"{table} WHERE entries > 0 AND NOT practice", "departed WHERE 1"]
    every = " UNION ALL ".join(f"SELECT {columns} FROM {source} AND {ANY} AND {where}" for source in sources)
    rows = db.execute(f"SELECT * FROM ({every}) ORDER BY played, id").fetchall()
    try:
        return [
            Deed._make(
                (id, game, int(deal), result, played, *map(int, counts), level, _day(daily), pars.get((game, deal)))
            )
            for id, game, deal, result, played, *counts, level, daily in rows
        ]
    except (TypeError, ValueError) as error:
        raise Damaged from error


def _day(text: str | None) -> date | None:
    return date.fromisoformat(text) if text else None
