"""The puzzles' words."""

from game.text import N_, _, ngettext

_KINDS = {
    "rated": N_("Rated puzzle"),
    "daily": N_("Daily puzzle"),
}


def kind_name(kind: str) -> str:
    return _(_KINDS[kind]) if kind in _KINDS else _("Puzzle")


def tries_text(tries: int) -> str:
    if not tries:
        return _("Not solved")
    return ngettext("Solved in {count} try", "Solved in {count} tries", tries).format(count=tries)
