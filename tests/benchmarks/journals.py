"""Large journals, and what the library costs with them: `python -m tests.benchmarks.journals`."""

import random
import tempfile
import time
from contextlib import closing
from datetime import date
from pathlib import Path
from statistics import median

from engine import GAMES
from engine.play import Game
from game.progress.medals import medals
from game.progress.trophies import trophies
from game.store import Filter, Journal, database, logs, tables
from game.store.rows import new_row
from tests.games import history_of, random_game, winning_game

SIZES = 100, 10_000


def fill(folder, count):
    """Add `count` games, an hour apart: copies of a dozen real ones with their whole logs. A third are won."""
    rng = random.Random(count)
    models = [history_of(winning_game(game)) for game in GAMES]
    models += [random_game(game, deal, 40 * deal, deal) for game in GAMES for deal in (1, 2)]
    models = [Game(history) for history in models]
    first = int(time.time()) - 3600 * count
    path = Path(folder).absolute() / database.FILE_NAME
    with closing(database.open_writable(path)) as db, database.transaction(db):
        originals = {}
        for number in range(count):
            history, started = rng.choice(models), first + 3600 * number
            daily = date.fromtimestamp(started) if number % 24 == 0 else None
            row = new_row(history, started)._replace(starred=rng.random() < 0.05, daily=daily)
            id = tables.insert(db, row)
            tables.append(db, id, [logs.opening(row, history)])
            if history in originals:
                copy = "INSERT INTO log SELECT ?, number, action, at FROM log WHERE id = ? AND number > 0"
                db.execute(copy, (id, originals[history]))
            else:
                tables.append(db, id, logs.log_rows(history, 0, row.entries))
                originals[history] = id


def _page(filter):
    return lambda journal: (journal.count(filter), journal.games(filter, 0, 12))


TASKS = {
    "Continue, for each game": lambda journal: [journal.unfinished(game) for game in GAMES],
    **{f"First page, by {sort}": _page(Filter(sort=sort)) for sort in ("newest", "oldest", "score", "time", "moves")},
    "First page, Brazilian wins": _page(Filter("brazilian", "won")),
    "A filter that matches nothing": _page(Filter(result="lost", starred=True)),
    "High scores": lambda journal: journal.high_scores("brazilian"),
    "Medals": lambda journal: medals(journal.summaries(only_daily=True), "brazilian"),
    "Trophies": lambda journal: trophies(journal.summaries(), journal.summaries("rush")),
    "Statistics": lambda journal: journal.statistics("brazilian"),
}


def _measure(folder, task):
    began = time.process_time()
    with closing(Journal(folder)) as journal:
        task(journal)
        return time.process_time() - began


def main():
    with tempfile.TemporaryDirectory() as scratch:
        folders = [Path(scratch, str(size)) for size in SIZES]
        for folder, size in zip(folders, SIZES, strict=True):
            fill(folder, size)
        print(f"{'Open, then (median processor ms)':<36}{SIZES[0]:>8,}{SIZES[1]:>8,}   ratio")
        for name, task in TASKS.items():
            pairs = [[_measure(folder, task) for folder in folders] for _ in range(61)]
            small, large = map(median, zip(*pairs, strict=True))
            print(f"{name:<36}{small * 1000:>8.2f}{large * 1000:>8.2f}{large / small:>8.2f}")
        print(f"Size of the larger: {(folders[1] / database.FILE_NAME).stat().st_size / 10**6:.0f} MB")


if __name__ == "__main__":
    main()
