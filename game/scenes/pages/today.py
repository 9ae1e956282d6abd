"""A day's deal, Rush and puzzle: what is done, what is left, the streak, and the result to post."""

from datetime import date, timedelta
from functools import partial

from pygame import FRect

from engine.rush import seed_of
from game.art.themes import GOOD, HEAT
from game.modes.classic import Classic
from game.modes.puzzle import Puzzle
from game.modes.rush import Rush
from game.play.launcher import Launcher
from game.play.ports import Handler
from game.progress.awards import Awards
from game.progress.days import Task
from game.progress.medals import RUSH_BOARDS, Metal, silver_limit
from game.replay.results import day_text, task_text
from game.scenes.awards import TASK_ICONS, draw_metal, draw_streak
from game.scenes.navigator import Navigator
from game.scenes.scene import Scene
from game.text import _, ngettext
from game.text.dates import weekday, whole_date
from game.text.days import done_text, task_name
from game.text.games import game_name
from game.text.rush import boards_text, timing_marks
from game.text.trophies import medal_name
from game.ui.commands import Offers
from game.ui.kit import Button, Kit
from game.ui.pen import CENTRE, split


class TodayScene(Scene):
    foot = 160  # Above the buttons.

    def __init__(self, day: date | None, go: Navigator, launcher: Launcher, awards: Awards) -> None:
        """With no day, or today's, it turns with the date."""
        self._go, self._launcher, self._awards = go, launcher, awards
        self._fixed = None if day == launcher.today() else day
        self.next: str | None = None  # The mode of the first task that is left.

    def refresh(self) -> None:
        launcher, rules, self.today = self._launcher, self._launcher.preferences.game, self._launcher.today()
        self.day, self.streak = self._awards.day(rules.family, self._fixed or self.today), self._awards.streak()
        left = (mode for mode, task in self.day.tasks.items() if not (task.done or task.spent))
        before, self.next = self.next, next(left, None)
        if self.focus is None or self.next != before:
            self.focus = self.next or "copy_result"
        Rush.prepare(launcher, rules, self.day.day)
        Puzzle.prepare_daily(launcher, rules.family, self.day.day)

    def offers(self) -> Offers:
        text = partial(day_text, self.day, self.streak.days if self.streak.has(self.day.day) else 0)
        return {"copy_result": (lambda: self._go.post(text())) if self.day.played else None}

    def draw(self, ui: Kit) -> None:
        day, preferences = self.day, self._launcher.preferences
        games = [
            Button(f"game.{id}", game_name(id), partial(self._choose, id), on=id == day.rules.family, role="option")
            for id in preferences.chosen_games()
        ]
        room = self.page(ui, _("Today") if day.day == self.today else whole_date(day.day), buttons=games)
        room = FRect(room.x, room.centery - 313, room.w, 626)
        self._draw_head(ui, FRect(room.topleft, (room.w, 104)))
        tiles = split(FRect(room.x, room.y + 116, room.w, 448), 3, 12)
        for area, (mode, task) in zip(tiles, day.tasks.items(), strict=True):
            with ui.transcript.group(task_name(mode)):
                self._draw_task(ui, area, mode, task)
        calendar = Button("calendar", _("Calendar"), partial(self._go.records, "calendar"), "calendar")
        post = ui.command("copy_result", style="plain" if self.next else "primary")
        for tile, button in (tiles[0], calendar), (tiles[2], post):
            ui.button(FRect(tile.x + 20, room.bottom - 48, tile.w - 40, 48), button)

    def _choose(self, family: str) -> None:
        self._launcher.preferences.change(game=family)
        self.refresh()

    def _draw_head(self, ui: Kit, area: FRect) -> None:
        day, theme = self.day, ui.theme
        ui.panel(area)
        ui.artwork(day.rules.family, FRect(area.x + 14, area.y + 12, 80, 80))
        done = done_text(day.tasks_done)
        ui.transcript.status(game_name(day.rules.family), done)
        title = f"{weekday(day.day)} {whole_date(day.day)} · {done}"
        ui.text(title, (area.x + 110, area.y + 32), 24, "serif", theme.accent, limit=500)
        if day.day < self.today:
            note = _("A day that is made up earns its medals, but does not mend the streak.")
        else:
            note = _("The same for everyone. A medal or a solved puzzle, in either game, keeps your streak.")
        ui.paragraph(note, (area.x + 110, area.y + 52), 490, 15.5, theme.soft, limit=44)
        draw_streak(ui, (area.right - 24, area.y + 26), self.streak, self.today, 290)
        with ui.transcript.muted():
            for back in range(7):
                shown, x = self.today - timedelta(back), area.right - 40 - 40 * back
                lit, edge = self.streak.has(shown), theme.accent if shown == self.today else theme.rule(60)
                ui.box(FRect(x - 11, area.y + 48, 22, 22), HEAT[1] if lit else (0, 0, 0, 70), edge, 11)
                ui.text(weekday(shown), (x, area.y + 84), 13, colour=theme.soft, align=CENTRE, limit=38)

    def _draw_task(self, ui: Kit, area: FRect, mode: str, task: Task) -> None:
        theme, top = ui.theme, (area.centerx, area.y + 58)
        ui.panel(area)
        if task.medal:
            draw_metal(ui, "medal", task.medal, top, 84)
        elif task.done:
            ui.box(FRect(top[0] - 34, top[1] - 34, 68, 68), GOOD, radius=34)
            ui.icon("check", top, 44, theme.panel)
        else:
            ui.icon(TASK_ICONS[mode], top, 52, theme.soft if task.spent else theme.accent)
        ui.text(task_name(mode), (area.centerx, area.y + 122), 25, "serif", theme.accent, CENTRE, area.w - 20)
        standing = task_text(task)
        colour = GOOD if task.done else None if task.row or task.under_way else theme.soft
        ui.text(standing, (area.centerx, area.y + 156), 17, "bold", colour, CENTRE, area.w - 20)
        terms = FRect(area.x + 16, area.y + 184, area.w - 32, 174)
        if mode == "puzzle":
            words = _("One goal, in a few moves. Try as often as you like, but a look at the solution ends it.")
            ui.paragraph(words, (terms.centerx, terms.y + 14), terms.w - 12, 16.5, theme.soft, CENTRE, terms.h - 14)
        else:
            self._draw_terms(ui, terms, self._deal_terms() if mode == "classic" else self._rush_terms(), task.medal)
        if task.under_way:
            label = _("Continue")
        else:
            label = _("Practise") if task.spent else _("Play again") if task.done else _("Play")
        value = ", ".join(filter(None, (task_name(mode), standing, medal_name(task.medal) if task.medal else "")))
        play = Button(
            mode, label, self._starter(mode), "play", "primary" if mode == self.next else "plain", value=value
        )
        ui.button(FRect(area.x + 20, area.bottom - 74, area.w - 40, 54), play, 19)

    def _draw_terms(self, ui: Kit, area: FRect, terms: tuple[list[str], str], earned: Metal | None) -> None:
        for n, (metal, words) in enumerate(zip(reversed(Metal), terms[0], strict=True)):
            line = FRect(area.x, area.y + 42 * n, area.w, 40)
            if metal is earned:
                ui.box(line, (*ui.theme.accent, 46), ui.theme.accent)
            draw_metal(ui, "medal", metal, (line.x + 22, line.centery), 30)
            with ui.spoken_as(f"{medal_name(metal)}: {words}", line):
                ui.text(words, (line.x + 44, line.centery), 16, limit=line.w - 50)
        ui.paragraph(terms[1], (area.centerx, area.y + 134), area.w, 14.5, ui.theme.soft, CENTRE, 46)

    def _deal_terms(self) -> tuple[list[str], str]:
        par, terms = self.day.daily.par, [_("At par, unaided"), _("A quarter more, hints allowed"), _("Any win")]
        if par:
            gold = ngettext("Up to {count} move, unaided", "Up to {count} moves, unaided", par)
            silver = ngettext(
                "Up to {count} move, hints allowed", "Up to {count} moves, hints allowed", silver_limit(par)
            )
            terms[:2] = gold.format(count=par), silver.format(count=silver_limit(par))
        notes = {
            Metal.GOLD: _("A whole game. You may restart it as often as you like."),
            Metal.SILVER: _("You have had a hint, so silver is the best that is left."),
            Metal.BRONZE: _("You have had help, so bronze is the best that is left."),
        }
        return terms, notes[Metal.GOLD if self.day.deal.medal is Metal.GOLD else self.day.reach]

    def _rush_terms(self) -> tuple[list[str], str]:
        terms = [boards_text(RUSH_BOARDS[metal]) for metal in reversed(Metal)]
        clock = timing_marks(self._launcher.preferences.settings.rush_clock)
        note = _("Only your first run counts.")
        return terms, f"{note} {_('{clock}: silver at best.').format(clock=clock[0])}" if clock else note

    def _starter(self, mode: str) -> Handler:
        day, launcher = self.day, self._launcher
        if mode == "rush" and day.rush.under_way:
            return partial(launcher.resume, day.rush.under_way.id)
        if mode == "rush":
            return partial(Rush.start, launcher, day.rules, seed_of(day.day))
        return partial(Classic.daily if mode == "classic" else Puzzle.daily, launcher, day.rules, day.day)
