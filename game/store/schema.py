"""The journal's tables. A released step is never edited: a change is one more step."""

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
)
VERSION = len(STEPS)
PAGE_SIZE = 4096
