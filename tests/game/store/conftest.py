import pytest

from game.store import Journal, keeper


@pytest.fixture
def opened(home, monkeypatch):
    """Opens journals, each like another copy of the program, and closes them afterwards."""
    monkeypatch.setattr(keeper, "RETRY", 0.02)
    monkeypatch.setattr(keeper, "PATIENCE", 0.2)
    journals = []

    def open_journal(folder=home):
        journals.append(Journal(folder))
        return journals[-1]

    yield open_journal
    for journal in journals:
        journal.close()


@pytest.fixture(params=["on disk", "in memory"])
def journal(request, opened, tmp_path):
    """Everything must work the same with a journal that cannot be written."""
    if request.param == "on disk":
        return opened()
    (tmp_path / "a file").touch()
    return opened(tmp_path / "a file" / "home")
