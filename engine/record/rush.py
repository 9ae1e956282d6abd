"""A Rush run as text. Its file is its line, with a word to each row."""

import re
from typing import NamedTuple

from engine.errors import GameError, located, quoted
from engine.games import rules_for
from engine.phrases import Phrase
from engine.record.line import split_line
from engine.record.reading import MAX_MOVES, NoGame, place_at, too_long, unreadable
from engine.rules import Rules
from engine.rush import VERSION, Run, parse_seed

RUN_FORMAT = 1
RUN_START = re.compile(r"[\s=]*+".join([r"\[", *"recluserush", "([0-9]{1,9})", ";"]))
_WORD = re.compile(r"([-:.0-9abdeflnrsuwx]{1,1000})\+([0-9]{1,9})")
_MOST_BOARDS = 500  # Each takes milliseconds to check, and no run on a clock has a fifth as many.


def format_run(run: Run, joint: str = "") -> str:
    before = [0, *(at for word, at in run.log)]
    words = (f"{word}+{at - last}" for (word, at), last in zip(run.log, before, strict=False))
    head = f"[Recluse Rush {RUN_FORMAT}; {run.rules.id}; {run.seed}; generator {run.version};"
    return f"{head}{joint or ' '}{(',' + joint).join(words)}]{joint}"


class RunReading(NamedTuple):
    rules: Rules
    seed: int
    version: int
    moves: list[tuple[str, int]]
    whole: bool
    place: Phrase

    @property
    def name(self) -> object:
        return "rush", self.rules, self.seed

    def played(self) -> Run:
        run = Run(self.rules, self.seed, self.version)
        for number, (word, at) in enumerate(self.moves, 1):
            try:
                run.feed(word, at)
            except GameError as error:
                raise located(error, Phrase("move", f"move {number}", number=number), word[:12]) from None
        if not run.rounds:
            raise located(unreadable("no_first_board", "the run ends before its first board"), self.place)
        return run


def read_run(text: str, offset: int, end: int) -> RunReading:
    place, (parts, closed) = place_at(text, offset), split_line(text, offset, end, 3)
    try:
        if len(parts) < 4:
            raise unreadable("no_first_board", "the run ends before its first board")
        rules, seed, version = rules_for(parts[0]), parse_seed(parts[1]), parts[2].removeprefix("generator")
        if version not in map(str, range(1, VERSION + 1)):
            english = f"generator {quoted(version)} needs a newer Recluse"
            raise unreadable("newer_generator", english, text=quoted(version))
    except GameError as error:
        raise NoGame(located(error, place)) from None
    items = parts[3].split(",")
    if len(items) > MAX_MOVES or parts[3].count("b") > _MOST_BOARDS + len(items[-1]):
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
    return RunReading(rules, seed, int(version), words, whole, place)
