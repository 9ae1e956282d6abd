"""What the readers of the two forms share."""

from collections.abc import Callable
from typing import Any, NamedTuple

from engine.errors import GameError, IllegalMove, NotationError, located, quoted
from engine.history import History
from engine.moves import Action
from engine.phrases import Phrase

FORMAT = 2  # It names the scoring. A game with scoring 1 is still written as format 1, which every release reads.
MAX_SIZE = 20_000_000
MAX_MOVES = 100_000
_MAX_TIME = 10**7 * 60_000 - 1  # The most that a file can say.


class NoGame(Exception):
    """A form starts here, but names no game and deal. It may be only a subject line or a preview."""

    def __init__(self, error: GameError) -> None:
        self.error = error


class Reading(NamedTuple):
    """A text taken apart, but not yet tried against the rules."""

    dealt: History  # With no move made.
    moves: list[tuple[Action, int]]
    whole: bool
    place: Callable[[int], Phrase]  # Names a move by its number.

    @property
    def name(self) -> object:
        """The same for two texts of one deal."""
        return self.dealt.rules, self.dealt.deal, self.dealt.scoring

    def played(self) -> History:
        history = self.dealt.upto(0)
        for number, (action, at) in enumerate(self.moves, 1):
            if at < history.clock:
                place = self.place(number)
                raise unreadable("timed_early", f"{place} is timed before the move that it follows", place=place)
            if at > _MAX_TIME:
                place = self.place(number)
                raise unreadable("timed_late", f"{place} is timed impossibly late", place=place)
            try:
                history.play(action, at)
            except IllegalMove as error:
                raise located(error, self.place(number), str(action)) from None
        return history


def unreadable(code: str, english: str, **data: Any) -> NotationError:
    return NotationError(Phrase(code, english, **data))


def format_of(history: History) -> int:
    return 1 if history.scoring == 1 else FORMAT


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
