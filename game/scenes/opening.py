"""What is dropped on the window or pasted into it: a replay, a challenge or a backup."""

from functools import partial
from pathlib import Path

from engine.record import holds_replay
from game.modes.start import LONG_TEXT, open_brought, open_text
from game.play import moving
from game.play.launcher import Launcher
from game.play.ports import Handler, Question
from game.store.backup import Backup
from game.system.files import read_file, shown
from game.text import _, ngettext
from game.text.numbers import number


def open_pasted(launcher: Launcher, text: str) -> None:
    if "recluse" in "".join(text.lower().split()) or holds_replay(text):
        open_text(launcher, text)
    else:
        launcher.announcer.say(
            _("The clipboard holds no Recluse game. Ctrl+C in a game or replay copies one"), "refusal"
        )


def open_file(launcher: Launcher, path: Path, to_the_menu: Handler) -> None:
    if launcher.journal.owns(path):
        launcher.announcer.say(_("That is Recluse's own journal, not a replay. Its games are in Replays"), "refusal")
    elif moving.is_backup(path):
        text = _("All that {file} holds will be added to what is here. Nothing is lost or doubled.")
        question = Question(
            "restore", _("Restore this backup?"), text.format(file=shown(path.name)), _("Not now"), _("Restore")
        )
        launcher.dialogs.confirm(question, partial(_restore, launcher, path, to_the_menu))
    else:
        launcher.blocking.open(partial(read_file, path), partial(open_brought, launcher), _is_long(path))


def _is_long(path: Path) -> bool:
    try:
        return path.stat().st_size > LONG_TEXT or not (path.is_file() or path.is_dir())
    except (OSError, ValueError):  # Reading it will say why.
        return False


def _restore(launcher: Launcher, path: Path, to_the_menu: Handler) -> None:
    def merge(found: Backup) -> None:
        to_the_menu()  # A game that is open may be in the backup too, and further on.
        launcher.blocking.run(_("Restoring…"), partial(launcher.journal.restore, found), partial(done, found))

    def done(found: Backup, new: int) -> None:
        moving.restore_settings(launcher.preferences, found)
        words = ngettext(
            "Restored: {count} game, run or puzzle was added",
            "Restored: {count} games, runs and puzzles were added",
            new,
        )
        launcher.announcer.say(
            words.format(count=number(new)) if new else _("Restored: its games were all here already")
        )

    launcher.blocking.run(_("Checking the backup…"), partial(moving.read_backup, path), merge)
