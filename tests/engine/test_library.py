"""The engine as another program meets it."""

import doctest
import importlib
import pickle
import re
import subprocess
import sys
from pathlib import Path

import pytest

import engine
from engine import DRAW, GAMES, HOME, REDO, UNDO, History, IllegalMove, events
from engine.errors import quoted
from tests.games import random_game

PAGE = Path(__file__).parents[2] / "docs" / "engine.md"


def test_the_examples_run():
    failed, attempted = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert attempted and not failed


def test_the_page_names_exactly_what_is_public():
    rows = re.findall(r"^\| `(engine[\w.]*)` \| (.*) \|$", PAGE.read_text("utf-8"), re.MULTILINE)
    assert len(rows) == 14
    for name, listed in rows:
        module = importlib.import_module(name)
        assert sorted(re.findall(r"`(\w+)`", listed)) == sorted(module.__all__)
        assert all(hasattr(module, public) for public in module.__all__)
    assert Path(engine.__file__).with_name("py.typed").exists()


@pytest.mark.parametrize("game", GAMES)
def test_a_repr_can_be_pasted(game):
    history = random_game(game, 3, 60)
    names = vars(engine) | vars(events)
    for value in history.rules, history.pack, history.entries, history.rules.opening():
        assert eval(repr(value), names) == value
    assert eval(repr(history), names).steps == history.steps


@pytest.mark.parametrize("junk", ["d", "r", None, (0, 1, 1), 7])
def test_only_an_action_can_be_played(junk):
    history = History(GAMES["brazilian"], 1).play_text("d u")
    with pytest.raises(TypeError):
        history.play(junk)
    with pytest.raises(TypeError):
        history.rules.apply(history.position, junk)
    assert history.notation == "d u"


@pytest.mark.parametrize("place", [HOME, HOME - 1, -10])
def test_no_place_below_the_waste_is_a_pile(place):
    with pytest.raises(ValueError, match="not one pile"):
        History(GAMES["brazilian"], 1).position.pile(place)


@pytest.mark.parametrize("game", GAMES)
def test_copies_are_what_playing_again_would_give_and_play_nothing(game, monkeypatch):
    history = random_game(game, 5, 120, rewinds=0.5)
    with monkeypatch.context() as patch:
        patch.delattr(History, "play")
        copies = [history.clean(), *map(history.upto, range(121))]
    assert [entry.at for entry in copies[0].entries] == [history.entries[n - 1].at for n in history.standing()]
    for copy in copies:
        again = History(history.rules, 5).play_text(copy.notation)
        while again.can_redo:
            assert copy.play(REDO).events == again.play(REDO).events
        assert (copy.steps, copy.undos, copy.can_redo) == (again.steps, again.undos, False)
    assert len(history.entries) == 120


def test_a_reason_keeps_its_code_between_processes():
    history = History(GAMES["brazilian"], 1)
    with pytest.raises(IllegalMove) as caught:
        history.play_text("d 1-1")
    error = pickle.loads(pickle.dumps(caught.value))
    assert str(error) == "move 2 (1-1) is illegal: The cards are already on that pile"
    assert (error.code, error.data["cause"].code, error.data["place"].data) == (
        "illegal_at",
        "same_pile",
        {"number": 2},
    )
    assert [repr(action) for action in (DRAW, UNDO)] == ["DRAW", "UNDO"]


def test_quoting_keeps_every_kind_of_space_and_no_control():
    assert quoted("a\u00a0b\u202fc\u2009d\u00ade\n\x1b\u2028\u202e") == "'a b c de????'"


def test_importing_the_engine_loads_no_search():
    """It would slow every launch."""
    script = "import sys, engine; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], cwd=PAGE.parents[1], capture_output=True, text=True).stdout
    assert "engine.games.brazilian.rules" in loaded
    assert not re.findall(r"engine\.(?:solver|search|coach|games\.\w+\.(?:model|judge|reasons))", loaded)
