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


def kept(work: partial[Any], purpose: str, count: int) -> list[Any]:
    """What `work` makes of each deal, as JSON. It is all done again if that has changed, going by three deals."""
    style = crc32(json.dumps([work(deal) for deal in (1, 2, 3)]).encode())
    path = ROOT / ".work" / f"{purpose}-{work.args[0]}-{style:08x}.jsonl"
    path.parent.mkdir(exist_ok=True)
    lines = path.read_text("utf-8").splitlines() if path.exists() else []
    with path.open("a", encoding="utf-8", buffering=1) as file:
        for result in each(work, deals(purpose, count)[len(lines) :]):
            lines.append(json.dumps(result))
            file.write(lines[-1] + "\n")
    return list(map(json.loads, lines[:count]))


def games(game: str, sight: int | None, purpose: str, count: int) -> list[tuple[History, bool]]:
    """Each with whether it was won."""
    played = kept(partial(_played, game, sight), purpose, count)
    return [(History(GAMES[game], deal).play_text(moves), won) for deal, won, moves in played]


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


def _played(game: str, sight: int | None, deal: int) -> tuple[int, bool, str]:
    won, moves = play_out(GAMES[game], History(GAMES[game], deal).position, sight)
    return deal, won, " ".join(map(str, moves))
