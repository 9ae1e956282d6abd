"""The mistakes of the player's own games, kept to be tried again. They outlive their games."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any, NamedTuple
from zlib import crc32

from engine import GAMES, Move, Position, Rules, parse_action
from engine.position import packed, unpacked

_LONGEST_LINE = 40  # The journal's rows must stay short.


class SavedMistake(NamedTuple):
    rules: Rules
    position: Position
    played: Move
    better: tuple[Move, ...]

    @property
    def name(self) -> str:
        return f"{crc32(packed(self.position)):08x}"

    @property
    def columns(self) -> tuple[Any, ...]:
        return self.rules.id, packed(self.position), str(self.played), " ".join(map(str, self.better[:_LONGEST_LINE]))


def read_mistakes(rows: Iterable[tuple[Any, ...]]) -> list[SavedMistake]:
    """One that has been damaged, or is of a game that this release lacks, is passed over."""
    found = {}
    for game, position, move, line in rows:
        with suppress(ValueError, LookupError):
            played, *better = (m for m in map(parse_action, f"{move} {line}".split()) if isinstance(m, Move))
            rules = GAMES[game]
            found[position] = SavedMistake(rules, unpacked(position, rules.undealt(())), played, tuple(better))
    return list(found.values())
