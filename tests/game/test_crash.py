import os
import sys
import tempfile
import threading

import launch
import pytest

from game import cli
from game.system import crash


def fault():
    try:
        raise ValueError("the 53rd card")
    except ValueError as error:
        return error


def test_a_report_logs_the_traceback_and_says_where(home):
    log = home / "recluse-errors.log"
    assert crash.report(fault()) == f"something went wrong (ValueError); the details are in {log}"
    crash.report(KeyError("another"))
    assert all(part in log.read_text() for part in ("in fault", "the 53rd card", "another"))


def test_a_full_log_is_set_aside(home):
    home.mkdir()
    (home / "recluse-errors.log").write_text("x" * 1_000_001)
    crash.report(fault())
    assert (home / "recluse-errors.old.log").stat().st_size == 1_000_001
    assert (home / "recluse-errors.log").stat().st_size < 1000


def test_the_log_goes_elsewhere_if_it_must(home, tmp_path, monkeypatch):
    home.write_text("a file where the folder should be")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    assert crash.report(fault()).endswith(str(tmp_path / "recluse-errors.log"))
    monkeypatch.setattr(tempfile, "tempdir", str(home))
    assert crash.report(fault()).endswith("no log could be written: the 53rd card")


def test_an_error_in_a_thread_is_logged_and_told(home, monkeypatch, capsys):
    def command(words):
        thread = threading.Thread(target=lambda: 1 / 0)
        thread.start()
        thread.join()
        return 0

    before = threading.excepthook
    monkeypatch.setattr(cli, "_run", command)
    assert cli.main([]) == 0
    assert "ZeroDivisionError" in (home / "recluse-errors.log").read_text()
    assert capsys.readouterr().err.endswith("recluse-errors.log\n")
    assert threading.excepthook is before


@pytest.fixture
def double_click(monkeypatch):
    """Runs the executable's entry with no console. Returns the exit status and the message boxes."""

    def run(*words):
        boxes = []
        with monkeypatch.context() as patch:
            patch.setattr(crash, "show_box", boxes.append)
            patch.setattr(launch, "_follow_loader", lambda: None)
            patch.setattr(launch, "_attach_console", lambda: None)
            patch.setattr(sys, "argv", ["recluse", *words])
            patch.setattr(sys, "stderr", None)
            return launch.main(), boxes

    return run


@pytest.mark.parametrize("name", ["bad.recluse", "recluse: bad.recluse"][: 1 if os.name == "nt" else 2])
def test_a_bad_file_with_no_console_gets_a_box_and_a_log(double_click, home, tmp_path, name):
    (tmp_path / name).write_text("A shopping list")
    status, (box,) = double_click(str(tmp_path / name))
    assert status == 2
    assert name in box
    assert box.endswith(str(home / "recluse-errors.log"))
    assert name in (home / "recluse-errors.log").read_text()


def test_a_fault_with_no_console_gets_a_box_and_is_logged_once(double_click, home, monkeypatch):
    monkeypatch.setattr(cli, "_run", lambda words: 1 / 0)
    log = home / "recluse-errors.log"
    assert double_click() == (1, [f"something went wrong (ZeroDivisionError); the details are in {log}"])
    assert log.read_text().count("Recluse ") == 1


def test_a_script_never_waits_on_a_box(double_click):
    assert double_click("--version") == (0, [])
    assert double_click("show", "--game", "chess", "--deal", "1") == (2, [])


def test_other_programs_do_not_get_the_executables_libraries(monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setenv("LD_LIBRARY_PATH", "/unpacked:/theirs")
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", "/theirs")
    assert crash.system_environment()["LD_LIBRARY_PATH"] == "/theirs"
