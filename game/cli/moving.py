"""The commands that back up and restore."""

from argparse import Namespace
from contextlib import closing
from pathlib import Path

from engine import GameError
from game.cli import console
from game.system.files import check_output, shown, write_new
from game.system.folders import data_folder


def backup(options: Namespace) -> int:
    from game.play import moving
    from game.play.preferences import Preferences
    from game.store import Journal
    from game.store.settings import SettingsFile

    path, settings = Path(options.output), SettingsFile(data_folder())
    check_output(path, options.force)
    with closing(Journal(data_folder())) as journal, console.Progress("Backing up", after=1) as progress:
        if journal.owns(path):
            raise GameError(f"cannot write {shown(path)}: it is the journal itself")
        data = moving.back_up(journal, Preferences(settings), progress.show)
    write_new(path, data, options.force)
    for warning in filter(None, (journal.news, settings.warning)):
        console.note(warning)
    console.say(f"Wrote {shown(path)}")
    return 0


def restore(options: Namespace) -> int:
    from game.play import moving
    from game.play.preferences import Preferences
    from game.store import Journal
    from game.store.settings import SettingsFile

    with console.Progress("Checking", after=1) as progress:
        found = moving.read_backup(Path(options.file), progress.show)
    with closing(Journal(data_folder())) as journal, console.Progress("Restoring", after=1) as progress:
        new = journal.restore(found, progress.show)
    with closing(SettingsFile(data_folder())) as settings:
        moving.restore_settings(Preferences(settings), found)
    for warning in filter(None, (journal.news, settings.warning)):
        console.note(warning)
    rest = ": the rest were here already" if new < len(found.records) else ""
    console.say(f"Restored {new:,} of {console.counted(len(found.records), 'record')}{rest}.")
    return 0
