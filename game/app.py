"""Builds the program's parts, and runs its loop."""

import gc
import sys
import time
from pathlib import Path

import pygame

from game.midend.games import Games
from game.midend.library import Library
from game.midend.preferences import Preferences
from game.midend.start import Start
from game.routes import Routes
from game.scenes.dialogs import DialogScenes
from game.scenes.look import Look
from game.scenes.manager import SceneManager
from game.store import Journal
from game.store.keeper import SWITCH_INTERVAL
from game.store.settings import SettingsFile
from game.system import crash
from game.system.audio import Audio
from game.system.folders import data_folder
from game.system.keys import key_name
from game.system.window import Window
from game.ui.input import Pointer, Presence
from game.ui.toast import Toast, draw_warning
from game.voice import Voice
from game.worker.client import Worker

_ALERT = 0.7  # Seconds after input during which more is likely, and is looked for at every frame.
_THINKING = 5.0
_IDLE_SLEEP, _THINKING_SLEEP, _HIDDEN_SLEEP = 0.033, 0.07, 0.25
_RESIZE_SETTLES = 0.15
_REPEATING = {"left", "right", "up", "down", "tab", "shift+tab", "backspace", "ctrl+z", "ctrl+y", "ctrl+shift+z"}


class App:
    def __init__(self, start: Start, folder: Path) -> None:
        self.settings_file = SettingsFile(folder)
        self.preferences = Preferences(self.settings_file)
        self.settings = self.preferences.settings
        self.window = Window(self.settings)
        self.journal = Journal(folder)
        self.audio, self.toast, self.presence = Audio(), Toast(), Presence(idle=_ALERT)
        voice = Voice(self.toast, self.audio)
        self.worker = Worker(voice.say)
        self.look = Look(self.window.surface.get_size(), self.settings, voice)
        self.ui = self.look.ui
        self.scenes = SceneManager(self.window, self.look, voice)
        dialogs = DialogScenes(self.scenes, self.look)
        self.games = Games(self.journal, self.preferences, self.worker, voice, dialogs)
        library = Library(self.journal, self.worker, dialogs)
        self.go = Routes(self.scenes, self.games, library, self.preferences, self.look, voice, self.presence, self.quit)
        self.running = True
        self.now = 0.0
        self._resized = -_ALERT
        self._stale = True
        self._exposed = False
        self._keys_down: set[int] = set()
        self._warning: str | None = None
        self.preferences.watchers.append(self._follow_settings)
        self._follow_settings()
        self.go.start(start)

    def redraw(self) -> None:
        self._stale = True

    def quit(self) -> None:
        self.running = False

    def run(self) -> None:
        last, failed = time.monotonic(), -60.0
        while self.running:
            began = time.monotonic()
            try:
                # A machine that slept has not been played on meanwhile.
                busy = self.step(min(began - last, 1.0))
            except Exception as error:
                if self.now - failed < 1:
                    raise
                failed, busy = self.now, True
                self.go.after_error(crash.report(error))
            last = began
            time.sleep(max(0.0, began + self._interval(busy) - time.monotonic()))

    def _interval(self, busy: bool) -> float:
        """SDL's own wait for an event polls every millisecond, so the loop sleeps, the longer the less is going on."""
        if not self.presence.visible:
            return _HIDDEN_SLEEP
        if busy or self.presence.idle < _ALERT:
            return self.window.frame_time
        return _IDLE_SLEEP if self.presence.idle < _THINKING else _THINKING_SLEEP

    def step(self, dt: float) -> bool:
        """One turn of the loop, `dt` seconds after the last. True while anything moves."""
        if int(self.now + dt) != int(self.now):
            self._each_second()
        self.now += dt
        self.presence.idle += dt
        busy = self.scenes.update(dt) | self.toast.update(dt) | self.worker.poll()
        events = pygame.event.get()
        if events or self._stale:
            self._fit_window()
        for event in events:
            self._handle(event)
        if self.look.deck.blurred and self.now - self._resized > _RESIZE_SETTLES:
            self.look.deck.sharpen()
            busy = True
        elif not (busy or self._stale):
            self.look.deck.draw_ahead()
        if events and not busy:
            self.audio.wake()  # Opening the device can stall a frame, so it is done early, while all is still.
        if (busy or self._stale) and self.presence.visible:
            self._stale = False
            self.compose()
            if self.ui.canvas.paint(self.window.surface) or self._exposed:
                self._exposed = False
                self.window.show_frame()
        return busy

    def compose(self) -> None:
        """List what is on screen and which controls there are, without painting."""
        self.ui.begin(self.look.backdrop)
        self.scenes.draw()
        self.ui.draw_tip()
        self.toast.draw(self.ui, self.ui.h - self.scenes.top.foot)
        if self._warning:
            draw_warning(self.ui, self._warning)

    def close(self) -> None:
        try:
            self.scenes.clear()
        finally:
            self.worker.close()
            self.journal.close()
            self.settings_file.close()
            self.audio.close()
            self.window.close()

    def _each_second(self) -> None:
        self.audio.rest()
        self.settings_file.save()
        if self.journal.warning != self._warning:
            self._warning, self._stale = self.journal.warning, True
        if self.settings_file.warning:
            self.toast.say(self.settings_file.warning, "refusal")
            self.settings_file.warning = None

    def _fit_window(self) -> None:
        size = self.window.surface.get_size()
        if size != self.ui.screen.size:
            self._resized = self.now
            self.look.resize(size)
            self._stale = True
            self.scenes.resized()
            self.compose()
            if not self.window.full_screen:
                self.settings.window = list(self.window.native.size)

    def _follow_settings(self) -> None:
        self.audio.volume, self.audio.muted = self.settings.volume, self.settings.muted
        self.audio.music_volume = self.settings.music
        self.window.set_full_screen(self.settings.full_screen)
        self.look.follow_settings()
        self._stale = True

    def _handle(self, event: pygame.Event) -> None:
        self._stale, self.presence.idle = True, 0
        match event.type:
            case pygame.MOUSEMOTION:
                self.scenes.point(Pointer("move", self.window.to_pixels(event.pos)))
                return
            case pygame.MOUSEBUTTONDOWN if event.button in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT):
                self.presence.focused = True
                left = event.button == pygame.BUTTON_LEFT
                self.scenes.point(Pointer("down" if left else "right", self.window.to_pixels(event.pos)))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self.scenes.point(Pointer("up", self.window.to_pixels(event.pos)))
            case pygame.MOUSEWHEEL if event.y:
                self.scenes.top.scroll(-event.y)
            case pygame.KEYDOWN:
                # Holding D must not run through the stock.
                key, repeated = key_name(event), event.key in self._keys_down
                self._keys_down.add(event.key)
                if not repeated or key in _REPEATING:
                    self.presence.focused = True
                    self.scenes.key(key)
            case pygame.KEYUP:
                self._keys_down.discard(event.key)
            case pygame.DROPFILE:
                self.go.open_file(Path(event.file))
            case pygame.WINDOWCLOSE:
                self.go.quit()
            case pygame.QUIT:
                self.quit()
            case _:
                self._handle_window(event.type)
                return
        self.compose()  # The next event may come before the next frame, and must meet the controls as they now are.

    def _handle_window(self, kind: int) -> None:
        if kind in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
            self.presence.focused = kind == pygame.WINDOWFOCUSGAINED
            self._keys_down.clear()
        elif kind in (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN):
            self.presence.visible = False
        elif kind in (pygame.WINDOWRESTORED, pygame.WINDOWSHOWN, pygame.WINDOWMAXIMIZED, pygame.WINDOWEXPOSED):
            self.presence.visible |= kind != pygame.WINDOWEXPOSED
            self._exposed = True
        elif kind in (pygame.WINDOWSIZECHANGED, pygame.WINDOWDISPLAYCHANGED):
            self.ui.canvas.forget()  # SDL makes a new surface, even if the size has come back to what it was.
            self.window.note_display()
        elif kind == pygame.WINDOWLEAVE:
            self.ui.controls.pointer = (-1, -1)
        if kind in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN):
            self.scenes.interrupt()


def tune_python() -> None:
    """Settings of the whole process, which is why no library module makes them."""

    def keep_survivors(phase: str, facts: dict[str, int]) -> None:
        if phase == "stop" and facts["generation"] == 2:
            gc.freeze()

    sys.setswitchinterval(SWITCH_INTERVAL)
    # What is loaded by now, or outlives a full collection, is left out of later ones: going over a 50,000-move game
    # stops the window for 0.13 s each time. It is still freed once nothing refers to it, unless it is in a cycle.
    gc.freeze()
    gc.callbacks.append(keep_survivors)


def run_window(start: Start) -> int:
    """Raises GameError if there is no display."""
    tune_python()
    app = App(start, data_folder())
    try:
        with crash.watching_threads(app.toast.say):
            app.run()
    finally:
        app.close()
    return 0
