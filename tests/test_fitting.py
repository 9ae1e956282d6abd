"""The tools that fit the coach, on a scale that takes a moment, and the one that traces the ranks."""

import fit_levels
import fit_weights
import pytest
import selfplay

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


def test_a_fit_from_nothing_gets_further_on_other_deals(weights):
    def way(table):
        return sum(fit_weights.play(GAME, SIGHT, (table, deal))[1] for deal in selfplay.deals("a test", 100))

    nothing = dict.fromkeys(weights, (0, 0, 0))
    assert way(fit_weights.fit(GAME, SIGHT, nothing, 4)) > way(nothing)


def test_weights_that_are_no_better_are_not_taken(weights):
    backwards = {name: tuple(-weight for weight in stages) for name, stages in weights.items()}
    assert not fit_weights.beats(GAME, SIGHT, weights, weights, 20)
    assert fit_weights.beats(GAME, SIGHT, weights, backwards, 400)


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
