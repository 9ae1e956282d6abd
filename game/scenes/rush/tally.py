"""The end of a run: the tally, its place in the top ten, and another go."""

from functools import partial

from pygame import FRect
from pygame.math import clamp

from engine import History
from engine.rush import Reel
from game.midend.challenges import verdict
from game.midend.games import Games
from game.midend.library import Library
from game.midend.ports import Announcer
from game.midend.rush import RushSession
from game.scenes import honours
from game.scenes.look import Look
from game.scenes.navigator import Navigator
from game.scenes.rush.initials import Initials
from game.scenes.scene import Scene
from game.scenes.scores import draw_runs
from game.table.effects import Burst
from game.table.figures import BAR
from game.table.timing import ease_out
from game.table.view import TableView
from game.text import _, ngettext
from game.text.games import game_title
from game.text.keys import key_text
from game.text.numbers import clock_text, number, points_text
from game.text.rush import boards_text, ending_text, run_title, seconds_text, timing_marks
from game.ui.commands import Offers
from game.ui.kit import Button, Kit
from game.ui.pen import CENTRE, RIGHT

_COUNTING = 1.1  # Seconds.
_QUIET = 0.5  # For which the keys must rest before one counts: until then they were meant for the cards.
_SPARKS = (-330, -130), (330, -230), (-230, 30), (200, -130), (0, -260)  # From the middle, for a new best.


class TallyScene(Scene):
    focus = "again"

    def __init__(
        self,
        session: RushSession,
        table: TableView,
        go: Navigator,
        games: Games,
        library: Library,
        look: Look,
        announcer: Announcer,
    ) -> None:
        assert session.row
        self.session, self.row, self.table, self._reel = session, session.row, table, Reel(session.run)
        self._go, self._games, self._look, self._announcer = go, games, look, announcer
        self.runs = library.best_runs(session.run.rules, session.run.timing)
        self.row = library.stored(session.id) or self.row  # Another window may have had the run that counts.
        mine = (n for n, row in enumerate(self.runs, 1) if row.started == self.row.started and not self.row.practice)
        self.place = next(mine, None)
        self._challenge = games.challenges.of("rush", session.run.rules, session.run.seed, session.run.timing)
        self._deaf = 0.0 if session.given_up else _QUIET
        self._bursts: list[Burst] = []
        self.initials = Initials(self.row.initials, session.sign)
        self.trophies = games.honours.after(self.row)[1]
        self._age = _COUNTING if look.calm else 0.0
        table.show(table.position, glide=False)
        games.prepare_rush(games.after(session.run))
        if look.calm:
            self._cheer()

    def game(self) -> History:
        return self._reel

    def offers(self) -> Offers:
        return {"copy_result": partial(self._go.copy_result, self._reel)}

    def type(self, key: str) -> bool:
        if self._deaf:
            self._deaf = _QUIET
            return True
        return bool(self.place) and self.initials.type(key)

    def update(self, dt: float) -> bool:
        self._deaf = max(self._deaf - dt, 0)
        if self._age == _COUNTING:
            for burst in self._bursts:
                burst.age += dt
            busy, self._bursts = bool(self._bursts), [burst for burst in self._bursts if burst.age < burst.life]
            return busy
        before, self._age = self._counted(self.row.boards), min(self._age + dt, _COUNTING)
        if self._counted(self.row.boards) != before:
            self._announcer.sound("tick", before)
        if self._age == _COUNTING:
            self._cheer()
        return True

    def draw(self, ui: Kit) -> None:
        run, strip = self.session.run, honours.HEIGHT + 12 if self.trophies else 0
        self._look.fit(self.table, FRect(0, BAR, ui.w, ui.h - BAR))
        self.table.draw(ui.canvas)
        ui.cover(0.6)
        panel = ui.middle(860, 590 + strip)
        room = panel.inflate(-68, 0)
        ui.panel(panel, 255)
        title = _("Run given up") if self.session.given_up else ending_text(run)
        ui.transcript.name(title)
        ui.transcript.status(boards_text(run.cleared), points_text(run.score), self._place_words())
        ui.text(title, (room.centerx, panel.y + 46), 40, "serif", ui.theme.accent, CENTRE, room.w)
        facts = "  ·  ".join((run_title(run.seed), game_title(run.rules), *timing_marks(run.timing)))
        facts += f"  ·  {verdict(self._challenge, run.cleared, run.score)}" if self._challenge else ""
        ui.text(facts, (room.centerx, panel.y + 88), 17, "bold", ui.theme.soft, CENTRE, room.w)
        self._draw_tally(ui, FRect(room.x, panel.y + 116, 340, 380))
        shown = [
            row._replace(initials=self.initials.text) if n == self.place else row for n, row in enumerate(self.runs, 1)
        ]
        draw_runs(ui, FRect(room.x + 380, panel.y + 130, room.w - 380, 350), shown, self.place)
        if self.trophies:
            honours.draw_earned(ui, FRect(room.x, panel.y + 504, room.w, honours.HEIGHT), self.trophies, self._go)
        again = _("{tip} ({key})").format(tip=_("Another run"), key=key_text("return"))
        buttons = (
            ui.command("menu", label=_("Menu")),
            ui.command("copy_result"),
            Button("share", _("Share"), partial(self._go.share, self._reel, len(self._reel.entries)), "share"),
            Button("watch", _("Replay"), partial(self._games.watch_run, self.session), "replay"),
            Button("again", _("Again"), partial(self._games.rush, self._games.after(run)), "bolt", "primary", again),
        )
        ui.row(FRect(room.x, panel.bottom - 74, room.w, 50), buttons, size=18)
        for burst in self._bursts:
            if burst.age > 0:
                burst.draw(ui.canvas, ui.theme)

    def _draw_tally(self, ui: Kit, area: FRect) -> None:
        run, theme = self.session.run, ui.theme
        cleared, x = ngettext("board cleared", "boards cleared", run.cleared), area.x + 62
        with ui.spoken_as(f"{run.cleared} {cleared}", FRect(area.topleft, (124, 140))):
            ui.text(number(self._counted(run.cleared)), (x, area.y + 62), 104, "bold", theme.accent, CENTRE, 120)
            ui.text(cleared, (x, area.y + 136), 16, colour=theme.soft, align=CENTRE, limit=140)
        lines = (
            (_("Score"), number(self._counted(run.score))),
            (_("Best streak"), f"×{run.best_multiplier}"),
            (_("Time won"), seconds_text(self._counted(run.seconds_won)))
            if run.timed
            else (_("Time"), clock_text(run.clock)),
            (_("Moves"), number(self._counted(run.move_count))),
        )
        for n, (name, value) in enumerate(lines):
            y = area.y + 32 + 32 * n
            taken = ui.text(value, (area.right, y), 19, "bold", align=RIGHT)
            ui.text(name, (area.x + 146, y), 17, colour=theme.soft, limit=area.w - 154 - taken)
        box = FRect(area.x, area.y + 166, area.w, area.h - 172)
        ui.box(box, (0, 0, 0, 60), theme.rule(30), 12)
        if self.place:
            ui.text(self._place_words(), (box.centerx, box.y + 28), 23, "serif", theme.accent, CENTRE, box.w - 20)
            self.initials.draw(ui, FRect(box.x + 8, box.y + 50, box.w - 16, box.h - 58))
        else:
            ui.icon("bolt", (box.centerx, box.y + 56), 44, theme.accent)
            ui.paragraph(self._place_words(), (box.centerx, box.y + 98), box.w - 40, 17, align=CENTRE, limit=100)

    def _place_words(self) -> str:
        if self.place:
            return (
                _("A new best!") if self.place == 1 else _("Number {number} in the top ten").format(number=self.place)
            )
        if self.row.practice or self.row.helped:
            return _("This was practice: you had seen these boards before, so it takes no place.")
        if not self.row.boards:
            return _("Clear one board for a place in the top ten.")
        last = self.runs[-1]
        words = ngettext(
            "A place in the top ten takes {count} board and over {score} points.",
            "A place in the top ten takes {count} boards and over {score} points.",
            last.boards,
        )
        return words.format(count=last.boards, score=number(last.score))

    def _counted(self, value: int) -> int:
        return round(value * ease_out(clamp(self._age / _COUNTING, 0, 1)))

    def _cheer(self) -> None:
        if self.place == 1 or self.trophies:
            self._announcer.sound("medal")
        ui = self._look.ui
        for n, (across, down) in enumerate(_SPARKS if self.place == 1 and not self._look.calm else ()):
            self._bursts.append(Burst(ui.pixels(ui.middle(40, 40).move(across, down)), ui.px(110), 34))
            self._bursts[-1].age = -0.35 * n
