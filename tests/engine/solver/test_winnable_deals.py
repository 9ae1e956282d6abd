from collections import namedtuple
from datetime import date
from zlib import crc32

import pytest

from engine import GAMES, GameError, History
from engine.coach.levels import fair_deal
from engine.games.brazilian import model as brazilian
from engine.games.brown_recluse import model as brown_recluse
from engine.solver import solve
from engine.solver.beam import sweep
from engine.solver.budget import Budget
from engine.solver.deals import daily_deal

DAYS = [
    date(2026, 1, 1),
    date(2026, 12, 25),
    date(2027, 3, 14),
    date(2028, 2, 29),
    date(2030, 7, 4),
    date(2040, 10, 31),
]
# Players have these in their calendars. If a test of them fails, change the solver back, not the numbers.
DAILY = {
    "brown-recluse": [342735721, 238995137, 334386876, 224952583, 306271869, 774920178],
    "brown-recluse-strict": [987981666, 254629876, 55054315, 945620021, 26939308, 514939168],
    "brazilian": [838401803, 330129921, 617374287, 183653239, 397406653, 866054962],
    "brazilian-one-deck": [337437086, 35196888, 477437483, 481764698, 780362491, 21370444],
}
FINGERPRINTS = {
    "brown-recluse": 1197652758,
    "brown-recluse-strict": 2962914233,
    "brazilian": 3099699774,
    "brazilian-one-deck": 770819098,
}

Spelt = namedtuple("Move", "source target size")  # As the fingerprints spell a move.


def beam(rules, deal):
    budget, model = Budget(), rules.model(History(rules, deal).position)
    return sweep(model, model.pinned_width, budget).line, budget.searched


def fingerprint(game):
    found = [beam(GAMES[game], deal) for deal in DAILY[game]]
    return crc32(repr([([Spelt(*move) for move in line], searched) for line, searched in found]).encode())


@pytest.mark.parametrize("game", GAMES)
def test_daily_deals_never_change(game):
    assert [daily_deal(GAMES[game], day) for day in DAYS] == DAILY[game]


@pytest.mark.parametrize("game", GAMES)
def test_the_beam_behind_them_never_changes(game):
    """A small change would alter only a few days' deals, so the lines that the beam finds are pinned too."""
    assert fingerprint(game) == FINGERPRINTS[game]


@pytest.mark.parametrize(("game", "module"), [("brazilian", brazilian), ("brown-recluse", brown_recluse)])
def test_retuning_leaves_daily_deals_alone(monkeypatch, game, module):
    monkeypatch.setattr(module, "TUNED", module.Weights(*[1] * len(module.TUNED)))
    monkeypatch.setattr(type(GAMES[game].model(History(GAMES[game], 1).position)), "narrowest", 1)
    assert [daily_deal(GAMES[game], day) for day in DAYS[:3]] == DAILY[game][:3]


@pytest.mark.parametrize("game", GAMES)
def test_any_day_gives_a_short_winnable_deal(game):
    rules = GAMES[game]
    deals = {daily_deal(rules, day) for day in (date.min, DAYS[0], date.max)}
    assert len(deals) == 3
    for deal in deals:
        assert 1 <= deal < 10**9
        assert solve(rules, History(rules, deal).position).verdict == "winnable"


@pytest.mark.parametrize("game", GAMES)
def test_a_stopped_search_gives_no_deal(game):
    assert daily_deal(GAMES[game], DAYS[0], lambda: True) is None


def test_an_unknown_level_is_refused():
    with pytest.raises(GameError, match="easy, medium, hard"):
        fair_deal(GAMES["brazilian"], "fiendish", 1)
