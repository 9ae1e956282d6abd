import json

import pytest

from engine import GAMES
from engine.play import Game
from game.modes.start import Start
from game.play.jobs import Log
from tests.player import Player

WELCOMES = ["brown-recluse", "brazilian", "goals-brown-recluse", "goals-brazilian", "initials"]


@pytest.fixture
def launch(home, monkeypatch):
    """Start the game as `recluse` would. Deals are random unless a test says otherwise, so no solver runs unasked."""
    players = []

    def launch(history=None, scene="play", **settings):
        if players:
            players[-1].close()
        path = home / "settings.json"
        if settings or not path.exists():
            home.mkdir(exist_ok=True)
            path.write_text(json.dumps({"deals": "any", "window": [800, 600], "tips_seen": WELCOMES, **settings}))
        if history and history.rules not in GAMES.values():  # The worker cannot deal a made-up position to review it.
            monkeypatch.setattr(Log, "of", lambda history: Log("brazilian", 1, []))
        players.append(Player(home, Start(scene, record=Game(history)) if history else Start()))
        return players[-1]

    yield launch
    for player in players:
        player.close()
    assert not list(home.glob("*.log")), next(home.glob("*.log")).read_text()
