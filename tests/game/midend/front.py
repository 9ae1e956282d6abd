"""A front end with no window. It is the mid-end's Jobs, Announcer, Dialogs and Stage, and keeps what they are told."""

from engine import parse_action
from game.midend.games import Games
from game.midend.library import Library
from game.midend.preferences import Preferences
from game.store import Filter, Journal
from game.store.settings import SettingsFile


class Front:
    speaking = listening = reveal = False

    def __init__(self, folder, **settings):
        self.journal, self.file = Journal(folder), SettingsFile(folder)
        self.preferences = Preferences(self.file)
        self.preferences.change(**{"deals": "any", "auto_home": False} | settings)
        self.games = Games(self.journal, self.preferences, jobs=self, announcer=self, dialogs=self)
        self.library = Library(self.journal, jobs=self, dialogs=self)
        self.games.on_play, self.games.on_watch = self._sit, self._watch
        self.games.on_rush = self._rush
        self.session = self.rush = self.advisor = self.viewing = self.question = None
        self.said, self.jobs, self.waits = [], {}, []

    def close(self):
        self.games.leave()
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
                for found in job(lambda: False, *args):
                    answer(found)
            elif self.waits:
                if self.waits[-1][0]():
                    self.waits.pop()[1]()
            else:
                self.session.play_automatic()

    def agree(self):
        (_, agreed), self.question = self.question, None
        agreed()

    def rows(self):
        return self.journal.games(Filter(sort="oldest"), 0, 99)

    def _sit(self, session, advisor):
        self.session, self.advisor = session, advisor

    def _rush(self, session):
        self.rush, session.stage = session, self

    def _watch(self, history, review):
        self.viewing = self.games.viewing(history, self)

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

    def wait(self, title, over, then, cancel):
        self.waits.append((over, then))

    def _nothing(self, *args, **options):
        return 0

    tell = withdraw = sound = deal = play = show = suggest = laid_out = moved = paid = _nothing
