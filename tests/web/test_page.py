"""The web replay as a file."""

import re

import pygame
import pytest

from engine import GameError
from engine.record import format_line
from game.art import svg
from game.export.subject import LONGEST_REVIEWED
from game.export.web.paths import shortened
from game.progress.medals import Metal
from game.resources import ASSETS
from game.text import languages
from tests.games import history_of, random_game, replay_in, winning_game
from tests.runs import run_of
from tests.web.pages import page_of


def test_500_moves_with_a_review_and_the_largest_back_take_under_400_kb():
    languages.speak("ru")  # Two bytes to a letter.
    page = page_of(random_game("brazilian", 3, 500), Metal.GOLD, ("moss", False, "palm"), dead_end=True)
    assert len(page) <= 400_000
    assert b"default-src 'none'" in page
    assert set(re.findall(rb'(?:src|href)="([^#][^"]*)"', page)) == {b"data:,"}


@pytest.mark.parametrize("make", [lambda: history_of(winning_game("brazilian-one-deck")), lambda: run_of(2)])
def test_recluse_opens_its_own_page(make, tmp_path):
    history, path = make(), tmp_path / "game.html"
    path.write_bytes(page_of(history))
    assert format_line(replay_in(path).record) == format_line(history)


def test_a_game_that_is_too_long_is_refused():
    with pytest.raises(GameError, match="too long for a web page: the limit for moves is 5,000, and it has 5,001"):
        page_of(random_game("brown-recluse", 1, LONGEST_REVIEWED + 1))


def test_every_drawing_is_the_same_with_its_paths_shortened(tmp_path):
    def picture(markup):
        (tmp_path / "it.svg").write_text(markup, "utf-8")
        return pygame.image.load_sized_svg(tmp_path / "it.svg", (200, 200))

    for path in ASSETS.rglob("*.svg"):
        markup = svg.read(str(path.relative_to(ASSETS)))
        before, after = picture(markup), picture(re.sub(r'(?<= d=")[^"]*', lambda found: shortened(found[0]), markup))
        pairs = zip(
            pygame.image.tobytes(before.premul_alpha(), "RGBA"),
            pygame.image.tobytes(after.premul_alpha(), "RGBA"),
            strict=True,
        )
        assert sum(abs(one - other) > 24 for one, other in pairs) < 40, path.name
