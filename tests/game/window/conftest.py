import json
from unittest.mock import Mock

import pytest

from engine import GAMES
from game.midend.coach import Coach
from game.midend.start import Start
from tests.player import Player

WELCOMES = ["brown-recluse", "brazilian"]


@pytest.fixture
def launch(home):
    """Start the game as `recluse` would. Deals are random unless a test says otherwise, so no solver runs unasked."""
    players = []

    def launch(history=None, scene="play", **settings):
        if players:
            players[-1].close()
        path = home / "settings.json"
        if settings or not path.exists():
            home.mkdir(exist_ok=True)
            path.write_text(json.dumps({"deals": "any", "window": [800, 600], "tips_seen": WELCOMES, **settings}))
        players.append(Player(home, Start(scene, history=history) if history else Start()))
        if history and history.rules not in GAMES.values():  # The worker cannot deal a made-up position to review it.
            players[-1].app.games.coach = lambda history: Coach(history, Mock(), Mock())
        return players[-1]

    yield launch
    for player in players:
        player.close()
    assert not list(home.glob("*.log")), next(home.glob("*.log")).read_text()
