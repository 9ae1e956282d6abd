"""Large journals, and what the library and the pages cost with them: `python -m tests.benchmarks.journals`."""

import os
import random
import tempfile
import time
from contextlib import closing
from datetime import date
from pathlib import Path
from statistics import median

from engine import DRAW, GAMES, History
from engine.play import Board, Game, Series, Turn
from game.modes.mistake import Mistake
from game.store import Filter, Journal, SavedMistake, database, logs, tables
from game.store.rows import new_row
from tests.games import history_of, random_game, winning_game
from tests.player import Player
from tests.runs import puzzle_of, run_of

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


def fill_series(folder, count):
    """Add `count` rated attempts and as many at mistakes, all in one game, and a Daily Rush for each day."""
    rules, first, run = GAMES["brown-recluse"], int(time.time()) - 3600 * count, run_of(3)
    mistakes = [SavedMistake(rules, History(rules, deal).position, DRAW, (DRAW,)) for deal in range(1, count // 4)]
    with closing(database.open_writable(Path(folder).absolute() / database.FILE_NAME)) as db, database.transaction(db):
        db.executemany("INSERT INTO mistakes VALUES (?, ?, ?, ?, ?, ?, ?, ?)", [saved.columns for saved in mistakes])
        for number in range(count):
            started, ending = first + 3600 * number, Turn.MET if number % 3 else Turn.MISSED
            tried = Series("mistake", rules, 1, {"name": mistakes[number // 5].name})
            tried.lay_out(Board(1, goal=None), 0)
            tried.leave(ending, 0)
            tried.leave(Turn.END, 0)
            records = {puzzle_of(number, "rated", ending, game=rules.id): None, tried: None}
            if number % 24 == 0:
                records[run] = date.fromtimestamp(started)
            for record, daily in records.items():
                row = new_row(record, started)._replace(daily=daily)
                id = tables.insert(db, row)
                tables.append(db, id, [logs.opening(row, record), *logs.log_rows(record, 0, row.entries)])


def _page(filter):
    return lambda journal: (journal.count(filter), journal.games(filter, 0, 12))


TASKS = {
    "Continue, for each game": lambda journal: [journal.unfinished(game) for game in GAMES],
    **{f"First page, by {sort}": _page(Filter(sort=sort)) for sort in ("newest", "oldest", "score", "time", "moves")},
    "First page, Brazilian wins": _page(Filter("brazilian", "won")),
    "A filter that matches nothing": _page(Filter(result="lost", starred=True)),
}
PAGES = {
    "Menu": lambda app: app.go.menu(),
    "Today": lambda app: app.go.today(),
    "Puzzles": lambda app: app.go.puzzles(GAMES["brown-recluse"]),
    "The next mistake": lambda app: Mistake.next_due(app.launcher, "brown-recluse"),
    **{
        f"Records: {tab}": lambda app, tab=tab: app.go.records(tab)
        for tab in ("classic", "rush", "calendar", "trophies")
    },
}


def _measure_page(folder, page):
    """From a new launch, so that nothing is remembered, up to the page's first picture."""
    player = Player(folder)
    player.app.worker.ask = lambda *job, **how: None
    player.app.journal.flush()
    began = time.thread_time()
    page(player.app)
    player.app.step(0)
    taken = time.thread_time() - began
    player.close()
    return taken


def _measure(folder, task):
    began = time.process_time()
    with closing(Journal(folder)) as journal:
        task(journal)
        return time.process_time() - began


def main():
    os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    with tempfile.TemporaryDirectory() as scratch:
        folders = [Path(scratch, str(size)) for size in SIZES]
        for folder, size in zip(folders, SIZES, strict=True):
            fill(folder, size)
            fill_series(folder, size)
        print(f"{'Median processor ms':<36}{SIZES[0]:>8,}{SIZES[1]:>8,}   ratio")
        for measure, tasks, times in (_measure, TASKS, 61), (_measure_page, PAGES, 11):
            for name, task in tasks.items():
                pairs = [[measure(folder, task) for folder in folders] for _ in range(times)]
                small, large = map(median, zip(*pairs, strict=True))
                print(f"{name:<36}{small * 1000:>8.2f}{large * 1000:>8.2f}{large / small:>8.2f}")
        print(f"Size of the larger: {(folders[1] / database.FILE_NAME).stat().st_size / 10**6:.0f} MB")


if __name__ == "__main__":
    main()
