import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.game.store.playing import logs

pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="forks its players")


def run(*words):
    done = subprocess.run([sys.executable, *words], cwd=Path(__file__).parents[3], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()


@pytest.mark.thorough
def test_200_kills_lose_no_move_older_than_100_ms(home):
    assert sum(map(int, run("-m", "tests.game.store.players", "kill", home))) >= 20


def test_four_copies_make_one_journal_and_continue_one_game(opened, home):
    played = run("-m", "tests.game.store.players", "share", home)
    assert len(set(played)) == 4
    assert sorted(logs(opened())) == sorted([""] * 4 + played)


def test_a_program_that_ends_without_closing_the_journal_loses_nothing(opened, home):
    imports = "import sys; from game.store import Journal; from tests.game.store.playing import begin"
    run("-c", f"{imports}; begin(Journal(sys.argv[1]), 'd d u')", home)
    assert logs(opened()) == ["d d u"]
