"""What every screen has in common."""

import math
from collections.abc import Sequence
from functools import partial

from pygame import FRect

from engine.play import Record
from game.play.ports import Handler
from game.table.figures import BAR
from game.ui.commands import Offers
from game.ui.input import Pointer
from game.ui.kit import Button, Kit
from game.ui.pen import CENTRE, LEFT, RIGHT

QUIET = 0.7  # Seconds without a key or a click, after which the next one is meant for an ending.


class Scene:
    overlay = False  # Whether the scene beneath shows through.
    foot = 26.0  # How far above the window's foot a message stands.
    focus: str | None = None  # The control that has the keyboard's focus, kept while another scene is on top.
    wary = False  # Whether the second half of a double-click, which brought it up, must not work it.
    deaf = 0.0  # Seconds for which keys and clicks are ignored. Each that comes starts them again.
    # The manager sets these two.
    on_top = False
    back: Handler

    def refresh(self) -> None:
        """Read what it shows: it has come into view, the day has turned, or the records have changed."""

    def shown(self) -> None:
        """It has come to the top."""

    def interrupt(self) -> None:
        """The player's attention has gone elsewhere: to another scene, or another window."""

    def closed(self) -> None:
        """It has left the stack for good, and must end any cycle that it is in: see `app.tune_python`."""

    def update(self, dt: float) -> bool:
        """True if it has to be drawn again."""
        return False

    @property
    def due(self) -> float:
        """Seconds until it needs an update although nothing moves. It gets one each second, and at every event."""
        return math.inf

    def draw(self, ui: Kit) -> None:
        raise NotImplementedError

    def offers(self) -> Offers:
        """Its own commands, which come before those that work anywhere."""
        return {}

    def type(self, key: str) -> bool:
        """True if the key was taken as text, and so is no command."""
        return False

    def write(self, text: str, keys: list[str]) -> None:
        """Text, while a field shows. `keys` names what of it came with no key, as from an input method."""
        for key in keys:
            self.type(key)

    def point(self, pointer: Pointer) -> None:
        """Pointer events that no control took."""

    def scroll(self, steps: int) -> None:
        pass

    def game(self) -> Record | None:
        """The record that Ctrl+C copies."""
        return None

    def then(self, handler: Handler | None) -> Handler:
        """A handler that first puts this scene away."""
        return partial(self._leave, handler)

    def _leave(self, handler: Handler | None) -> None:
        self.back()
        if handler:
            handler()

    def page(self, ui: Kit, title: str, width: float = 960, buttons: Sequence[Button] = ()) -> FRect:
        """Draw a heading, with a way back at one side and `buttons` at the other. Returns the room beneath."""
        ui.transcript.name(title)
        ui.bar(FRect(0, 0, ui.w, BAR))
        back = ui.packed(FRect(10, 8, 200, 38), [ui.command("back", style="quiet", tip="", least=92)], LEFT, size=17)
        side = ui.packed(FRect(ui.w * 0.62, 8, ui.w * 0.38 - 10, 38), buttons, RIGHT, 6).w + 10 if buttons else 0
        if title:
            room = ui.w - 2 * max(back.right, side) - 20
            ui.text(title, (ui.w / 2, BAR / 2), 26, "serif", ui.theme.accent, CENTRE, room)
        height = min(ui.h - BAR - 40, 720)
        return FRect((ui.w - width) / 2, BAR + (ui.h - BAR - height) / 2, width, height)
