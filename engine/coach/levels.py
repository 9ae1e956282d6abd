"""Deals that can be won without peeking: the hints win each. Its level is how many of five weaker fair players do."""

from itertools import count
from zlib import crc32

from engine.coach.sights import SIGHTS
from engine.errors import GameError, quoted
from engine.history import History
from engine.phrases import Phrase
from engine.position import Position
from engine.rules import Rules
from engine.seeds import candidates
from engine.solver.budget import Spent, Stop
from engine.solver.deals import LEVELS, Level
from engine.solver.fair.player import play_out

__all__ = ["fair_deal", "level_of"]

_WINS: dict[Level, range] = {"easy": range(4, 6), "medium": range(2, 4), "hard": range(2)}


def level_of(rules: Rules, deal: int) -> Level | None:
    """None if the hints do not win it."""
    start = History(rules, deal).position
    wins = sum(play_out(rules, start, sight).won for sight in SIGHTS[rules.id])
    return level_by_wins(wins) if hints_win(rules, start) else None


def level_by_wins(wins: int) -> Level:
    return next(level for level in LEVELS if wins in _WINS[level])


def fair_deal(rules: Rules, level: Level, seed: int, stop: Stop | None = None) -> int | None:
    """A seed always gives the same. It takes seconds. None only if stopped."""
    if level not in LEVELS:
        known = ", ".join(LEVELS)
        english = f"unknown level {quoted(level)}: choose from {known}"
        raise GameError(Phrase("unknown_level", english, text=quoted(level), known=known))
    try:
        for deal in candidates(_start(rules, level, seed)):
            start = History(rules, deal).position
            if _is_of_level(rules, start, level, stop) and hints_win(rules, start, stop):
                break
    except Spent:
        return None
    return deal


def _start(rules: Rules, level: Level, seed: int) -> int:
    return crc32(f"{rules.id} {level} {seed}".encode()) << 32 | seed % 2**32


def hints_win(rules: Rules, position: Position, stop: Stop | None = None) -> bool:
    return play_out(rules, position, stop=stop, to_the_last_card=True).won


def _is_of_level(rules: Rules, start: Position, level: Level, stop: Stop | None) -> bool:
    """It stops as soon as the rest could not bring the count into range."""
    wanted, wins, sights = _WINS[level], 0, SIGHTS[rules.id]
    for left, sight in zip(count(len(sights) - 1, -1), sights):
        wins += play_out(rules, start, sight, stop).won
        if wins > wanted[-1] or wins + left < wanted[0]:
            return False
    return True
