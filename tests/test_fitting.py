"""The tools that fit the coach, on a scale that takes a moment, and the one that traces the ranks."""

import fit_chance
import fit_levels
import fit_weights
import pytest
import selfplay

from engine import GAMES
from engine.games.brazilian.weights import WEIGHTS
from game.export.web.drawings import RANK_OUTLINES

GAME, SIGHT = "brazilian-one-deck", 5


@pytest.fixture
def weights(monkeypatch, tmp_path):
    """Today's, which a fit changes in its own process."""
    before = WEIGHTS.copy()
    monkeypatch.setattr(fit_weights, "each", lambda work, items, batch: map(work, items))
    monkeypatch.setattr(fit_weights, "ROOT", tmp_path)
    yield before
    WEIGHTS.update(before)


@pytest.mark.thorough
def test_a_fit_from_plain_weights_gets_further_on_other_deals_and_goes_on_where_it_stopped(weights, monkeypatch):
    def way(table):
        return sum(fit_weights.play(GAME, SIGHT, table, deal) for deal in selfplay.deals("a test", 100))

    monkeypatch.setattr(fit_weights, "_NUDGES", 30)
    monkeypatch.setattr(fit_weights, "_PLAIN", {})
    schedule = (fit_weights.Stage(SIGHT, 3, 2),)
    fitted = fit_weights.fit(GAME, schedule)
    assert way(fitted) > way(dict.fromkeys(weights, (0, 0, 0)))
    monkeypatch.setattr(fit_weights, "play", None)
    assert fit_weights.fit(GAME, schedule) == fitted


def test_the_chance_is_fitted_so_that_luck_comes_to_nothing():
    """One table is won three times in four, and another once. Drawing too soon at the first comes half way."""
    good, poor = [3, 0, 0, 0], [3, 2000, 0, 0]

    def games(played, passed_up, wins):
        return [[[passed_up or played, played, passed_up], [won, won, None]] for won in wins] * 100

    played = games(good, None, (1, 1, 1, 0)) + games(poor, None, (1, 0, 0, 0)) + games(poor, good, (1, 1, 0, 0))
    found = fit_chance.fit(GAMES[GAME], played)
    # The logarithm of 3 is 1.099.
    expected = {"level at 3": 1.099, "cost at 3": -1.099}
    assert {name: found[name] for name in expected} == pytest.approx(expected, abs=0.01)
    assert (7 * found["lost at 0"] + found["lost at 24"]) / 8 == pytest.approx(0.5, abs=0.01)


def test_the_five_players_that_share_the_deals_most_evenly_are_chosen():
    wins = [[rung >= needed for rung in range(8)] for needed in (2, 3, 4, 5, 6, 7)]
    assert fit_levels.fairest(wins) == (2, [2, 2, 2])


def test_writing_weights_changes_only_their_numbers(weights, tmp_path):
    name = "engine/games/brazilian/weights.py"
    committed = (selfplay.ROOT / name).read_text("utf-8")
    (tmp_path / name).parent.mkdir(parents=True)
    (tmp_path / name).write_text(committed, "utf-8")
    fit_weights.write(GAME, weights | {"rank": (1, -2, 3)})
    assert (tmp_path / name).read_text("utf-8") == committed.replace(str(weights["rank"]), "(1, -2, 3)") != committed


def test_the_ranks_are_traced_as_they_are_committed():
    pytest.importorskip("fontTools")
    assert pytest.importorskip("make_ranks").traced() == RANK_OUTLINES.read_text("utf-8")
