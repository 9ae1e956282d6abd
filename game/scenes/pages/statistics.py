"""How each game has gone, in classic play and in Rush: figures, charts and the best scores."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from engine import GAMES
from engine.rush import TIMINGS, VERSION
from game.play.launcher import Launcher
from game.replay.library import Library
from game.scenes.navigator import Navigator, Tab
from game.scenes.pages import charts
from game.scenes.pages.records import GamePage
from game.scenes.scores import draw_runs, draw_scores
from game.text import _, pgettext
from game.text.dates import whole_date
from game.text.games import TEXTS
from game.text.numbers import clock_text, decimal, number, percent
from game.text.rush import rank_name, timing_names
from game.ui.kit import Button, Kit
from game.ui.pen import CENTRE


class StatisticsScene(GamePage):
    def __init__(self, tab: Tab, game: str, go: Navigator, launcher: Launcher, library: Library) -> None:
        super().__init__(tab, game, go)
        self._launcher, self._library, self.rush = launcher, library, tab == "rush"
        self.timing = launcher.preferences.settings.rush_clock
        self.version, self.old = VERSION, False

    def refresh(self) -> None:
        library, game = self._library, self.chosen
        self.since = library.counted_since(game)
        if self.rush:
            self._has_old_runs = any(library.best_runs(GAMES[game], timing, 1) for timing in TIMINGS)
            kind = self.timing, self.version if self._has_old_runs else VERSION
            self.runs, self.best_runs = library.runs(game, *kind), library.best_runs(GAMES[game], *kind)
        else:
            self.figures = library.statistics(game)
            self.scores, self.old_scores = library.high_scores(game), library.high_scores(game, scoring=1)
            self.old = bool(self.old_scores) and (self.old or not self.scores)

    def draw(self, ui: Kit) -> None:
        played = self.runs if self.rush else self.figures.played
        afresh = partial(self._library.start_afresh, GAMES[self.chosen]) if played else None
        room = self.heading(ui, [Button("afresh", _("Start afresh"), afresh, "restart")])
        chart, table = self.draw_figures(ui, room, self._rush_figures() if self.rush else self._classic_figures())
        if self.rush:
            ui.panel(chart)
            charts.draw_boards(ui, chart.inflate(-44, -32), [boards for boards, score in self.runs])
            draw_runs(ui, table.inflate(-28, -32), self.best_runs, watch=self._launcher.watch)
            place = FRect(table.x + 24, table.bottom - 52, table.w - 48, 36)
            ui.choice(place, "timing", _("Rush clock"), timing_names(), self.timing, partial(self.change, "timing"), 15)
            if self._has_old_runs:
                boards = {VERSION: _("Current boards"), 1: _("Old boards")}
                ui.choice(
                    place.move(0, -42),
                    "boards",
                    _("Boards"),
                    boards,
                    self.version,
                    partial(self.change, "version"),
                    15,
                )
        else:
            self._draw_classic(ui, chart, table)
        if self.since:
            since = _("Counted since {date}").format(date=whole_date(self.since))
            ui.text(since, (room.centerx, room.bottom + 10), 13.5, colour=ui.theme.soft, align=CENTRE, limit=room.w)

    def _draw_classic(self, ui: Kit, chart: FRect, table: FRect) -> None:
        days, levels = FRect(chart.topleft, (chart.w, chart.h - 102)), FRect(chart.x, chart.bottom - 90, chart.w, 90)
        ui.panel(days)
        ui.panel(levels)
        charts.draw_days(ui, days.inflate(-44, -32), self.figures.bars)
        charts.draw_levels(ui, levels.inflate(-44, -30), self.figures)
        draw_scores(
            ui, table.inflate(-28, -32), self.old_scores if self.old else self.scores, watch=self._launcher.watch
        )
        if self.old_scores:
            place, options = (
                FRect(table.x + 40, table.bottom - 46, table.w - 80, 34),
                (_("Current scoring"), _("Old scoring")),
            )
            ui.choice(
                place,
                "old",
                _("High scores"),
                dict(zip((False, True), options, strict=True)),
                self.old,
                partial(setattr, self, "old"),
                15,
            )

    def _classic_figures(self) -> list[list[tuple[str, str]]]:
        figures = self.figures
        return [
            [
                (_("Played"), number(figures.played)),
                (pgettext("number of games", "Won"), number(figures.won)),
                (_("Win rate"), percent(figures.won / figures.played) if figures.played else "–"),
                (pgettext("wins in a row", "Streak"), number(figures.streak)),
                (pgettext("wins in a row", "Best streak"), number(figures.best_streak)),
                (_(TEXTS[GAMES[self.chosen].family].cleared), number(figures.runs_cleared)),
            ],
            [
                (_("Best time"), _shown(figures.best_time, clock_text)),
                (_("Average time"), _shown(figures.mean_time, clock_text)),
                (_("Fewest moves"), _shown(figures.best_moves)),
                (_("Average moves"), _shown(figures.mean_moves)),
                (_("Best score"), _shown(figures.best_score)),
                (_("Average score"), _shown(figures.mean_score)),
            ],
        ]

    def _rush_figures(self) -> list[list[tuple[str, str]]]:
        runs = self.runs
        boards, scores = [boards for boards, score in runs], [score for boards, score in runs]
        return [
            [
                (pgettext("Rush runs played", "Runs"), number(len(runs))),
                (_("Boards cleared"), number(sum(boards))),
                (_("Most boards"), _shown(max(boards, default=None))),
                (_("Rank"), rank_name(max(boards, default=0))),
                (_("Average boards"), decimal(round(sum(boards) / len(runs), 1)) if runs else "–"),
                (_("Best score"), _shown(max(scores, default=None))),
            ]
        ]


def _shown(value: int | None, words: Callable[[int], str] = number) -> str:
    return "–" if value is None else words(value)
