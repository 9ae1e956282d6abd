import pytest

from engine.describe import position_json
from tests.games import CONFORMANCE, history_of


@pytest.mark.parametrize("worked", CONFORMANCE, ids=lambda g: f"{g['game']}-{g['deal']}")
def test_every_position_matches(worked):
    history = history_of(worked)
    for expected in worked["positions"]:
        position = history.steps[expected["after"]].position
        assert {"after": expected["after"], **position_json(history.rules, position)} == expected
    assert history.notation == worked["moves"]
