"""Rush's words."""

from engine.rush import Pay, Run, Turn, day_of
from engine.rush.run import SECONDS, TIMINGS
from game.text import N_, _, ngettext
from game.text.dates import day_and_month
from game.text.numbers import clock_text, countdown_text, number

_CAUSES = {
    "board": N_("Board cleared {seconds}"),
    "run": N_("King to Ace {seconds}"),
    "streak": N_("Hot streak {seconds}"),
    "undo": N_("Undo {seconds}"),
    "skip": N_("Skip {seconds}"),
    "dead_end": N_("Dead end {seconds}"),
}
_TIMINGS = {"long": N_("Long clock"), "none": N_("No clock")}


def timing_marks(timing: str | None) -> list[str]:
    """Nothing for the usual clock."""
    return [_(_TIMINGS[timing])] if timing in _TIMINGS else []


def timing_names() -> dict[str, str]:
    """Short, to stand side by side."""
    minutes = {timing: SECONDS * times // 60 for timing, times in TIMINGS.items()}
    return {
        timing: _("{count} min").format(count=count) if count else _("No clock") for timing, count in minutes.items()
    }


def ending_text(run: Run) -> str:
    return _("Time's up") if run.timed else _("The run is over")


def lives_left_text(left: int) -> str:
    return ngettext("{count} life left", "{count} lives left", left).format(count=left)


def lives_text(turn: Turn, left: int) -> str:
    return (_("Skipped: {lives}") if turn is Turn.SKIP else _("Dead end: {lives}")).format(lives=lives_left_text(left))


def seconds_left_text(seconds: int) -> str:
    return ngettext("{count} second left", "{count} seconds left", seconds).format(count=seconds)


def seconds_text(seconds: int) -> str:
    """A gain or a cost."""
    return (_("−{seconds} s") if seconds < 0 else _("+{seconds} s")).format(seconds=abs(seconds))


def pay_text(pay: Pay) -> str:
    return _(_CAUSES[pay.cause]).format(seconds=seconds_text(pay.seconds))


def clock_words(clock: int, left: int | None) -> tuple[str, str]:
    """A caption and a reading."""
    return (_("Time"), clock_text(clock)) if left is None else (_("Time left"), countdown_text(left))


def board_text(board: int) -> str:
    return _("Board {number}").format(number=board)


def boards_text(count: int) -> str:
    return ngettext("{count} board", "{count} boards", count).format(count=number(count))


def run_title(seed: int) -> str:
    day = day_of(seed)
    return _("Daily Rush, {date}").format(date=day_and_month(day)) if day else _("Rush")
