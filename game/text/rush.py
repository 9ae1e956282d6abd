"""Rush's words."""

from engine.rush import VERSION, Pay, Run, Turn, day_of
from engine.rush.lookback import RANKS, dearest_goal, hasty_misses, rank_of
from engine.rush.run import SECONDS, TIMINGS
from game.text import N_, NP_, _, ngettext
from game.text.dates import day_and_month
from game.text.goals import goal_name, goal_tip
from game.text.numbers import clock_text, countdown_text, number

_CAUSES = {
    "board": N_("Board cleared {seconds}"),
    "miss": N_("Missed {seconds}"),
    "skip": N_("Skip {seconds}"),
}
_TIMINGS = {"long": N_("Long clock"), "none": N_("No clock")}
_RANKS = (
    NP_("rank", "Hatchling"),
    NP_("rank", "Spiderling"),
    NP_("rank", "Spinner"),
    NP_("rank", "Weaver"),
    NP_("rank", "Hunter"),
    NP_("rank", "Tarantula"),
    NP_("rank", "Black Widow"),
    NP_("rank", "Recluse"),
)


def timing_marks(timing: str | None) -> list[str]:
    """Nothing for the usual clock."""
    return [_(_TIMINGS[timing])] if timing in _TIMINGS else []


def run_marks(timing: str, generator: str, rematch: bool = False) -> list[str]:
    old = [] if generator == str(VERSION) else [_("Old boards")]
    return [*timing_marks(timing), *old, *([_("Rematch")] if rematch else [])]


def timing_names() -> dict[str, str]:
    """Short, to stand side by side."""
    minutes = {timing: SECONDS * times // 60 for timing, times in TIMINGS.items()}
    return {
        timing: _("{count} min").format(count=count) if count else _("No clock") for timing, count in minutes.items()
    }


def ending_text(run: Run) -> str:
    return _("Time's up") if run.time_left(run.clock) == 0 else _("The run is over")


def lives_left_text(left: int) -> str:
    return ngettext("{count} life left", "{count} lives left", left).format(count=left)


def lives_text(turn: Turn, left: int) -> str:
    return (_("Skipped: {lives}") if turn is Turn.SKIP else _("Missed: {lives}")).format(lives=lives_left_text(left))


def seconds_left_text(seconds: int) -> str:
    return ngettext("{count} second left", "{count} seconds left", seconds).format(count=seconds)


def seconds_text(seconds: int) -> str:
    """A gain or a cost."""
    return (_("−{seconds} s") if seconds < 0 else _("+{seconds} s")).format(seconds=abs(seconds))


def pay_text(pay: Pay) -> str:
    words = _(_CAUSES[pay.cause]) if pay.cause in _CAUSES else "{seconds}"
    return words.format(seconds=seconds_text(pay.seconds))


def time_text(seconds: float) -> str:
    return _("{seconds} s").format(seconds=round(seconds))


def lead_words(lead: int, challenger: bool) -> str:
    ahead = _("Ahead of the challenger by {boards}") if challenger else _("Ahead of your best by {boards}")
    behind = _("Behind the challenger by {boards}") if challenger else _("Behind your best by {boards}")
    level = _("Level with the challenge") if challenger else _("Level with your best")
    return (ahead if lead > 0 else behind if lead else level).format(boards=boards_text(abs(lead)))


def rank_name(boards: int) -> str:
    return _(_RANKS[rank_of(boards)])


def next_rank_text(boards: int) -> str:
    if boards >= RANKS[-1]:
        return _("There is no higher rank")
    goal = RANKS[rank_of(boards) + 1]
    words = ngettext("{count} more board for the rank {rank}", "{count} more boards for the rank {rank}", goal - boards)
    return words.format(count=goal - boards, rank=rank_name(goal))


def advice(run: Run) -> str:
    """The one thing that would help most."""
    hasty, dearest = hasty_misses(run), dearest_goal(run)
    if len(hasty) > 1:
        words = _("Misses that came of a quick first move: {count}. See the whole line before you touch a card.")
        return words.format(count=len(hasty))
    if dearest:
        words = _("“{goal}” took you longest: {time} a board. {tip}")
        return words.format(goal=goal_name(dearest[0]), time=time_text(dearest[1]), tip=goal_tip(dearest[0]))
    return _("Click a tile to see that board solved.")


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
