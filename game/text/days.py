"""The words for a day's tasks."""

from game.text import N_, _, ngettext

_TASKS = {"classic": N_("Daily deal"), "rush": N_("Daily Rush"), "puzzle": N_("Daily puzzle")}


def task_name(mode: str) -> str:
    return _(_TASKS[mode])


def streak_text(days: int) -> str:
    return ngettext("{count}-day streak", "{count}-day streak", days).format(count=days)


def done_text(done: int) -> str:
    return ngettext("{count} of 3 done", "{count} of 3 done", done).format(count=done)
