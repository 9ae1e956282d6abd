"""Every way from one screen to another. Scenes are imported when first needed, which keeps start-up short."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from engine import GAMES, GameError, History, Move, Rules
from game.midend import questions as jobs
from game.midend.dealer import any_deal
from game.midend.start import Start
from game.scenes.dialogs import Dialog, Waiting
from game.store import Recording
from game.system import clipboard
from game.ui.words import sentence
from game.ui.zones import Action
from game.worker.client import Urgency

if TYPE_CHECKING:
    from engine.record import Opened
    from game.app import App
    from game.scenes.play import PlayScene

_Got = TypeVar("_Got")


class Routes:
    def __init__(self, app: App) -> None:
        self.app = app

    def start(self, start: Start) -> None:
        if start.scene == "replay" and start.history:
            self.replay(start.history, start.stored)
        elif start.scene == "play" and start.stored is not None:
            self.resume(start.stored)
        elif start.scene == "play" and start.history:
            self.play(start.history, practice=bool(start.history.entries))
        if not self.app.scenes.stack:
            self.menu()
            if start.scene == "play" and start.rules and not start.history:
                self.new_deal(start.rules)
        if start.notice:
            self.app.toast.say(start.notice)

    def chosen_games(self) -> list[Rules]:
        """Each game as the menu offers it, with or without its option."""
        chosen = {rules.family: rules for rules in GAMES.values() if not rules.option}
        return list((chosen | {GAMES[game].family: GAMES[game] for game in self.app.settings.options}).values())

    def choose_game(self, rules: Rules) -> None:
        others = [game for game in self.app.settings.options if GAMES[game].family != rules.family]
        self.app.change(options=sorted([*others, rules.id] if rules.option else others))

    def menu(self) -> None:
        from game.scenes.menu import MenuScene

        self.app.scenes.reset(MenuScene(self.app))

    def new_deal(self, rules: Rules) -> None:
        app, level = self.app, self.app.settings.deals

        def begin() -> bool:
            if deal := app.dealer.take(rules, level):
                self.play(History(rules, deal), level=None if level == "any" else level)
            return bool(deal)

        def unproved() -> None:
            if waiting in app.scenes.stack:
                self.play(History(rules, any_deal()))
                app.toast.say("The solver is not working, so this deal may not be winnable")

        if not begin():
            waiting = Waiting(app, "Finding a winnable deal…", done=begin)
            app.dealer.find(rules, level, Urgency.AWAITED, unproved)
            app.scenes.push(waiting)

    def daily(self, rules: Rules, day: date) -> None:
        def begin(deal: int) -> None:
            self.play(History(rules, deal), daily=day)

        row = self.app.journal.unfinished(rules.id)
        if row and row.daily == day and row.status == "playing":
            self.resume(row.id)
        else:
            self.app.coach.ask("daily", jobs.daily_deal, rules.id, day, answer=begin)
            self.app.scenes.push(Waiting(self.app, "Finding the day's deal…", topic="daily"))

    def play(
        self,
        history: History,
        *,
        practice: bool = False,
        helped: bool = False,
        daily: date | None = None,
        level: str | None = None,
        rival: History | None = None,
    ) -> None:
        self.app.scenes.clear()  # First, so that the game that is left is saved as the older one.
        recording = self.app.journal.begin(history, practice=practice, helped=helped, daily=daily, level=level)
        self._sit_down(recording, rival)

    def resume(self, stored: int) -> None:
        if recording := self._trying(lambda: self.app.journal.resume(stored)):
            self._sit_down(recording)

    def _sit_down(self, recording: Recording, rival: History | None = None) -> None:
        from game.scenes.play import PlayScene

        self.choose_game(recording.history.rules)
        self.app.scenes.reset(PlayScene(self.app, recording, rival))

    def replay(self, history: History, stored: int | None = None, review: bool = False) -> None:
        from game.scenes.replay import ReplayScene

        self.app.scenes.push(ReplayScene(self.app, history, stored, review))

    def watch(self, stored: int) -> None:
        if history := self._trying(lambda: self.app.journal.load(stored)):
            self.replay(history, stored)

    def mark_helped(self, stored: int, unfinished: bool) -> None:
        """A lost game is marked only while it is on the table, where Undo is at hand."""
        on_table = self._play and self._play.session.recording.id == stored
        if (on_table or unfinished) and (row := self.app.journal.row(stored)):
            self.app.journal.mark(GAMES[row.game], row.deal)

    def retry(self, history: History, advice: Move | None = None) -> None:
        """Play on, as practice, from the end of a copy of a game."""
        self.play(history, practice=True)
        if self._play and advice:
            self._play.advise(advice)

    @property
    def _play(self) -> PlayScene | None:
        from game.scenes.play import PlayScene

        return next((scene for scene in self.app.scenes.stack if isinstance(scene, PlayScene)), None)

    def share(self, history: History, index: int) -> None:
        from game.scenes.share import ShareScene

        self.app.scenes.push(ShareScene(self.app, history, index))

    def library(self) -> None:
        from game.scenes.library import LibraryScene

        self.app.scenes.push(LibraryScene(self.app))

    def statistics(self) -> None:
        from game.scenes.statistics import StatisticsScene

        self.app.scenes.push(StatisticsScene(self.app))

    def calendar(self, rules: Rules) -> None:
        from game.scenes.daily import DailyScene

        self.app.scenes.push(DailyScene(self.app, GAMES[rules.family]))

    def rules(self, rules: Rules) -> None:
        from game.scenes.rules import RulesScene

        self.app.scenes.push(RulesScene(self.app, rules))

    def settings(self) -> None:
        from game.scenes.settings import SettingsScene

        self.app.scenes.push(SettingsScene(self.app))

    def about(self) -> None:
        from game.scenes.about import AboutScene

        self.app.scenes.push(AboutScene(self.app))

    def controls(self) -> None:
        from game.scenes.controls import ControlsScene

        if isinstance(self.app.scenes.top, ControlsScene):
            self.app.scenes.pop()
        else:
            self.app.scenes.push(ControlsScene(self.app))

    def copy(self, history: History | None) -> None:
        from engine.record import format_line

        if history is None:
            self.app.toast.say("Open a game or a replay, and Ctrl+C copies it")
            return
        try:
            clipboard.write(format_line(history))
        except GameError as error:
            self.app.toast.say(str(error), "refusal")
        else:
            self.app.toast.say("Copied as one line of text. Ctrl+V in Recluse opens it")

    def paste(self) -> None:
        from engine.record import parse

        text = clipboard.read()
        if "recluse" in text.lower():
            self._open(lambda: parse(text))
        else:
            self.app.toast.say("The clipboard holds no Recluse game. Ctrl+C in a game or replay copies one", "refusal")

    def open_file(self, path: Path) -> None:
        from game.system.files import open_replay

        self._open(lambda: open_replay(path))

    def _open(self, read: Callable[[], Opened]) -> None:
        from game.scenes.replay import ReplayScene

        if opened := self._trying(read):
            scenes = self.app.scenes
            while len(scenes.stack) > 1 and (scenes.top.overlay or isinstance(scenes.top, ReplayScene)):
                scenes.pop()
            self.replay(opened.history)
            if opened.notice:
                self.app.toast.say(opened.notice)

    def quit(self) -> None:
        """Quit, but ask first if that would lose moves."""
        app, title = self.app, "Quit without saving?"
        if not app.journal.unsaved() or any(isinstance(s, Dialog) and s.title == title for s in app.scenes.stack):
            app.quit()
            return
        answers: dict[str, Action | None] = {"Stay": None}
        if history := app.scenes.game():
            answers["Share this game"] = lambda: self.share(history, len(history.entries))
        text = f"{app.journal.warning} What you have played since then will be lost."
        app.scenes.push(Dialog(app, title, text, answers | {"Quit": app.quit}, safe=True))

    def after_error(self, message: str) -> None:
        """Start afresh from the menu. Every move is in the journal already."""
        with suppress(Exception):
            self.app.scenes.clear()
        self.app.scenes.stack.clear()
        self.app.journal.flush()
        self.menu()
        text = f"{sentence(message)}\n\nYour game is kept: Continue takes it up again."
        self.app.scenes.push(Dialog(self.app, "Sorry", text, {"OK": None}))

    def _trying(self, get: Callable[[], _Got]) -> _Got | None:
        try:
            return get()
        except GameError as error:
            self.app.toast.say(str(error), "refusal")
            return None
