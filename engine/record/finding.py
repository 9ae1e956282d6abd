"""Finding the game in a text that may hold much else."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from engine.errors import GameError, located
from engine.history import History
from engine.phrases import Phrase
from engine.play import Record
from engine.record.file import FILE_START, read_file
from engine.record.line import LINE_START, read_line
from engine.record.reading import FORMAT, MAX_SIZE, NoGame, Reading, place_at, too_large, unreadable
from engine.record.series import SERIES_FORMAT, SERIES_START, read_series
from engine.record.wrappings import DECODERS, tidy, without_margin

_MOST_STARTS = 50  # A long thread quotes a game many times over.
_MOST_DECODED = 6_000_000  # Characters. More than the longest game takes, and the decoders are slow.


class Opened(NamedTuple):
    record: Record
    notice: str | None = None  # What the player should be told, though it did open. The engine's is a Phrase.

    @property
    def history(self) -> History:
        """The game, or a series' last board."""
        return self.record.history


class _Found(NamedTuple):
    reading: Reading
    alone: bool  # No other game is in the text.


def parse(text: str) -> Opened:
    """Find a record in any form, and play it through the rules. Raises GameError, naming cause and place."""
    if len(text) > MAX_SIZE:
        raise too_large()
    reading, alone = _best(text)
    record, count = reading.played(), len(reading.moves)
    if reading.whole and alone:
        return Opened(record)
    if reading.whole:
        return Opened(record, Phrase("several_games", "There is more than one game here: this is the first."))
    if not count:
        return Opened(
            record, Phrase("cut_at_deal", "This replay was cut short: it opens at the deal, before any move.")
        )
    english = f"This replay was cut short: it opens up to move {count}, its last whole move."
    return Opened(record, Phrase("cut_short", english, number=count))


def holds_replay(text: str) -> bool:
    """Whether either form starts anywhere in the text, be it sound or not."""
    return any(map(_starts, _versions(text)))


def _best(text: str) -> _Found:
    """The text as it is, if that gives a whole game. Else whichever unwrapping of it gives the most."""
    best: _Found | None = None
    errors: list[GameError] = []
    for version in _versions(text):
        try:
            found = _first_game(version)
        except NoGame as mention:
            errors.append(mention.error)
        except GameError as error:
            errors.insert(0, error)  # It is about the game itself, and the less wrapping is left the better.
        else:
            if found and found.reading.whole:
                return found
            if found and (not best or len(found.reading.moves) > len(best.reading.moves)):
                best = found
    if best:
        return best
    if errors:
        raise errors[0]
    if not tidy(text).strip():
        raise unreadable("empty", "not a replay: it is empty")
    english = f"not a replay: no line starts 'Recluse replay, format {FORMAT}' or '[Recluse {FORMAT};'"
    raise unreadable("no_replay", english, format=FORMAT)


def _versions(text: str) -> Iterator[str]:
    """Ever more unwrapped, and in lower case."""
    before = None
    for decode in (str, *DECODERS) if len(text) <= _MOST_DECODED else (str,):
        text = decode(text)
        if text != before:
            before, plain = text, tidy(text).lower()
            yield plain
            for start in _starts(plain)[:2]:  # The first may be in a subject line.
                if (bare := without_margin(plain, start.start())) != plain:
                    yield bare


def _starts(text: str) -> list[re.Match[str]]:
    found = [
        match for form in (FILE_START, LINE_START, SERIES_START) for match in islice(form.finditer(text), _MOST_STARTS)
    ]
    return sorted(found, key=lambda match: match.start())


def _first_game(text: str) -> _Found | None:
    """Mentions of a game are passed over, and a preview of one gives way to the rest of it."""
    starts = _starts(text)
    first: Reading | None = None
    mention: NoGame | None = None
    for start, end in zip(starts, [*(start.start() for start in starts[1:]), len(text)], strict=False):
        try:
            reading = _read(text, start, end)
        except NoGame as error:
            mention = error
            continue
        except GameError:
            if first:
                return _Found(first, alone=False)
            raise
        if not first or (not first.whole and _begins(first, reading)):
            first = reading
        elif not _begins(reading, first):
            return _Found(first, alone=False)
    if mention and not first:
        raise mention
    return _Found(first, alone=True) if first else None


def _begins(one: Reading, other: Reading) -> bool:
    """Whether the other is the same game, or more of it."""
    return one.name == other.name and one.moves == other.moves[: len(one.moves)]


def _read(text: str, start: re.Match[str], end: int) -> Reading:
    version, newest = int(start["format"]), SERIES_FORMAT if start.re is SERIES_START else FORMAT
    if 1 <= version <= newest and start.re is SERIES_START:
        return read_series(text, start.end(), end, re.sub(r"[^a-z]", "", start["mode"]))
    if 1 <= version <= newest:
        return (read_file if start.re is FILE_START else read_line)(text, start.end(), end, version)
    if version > newest:
        error = unreadable("newer_format", f"replay format {version} needs a newer Recluse", format=version)
    else:
        error = unreadable("no_such_format", f"replay format {version} does not exist", format=version)
    raise NoGame(located(error, place_at(text, start.start())))
