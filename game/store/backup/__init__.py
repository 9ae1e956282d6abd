"""The backup file: all that the journal and the settings hold, as lines of JSON in gzip. See docs/storage.md."""

import gzip
import io
import json
import zlib
from collections.abc import Callable, Iterator
from sqlite3 import Connection
from typing import Any, BinaryIO, NamedTuple

from engine import GameError
from game.store import logs, tables
from game.store.backlog import Backlog
from game.store.logs import LogRow
from game.store.mistakes import NAME
from game.store.rows import GameRow, from_columns, summarised, to_columns
from game.store.trouble import Damaged, TooNew
from game.text import _

FORMAT = 2
SUFFIX = ".recluse-backup"
Progress = Callable[[float], object]  # Told the share that is done.
_START = b'{"recluse": "backup", "format": '
_MOST_BYTES, _LONGEST_LINE = 10**9, 8 * 10**6  # Unpacked. That is some 400,000 games, and one of 300,000 moves.
_LONGEST_TEXT = 900  # The journal's rows must stay short.
# The types of the columns of each small table, as far as they cannot be worked out again.
NOTES: dict[str, tuple[type, ...]] = {
    "marks": (str, str),
    "pars": (str, str, int),
    "fresh_starts": (float, str),
    "trophies": (str,),
    "mistakes": (str, bytes, str, str, str, float),
    "reviews": (str, float, int, int, str),
    "variations": (str, str, bytes, str, int),
}


class Saved(NamedTuple):
    row: GameRow
    log: list[LogRow]  # With its opening. Empty if its replay was deleted.
    ghost: str
    turn: int
    dropped: bool


class Backup(NamedTuple):
    settings: dict[str, Any]
    notes: dict[str, list[tuple[Any, ...]]]  # By table.
    records: list[Saved]


def is_backup(start: bytes) -> bool:
    """From the first kilobyte of a file."""
    try:
        return zlib.decompressobj(wbits=31).decompress(start, len(_START)) == _START
    except zlib.error:
        return False


def write(db: Connection, games: str, backlog: Backlog, settings: dict[str, Any], progress: Progress) -> bytes:
    data = io.BytesIO()
    with gzip.open(data, "wt", 6, encoding="ascii", newline="\n") as file:
        file.writelines(json.dumps(line) + "\n" for line in _lines(db, games, backlog, settings, progress))
    return data.getvalue()


def read(file: BinaryIO, progress: Progress) -> Backup:
    """Every move is played through the rules. Raises GameError."""
    data = file.read(1024)
    if not is_backup(data):
        raise GameError(_("it is not a Recluse backup"))
    try:
        # All of it first, so that a file which is cut short is refused at once.
        head, *lines = _unpacked(data + file.read(_MOST_BYTES // 4))
        about = json.loads(head)
        if about["format"] > FORMAT:
            raise TooNew
        if about["format"] not in range(1, FORMAT + 1) or about["lines"] != len(lines):
            raise Damaged
        backup = Backup(dict(about["settings"]), {table: [] for table in NOTES}, [])
        for number, line in enumerate(lines):
            ((kind, value),) = json.loads(line).items()
            if kind == "record":
                backup.records.append(_read_record(value))
            else:
                loss = [0.0] if (kind, about["format"]) == ("mistakes", 1) else []
                backup.notes[kind].append(_read_note(value + loss, NOTES[kind]))
            progress(number / len(lines))
    except EOFError:
        raise GameError(_("the backup is cut short")) from None
    except TooNew:
        raise GameError(_("the backup is from a newer Recluse")) from None
    except (Damaged, gzip.BadGzipFile, zlib.error, ValueError, TypeError, LookupError, AttributeError, RecursionError):
        raise GameError(_("the backup is damaged")) from None
    return backup


def _lines(
    db: Connection, games: str, backlog: Backlog, settings: dict[str, Any], progress: Progress
) -> Iterator[dict[str, Any]]:
    notes = {table: db.execute(f"SELECT * FROM {table}").fetchall() for table in NOTES}
    notes["marks"] += [(cards.dealt_as, str(cards.deal)) for cards in backlog.marks]
    for table, values in backlog.notes:
        notes[table].append(values)
    notes["mistakes"] = [(*values[:NAME], values[-1]) for values in notes["mistakes"]]  # Without the name and the date.
    where = f"{games} WHERE {tables.ANY} ORDER BY id < 0, abs(id)"
    rows, places = tables.select(db, where), db.execute(f"SELECT turn, dropped FROM {where}").fetchall()
    count = len(rows) + sum(map(len, notes.values()))
    yield {"recluse": "backup", "format": FORMAT, "lines": count, "settings": settings}
    for name, types in NOTES.items():
        for values in notes[name]:
            line = {name: [value.hex() if isinstance(value, bytes) else value for value in values]}
            _read_note(line[name], types)  # Damage is mended now, or it would spoil the whole backup.
            yield line
    for number, (row, (turn, dropped)) in enumerate(zip(rows, places, strict=True)):
        columns, log = to_columns(row), backlog.log(db, row)
        facts = {name: columns[name] for name in GameRow._fields if name not in ("id", "position")}
        moves = {"words": " ".join(word for _n, word, _at in log), "times": [at for _n, _word, at in log]}
        rest = {"ghost": tables.ghost_line(db, row.id), "turn": turn, "dropped": bool(dropped)}
        yield {"record": facts | moves | rest}
        progress(number / len(rows))


def _unpacked(data: bytes) -> Iterator[bytes]:
    with gzip.open(io.BytesIO(data)) as file:
        while line := file.readline(_LONGEST_LINE):
            if len(line) == _LONGEST_LINE or file.tell() > _MOST_BYTES:
                raise Damaged
            yield line


def _read_note(values: list[Any], types: tuple[type, ...]) -> tuple[Any, ...]:
    if len(values) != len(types) or not all(
        type(value) is (str if kind is bytes else kind) for value, kind in zip(values, types, strict=True)
    ):
        raise Damaged
    _check(*values)
    return tuple(bytes.fromhex(value) if kind is bytes else value for value, kind in zip(values, types, strict=True))


def _read_record(facts: dict[str, Any]) -> Saved:
    if tables.is_unknown_game(facts["game"]):
        raise TooNew
    values = GameRow._field_defaults | facts | {"id": 0, "position": b""}
    _check(*(values[name] for name in GameRow._fields), facts["turn"] + 0)
    # It is read as a deleted one is, with no position, since its moves give that.
    row = from_columns([1 if name == "erased" else values[name] for name in GameRow._fields])
    row = row._replace(erased=int(facts["erased"]))
    saved = Saved(row._replace(entries=0), [], "", int(facts["turn"]), bool(facts["dropped"]))
    if row.erased:
        return saved
    # Like a recovery, this keeps a game up to a move that was damaged in the journal that it came from.
    log = [(n, *word) for n, word in enumerate(zip(facts["words"].split(), facts["times"], strict=True), 1)]
    record = logs.play_log(logs.unplayed(row), log)
    if not record.rounds:
        raise Damaged
    _check(record.clock)
    mended = summarised(row, record, afresh=True)
    row = mended._replace(dead_end=row.dead_end) if mended.entries == row.entries else mended
    ghost = facts["ghost"] if facts["ghost"] and tables.ghost_of(facts["ghost"]) and facts["ghost"].isascii() else ""
    return saved._replace(row=row, log=[logs.opening(row, record), *logs.log_rows(record, 0, row.entries)], ghost=ghost)


def _check(*values: object) -> None:
    """That the journal can hold them."""
    for value in values:
        if isinstance(value, str) and len(value.encode()) > _LONGEST_TEXT:
            raise Damaged
        if isinstance(value, int | float) and not abs(value) < 2**63:
            raise Damaged
