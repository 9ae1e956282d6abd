"""The `recluse` command. Every import waits until it is needed, as start-up time counts."""

import sys

from game.cli import console
from game.system import crash


def main(argv: list[str] | None = None) -> int:
    """Exit status: 0, 1 for a fault in Recluse, 2 for bad input or surroundings, 130 after Ctrl+C."""
    if getattr(sys, "frozen", False) and ("--multiprocessing-fork" in sys.argv or "-c" in sys.argv):
        # A worker, or multiprocessing's resource tracker. Neither returns from this call.
        import multiprocessing

        multiprocessing.freeze_support()
    if sys.argv[1:] == ["--worker"]:  # The window's coach.
        from game.worker.serve import serve

        serve()
    try:
        with crash.watching_threads(console.note):
            return _run(sys.argv[1:] if argv is None else argv)
    except KeyboardInterrupt:
        console.note("interrupted")
        return 130
    except Exception as error:
        console.note(crash.report(error))
        return 1


def _run(words: list[str]) -> int:
    from engine import GameError

    try:
        if not words:
            from game.cli.window import menu

            return menu()
        from game.cli.arguments import run

        return run(words)
    except console.Finished:
        return 0
    except (GameError, console.CannotPrint) as error:
        console.note(str(error))
        return 2
