"""The title screen: the two games, over a table that plays itself."""

from functools import partial

from pygame import FRect

from engine import GAMES, History, Rules
from engine.play import Game, Reel
from game.art import shapes
from game.art.themes import HEAT
from game.modes import deals
from game.modes.classic import Classic
from game.modes.rush import Rush
from game.play.launcher import Launcher
from game.progress.awards import Awards, Standing
from game.replay.library import Library
from game.replay.playback import Playback
from game.resources import ASSETS
from game.scenes.awards import draw_metal, streak_text
from game.scenes.look import Look
from game.scenes.navigator import Navigator
from game.scenes.scene import Scene
from game.store import GameRow
from game.store.settings import DEALS
from game.table.figures import BAR
from game.table.view import TableView
from game.text import _
from game.text.games import TEXTS, game_name, level_name, option_name
from game.text.numbers import clock_text, moves_text, number
from game.text.rush import board_text, timing_names
from game.text.trophies import medal_name
from game.ui.canvas import Point
from game.ui.commands import Offers
from game.ui.input import Presence
from game.ui.kit import Button, Kit
from game.ui.pen import CENTRE, RIGHT, split

_TITLE = 168
_VEIL = 320  # Pixels: the shadow is laid in strips, to save memory.
_DEMO_STARTS = 0.1  # Seconds: the first picture is the menu alone, and waits for no card to be drawn.
_DEMO_FROM = 70  # Moves into the demonstration, where its piles have grown.
_DEMO_RESTS = 60  # Seconds without a sign of the player.


class MenuScene(Scene):
    focus = "brown-recluse.play"
    foot = 394

    def __init__(
        self, go: Navigator, launcher: Launcher, awards: Awards, library: Library, look: Look, presence: Presence
    ) -> None:
        self._go, self._launcher, self._library, self._preferences = go, launcher, library, launcher.preferences
        self._awards, self._look, self._presence = awards, look, presence
        self.demo: Playback | None = None
        self._table: TableView | None = None
        self.unfinished: dict[str, GameRow | None] = {}
        self.unfinished_runs: dict[str, GameRow | None] = {}
        self.standings: dict[str, Standing] = {}
        self._read_at: object = None
        self._age = 0.0

    def shown(self) -> None:
        self.unfinished = {game: self._library.unfinished(game) for game in GAMES}
        self.unfinished_runs = {rules.id: self._library.unfinished_run(rules) for rules in GAMES.values()}
        self._read_standings()
        if self.demo:
            self._stock_up()

    def offers(self) -> Offers:
        return {"back": None}

    def update(self, dt: float) -> bool:
        self._age += dt
        if self._read_at != (self._awards.version, self._launcher.today()):
            self._read_standings()
            return True
        if not (self.demo and self._table):
            if self._age > _DEMO_STARTS:
                self._start_demo()
                self._library.find_dead_ends()
                self._stock_up()
                self._awards.find_pars()
            return True
        busy = self._table.update(dt)
        if not self._demo_runs:
            return busy
        if not self.demo.playing and self._table.at_rest:
            self.demo.restart()
            return True
        return self.demo.update(dt) or busy

    @property
    def due(self) -> float:
        return self.demo.due if self.demo and self._demo_runs else super().due

    @property
    def _demo_runs(self) -> bool:
        return self.on_top and self._presence.attended and self._presence.idle < _DEMO_RESTS and not self._look.calm

    def draw(self, ui: Kit) -> None:
        ui.transcript.name(_("Main menu"))
        if self._table:
            self._look.fit(self._table, self._table_area(), pace=0.7)
            self._table.draw(ui.canvas)
        # The table sinks into shadow towards the panels, so that it does not compete with them.
        dusk = shapes.gloom((_VEIL, ui.screen.h - ui.px(_TITLE)), ui.theme.edge)
        for x in range(0, ui.screen.w, _VEIL):
            ui.canvas.image(dusk, x, ui.px(_TITLE))
        ui.artwork("title", FRect(ui.w / 2 - 252, 0, 504, _TITLE))
        games = self._preferences.chosen_games().values()
        width = min(480 * len(games), ui.w - 20)
        panels = split(FRect((ui.w - width) / 2, ui.h - 336, width, 266), len(games), 20)
        for rules, area in zip(games, panels, strict=True):
            with ui.transcript.group(game_name(rules.family)):
                self._draw_game(ui, rules, area)
        self._draw_choices(ui)
        self._draw_links(ui)
        about = Button("about", _("About"), self._go.about, "info", "quiet", _("About"), face="")
        ui.button(FRect(ui.w - 58, ui.h - 54, 44, 40), about)

    def _draw_game(self, ui: Kit, rules: Rules, area: FRect) -> None:
        go, family, text = self._go, rules.family, TEXTS[rules.family]
        ui.panel(area, 255)
        if self._preferences.offers_lesson(family) and not (self.unfinished[rules.id] or self.standings[family].medals):
            self._draw_lesson(ui, family, area)
        ui.artwork(family, FRect(area.x + 16, area.y + 12, 88, 88))
        room = area.w - (214 if self.standings[family].streak else 132)
        ui.text(game_name(family), (area.x + 118, area.y + 32), 30, "serif", ui.theme.accent, limit=room)
        ui.paragraph(_(text.summary), (area.x + 118, area.y + 53), area.w - 150, 16, ui.theme.soft, limit=54)
        row = FRect(area.x + 18, area.y + 110, area.w - 36, 50)
        self._draw_ways_to_play(ui, rules, row)
        self._draw_standing(ui, family, (area.right - 34, area.y + 30))
        today, streak = self.standings[family][1:]
        daily = ", ".join(filter(None, (medal_name(today) if today else "", streak_text(streak) if streak else "")))
        ways = (
            Button(f"{family}.daily", _("Daily"), partial(go.calendar, GAMES[family]), "calendar", value=daily),
            Button(f"{family}.number", _("By number"), partial(go.deal_number, rules), "number"),
            Button(f"{family}.rules", _("Rules"), partial(go.rules, rules), "book"),
        )
        ui.row(FRect(row.x, row.bottom + 8, row.w, 38), ways, 8, 16)
        if other := next((game for game in GAMES.values() if game.family == family and game is not rules), None):
            place, choose = FRect(row.x - 6, area.bottom - 54, row.w + 12, 46), partial(self._choose, other)
            ui.switch(
                place, f"{family}.option", option_name(family), bool(rules.option), choose, _(text.option_note), 16
            )

    def _draw_ways_to_play(self, ui: Kit, rules: Rules, row: FRect) -> None:
        family, launcher = rules.family, self._launcher
        stored, run = self.unfinished[rules.id], self.unfinished_runs[rules.id]
        new = Button(
            f"{family}.new", _("New game"), partial(Classic.new_deal, launcher, rules), tip=_("New classic game")
        )
        classic, rush, puzzles = split(row, 3, 8)
        if stored:
            rush, puzzles = split(FRect(row.right - 226, row.y, 226, row.h), 2, 8)
            new = new._replace(face=_("New"), least=54)
            width = min(ui.width_of(new, 16), 76)
            classic.w = row.w - 238 - width
            ui.button(FRect(classic.right + 4, row.y, width, row.h), new, 16)
            standing, resume = (
                f"{moves_text(stored.moves)} · {clock_text(stored.clock)}",
                partial(launcher.resume, stored.id),
            )
            _draw_way(ui, classic, Button(f"{family}.play", _("Continue"), resume, value=standing))
        else:
            _draw_way(ui, classic, Button(f"{family}.play", _("Classic"), new.press, "play"))
        if run:
            resume = partial(launcher.resume, run.id)
            _draw_way(
                ui,
                rush,
                Button(
                    f"{family}.rush",
                    _("Rush"),
                    resume,
                    value=board_text(run.boards + run.misses + 1),
                    tip=_("Go on with your run"),
                ),
            )
        else:
            usual = self._preferences.settings.rush_clock == "usual"
            tip = _("Three minutes: meet as many goals as you can") if usual else _("Meet as many goals as you can")
            _draw_way(
                ui, rush, Button(f"{family}.rush", _("Rush"), partial(Rush.start, launcher, rules), "bolt", tip=tip)
            )
        _draw_way(
            ui,
            puzzles,
            Button(f"{family}.puzzles", _("Puzzles"), partial(self._go.puzzles, rules), "" if stored else "puzzle"),
        )

    def _draw_lesson(self, ui: Kit, family: str, panel: FRect) -> None:
        take = Button(f"{family}.lesson", _("New to it? Take a short lesson"), partial(self._go.lesson, family), "book")
        away = partial(self._preferences.put_lesson_away, family)
        skip = Button(f"{family}.no_lesson", _("No, thanks"), away, "close", face="", tip=_("It stays under Rules"))
        buttons = [button._replace(style="quiet") for button in (take, skip)]
        width = min(ui.row_width(buttons, 0, 16) + 8, panel.w)
        pill = FRect(panel.centerx - width / 2, panel.y - 48, width, 40)
        ui.panel(pill, 255)
        ui.row(pill.inflate(-8, -6), buttons, 0, 16)

    def _draw_standing(self, ui: Kit, family: str, at: Point) -> None:
        """Today's medal and the streak."""
        standing, (x, y) = self.standings[family], at
        if standing.today:
            draw_metal(ui, "medal", standing.today, at, 38)
            x -= 40
        if standing.streak:
            with ui.transcript.muted():  # The Daily button says it.
                x -= ui.text(number(standing.streak), (x + 14, y + 1), 18, "bold", align=RIGHT) - 4
            ui.icon("flame", (x, y), 18, HEAT[1] if standing.today else ui.theme.soft)

    def _draw_choices(self, ui: Kit) -> None:
        settings, area = self._preferences.settings, FRect(ui.w / 2 - 424, ui.h - 64, 848, 58)
        ui.panel(area, 255)
        levels, clocks = FRect(area.x + 10, area.y + 22, 470, 30), FRect(area.right - 348, area.y + 22, 338, 30)
        names = {level: level_name(level) for level in DEALS}
        ui.choice(levels, "deals", _("Classic deals"), names, settings.deals, self._choose_level, 15)
        ui.choice(clocks, "clock", _("Rush clock"), timing_names(), settings.rush_clock, self._choose_clock, 15)
        with ui.transcript.muted():
            for place, label in (levels, _("Classic deals")), (clocks, _("Rush clock")):
                ui.text(label, (place.centerx, area.y + 12), 14, "bold", ui.theme.soft, CENTRE, place.w)

    def _draw_links(self, ui: Kit) -> None:
        left = (
            Button("library", _("Replays"), self._go.library, "replay"),
            Button("statistics", _("Statistics"), self._go.statistics, "chart"),
            Button("trophies", _("Trophies"), self._go.trophies, "trophy"),
        )
        right = ui.command("settings"), ui.command("controls"), ui.command("quit")
        room = min((ui.w - 520) / 2, 300)
        for x, links in ((ui.w / 2 - 256 - room, left), (ui.w / 2 + 256, right)):
            for place, link in zip(split(FRect(x, 50, room, 84), 3, 2), links, strict=True):
                ui.button(place, link._replace(icon="", face="", style="quiet"))
                ui.box(FRect(place.centerx - 23, place.y + 8, 46, 46), (*ui.theme.panel, 150), ui.theme.accent, 23)
                ui.icon(link.icon, (place.centerx, place.y + 31), 22, ui.theme.accent)
                ui.text(link.label, (place.centerx, place.y + 68), 15, "bold", align=CENTRE, limit=place.w)

    def _read_standings(self) -> None:
        awards = self._awards
        self.standings = {family: awards.standing(family) for family in self._preferences.chosen_games()}
        self._read_at = awards.version, self._launcher.today()

    def _choose(self, rules: Rules) -> None:
        self._preferences.choose_game(rules)
        self._stock_up()

    def _choose_level(self, level: str) -> None:
        self._preferences.change(deals=level)
        self._stock_up()
        note = _("Shuffled at random: some cannot be won") if level == "any" else _("Each can be won without peeking")
        self._launcher.announcer.say(note)

    def _choose_clock(self, timing: str) -> None:
        self._preferences.change(rush_clock=timing)

    def _stock_up(self) -> None:
        """Have ready whatever the menu can start."""
        Rush.prepare(self._launcher, self._preferences.chosen_games().values())
        deals.stock_up(self._launcher, self._preferences.chosen_games().values())

    def _table_area(self) -> FRect:
        # As large as in play, and so running off the foot: the game that follows needs no card drawn again.
        return FRect(0, _TITLE - 4, self._look.ui.w, self._look.ui.h - BAR)

    def _start_demo(self) -> None:
        game, deal, moves = (ASSETS / "demo.txt").read_text("utf-8").split(maxsplit=2)
        history = History(GAMES[game], int(deal)).play_text(moves)
        self._table = self._look.new_table(history.rules, history.position, self._table_area(), silent=True)
        self._table.popups = False
        self.demo = Playback(Reel(Game(history)), self._table)
        self.demo.restart(_DEMO_FROM)


def _draw_way(ui: Kit, area: FRect, button: Button) -> None:
    """Its value, if it has one, goes on a second line."""
    ui.button(area, button._replace(style="primary", face="" if button.value else None), 20)
    if button.value:
        ui.text(button.label, (area.centerx, area.y + 16), 19, "bold", ui.theme.panel, CENTRE, area.w - 12)
        ui.text(button.value, (area.centerx, area.y + 36), 14, "bold", ui.theme.panel, CENTRE, area.w - 12)
