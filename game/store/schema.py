"""The journal's tables. A released step is never edited: a change is one more step."""

from contextlib import closing
from functools import cache
from sqlite3 import Connection, connect
from typing import NamedTuple

# Step n takes a journal from version n to n + 1. Statements are separated by a blank line.
STEPS = (
    """
    CREATE TABLE log (
        id INTEGER NOT NULL, number INTEGER NOT NULL, action TEXT NOT NULL, at INTEGER NOT NULL,
        PRIMARY KEY (id, number)
    ) WITHOUT ROWID

    CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT, game TEXT NOT NULL, deal TEXT NOT NULL, status TEXT NOT NULL,
        started REAL NOT NULL, played REAL NOT NULL, moves INTEGER NOT NULL, clock INTEGER NOT NULL,
        score INTEGER NOT NULL, home INTEGER NOT NULL, practice INTEGER NOT NULL, helped INTEGER NOT NULL,
        daily TEXT, level TEXT, starred INTEGER NOT NULL, position BLOB NOT NULL, entries INTEGER NOT NULL,
        turn INTEGER NOT NULL
    )

    CREATE INDEX by_turn ON games (game, turn)

    CREATE INDEX by_date ON games (played, game, status, starred) WHERE entries > 0

    CREATE INDEX by_score ON games (score DESC, game, status, starred) WHERE entries > 0

    CREATE INDEX by_time ON games (status DESC, clock, game, starred) WHERE entries > 0

    CREATE INDEX by_moves ON games (status DESC, moves, game, starred) WHERE entries > 0

    CREATE INDEX by_day ON games (daily) WHERE daily IS NOT NULL

    CREATE TABLE counts (
        game TEXT, status TEXT, starred INTEGER, games INTEGER NOT NULL, PRIMARY KEY (game, status, starred)
    ) WITHOUT ROWID

    CREATE TRIGGER added AFTER INSERT ON games WHEN new.entries > 0 BEGIN
        INSERT INTO counts VALUES (new.game, new.status, new.starred, 1)
            ON CONFLICT (game, status, starred) DO UPDATE SET games = games + 1;
    END

    CREATE TRIGGER changed AFTER UPDATE ON games
    WHEN (old.game, old.status, old.starred, old.entries > 0) != (new.game, new.status, new.starred, new.entries > 0)
    BEGIN
        UPDATE counts SET games = games - (old.entries > 0)
            WHERE (game, status, starred) = (old.game, old.status, old.starred);
        INSERT INTO counts VALUES (new.game, new.status, new.starred, new.entries > 0)
            ON CONFLICT (game, status, starred) DO UPDATE SET games = games + (new.entries > 0);
    END

    CREATE TRIGGER removed AFTER DELETE ON games BEGIN
        UPDATE counts SET games = games - (old.entries > 0)
            WHERE (game, status, starred) = (old.game, old.status, old.starred);
        DELETE FROM log WHERE id = old.id;
    END
    """,
    """
    DROP TRIGGER added

    DROP TRIGGER changed

    DROP TRIGGER removed

    DROP TABLE counts

    DROP INDEX by_date

    DROP INDEX by_score

    DROP INDEX by_time

    DROP INDEX by_moves

    ALTER TABLE games ADD COLUMN hints INTEGER NOT NULL DEFAULT 0

    ALTER TABLE games ADD COLUMN shown INTEGER NOT NULL DEFAULT 0

    ALTER TABLE games ADD COLUMN dead_end INTEGER

    ALTER TABLE games ADD COLUMN result TEXT NOT NULL DEFAULT 'playing'

    -- The stock lies between the first two x'ff' of a position. Without one, a game has to be searched.
    UPDATE games SET result = status, dead_end = CASE
        WHEN status != 'playing' THEN status = 'lost'
        WHEN substr(position, instr(position, x'ff') + 1, 1) != x'ff' THEN 0
    END

    CREATE INDEX by_date ON games (played, game, result, starred) WHERE entries > 0

    CREATE INDEX by_score ON games (score DESC, game, result, starred) WHERE entries > 0

    CREATE INDEX by_time ON games (result DESC, clock, game, starred) WHERE entries > 0

    CREATE INDEX by_moves ON games (result DESC, moves, game, starred) WHERE entries > 0

    CREATE INDEX by_deal ON games (deal)

    CREATE INDEX unsettled ON games (game) WHERE dead_end IS NULL

    CREATE TABLE marks (dealt_as TEXT NOT NULL, deal TEXT NOT NULL, PRIMARY KEY (dealt_as, deal)) WITHOUT ROWID

    INSERT OR IGNORE INTO marks
        SELECT CASE game WHEN 'brown-recluse-strict' THEN 'brown-recluse' ELSE game END, deal FROM games WHERE helped

    CREATE TABLE ghosts (
        id INTEGER NOT NULL, part INTEGER NOT NULL, line TEXT NOT NULL, PRIMARY KEY (id, part)
    ) WITHOUT ROWID

    CREATE TRIGGER removed AFTER DELETE ON games BEGIN
        DELETE FROM log WHERE id = old.id;
        DELETE FROM ghosts WHERE id = old.id;
    END
    """,
    """
    ALTER TABLE games ADD COLUMN scoring INTEGER NOT NULL DEFAULT 1

    ALTER TABLE games ADD COLUMN undos INTEGER NOT NULL DEFAULT 0

    ALTER TABLE games ADD COLUMN heat INTEGER NOT NULL DEFAULT 0

    ALTER TABLE games ADD COLUMN boards INTEGER NOT NULL DEFAULT 0

    ALTER TABLE games ADD COLUMN initials TEXT NOT NULL DEFAULT ''

    UPDATE games SET undos = (SELECT count(*) FROM log WHERE log.id = games.id AND action = 'u') WHERE entries > moves

    CREATE TABLE pars (
        game TEXT NOT NULL, deal TEXT NOT NULL, moves INTEGER NOT NULL, PRIMARY KEY (game, deal)
    ) WITHOUT ROWID

    CREATE TABLE fresh_starts (at REAL NOT NULL, game TEXT NOT NULL, PRIMARY KEY (at, game)) WITHOUT ROWID

    CREATE TABLE departed (
        id INTEGER NOT NULL, game TEXT NOT NULL, deal TEXT NOT NULL, result TEXT NOT NULL, played REAL NOT NULL,
        moves INTEGER NOT NULL, clock INTEGER NOT NULL, helped INTEGER NOT NULL, hints INTEGER NOT NULL,
        undos INTEGER NOT NULL, heat INTEGER NOT NULL, boards INTEGER NOT NULL, level TEXT, daily TEXT
    )

    CREATE TRIGGER departing AFTER DELETE ON games WHEN old.entries > 0 AND NOT old.practice BEGIN
        INSERT INTO departed VALUES (
            old.id, old.game, old.deal, old.result, old.played, old.moves, old.clock, old.helped, old.hints,
            old.undos, old.heat, old.boards, old.level, old.daily
        );
    END
    """,
    """
    CREATE TABLE attempts (
        at REAL NOT NULL, game TEXT NOT NULL, kind TEXT NOT NULL, name TEXT NOT NULL, rating INTEGER NOT NULL,
        solved INTEGER NOT NULL
    )

    CREATE TABLE mistakes (
        game TEXT NOT NULL, position BLOB NOT NULL, move TEXT NOT NULL, better TEXT NOT NULL,
        PRIMARY KEY (game, position)
    ) WITHOUT ROWID
    """,
    """
    DROP TRIGGER departing

    DROP INDEX by_turn

    DROP INDEX by_date

    DROP INDEX by_score

    DROP INDEX by_time

    DROP INDEX by_moves

    ALTER TABLE games ADD COLUMN mode TEXT NOT NULL DEFAULT 'classic'

    ALTER TABLE games ADD COLUMN seed TEXT

    ALTER TABLE games ADD COLUMN terms TEXT NOT NULL DEFAULT ''

    ALTER TABLE games ADD COLUMN misses INTEGER NOT NULL DEFAULT 0

    ALTER TABLE departed ADD COLUMN mode TEXT NOT NULL DEFAULT 'classic'

    ALTER TABLE departed ADD COLUMN seed TEXT

    ALTER TABLE departed ADD COLUMN terms TEXT NOT NULL DEFAULT ''

    ALTER TABLE departed ADD COLUMN misses INTEGER NOT NULL DEFAULT 0

    UPDATE games SET
        mode = 'rush', game = substr(game, 6), seed = deal, deal = '0', level = NULL,
        terms = 'clock: ' || coalesce(level, 'usual') || ', generator: 1', status = replace(status, 'won', 'over')
    WHERE game GLOB 'rush-*'

    UPDATE departed SET
        mode = 'rush', game = substr(game, 6), seed = deal, deal = '0', level = NULL,
        terms = 'clock: ' || coalesce(level, 'usual') || ', generator: 1'
    WHERE game GLOB 'rush-*'

    INSERT INTO departed SELECT
        0, game, '0', 'over', at, 0, 0, 0, 0, 0, 0, solved, NULL, CASE kind WHEN 'daily' THEN name END,
        CASE kind WHEN 'mistake' THEN 'mistake' ELSE 'puzzle' END, '0',
        CASE kind WHEN 'mistake' THEN 'name: ' || name ELSE 'kind: ' || kind || ', rating: ' || rating END, 1 - solved
    FROM attempts ORDER BY rowid

    DROP TABLE attempts

    CREATE INDEX by_turn ON games (game, mode, turn)

    CREATE INDEX by_date ON games (played, game, result, starred, mode) WHERE entries > 0

    CREATE INDEX by_score ON games (score DESC, game, result, starred, mode) WHERE entries > 0

    CREATE INDEX by_time ON games (result DESC, clock, game, starred, mode) WHERE entries > 0

    CREATE INDEX by_moves ON games (result DESC, moves, game, starred, mode) WHERE entries > 0

    CREATE INDEX by_seed ON games (seed) WHERE seed IS NOT NULL

    CREATE TRIGGER departing AFTER DELETE ON games WHEN old.entries > 0 AND NOT old.practice BEGIN
        INSERT INTO departed VALUES (
            old.id, old.game, old.deal, old.result, old.played, old.moves, old.clock, old.helped, old.hints,
            old.undos, old.heat, old.boards, old.level, old.daily, old.mode, old.seed, old.terms, old.misses
        );
    END
    """,
    """
    DROP TRIGGER departing

    DROP INDEX by_turn

    DROP INDEX by_day

    ALTER TABLE games ADD COLUMN made_up INTEGER NOT NULL DEFAULT 0

    ALTER TABLE games ADD COLUMN erased INTEGER NOT NULL DEFAULT 0

    ALTER TABLE games ADD COLUMN counts INTEGER NOT NULL DEFAULT 0

    ALTER TABLE games ADD COLUMN runs INTEGER NOT NULL DEFAULT 0

    ALTER TABLE games ADD COLUMN dropped INTEGER

    ALTER TABLE games ADD COLUMN rating INTEGER

    INSERT INTO games (
        id, game, deal, status, result, shown, started, played, moves, clock, helped, hints, undos, heat, boards, level,
        daily, mode, seed, terms, misses, score, home, practice, starred, position, entries, turn, dead_end, erased
    ) SELECT
        nullif(id, 0), game, deal, replace(result, 'shown', 'won'), result, result = 'shown', played, played, moves,
        clock, helped, hints, undos, heat, boards, level, daily, mode, seed, terms, misses, 0, 0, 0, 0, x'', 0, 0, 0, 2
    FROM departed ORDER BY id = 0, rowid

    DROP TABLE departed

    CREATE TRIGGER erasing AFTER UPDATE OF erased ON games WHEN new.erased BEGIN
        DELETE FROM log WHERE id = old.id;
        DELETE FROM ghosts WHERE id = old.id;
    END

    CREATE INDEX by_turn ON games (game, mode, turn, counts, dropped, result)

    CREATE INDEX by_day ON games (daily, counts, mode, game, result, boards) WHERE daily IS NOT NULL

    CREATE INDEX by_result ON games (
        mode, game, played, counts, dropped, result, level, clock, moves, score, scoring, runs, undos, heat, boards,
        terms, deal
    )

    CREATE INDEX rated_puzzles ON games (mode, id) WHERE mode = 'puzzle' AND terms GLOB '*kind: rated*'

    CREATE INDEX tried_mistakes ON games (mode, terms, boards, misses, played) WHERE mode = 'mistake'

    ALTER TABLE mistakes ADD COLUMN deal TEXT NOT NULL DEFAULT '0'

    ALTER TABLE mistakes ADD COLUMN name TEXT

    ALTER TABLE mistakes ADD COLUMN due REAL

    CREATE INDEX mistakes_by_name ON mistakes (name)

    CREATE INDEX mistakes_by_due ON mistakes (due, game)

    CREATE TABLE trophies (id TEXT NOT NULL PRIMARY KEY) WITHOUT ROWID
    """,
    """
    ALTER TABLE mistakes ADD COLUMN loss REAL NOT NULL DEFAULT 0

    CREATE TABLE reviews (
        game TEXT NOT NULL, started REAL NOT NULL, entries INTEGER NOT NULL, accuracy INTEGER NOT NULL,
        faults TEXT NOT NULL, PRIMARY KEY (game, started)
    ) WITHOUT ROWID

    CREATE TABLE variations (
        game TEXT NOT NULL, deal TEXT NOT NULL, position BLOB NOT NULL, moves TEXT NOT NULL, number INTEGER NOT NULL,
        PRIMARY KEY (game, deal, position, moves)
    ) WITHOUT ROWID
    """,
)
PAGE_SIZE = 4096


class Column(NamedTuple):
    name: str
    type: str
    required: bool
    key: int  # Its place in the primary key, from 1; or 0.


class Table(NamedTuple):
    name: str
    has_rowid: bool
    columns: tuple[Column, ...]


def take(db: Connection, step: str) -> None:
    for statement in step.split("\n\n"):
        db.execute(statement)


def tables_of(db: Connection) -> list[Table]:
    tables = []
    sql = "SELECT name, sql LIKE '%WITHOUT ROWID%' FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    for name, without_rowid in db.execute(sql).fetchall():
        columns = db.execute('SELECT name, type, "notnull", pk FROM pragma_table_info(?)', (name,)).fetchall()
        tables.append(Table(name, not without_rowid, tuple(Column(*column) for column in columns)))
    return tables


@cache
def versions(steps: tuple[str, ...]) -> list[list[Table]]:
    """The tables of each version, from 0, as SQLite makes them. So a new step needs no description elsewhere."""
    found: list[list[Table]] = [[]]
    with closing(connect(":memory:", isolation_level=None)) as db:
        for step in steps:
            take(db, step)
            found.append(tables_of(db))
    return found
