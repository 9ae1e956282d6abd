"""Commands that open the window."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine import Rules, rules_for
from engine.collector import collector_paused
from game.cli import console

if TYPE_CHECKING:
    from argparse import Namespace

    from game.modes.start import Start


def menu() -> int:
    from game.modes.start import Start

    return _open(Start())


def open_file(name: str) -> int:
    from game.cli.source import read
    from game.modes.start import Start

    record, notice = read(name)
    if notice:
        console.note(notice)
    return _open(Start("replay", record.rules, record, notice=notice))


def play(options: Namespace) -> int:
    from game.cli.source import chosen
    from game.modes.start import Start

    if (
        options.game is not None
        and (options.deal, options.file, options.id, options.run) == (None,) * 4
        and not options.moves
    ):
        return _open(Start("play", rules_for(options.game)))
    record, notice, stored = chosen(options)
    return _open(Start("play", record.rules, record, stored, notice, brought=options.file is not None))


def replay(options: Namespace) -> int:
    from game.cli.source import chosen
    from game.modes.start import Start

    record, notice, stored = chosen(options, or_run=True)
    return _open(Start("replay", record.rules, record, stored, notice))


def rush(rules: Rules, seed: int | None) -> int:
    from game.modes.start import Start

    return _open(Start("rush", rules, seed=seed))


def puzzle(rules: Rules, rating: int | None, seed: int | None) -> int:
    from game.modes.start import Start

    return _open(Start("puzzle", rules, seed=seed, rating=rating))


def _open(start: Start) -> int:
    with collector_paused():
        from game.app import run_window

    return run_window(start)
