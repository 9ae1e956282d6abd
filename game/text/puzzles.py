"""The puzzles' words."""

from engine.play import Board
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


def goal_text(board: Board) -> str:
    goal, count = board.goal, board.allowance or 0
    texts = {
        "run": ngettext("Finish a run in {count} move", "Finish a run in {count} moves", count),
        "win": ngettext("Win in {count} move", "Win in {count} moves", count),
        "waste": ngettext("Empty the waste in {count} move", "Empty the waste in {count} moves", count),
        "turn": ngettext("Turn up a card in {count} move", "Turn up a card in {count} moves", count),
        "space": ngettext("Clear a pile in {count} move", "Clear a pile in {count} moves", count),
    }
    return texts[goal].format(count=count) if goal else _("Find a sound move")
