"""The mistakes of the player's own games, and when each comes back to be tried again. They outlive their games."""

from collections.abc import Iterable
from contextlib import suppress
from sqlite3 import Connection
from typing import Any, NamedTuple
from zlib import crc32

from engine import GAMES, Move, Position, Rules, parse_action
from engine.position import packed, unpacked

MISTAKE = "mistake"  # The id of the mode that tries them.
NAME = 5  # Which of the table's columns that is.
_DAY = 86_400
# Seconds until a mistake comes back: after a miss, and after each success in a row. After the last it is learnt.
GAPS = 600, _DAY, 3 * _DAY, 7 * _DAY, 21 * _DAY


class SavedMistake(NamedTuple):
    rules: Rules
    position: Position
    played: Move
    better: tuple[Move, ...]
    deal: int = 0  # Unknown for one from before version 6,
    loss: float = 0  # and this for one from before version 7.

    @property
    def name(self) -> str:
        return name_of(packed(self.position))

    @property
    def columns(self) -> tuple[Any, ...]:
        """A new one is due at once."""
        better = " ".join(map(str, self.better))
        known = self.rules.id, packed(self.position), str(self.played), better, str(self.deal)
        return *known, self.name, 0.0, float(self.loss)


class Dues(NamedTuple):
    """Of the mistakes that are not yet learnt."""

    first: SavedMistake | None  # The worst of those that are due now.
    now: int
    later: int
    soonest: float | None  # When the first of the later ones is due.


def name_of(position: bytes) -> str:
    return f"{crc32(position):08x}"


def read_mistakes(rows: Iterable[tuple[Any, ...]]) -> Iterable[SavedMistake]:
    """One that has been damaged is passed over."""
    for game, position, move, line, deal, _name, _due, loss in rows:
        with suppress(ValueError, LookupError, TypeError):
            played, *better = (m for m in map(parse_action, f"{move} {line}".split()) if isinstance(m, Move))
            rules = GAMES[game]
            yield SavedMistake(rules, unpacked(position, rules.undealt(())), played, tuple(better), int(deal), loss)


def reschedule(db: Connection, name: str) -> None:
    """Work out when that mistake is due, from the first try of each time that it was set."""
    terms = f"name: {name}"
    sql = f"SELECT played, misses FROM games WHERE mode = '{MISTAKE}' AND terms BETWEEN ? AND ? AND boards + misses > 0"
    due, successes = 0.0, 0
    for played, misses in db.execute(f"{sql} ORDER BY id", (terms, terms + "~")).fetchall():
        # A success before its time, as from a review, shows nothing of whether it has been learnt.
        if misses or not played < due <= played + GAPS[-1]:
            successes = 0 if misses else successes + 1
            due = played + GAPS[min(successes, len(GAPS) - 1)]
    db.execute("UPDATE mistakes SET due = ? WHERE name = ?", (due if successes < len(GAPS) else None, name))
