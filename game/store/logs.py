"""A record as rows of the `log` table."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date

from engine import GAMES, History
from engine.cards import format_pile, parse_pack
from engine.deals import parse_deal, shuffled_pack
from engine.play import Game, Record
from engine.record.series import new_series, parse_terms
from engine.rush import parse_seed
from game.store.rows import GameRow, new_row
from game.store.trouble import Damaged

OLD_RUN = "rush-"  # Before version 5 a run had this before its game id, its seed as a deal and its clock as a level.
LogRow = tuple[int, str, int]  # Number, word, time. Number 0 is the opening, timed in Unix milliseconds.


def opening(row: GameRow, record: Record) -> LogRow:
    """How a log starts: with enough to make its row again."""
    pack, practice = format_pile(record.game.pack) if record.game else "", "practice" if row.practice else ""
    facts = row.game, row.deal, pack, practice, row.daily, row.level, row.scoring, row.mode, row.seed, row.terms
    made_up = "made up" if row.made_up else ""
    return 0, ";".join("" if fact is None else str(fact) for fact in (*facts, made_up)), round(row.started * 1000)


def opening_fields(opening: str) -> list[str]:
    """Each version has added fields at the end of an opening."""
    fields = opening.split(";")
    fields += ["1", "classic", "", "", ""][len(fields) - 6 :]
    if fields[0].startswith(OLD_RUN) and len(fields) == 11:
        game, seed, version, practice, daily, clock, scoring = fields[:7]
        terms = f"clock: {clock or 'usual'}, generator: {version}"
        return [game.removeprefix(OLD_RUN), "0", "", practice, daily, "", scoring, "rush", seed, terms, ""]
    return fields


def read_opening(text: str, at: int) -> tuple[GameRow, Record]:
    try:
        game, deal, cards, practice, daily, level, scoring, mode, seed, terms, made_up = opening_fields(text)
        rules, pack = GAMES[game], parse_pack(cards)
        record: Record
        if seed:
            record = new_series(mode, rules, parse_seed(seed), parse_terms(terms))
        elif sorted(pack) == sorted(shuffled_pack(1, rules.decks)):
            record = Game(History(rules, parse_deal(deal), pack, scoring=int(scoring)), mode)
        else:
            raise Damaged
        day = date.fromisoformat(daily) if daily else None
        row = new_row(record, at / 1000)._replace(practice=bool(practice), daily=day, level=level or None)
        return row._replace(made_up=bool(made_up)), record
    except (AttributeError, TypeError, ValueError, KeyError) as error:
        raise Damaged from error


def unplayed(row: GameRow) -> Record:
    """For a log that has lost its opening."""
    if row.seed is None:
        return Game(History(row.rules, row.deal, scoring=row.scoring), row.mode)
    return new_series(row.mode, row.rules, row.seed, parse_terms(row.terms))


def play_log(record: Record, log: Iterable[LogRow]) -> Record:
    """Play words from number 1, as far as they are all there and legal."""
    with suppress(ValueError):
        for expected, (number, word, at) in enumerate(log, 1):
            if number != expected or not isinstance(word, str) or not isinstance(at, int):
                break
            record.feed(word, at)
    return record


def log_rows(record: Record, start: int, stop: int) -> list[LogRow]:
    """The words after the first `start`, up to number `stop`."""
    return [(number, word, at) for number, (word, at) in enumerate(record.words(start, stop), start + 1)]


def record_of(log: Sequence[LogRow]) -> Record:
    if not log:
        raise Damaged
    return play_log(read_opening(*log[0][1:])[1], log[1:])
