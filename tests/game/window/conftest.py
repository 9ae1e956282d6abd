import json

import pytest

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
        return players[-1]

    yield launch
    for player in players:
        player.close()
    assert not list(home.glob("*.log")), next(home.glob("*.log")).read_text()
