"""The list of controls."""

from pygame import FRect

from game.scenes.dialogs import Overlay
from game.ui.kit import Kit, split

_COLUMNS: tuple[dict[str, tuple[tuple[str, str], ...]], ...] = (
    {
        "Mouse": (
            ("Drag", "Move a card or run"),
            ("Click", "Play to the best place"),
            ("Right-click", "Spread a pile out"),
        ),
        "Anywhere": (
            ("Tab, arrows", "Choose a button"),
            ("Enter", "Press it"),
            ("Esc", "Back, or pause"),
            ("Ctrl+C", "Copy the game as text"),
            ("Ctrl+V", "Open a copied game"),
            ("?, F1", "This list"),
            ("M", "Mute"),
            ("F11", "Full screen"),
            ("Ctrl+Q", "Quit"),
        ),
    },
    {
        "At the table": (
            ("D", "Use the stock"),
            ("Left, Right", "Choose a pile"),
            ("Up, Down", "More or fewer cards"),
            ("Space", "Pick up, put down"),
            ("Enter", "Play to the best place"),
            ("1 to 0, W", "Pick up or put down there"),
            ("F", "To a foundation"),
            ("S", "Spread the pile out"),
            ("Ctrl+Z, U", "Undo"),
            ("Ctrl+Y, R", "Redo"),
            ("H", "Hint"),
            ("N", "New deal"),
            ("Ctrl+R", "Restart"),
        )
    },
    {
        "In a replay": (
            ("Space", "Play or pause"),
            ("Left, Right", "Step"),
            ("Up, Down", "Previous or next mark"),
            ("Home, End", "Start or end"),
            ("−, +", "Slower or faster"),
            ("C", "As played, or clean"),
            ("X", "Show hidden cards"),
            ("L", "Review and move list"),
            ("W", "Last win found"),
            ("P", "Play from here"),
            ("E", "Share"),
        )
    },
)


class ControlsScene(Overlay):
    focus = "Close"

    def draw(self, ui: Kit) -> None:
        room = self.frame(ui, "Controls", 950, 500)
        for place, column in zip(split(room, len(_COLUMNS), 18), _COLUMNS, strict=True):
            y = place.y + 14
            for heading, rows in column.items():
                ui.text(heading, (place.x, y), 20, "serif", ui.theme.accent)
                for keys, meaning in rows:
                    y += 30
                    ui.text(keys, (place.x, y), 16, "bold")
                    ui.text(meaning, (place.x + 102, y), 16, colour=ui.theme.soft)
                y += 48
        ui.button(FRect(room.centerx - 80, room.bottom - 42, 160, 42), "Close", self.back, style="primary")
