"""A front end with no window. It is the Jobs, Announcer, Dialogs and Stage, and keeps what they are told."""

from functools import cache

from engine import parse_action
from game.modes import mode_of
from game.play import jobs
from game.play.launcher import Launcher
from game.play.preferences import Preferences
from game.progress.awards import Awards
from game.replay.library import Library
from game.replay.viewing import Viewing
from game.store import Filter, Journal
from game.store.settings import SettingsFile


@cache
def _kept(job, *args):
    """These always find the same, and take seconds."""
    return list(job(lambda: False, *args))


class Front:
    speaking = listening = reveal = False

    def __init__(self, folder, **settings):
        self.journal, self.file = Journal(folder), SettingsFile(folder)
        self.preferences = Preferences(self.file)
        self.preferences.change(**{"deals": "any", "auto_home": False} | settings)
        self.launcher = Launcher(mode_of, self.journal, self.preferences, jobs=self, announcer=self, dialogs=self)
        self.library, self.awards = Library(self.launcher), Awards(self.launcher)
        self.launcher.on_play, self.launcher.on_watch = self._sit, self._watch
        self.session = self.hints = self.viewing = self.question = None
        self.said, self.jobs, self.waits = [], {}, []

    def close(self):
        self.launcher.leave()
        self.journal.close()
        self.file.close()

    def make(self, moves):
        for word in moves.split():
            self.session.tick(1)
            self.session.play(parse_action(word))

    def settle(self):
        """Let every search end, and every automatic move be made."""
        while self.jobs or self.waits or (self.session and self.session.move_due):
            if self.jobs:
                job, args, answer = self.jobs.pop(next(iter(self.jobs)))
                for found in _kept(job, *args) if job in (jobs.board, jobs.puzzle) else job(lambda: False, *args):
                    answer(found)
            elif self.waits:
                if self.waits[-1][0]():
                    self.waits.pop()[1]()
            else:
                self.session.play_automatic()
        if self.session:
            self.session.tick(0)

    def agree(self):
        (_, agreed), self.question = self.question, None
        agreed()

    def rows(self):
        return self.journal.games(Filter(sort="oldest"), 0, 99)

    def restart(self):
        session = self.session
        self.launcher.abandon(session, "", "", lambda: session.mode.restart(session.row, session.ghost))

    def _sit(self, session, hints):
        self.session, self.hints = session, hints

    def _watch(self, record, review):
        self.viewing = Viewing(record, self, self.launcher)

    def ask(self, topic, job, *args, answer, urgency=None, failed=None):
        self.jobs[topic] = job, args, answer

    def cancel(self, *topics):
        for topic in topics:
            self.jobs.pop(topic, None)

    def working(self, topic=None):
        return topic in self.jobs

    def say(self, text, tone="note"):
        self.said.append(text)

    def confirm(self, question, agreed):
        self.question = question, agreed

    def wait(self, title, over, then, cancel, share=None):
        self.waits.append((over, then))

    def _nothing(self, *args, **options):
        return 0

    tell = withdraw = sound = deal = play = show = suggest = advance = _nothing
