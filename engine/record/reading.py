"""What the readers of the two forms share."""

from collections.abc import Callable
from typing import Any, NamedTuple

from engine.errors import GameError, NotationError, located, quoted
from engine.phrases import Phrase
from engine.play.record import Record, Word

FORMAT = 2  # Format 1 does not name its scoring, which is 1.
MAX_SIZE = 20_000_000
MAX_MOVES = 100_000
_MAX_TIME = 10**7 * 60_000 - 1  # The most that a file can say.


class NoGame(Exception):
    """A form starts here, but names no game and deal. It may be only a subject line or a preview."""

    def __init__(self, error: GameError) -> None:
        self.error = error


class Reading(NamedTuple):
    """A text taken apart, but not yet tried against the rules."""

    unplayed: Record
    moves: list[Word]
    whole: bool
    place: Callable[[int], Phrase]  # Names a move by its number.

    @property
    def name(self) -> object:
        """The same for two texts of one deal or seed."""
        return self.unplayed.mode, self.unplayed.rules, self.unplayed.number, self.unplayed.scoring

    def played(self) -> Record:
        record, before = self.unplayed.upto(0), 0
        for number, (word, at) in enumerate(self.moves, 1):
            if at < before:
                place = self.place(number)
                raise unreadable("timed_early", f"{place} is timed before the move that it follows", place=place)
            if at > _MAX_TIME:
                place = self.place(number)
                raise unreadable("timed_late", f"{place} is timed impossibly late", place=place)
            try:
                record.feed(word, before := at)
            except GameError as error:
                raise located(error, self.place(number), word[:12]) from None
        if not record.rounds:
            raise located(unreadable("no_first_board", "the run ends before its first board"), self.place(1))
        return record


def unreadable(code: str, english: str, **data: Any) -> NotationError:
    return NotationError(Phrase(code, english, **data))


def parse_scoring(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 10):
        raise unreadable(
            "expected", f"expected 'scoring' but found {quoted(text)}", wanted="'scoring'", text=quoted(text)
        )
    return int(text)


def too_large() -> NotationError:
    megabytes = MAX_SIZE // 10**6
    return unreadable("too_large", f"too large for a replay: the limit is {megabytes} MB", megabytes=megabytes)


def too_long() -> NotationError:
    return unreadable("too_long", f"too long for a replay: the limit is {MAX_MOVES:,} moves", count=MAX_MOVES)


def place_at(text: str, offset: int, move: int | None = None) -> Phrase:
    """Counting lines is left until something is wrong."""
    line = text.count("\n", 0, offset) + 1
    if move is None:
        return Phrase("line", f"line {line}", line=line)
    return Phrase("line_and_move", f"line {line}, move {move}", line=line, number=move)
