"""Short ways to put games in a journal and look at them."""

import time

from engine import GAMES, History
from engine.play import Game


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


def eventually(condition):
    for _ in range(4000):
        if condition():
            return True
        time.sleep(0.005)
    return False
