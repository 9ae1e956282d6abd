"""The three kinds of puzzle, and how each stands."""

import time
from datetime import datetime
from functools import partial

from pygame import FRect

from engine import Rules
from game.modes.mistake import Mistake
from game.modes.puzzle import Puzzle
from game.play.launcher import Launcher
from game.progress.puzzle_rating import attempts, ratings, schedule
from game.scenes.pages.tile import draw_tile, three_tiles
from game.scenes.scene import Scene
from game.text import _, ngettext, pgettext
from game.text.dates import date_and_time
from game.text.games import game_name
from game.text.numbers import number
from game.ui.kit import Button, Kit
from game.ui.pen import CENTRE

_SHOWN_RATINGS = 40


class PuzzlesScene(Scene):
    focus = "rated"

    def __init__(self, rules: Rules, launcher: Launcher) -> None:
        self.rules, self._launcher = rules, launcher

    def shown(self) -> None:
        launcher, family = self._launcher, self.rules.family
        tried = attempts(launcher.journal, family)
        self.ratings = ratings(tried)
        self.daily = next((attempt.solved for attempt in tried if attempt.day == launcher.today()), None)
        dues = [at for at, mistake in schedule(launcher.journal, family)]
        self.later = [at for at in dues if at > time.time()]
        self.due_now = len(dues) - len(self.later)
        Puzzle.prepare(launcher, self.rules)

    def draw(self, ui: Kit) -> None:
        room = self.page(ui, _("{game} puzzles").format(game=game_name(self.rules.family)))
        rated, daily, own = three_tiles(room)
        play = Button("rated", _("Solve"), partial(Puzzle.rated, self._launcher, self.rules))
        _draw_card(
            ui, rated, "puzzle", _("Rated"), _("One goal in a few moves. They get harder as you get better."), play
        )
        ui.figure(_("Your rating"), str(self.ratings[-1]), (rated.centerx, rated.y + 258), 50, ui.theme.accent, 200)
        self._draw_ratings(ui, FRect(rated.x + 30, rated.y + 312, rated.w - 60, 52))

        label = _("Solve") if self.daily is None else _("Look again")
        play = Button("daily", label, partial(Puzzle.daily, self._launcher, self.rules))
        _draw_card(
            ui,
            daily,
            "calendar",
            pgettext("puzzle", "Daily"),
            _("The same puzzle for everyone today. It is not rated."),
            play,
        )
        state = {None: pgettext("today's puzzle, not yet tried", "New"), True: _("Solved"), False: _("Missed")}[
            self.daily
        ]
        ui.figure(_("Today's puzzle"), state, (daily.centerx, daily.y + 258), 40, ui.theme.accent, daily.w - 30)

        play = Button(
            "mistakes",
            _("Solve"),
            partial(Mistake.next_due, self._launcher, self.rules.family) if self.due_now else None,
        )
        text = _("The moments that mattered in your own games. Each comes back until you have learnt it.")
        _draw_card(ui, own, "undo", _("Your mistakes"), text, play)
        ui.figure(_("Due now"), number(self.due_now), (own.centerx, own.y + 258), 50, ui.theme.accent, 200)
        if self.later:
            note = ngettext("{count} comes back on {when}", "{count} come back from {when}", len(self.later))
            note = note.format(count=number(len(self.later)), when=date_and_time(datetime.fromtimestamp(self.later[0])))
            ui.paragraph(note, (own.centerx, own.y + 322), own.w - 40, 15, ui.theme.soft, CENTRE, 50)

    def _draw_ratings(self, ui: Kit, area: FRect) -> None:
        ratings = self.ratings[-_SHOWN_RATINGS:]
        if len(ratings) > 1:
            low, span = min(ratings), max(max(ratings) - min(ratings), 60)
            points = [
                (area.x + area.w * n / (len(ratings) - 1), area.bottom - area.h * (r - low) / span)
                for n, r in enumerate(ratings)
            ]
            ui.canvas.stroke([(x * ui.scale, y * ui.scale) for x, y in points], ui.theme.accent, ui.px(2))


def _draw_card(ui: Kit, area: FRect, icon: str, title: str, text: str, play: Button) -> None:
    with ui.transcript.group(title):
        draw_tile(ui, area, icon, title, text, 76)
        ui.button(
            FRect(area.x + 24, area.bottom - 76, area.w - 48, 52), play._replace(style="primary", icon="play"), 19
        )
