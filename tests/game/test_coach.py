import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from engine import GAMES, History
from game.midend import questions as jobs
from game.worker.client import Coach, Urgency
from tests.endless import endless

POSITION = History(GAMES["brazilian"], 1).position


@pytest.fixture
def heard():
    return []


@pytest.fixture
def coach(heard):
    coach = Coach(heard.append)
    yield coach
    coach.close()


def until(coach, condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        coach.poll()
        time.sleep(0.005)


def test_an_urgent_question_interrupts_and_the_other_starts_again(coach, heard):
    coach.ask("slow", endless, answer=heard.append, urgency=Urgency.AHEAD)
    until(coach, lambda: heard == ["begun"])
    coach.ask("quick", jobs.dead_end, "brazilian", POSITION, answer=heard.append)
    until(coach, lambda: len(heard) == 3)
    assert heard == ["begun", False, "begun"]


def test_a_cancelled_job_stops_and_is_never_heard_from(coach, heard):
    coach.ask("slow", endless, answer=heard.append)
    until(coach, lambda: heard)
    coach.cancel("slow")
    coach.ask("quick", jobs.dead_end, "brazilian", POSITION, answer=heard.append, urgency=Urgency.AHEAD)
    until(coach, lambda: not coach.working())
    assert heard == ["begun", False]


def test_a_fault_in_a_job_is_logged_and_the_worker_goes_on(coach, heard, home):
    coach.ask("bad", jobs.dead_end, "no such game", POSITION, answer=heard.append)
    coach.ask("good", jobs.dead_end, "brazilian", POSITION, answer=heard.append)
    until(coach, lambda: not coach.working())
    assert str(next(home.glob("*.log"))) in heard[0]
    assert heard[1:] == [False]


def test_a_worker_that_dies_is_replaced(coach, heard):
    coach.ask("slow", endless, answer=heard.append, failed=lambda: heard.append("failed"))
    until(coach, lambda: heard)
    os.kill(coach.pid, 9)
    until(coach, lambda: "failed" in heard)
    coach.ask("quick", jobs.dead_end, "brazilian", POSITION, answer=heard.append)
    until(coach, lambda: not coach.working())
    assert heard == ["begun", "the solver stopped unexpectedly", "failed", False]


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_the_worker_dies_with_a_killed_game(coach):
    script = (
        "import time; from game.worker.client import Coach; from tests.endless import endless\n"
        "coach = Coach(print); coach.ask('slow', endless, answer=lambda _: print(coach.pid, flush=True))\n"
        "while True: coach.poll(); time.sleep(0.01)"
    )
    with subprocess.Popen(
        [sys.executable, "-c", script], stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]
    ) as game:
        status = Path(f"/proc/{int(game.stdout.readline())}/status")

        def alive():
            try:
                return "zombie" not in status.read_text()
            except OSError:
                return False

        assert alive()
        game.kill()
    until(coach, lambda: not alive())
