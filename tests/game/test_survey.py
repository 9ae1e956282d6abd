import multiprocessing
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from engine import GAMES, GameError, History
from engine.solver import solve
from game.worker.survey import Survey, Totals, survey, wilson

ONE_DECK = GAMES["brazilian-one-deck"]
ENDLESS = range(1, 10**20)


@pytest.fixture(autouse=True)
def no_worker_is_left():
    before = multiprocessing.active_children()
    yield
    assert set(multiprocessing.active_children()) <= set(before)


def test_it_counts_what_the_solver_says():
    deals, reports = range(17, 21), []
    verdicts = [solve(ONE_DECK, History(ONE_DECK, deal).position).verdict for deal in deals]
    found = survey(ONE_DECK, deals, 60, reports.append)
    assert found[:3] == (verdicts.count("winnable"), verdicts.count("lost"), 0) == (1, 3, 0)
    assert [report.total for report in reports] == [1, 2, 3, 4]
    assert reports[-1] == found


def test_with_no_time_nothing_is_known():
    assert survey(ONE_DECK, range(1, 4), 0) == Survey(0, 0, 3, None)
    assert survey(ONE_DECK, range(0), 1).total == 0


def test_a_bad_deal_number_is_named():
    with pytest.raises(GameError, match="0 is not a deal number"):
        survey(ONE_DECK, range(1), 1)


def test_a_worker_that_dies_ends_the_survey():
    before = set(multiprocessing.active_children())

    def end_a_worker(so_far):
        if so_far.total == 1:
            (set(multiprocessing.active_children()) - before).pop().kill()

    with pytest.raises(GameError, match="worker"):
        survey(ONE_DECK, ENDLESS, 0.01, end_a_worker)


@pytest.mark.skipif(os.name != "posix", reason="needs process groups")
def test_ctrl_c_ends_every_process_quietly():
    script = (
        "from engine import GAMES; from game.worker.survey import survey\n"
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "try: survey(GAMES['brazilian-one-deck'], range(1, 10**20), 600, lambda _: print(flush=True))\n"
        "except KeyboardInterrupt: raise SystemExit(130)"
    )
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    root = Path(__file__).parents[2]
    with subprocess.Popen([sys.executable, "-c", script], cwd=root, start_new_session=True, **pipes) as process:
        process.stdout.readline()
        os.killpg(process.pid, signal.SIGINT)
        # The pipes close only when the workers, which share them, have gone too.
        assert process.communicate(timeout=60)[1] == b""
    assert process.returncode == 130


@pytest.mark.parametrize(("times", "median"), [([0.3], 0.3), ([0.5, 0.1, 0.1], 0.1), ([0.4, 0.1, 0.2, 9], 0.3)])
def test_the_median_is_of_wins_only(times, median):
    totals = Totals()
    totals.add("lost", 5)
    for seconds in times:
        totals.add("winnable", seconds)
    assert totals.survey() == Survey(len(times), 1, 0, median)


@pytest.mark.parametrize(
    ("count", "total", "interval"),
    [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (1000, 1000, (0.9962, 1)), (0, 0, (0, 1))],
)
def test_wilson_intervals(count, total, interval):
    assert wilson(count, total) == pytest.approx(interval, abs=1e-4)


def test_unknown_deals_widen_the_bounds_on_winnability():
    assert Survey(50, 40, 10, 0.1).winnable == (wilson(50, 100)[0], wilson(60, 100)[1])
