"""The game that a command is about: a deal, a replay or a stored game."""

import os
import re
import sys
from argparse import Namespace
from contextlib import closing
from typing import TYPE_CHECKING, NamedTuple

from engine import GAMES, GameError, History, rules_for
from engine.collector import collector_paused
from engine.deals import parse_deal
from engine.errors import quoted
from engine.play import Game, Record
from engine.record import holds_replay, tidy
from engine.record.challenge import Brought, bring
from engine.rush import RUSH
from game.cli import console
from game.system.files import read_brought, read_file
from game.system.folders import data_folder

if TYPE_CHECKING:
    from game.store import Journal

RUN_USES = "watch it with 'replay', or 'export' it as a file, a page, a line, a card or a GIF"


class Source(NamedTuple):
    record: Record
    notice: str | None = None
    stored: int | None = None  # Its id in the journal, if it is exactly that game.

    @property
    def history(self) -> History:
        return self.record.history


def chosen(options: Namespace, or_run: bool = False, brought: Brought | None = None) -> Source:
    """A notice goes to standard error too, so that a game cut short is never taken for a whole one."""
    dealt = options.game is not None or options.deal is not None
    if sum((dealt, options.file is not None, options.id is not None, options.run is not None)) > 1:
        raise GameError("name the game in one way only: a file, --id, --run, or --game with --deal")
    if options.file is not None:
        source = _of_file(brought or read(options.file))
    elif options.id is not None:
        source = _stored(options.id, run=False)
    elif options.run is not None:
        source = _stored(options.run, run=True)
    elif options.game is not None:
        rules = rules_for(options.game)
        if options.deal is None:
            raise GameError("--deal is needed, with a deal number")
        source = Source(Game(History(rules, parse_deal(options.deal))))
    elif dealt:
        raise GameError(f"--game is needed: choose from {', '.join(GAMES)}")
    else:
        raise GameError("name a game: --game ID --deal N, a replay file, or --id N from 'recluse history'")
    if not source.record.game and (options.moves or not or_run):
        raise GameError(f"a Rush run or a puzzle is a series of boards, with no one position: {RUN_USES}")
    if moves := tidy(" ".join(options.moves)).replace(",", " ").strip():
        source = Source(Game(source.history.play_text(moves)), source.notice)
    if source.notice:
        console.note(source.notice)
    return source


@collector_paused()  # It would go over a long game again and again as it grows.
def read(name: str) -> Brought:
    if name == "-":
        if sys.stdin is None:
            raise GameError("there is no standard input to read")
        return read_brought(sys.stdin.buffer, "standard input")
    if (re.search(r"\[\s*recluse", name, re.IGNORECASE) or holds_replay(name)) and not os.path.exists(name):
        return bring(name)
    return read_file(name)


def _of_file(brought: Brought) -> Source:
    challenge, replay = brought[:2]
    if replay:
        return Source(*replay)
    if challenge and challenge.kind == "deal":
        return Source(Game(History(challenge.rules, challenge.number)))
    raise GameError("this is a challenge, and has no game in it: take it up with 'recluse FILE'")


def stored_journal() -> "Journal | None":
    """The journal, if there is one: merely looking makes none."""
    from game.store import Journal
    from game.store.database import FILE_NAME

    try:
        os.lstat(data_folder() / FILE_NAME)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise GameError(f"cannot read the journal: {str(error.strerror).lower()}") from None
    return Journal(data_folder())


def _stored(text: str, run: bool) -> Source:
    from game.modes import mode_of

    kind, listing = ("run", "'recluse history --runs'") if run else ("game", "'recluse history'")
    if not re.fullmatch(r"#?[0-9]{1,18}", text.strip()):
        raise GameError(f"{quoted(text)} is not a {kind}'s id: {listing} lists them")
    id = int(text.strip().removeprefix("#"))
    journal = stored_journal()
    if not journal:
        raise GameError(f"there is no {kind} {id}: none has been played yet")
    with closing(journal):
        row = journal.row(id)
        if row and row.mode == RUSH and not run:
            raise GameError(f"{id} is a Rush run, not a game: name it with --run")
        if run and not (row and row.mode == RUSH) and not journal.unreadable:
            raise GameError(f"there is no run {id}: {listing} lists them")
        if row and not mode_of(row.mode).listed:
            raise GameError(f"there is no game {id}: {listing} lists them")
        return Source(journal.load(id), journal.news, id)
