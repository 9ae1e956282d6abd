"""The win: a celebration, then the score counted up."""

from functools import partial

from pygame import FRect
from pygame.math import clamp

from engine import GAMES, History
from game.midend.challenges import verdict
from game.midend.games import Games
from game.midend.library import Library
from game.midend.medals import medal
from game.midend.ports import Announcer
from game.midend.session import Session
from game.scenes import honours
from game.scenes.badges import draw_laurel
from game.scenes.graph import Graph
from game.scenes.look import Look
from game.scenes.navigator import Navigator
from game.scenes.scene import Scene
from game.scenes.scores import draw_scores
from game.table.celebrations import HUNG
from game.table.celebrations.base import PANEL
from game.table.timing import ease_out
from game.table.view import TableView
from game.text import _
from game.text.games import game_title
from game.text.numbers import clock_text, hints_text, moves_text, number, points_text
from game.text.phrases import worded
from game.text.trophies import medal_name
from game.ui.commands import Offers
from game.ui.input import Pointer
from game.ui.kit import Button, Kit
from game.ui.pen import CENTRE, RIGHT, split

_LINE = 0.45  # Seconds to count up one line of the score.
_SHOWN_SCORES, _RANKED = 3, 50


class WinScene(Scene):
    focus = "new_deal"

    def __init__(
        self,
        session: Session,
        table: TableView,
        go: Navigator,
        games: Games,
        library: Library,
        look: Look,
        announcer: Announcer,
    ) -> None:
        self.session, self.history, self.table = session, session.history, table
        self._go, self._games, self._look, self._announcer = go, games, look, announcer
        self.celebration = look.celebration(table)
        self.scores = library.high_scores(self.history.rules.id, _RANKED, self.history.scoring)
        self.graph = Graph(games.coach(self.history))
        self._challenge = games.challenges.of("deal", self.history.rules, self.history.deal)
        self._read_honours()
        self._age = 0.0
        self._end = HUNG + 0.3 + _LINE * len(self._lines())
        announcer.sound("win")
        if look.calm:
            self._skip()

    def game(self) -> History:
        return self.history

    def closed(self) -> None:
        self.graph.coach.close()

    def offers(self) -> Offers:
        offers = {
            "new_deal": partial(self._games.next_game, self.session),
            "copy_result": partial(self._go.copy_result, self.history, self.graph.coach),
        }
        return {**offers, "skip": self._skip} if self._age < HUNG else offers

    def point(self, pointer: Pointer) -> None:
        if pointer.kind == "down":
            self._skip()

    def update(self, dt: float) -> bool:
        before, self._age = self._age, min(self._age + dt, self._end)
        if self._age > HUNG + 0.3 and int(before / 0.07) != int(self._age / 0.07):
            self._announcer.sound("tick", int((self._age - HUNG) / _LINE))
        if before < self._end == self._age and (self.earned or self.medal):
            self._announcer.sound("medal")
        if self._version != self._games.honours.version:
            self._read_honours()
            return True
        return self.celebration.update(dt) or before < self._end

    def draw(self, ui: Kit) -> None:
        look, history = self._look, self.history
        if (self.celebration.backdrop, self.celebration.deck) != (look.backdrop, look.deck):
            look.fit(self.table, FRect(0, 0, ui.w, ui.h))
            age, self.celebration = self.celebration.age, look.celebration(self.table)
            self.celebration.age = age
        panel = ui.middle(*PANEL).move(0, 24 * (1 - ease_out(clamp((self._age - HUNG) / 0.3, 0, 1))))
        self.celebration.draw(ui.canvas, ui.pixels(panel.inflate(-12, -12) if self._age >= HUNG else FRect()))
        ui.transcript.name(_("Won"))
        if self._age < HUNG:
            return
        ui.panel(panel, 255)
        draw_laurel(ui, (panel.centerx, panel.y + 80))
        facts = [game_title(history.rules), clock_text(history.clock), moves_text(history.move_count), *self.remarks()]
        if self._challenge:  # In place of the game's name, which its taker knows.
            facts[0] = verdict(self._challenge, history.score)
        ui.transcript.status(points_text(history.score), *facts, medal_name(self.medal) if self.medal else "")
        ui.text("  ·  ".join(facts), (panel.centerx, panel.y + 164), 18, "bold", align=CENTRE, limit=panel.w - 32)
        left, right = split(FRect(panel.x + 34, panel.y + 196, panel.w - 68, 220), 2, 36)
        self._draw_count(ui, left)
        draw_scores(ui, right.move(0, -8), self.scores, self.session.id, most=_SHOWN_SCORES)
        review = partial(self._games.watch_so_far, self.session, review=True)
        self.graph.draw_card(ui, FRect(right.x, right.bottom - 98, right.w, 100), review)
        left, right = split(FRect(panel.x + 34, panel.y + 426, panel.w - 68, honours.HEIGHT), 2)
        self._draw_daily(ui, left)
        if self.earned:
            honours.draw_earned(ui, right, self.earned, self._go)
        else:
            honours.draw_nearest(ui, right, self._trophies, self._go)
        buttons = (
            ui.command("menu", label=_("Menu")),
            ui.command("copy_result"),
            Button("share", _("Share"), partial(self._go.share, history, len(history.entries)), "share"),
            Button("watch", _("Replay"), partial(self._games.watch_so_far, self.session), "replay"),
            ui.command("new_deal", label=_("Next deal"), style="primary", tip=""),
        )
        ui.row(FRect(panel.x + 34, panel.bottom - 70, panel.w - 68, 46), buttons, 8)

    def remarks(self) -> list[str]:
        row, ghost = self.session.row, self.session.origin.ghost
        if row.shown:
            return [_("Shown, so not counted")]
        if ghost and ghost.status != "won":
            return [_("You went further than the ghost")]
        if ghost:
            lead = ghost.clock - self.history.clock
            words = _("{time} ahead of the ghost") if lead >= 0 else _("{time} behind the ghost")
            return [words.format(time=clock_text(abs(lead)))]
        if row.practice:
            return [_("Practice, so not ranked")]
        if row.helped:
            return [_("Helped")]
        hints = [hints_text(row.hints)] if row.hints else []
        return [*hints, _("Your best score")] if self.scores and self.scores[0].id == self.session.id else hints

    def _read_honours(self) -> None:
        row, known = self.session.row, self._games.honours
        self._version, self.standing = known.version, known.standing(row.rules.family)
        self._trophies, self.earned = known.after(row)
        counts = row.daily and row.result == "won" and not row.practice
        self.par = known.par(row.game, row.deal) if counts else None
        self.medal = medal(row.moves, self.par, row.helped, row.hints) if counts else None

    def _draw_daily(self, ui: Kit, area: FRect) -> None:
        """This game's medal if it has one, and else today's."""
        standing, metal = self.standing, self.medal or self.standing.today
        notes = [_("Par {moves}").format(moves=self.par)] if self.par else []
        if self.medal:
            title = medal_name(self.medal)
        elif metal:
            title = _("Today: {medal}").format(medal=medal_name(metal))
        else:
            title, notes = _("Today's deal is waiting"), [] if standing.streak else [_("Win it for a medal")]
        notes += [honours.streak_text(standing.streak)] if standing.streak else []
        calendar = partial(self._go.calendar, GAMES[self.history.rules.family])
        at = honours.draw_plaque(ui, area, "daily", title, " · ".join(notes), calendar, lit=bool(self.medal))
        if metal:
            honours.draw_metal(ui, "medal", metal, at, 46)
        else:
            ui.icon("calendar", at, 30, ui.theme.soft)

    def _lines(self) -> list[tuple[str, int]]:
        bonuses = [(worded(name), points) for name, points in self.history.bonus.items()]
        return [(_("Points in play"), self.history.steps[-1].tally.points), *bonuses]

    def _draw_count(self, ui: Kit, area: FRect) -> None:
        total = 0
        for n, (name, points) in enumerate(self._lines()):
            share = 1 if self._age == self._end else clamp((self._age - HUNG - 0.3) / _LINE - n, 0, 1)
            counted = round(points * share)
            total += counted
            y = area.y + 14 + n * 31
            ui.text(name, (area.x, y), 18, colour=ui.theme.ink if share else ui.theme.soft, limit=area.w - 76)
            if share:
                ui.text(f"+{number(counted)}" if n else number(counted), (area.right, y), 18, "bold", align=RIGHT)
        ui.box(FRect(area.x, area.bottom - 58, area.w, 1), (*ui.theme.accent, 140), radius=0)
        ui.text(_("Score"), (area.x, area.bottom - 28), 24, "serif", ui.theme.accent, limit=area.w - 140)
        ui.text(number(total), (area.right, area.bottom - 28), 38, "bold", ui.theme.accent, RIGHT)

    def _skip(self) -> None:
        self._age = self._end
        self.celebration.finish()
