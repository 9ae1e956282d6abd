import os

import pytest
from hypothesis import settings

from game.text import languages

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["LANGUAGE"] = "en"
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Or each of the hundreds of workers would compile the game again.

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real user data folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv("RECLUSE_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    languages.speak("en")
