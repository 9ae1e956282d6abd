"""The Navigator: makes each screen, hands it what it uses, and carries out the commands that work anywhere."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from engine import GAMES, GameError, History, Rules
from engine.record import format_line, holds_replay
from engine.record.challenge import find_challenge
from game.midend import results
from game.midend.advisor import Advisor
from game.midend.coach import Coach
from game.midend.games import Games
from game.midend.lesson import Lesson
from game.midend.library import Library
from game.midend.ports import Announcer, Handler
from game.midend.preferences import Preferences
from game.midend.puzzling import Puzzling
from game.midend.rush import RushSession
from game.midend.session import Session
from game.midend.start import Start
from game.scenes.dialogs import Dialog
from game.scenes.lesson import LessonScene
from game.scenes.look import Look
from game.scenes.manager import SceneManager
from game.scenes.menu import MenuScene
from game.scenes.pages.about import AboutScene
from game.scenes.pages.daily import DailyScene
from game.scenes.pages.deal_number import DealNumberScene
from game.scenes.pages.keys import ControlsScene
from game.scenes.pages.language import LanguageScene
from game.scenes.pages.library import LibraryScene
from game.scenes.pages.looks import LooksScene
from game.scenes.pages.puzzles import PuzzlesScene
from game.scenes.pages.rules import RulesScene
from game.scenes.pages.settings import SettingsScene
from game.scenes.pages.statistics import StatisticsScene
from game.scenes.pages.trophies import TrophiesScene
from game.scenes.play.loss import LossScene
from game.scenes.play.pause import PauseScene
from game.scenes.play.scene import PlayScene
from game.scenes.puzzle import PuzzleScene
from game.scenes.replay.scene import ReplayScene
from game.scenes.replay.share import ShareScene
from game.scenes.rush.pause import RushPauseScene
from game.scenes.rush.scene import RushScene
from game.scenes.rush.tally import TallyScene
from game.scenes.win import WinScene
from game.system import clipboard
from game.system.files import open_replay
from game.table.view import TableView
from game.text import _
from game.text.phrases import sentence, worded
from game.ui.commands import Offers
from game.ui.input import Presence
from game.ui.kit import Button


class Routes:
    def __init__(
        self,
        scenes: SceneManager,
        games: Games,
        library: Library,
        preferences: Preferences,
        look: Look,
        announcer: Announcer,
        presence: Presence,
        stop: Handler,
    ) -> None:
        self._scenes, self._games, self._library, self._preferences = scenes, games, library, preferences
        self._look, self._announcer, self._presence, self._stop = look, announcer, presence, stop
        games.on_play, games.on_watch, scenes.home = self._play, self._watch, self.menu
        games.on_rush, games.puzzles.on_puzzle = self._rush, self._puzzle
        scenes.anywhere = {
            "menu": self.menu,
            "settings": self.settings,
            "controls": self.controls,
            "copy": self._copy,
            "paste": self._paste,
            "mute": self._toggle_mute,
            "full_screen": lambda: preferences.change(full_screen=not preferences.settings.full_screen),
            "quit": self.quit,
        }

    def start(self, start: Start) -> None:
        self._games.start(start)
        if not self._scenes.stack:
            self.menu()

    def menu(self) -> None:
        self._scenes.reset(MenuScene(self, self._games, self._library, self._preferences, self._look, self._presence))

    def library(self) -> None:
        self._scenes.push(LibraryScene(self._games, self._library))

    def statistics(self) -> None:
        first = next(iter(self._preferences.chosen_games().values()))
        self._scenes.push(StatisticsScene(first, self._games, self._library, self._preferences.settings.rush_clock))

    def about(self) -> None:
        self._scenes.push(AboutScene(self._look.ui.controls))

    def calendar(self, rules: Rules) -> None:
        self._scenes.push(DailyScene(rules, self._games, self._library))

    def deal_number(self, rules: Rules) -> None:
        self._scenes.push(DealNumberScene(rules, self._games, self._look.ui.controls))

    def rules(self, rules: Rules, page: str = "rules") -> None:
        self._scenes.push(RulesScene(rules, page, self, self._look))

    def puzzles(self, rules: Rules) -> None:
        self._scenes.push(PuzzlesScene(rules, self._games.puzzles))

    def lesson(self, family: str) -> None:
        self._preferences.put_lesson_away(family)
        self._scenes.push(
            LessonScene(Lesson(GAMES[family]), self._games, self._preferences, self._look, self._announcer)
        )

    def trophies(self) -> None:
        self._scenes.push(TrophiesScene(self._games.honours, self))

    def looks(self) -> None:
        self._scenes.push(LooksScene(self._games.honours, self._preferences, self._announcer))

    def settings(self) -> None:
        self._scenes.push(SettingsScene(self, self._preferences, self._look, self._announcer))

    def language(self) -> None:
        self._scenes.push(LanguageScene(self._preferences))

    def controls(self) -> None:
        if isinstance(self._scenes.top, ControlsScene):
            self._scenes.pop()
        else:
            self._scenes.push(ControlsScene())

    def pause(self, table_offers: Offers, advisor: Advisor) -> None:
        self._scenes.push(PauseScene(table_offers, advisor))

    def win(self, session: Session, table: TableView) -> None:
        self._scenes.reset(WinScene(session, table, self, self._games, self._library, self._look, self._announcer))

    def loss(self, session: Session, table_offers: Offers) -> None:
        self._scenes.push(LossScene(session, table_offers, self, self._games))

    def pause_rush(self, session: RushSession) -> None:
        self._scenes.push(RushPauseScene(session, self, self._games))

    def tally(self, session: RushSession, table: TableView) -> None:
        self._scenes.reset(TallyScene(session, table, self, self._games, self._library, self._look, self._announcer))

    def share(self, history: History, index: int) -> None:
        self._scenes.push(ShareScene(history, index, self._games.credit(history), self._preferences.settings))

    def copy_result(self, subject: History | Puzzling, coach: Coach | None = None) -> None:
        if isinstance(subject, Puzzling):
            text = results.puzzle_text(subject)
        else:
            chance = coach.report.chance if coach and coach.report else ()
            text = results.game_text(subject, self._games.credit(subject)._replace(stuck=True), chance)
        self._put(text, _("Result copied. Whoever pastes it into Recluse gets the same challenge"))

    def open_file(self, path: Path) -> None:
        self._games.watch_file(path, open_replay)

    def quit(self) -> None:
        """Quit, but ask first if that would lose moves."""
        trouble = self._library.unsaved()
        if not trouble:
            self._stop()
            return
        if isinstance(top := self._scenes.top, Dialog) and top.id == "quit":
            return  # Cmd+Q comes twice: as a key, and from the system's menu.
        answers = [Button("no", _("Stay"), None)]
        if history := self._scenes.game():
            answers.append(Button("share", _("Share this game"), partial(self.share, history, len(history.entries))))
        answers.append(Button("yes", _("Quit"), self._stop))
        text = " ".join((trouble, _("What you have played since then will be lost.")))
        self._scenes.push(Dialog("quit", _("Quit without saving?"), text, answers, wary=True))

    def after_error(self, message: str) -> None:
        """Start afresh from the menu. Every move is in the journal already."""
        with suppress(Exception):
            self._scenes.clear()
        self._scenes.stack.clear()
        with suppress(Exception):
            self._games.leave()
        text = "\n\n".join((sentence(message), _("Your game is kept: Continue takes it up again.")))
        self._scenes.push(Dialog("error", _("Sorry"), text, [Button("yes", _("OK"), None)]))

    def _play(self, session: Session, advisor: Advisor) -> None:
        parts = self._games, self._preferences, self._look, self._announcer, self._presence
        self._scenes.reset(PlayScene(session, advisor, self, *parts))

    def _rush(self, session: RushSession) -> None:
        parts = self._games, self._preferences, self._look, self._announcer, self._presence
        self._scenes.reset(RushScene(session, self, *parts))

    def _puzzle(self, puzzling: Puzzling) -> None:
        scenes = self._scenes
        if not scenes.stack:
            self.menu()
        if isinstance(scenes.top, PuzzleScene):
            scenes.pop()
        scenes.push(PuzzleScene(puzzling, self, self._games, self._preferences, self._look, self._announcer))

    def _watch(self, history: History, review: bool) -> None:
        scenes = self._scenes
        while len(scenes.stack) > 1 and (scenes.top.overlay or isinstance(scenes.top, ReplayScene)):
            scenes.pop()
        scenes.push(ReplayScene(history, review, self, self._games, self._look, self._announcer))

    def _toggle_mute(self) -> None:
        muted = not self._preferences.settings.muted
        self._preferences.change(muted=muted)
        self._announcer.say(_("Sound off") if muted else _("Sound on"))

    def _copy(self) -> None:
        history = self._scenes.game()
        if history is None:
            self._announcer.say(_("Open a game or a replay, and Ctrl+C copies it"))
        else:
            self._put(format_line(history), _("Copied as one line of text. Ctrl+V in Recluse opens it"))

    def _put(self, text: str, done: str) -> None:
        try:
            clipboard.write(text)
        except GameError as error:
            self._announcer.say(worded(error), "refusal")
        else:
            self._announcer.say(done)

    def _paste(self) -> None:
        try:
            text = clipboard.read()
            whole = holds_replay(text)
            challenge = None if whole else find_challenge(text)
        except GameError as error:
            self._announcer.say(worded(error), "refusal")
            return
        if challenge:
            self._games.offer(challenge)
        elif whole or "recluse" in text.lower():
            self._games.watch_text(text)
        else:
            refusal = _("The clipboard holds no Recluse game. Ctrl+C in a game or replay copies one")
            self._announcer.say(refusal, "refusal")
