"""Rush's words."""

from engine.rush import Pay, day_of
from game.text import N_, _, ngettext
from game.text.dates import day_and_month
from game.text.numbers import number

_CAUSES = {
    "board": N_("Board cleared {seconds}"),
    "run": N_("King to Ace {seconds}"),
    "streak": N_("Hot streak {seconds}"),
    "undo": N_("Undo {seconds}"),
    "skip": N_("Skip {seconds}"),
    "dead_end": N_("Dead end {seconds}"),
}


def seconds_text(seconds: int) -> str:
    """A gain or a cost."""
    return (_("−{seconds} s") if seconds < 0 else _("+{seconds} s")).format(seconds=abs(seconds))


def pay_text(pay: Pay) -> str:
    return _(_CAUSES[pay.cause]).format(seconds=seconds_text(pay.seconds))


def board_text(board: int) -> str:
    return _("Board {number}").format(number=board)


def boards_text(count: int) -> str:
    return ngettext("{count} board", "{count} boards", count).format(count=number(count))


def run_title(seed: int) -> str:
    day = day_of(seed)
    return _("Daily Rush, {date}").format(date=day_and_month(day)) if day else _("Rush")
