import pytest

from tests.game.play.front import Front


@pytest.fixture
def run(home):
    """Starts a front end on the test's data folder, and ends the run before."""
    fronts = []

    def run(**settings):
        if fronts:
            fronts[-1].close()
        fronts.append(Front(home, **settings))
        return fronts[-1]

    yield run
    fronts[-1].close()
