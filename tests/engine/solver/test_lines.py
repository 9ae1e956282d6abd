import pytest

from engine import GAMES, IllegalMove, parse_action
from engine.solver.lines import trim
from tests.games import make_position

RULES = GAMES["brazilian-one-deck"]
POSITION = make_position(RULES.id, ["KS QH", "KC", "KH", "KD"], homes=[12, 12, 11, 12])
DIRECT = "1-f 1-f 2-f 3-f 4-f"


def trimmed(text, position=POSITION, hurry=False):
    return " ".join(map(str, trim(RULES, position, [parse_action(word) for word in text.split()], lambda: hurry)))


@pytest.mark.parametrize(
    "line",
    [
        DIRECT,
        "1-2 2-1 1-f 1-f 2-f 3-f 4-f",
        "1-2 2-f 1-f 2-f 3-f 4-f",
        "1-2 1-f 2-f 2-f 3-f 4-f",
        "1-5x2 5-6x2 6-f 6-f 2-f 3-f 4-f",
        "2-5 1-5 1-f 5-f 5-f 3-f 4-f",
    ],
)
def test_detours_are_taken_out(line):
    assert sorted(trimmed(line).split()) == DIRECT.split()


def test_a_stop_over_that_is_needed_stays():
    position = make_position(RULES.id, ["kh JH QH", "KC"], homes=[12, 13, 10, 13])
    assert trimmed("1-2 1-f 2-f 1-f 2-f", position) == "1-2 1-f 2-f 1-f 2-f"


def test_in_a_hurry_the_line_is_left_as_it_is():
    assert trimmed(f"1-2 2-1 {DIRECT}", hurry=True) == f"1-2 2-1 {DIRECT}"


@pytest.mark.parametrize("line", ["1-f 1-f", f"3-f {DIRECT}"])
def test_a_line_that_does_not_win_is_refused_even_in_a_hurry(line):
    with pytest.raises(IllegalMove):
        trimmed(line, hurry=True)
