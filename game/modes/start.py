"""Starting what the command line, or a challenge, asks for."""

from functools import partial
from typing import Literal, NamedTuple

from engine import History, Rules
from engine.play import Record
from engine.record.challenge import Challenge
from game.modes.classic import Classic
from game.modes.puzzle import Puzzle
from game.modes.rush import Rush
from game.play.jobs import any_number
from game.play.launcher import Launcher
from game.progress import challenges
from game.progress.puzzle_rating import FIRST_RATING
from game.text.phrases import worded


class Start(NamedTuple):
    scene: Literal["menu", "play", "replay", "rush", "puzzle"] = "menu"
    rules: Rules | None = None  # With no record: a new deal, run or puzzle of this game.
    record: Record | None = None
    stored: int | None = None  # The record's id in the journal.
    notice: str | None = None
    brought: bool = False  # Whether the record came from a file, and so may be someone else's.
    seed: int | None = None  # Of a run or a puzzle.
    rating: int | None = None


def start(launcher: Launcher, asked: Start) -> None:
    scene, rules, record = asked[:3]
    if scene == "replay" and record:
        launcher.watch_record(record, asked.notice)
    elif scene == "puzzle" and rules and asked.seed is None and asked.rating is None:
        Puzzle.rated(launcher, rules)
    elif scene == "puzzle" and rules:
        Puzzle.chosen(launcher, rules, asked.rating or FIRST_RATING, any_number() if asked.seed is None else asked.seed)
    elif scene == "rush" and rules:
        Rush.start(launcher, rules, asked.seed)
    elif asked.stored is not None:
        launcher.resume(asked.stored)
    elif record and record.length and asked.brought:
        launcher.unless_own(record, partial(Classic.play_on, launcher, record.history))
    elif record:
        (Classic.play_on if record.length else Classic.start)(launcher, record.history)
    elif rules:
        Classic.new_deal(launcher, rules)
    if asked.notice and scene != "replay":
        launcher.announcer.say(worded(asked.notice))


def offer(launcher: Launcher, challenge: Challenge) -> None:
    def take_up() -> None:
        rules = challenge.rules
        challenges.accept(launcher.preferences, challenge)
        if challenge.kind == "puzzle":
            Puzzle.chosen(launcher, rules, challenge.rating, challenge.number)
        elif challenge.kind == "rush":
            Rush.start(launcher, rules, challenge.number, challenge.timing)
        elif challenge.day and challenge.day <= launcher.today() and not rules.option:
            Classic.daily(launcher, rules, challenge.day)
        else:
            Classic.start(launcher, History(rules, challenge.number))

    launcher.dialogs.confirm(challenges.question(challenge), take_up)
