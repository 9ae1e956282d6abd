"""Short ways to put games in a journal and look at them."""

import time
from datetime import date

from engine import GAMES, History
from engine.play import Game
from game.progress.days import read_days
from game.progress.statistics import statistics


def begin(journal, moves="", game="brown-recluse", deal=1, **marks):
    return play(journal.begin(Game(History(GAMES[game], deal)), **marks), moves)


def play(recording, moves):
    for word in moves.split():
        recording.record.feed(word, recording.record.clock + 1000)
        recording.save()
    return recording


def logs(journal):
    """Each game's moves, the most recently played first."""
    return [moves for _, moves in journal.notations()]


def figures_of(journal, game):
    return statistics(journal, game, date.today())


def medals_of(journal, family, mode="classic"):
    days = read_days(journal, family, date(2025, 12, 1), date(2026, 12, 31))
    return {day: found.tasks[mode].medal for day, found in days.items() if found.tasks[mode].medal}


def eventually(condition):
    for _ in range(4000):
        if condition():
            return True
        time.sleep(0.005)
    return False
