"""The form for any mode but Classic. Its file is its line, with a word to each row."""

import re
from functools import partial

from engine.deals import parse_deal
from engine.errors import GameError, located, quoted
from engine.games import rules_for
from engine.history import History
from engine.play import CLASSIC, Game, Record, Series
from engine.play.series import MAX_BOARDS, too_many_boards
from engine.record.line import split_line, timed_words
from engine.record.reading import MAX_MOVES, NoGame, Reading, parse_scoring, place_at, too_long, unreadable
from engine.rules import Rules
from engine.rush import RUSH, TIMINGS, VERSION, Run, parse_seed
from engine.rush.endgames import EndgameRun

SERIES_FORMAT = 2
_MODE = r"(?P<mode>(?:[a-z][\s=]*+){2,20})"
SERIES_START = re.compile(r"[\s=]*+".join([r"\[", *"recluse", _MODE, "(?P<format>[0-9]{1,9})", ";"]))
# No word starts with 'p' here. A bare position could be anything, so only the journal holds one.
_WORD = re.compile(r"((?!p)[-:./0-9a-z]{1,1000})\+([0-9]{1,9})")


def format_terms(terms: dict[str, str]) -> str:
    return ", ".join(f"{name}: {value}" for name, value in sorted(terms.items()))


def parse_terms(text: str) -> dict[str, str]:
    """Format 1 has no colon."""
    return dict(re.findall(r"([a-z]{1,20}):? ?([-0-9a-z]{1,20})", text[:500]))


def new_series(mode: str, rules: Rules, seed: int, terms: dict[str, str]) -> Series:
    if mode != RUSH:
        return Series(mode, rules, seed, terms)
    version, clock = terms.get("generator", ""), terms.get("clock", "usual")
    timing = next((timing for timing in TIMINGS if timing == clock), None)
    if version not in map(str, range(1, VERSION + 1)) or not timing:
        raise newer_generator(version)
    return (Run if version == str(VERSION) else EndgameRun)(rules, seed, timing, "rematch" in terms)


def newer_generator(version: str) -> GameError:
    return unreadable("newer_generator", f"generator {quoted(version)} needs a newer Recluse", text=quoted(version))


def format_series(record: Record, joint: str = "") -> str:
    source, terms = (f"deal {record.number}", f"scoring: {record.scoring}") if record.game else (record.number, "")
    head = f"Recluse {record.mode.title()} {SERIES_FORMAT}; {record.rules.id}; {source}"
    words = f",{joint}".join(timed_words(record))
    return f"[{head}; {terms or format_terms(record.terms)};{joint or ' '}{words}]{joint}"


def read_series(text: str, offset: int, end: int, mode: str) -> Reading:
    parts, closed = split_line(text, offset, end, 3)
    try:
        if len(parts) < 4:
            raise unreadable("no_first_board", "the run ends before its first board")
        unplayed = _unplayed(mode, rules_for(parts[0]), parts[1], parse_terms(parts[2]))
    except GameError as error:
        raise NoGame(located(error, place_at(text, offset))) from None
    items = parts[3].split(",")
    if sum(item.startswith("b") for item in items[:-1]) > MAX_BOARDS:
        raise too_many_boards()
    if len(items) + parts[3].count(".") > MAX_MOVES:  # The ways to the boards count too.
        raise too_long()
    whole = closed and bool(_WORD.fullmatch(items[-1]))
    words: list[tuple[str, int]] = []
    for number, item in enumerate(items if whole else items[:-1], 1):
        if match := _WORD.fullmatch(item):
            words.append((match[1], (words[-1][1] if words else 0) + int(match[2])))
        elif whole or any(map(_WORD.fullmatch, items[number:])):
            english = f"{quoted(item)} is not a move with its time (like 3-5+1200)"
            raise located(unreadable("not_a_timed_move", english, text=quoted(item)), place_at(text, offset, number))
        else:
            break
    return Reading(unplayed, words, whole, partial(place_at, text, offset))


def _unplayed(mode: str, rules: Rules, source: str, terms: dict[str, str]) -> Record:
    if mode == CLASSIC:
        raise unreadable("expected", "expected 'Rush' but found 'Classic'", wanted="'Rush'", text="'Classic'")
    if mode == RUSH or not source.startswith("deal"):
        return new_series(mode, rules, parse_seed(source), terms)
    deal, scoring = parse_deal(source.removeprefix("deal")), parse_scoring(terms.get("scoring", ""))
    return Game(History(rules, deal, scoring=scoring), mode)
