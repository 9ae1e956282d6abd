from collections import namedtuple
from datetime import date, timedelta
from zlib import crc32

import make_deals
import pytest

from engine import GAMES, GameError, History
from engine.coach.levels import fair_deal, hints_win
from engine.dailies import FIRST_DAY, daily, day_of_deal, listed
from engine.games.brazilian import model as brazilian
from engine.games.brown_recluse import model as brown_recluse
from engine.solver import solve
from engine.solver.beam import sweep
from engine.solver.budget import Budget
from engine.solver.deals import daily_deal, par

# Players have medals by the pars that the beam gives. If a test of it fails, change the solver back, not the numbers.
DEALS = {
    "brown-recluse": [342735721, 238995137, 334386876, 224952583, 306271869, 774920178],
    "brown-recluse-strict": [987981666, 254629876, 55054315, 945620021, 26939308, 514939168],
    "brazilian": [838401803, 330129921, 617374287, 183653239, 397406653, 866054962],
    "brazilian-one-deck": [337437086, 35196888, 477437483, 481764698, 780362491, 21370444],
}
SHIPPED = {
    "brown-recluse": (1857, 3211284291),
    "brown-recluse-strict": (90, 2859774741),
    "brazilian": (1857, 2500173405),
    "brazilian-one-deck": (90, 2363352592),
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
    found = [beam(GAMES[game], deal) for deal in DEALS[game]]
    return crc32(repr([([Spelt(*move) for move in line], searched) for line, searched in found]).encode())


@pytest.mark.parametrize("game", GAMES)
def test_daily_deals_never_change(game):
    """A list may only grow."""
    days, sum = SHIPPED[game]
    assert crc32(repr([(*daily(GAMES[game], FIRST_DAY + timedelta(n)),) for n in range(days)]).encode()) == sum
    assert len({found.deal for found in listed(game)}) == len(listed(game))


@pytest.mark.thorough
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("day", [date(2027, 1, 2), date(2026, 3, 1)])
def test_a_daily_deals_par_is_the_beams(game, day):
    rules, deal = GAMES[game], daily_deal(GAMES[game], day)
    assert (par(rules, deal), day_of_deal(rules, deal, day)) == (daily(rules, day).par, day)
    assert day_of_deal(rules, deal + 1, day) is None


@pytest.mark.thorough
@pytest.mark.parametrize("game", ["brown-recluse", "brazilian"])
def test_a_new_day_gets_a_deal_that_the_hints_win(game):
    rules, found = GAMES[game], make_deals.choose((date(2032, 1, 1), game))
    assert (hints_win(rules, History(rules, found.deal).position), found.par) == (True, par(rules, found.deal))


@pytest.mark.parametrize("game", GAMES)
def test_the_beam_behind_par_never_changes(game):
    """A small change would alter only a few deals' pars, so the lines that the beam finds are pinned too."""
    assert fingerprint(game) == FINGERPRINTS[game]


@pytest.mark.parametrize(("game", "module"), [("brazilian", brazilian), ("brown-recluse", brown_recluse)])
def test_retuning_leaves_par_alone(monkeypatch, game, module):
    monkeypatch.setattr(module, "TUNED", module.Weights(*[1] * len(module.TUNED)))
    monkeypatch.setattr(type(GAMES[game].model(History(GAMES[game], 1).position)), "narrowest", 1)
    assert [par(GAMES[game], found.deal) for found in listed(game)[:3]] == [found.par for found in listed(game)[:3]]


@pytest.mark.parametrize("game", GAMES)
def test_any_day_gives_a_short_winnable_deal(game):
    rules = GAMES[game]
    deals = {daily_deal(rules, day) for day in (date.min, FIRST_DAY, date.max)}
    assert len(deals) == 3
    for deal in deals:
        assert 1 <= deal < 10**9
        assert solve(rules, History(rules, deal).position).verdict == "winnable"


@pytest.mark.parametrize("game", GAMES)
def test_a_stopped_search_gives_no_deal(game):
    assert daily_deal(GAMES[game], FIRST_DAY, lambda: True) is None


def test_an_unknown_level_is_refused():
    with pytest.raises(GameError, match="easy, medium, hard"):
        fair_deal(GAMES["brazilian"], "fiendish", 1)
