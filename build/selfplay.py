"""Games played by the fair player on every core, for the tools that fit to them. They are kept in .work/."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar
from zlib import crc32

from engine import GAMES, History
from engine.deals import MAX_DEAL
from engine.seeds import noise
from engine.solver.fair.player import play_out

ROOT = Path(__file__).parents[1]
_Item = TypeVar("_Item")
_Result = TypeVar("_Result")


def deals(purpose: str, count: int) -> list[int]:
    """From the whole range. Each purpose has its own, so nothing is measured on the deals that it was fitted on."""
    numbers = noise(crc32(purpose.encode()))
    return [(a << 64 | b << 32 | c) % MAX_DEAL + 1 for a, b, c in islice(zip(*[numbers] * 3, strict=True), count)]


def each(work: Callable[[_Item], _Result], items: Iterable[_Item], batch: int = 1) -> Iterator[_Result]:
    with ProcessPoolExecutor() as pool:
        yield from pool.map(work, items, chunksize=batch)


def games(game: str, sight: int | None, purpose: str, count: int) -> list[tuple[History, bool]]:
    """Each with whether it was won. They are played again if the player has changed, going by three games."""
    style = "".join(_played(game, sight, deal) for deal in (1, 2, 3)).encode()
    kept = ROOT / ".work" / f"{purpose}-{game}-{sight}-{crc32(style):08x}.txt"
    kept.parent.mkdir(exist_ok=True)
    lines = kept.read_text("utf-8").splitlines() if kept.exists() else []
    with kept.open("a", encoding="utf-8", buffering=1) as file:
        for line in each(partial(_played, game, sight), deals(purpose, count)[len(lines) :]):
            lines.append(line)
            file.write(line + "\n")
    fields = (line.split(";") for line in lines[:count])
    return [(History(GAMES[game], int(deal)).play_text(moves), won == "won") for deal, won, moves in fields]


def write_table(path: str, about: str, declaration: str, table: Mapping[str, object]) -> None:
    """Writes a module that holds one fitted table, with a line for each innermost entry."""

    def lines(entries: Mapping[Any, object], indent: str) -> Iterator[str]:
        for key, value in entries.items():
            if isinstance(value, Mapping):
                yield from (f"{indent}{json.dumps(key)}: {{", *lines(value, indent + "    "), indent + "},")
            else:
                yield f"{indent}{json.dumps(key)}: {value},"

    text = [f'"""{about}"""', "", declaration + " = {", *lines(table, "    "), "}", ""]
    (ROOT / path).write_text("\n".join(text), "utf-8")


def _played(game: str, sight: int | None, deal: int) -> str:
    won, moves = play_out(GAMES[game], History(GAMES[game], deal).position, sight)
    return f"{deal};{'won' if won else 'lost'};{' '.join(map(str, moves))}"
