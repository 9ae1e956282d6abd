"""A game or a Rush run as rows of the `log` table."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date

from engine import GAMES, GameError, History, parse_action
from engine.cards import format_pile, parse_pack
from engine.deals import parse_deal, shuffled_pack
from engine.rush import Run, parse_seed
from game.store.rows import RUNS, GameRow, Record, new_row
from game.store.trouble import Damaged

LogRow = tuple[int, str, int]  # Number, action, time. Number 0 is the opening, timed in Unix milliseconds.


def opening(row: GameRow, record: Record) -> LogRow:
    """How a log starts: with enough to make the game's row again."""
    source = record.version if isinstance(record, Run) else format_pile(record.pack)
    facts = (
        row.game,
        row.deal,
        source,
        "practice" if row.practice else "",
        row.daily or "",
        row.level or "",
        row.scoring,
    )
    return 0, ";".join(map(str, facts)), round(row.started * 1000)


def read_opening(text: str, at: int) -> tuple[GameRow, Record]:
    try:
        game, deal, source, practice, daily, level, *later = text.split(";")
        record: Record
        if game in RUNS:
            record = Run(RUNS[game], parse_seed(deal), int(source))
        else:
            rules, pack = GAMES[game], parse_pack(source)
            if sorted(pack) != sorted(shuffled_pack(1, rules.decks)):
                raise Damaged
            record = History(rules, parse_deal(deal), pack, scoring=int(later[0]) if later else 1)
        day = date.fromisoformat(daily) if daily else None
        return new_row(record, at / 1000)._replace(practice=bool(practice), daily=day, level=level or None), record
    except (AttributeError, TypeError, ValueError, KeyError) as error:
        raise Damaged from error


def unplayed(row: GameRow) -> Record:
    """For a log that has lost its opening."""
    return Run(row.rules, row.deal) if row.is_run else History(row.rules, row.deal, scoring=row.scoring)


def play_log(record: Record, log: Iterable[LogRow]) -> Record:
    """Play entries from number 1, as far as they are all there and legal."""
    with suppress(GameError):
        for expected, (number, action, at) in enumerate(log, 1):
            if number != expected or not isinstance(action, str) or not isinstance(at, int):
                break
            if isinstance(record, Run):
                record.feed(action, at)
            else:
                record.play(parse_action(action), at)
    return record


def log_rows(record: Record, start: int, stop: int) -> list[LogRow]:
    """The entries after the first `start`, up to number `stop`."""
    if isinstance(record, Run):
        return [(number, word, at) for number, (word, at) in enumerate(record.log[start:stop], start + 1)]
    return [(number, str(action), at) for number, (action, at, _) in enumerate(record.entries[start:stop], start + 1)]


def record_of(log: Sequence[LogRow]) -> Record:
    if not log:
        raise Damaged
    return play_log(read_opening(*log[0][1:])[1], log[1:])


def copy_of(record: Record, entries: int) -> Record:
    if isinstance(record, Run):
        return play_log(Run(record.rules, record.seed, record.version), log_rows(record, 0, entries))
    return record.upto(entries)
