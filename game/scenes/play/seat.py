"""What the play scene, its display, its pause and its endings are all handed."""

from typing import NamedTuple

from game.play.hints import Hints
from game.play.launcher import Launcher
from game.play.session import Session
from game.progress.awards import Awards
from game.replay.library import Library
from game.scenes.look import Look
from game.scenes.navigator import Navigator


class Seat(NamedTuple):
    session: Session
    hints: Hints
    go: Navigator
    launcher: Launcher
    awards: Awards
    library: Library
    look: Look
