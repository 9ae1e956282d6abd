"""A challenge: which deal, run or puzzle to play, and a score to beat. It holds no move, so it spoils nothing."""

import re
from datetime import date
from typing import Literal, NamedTuple

from engine.coach.puzzle import HIGHEST, LOWEST
from engine.deals import MAX_DEAL
from engine.games import GAMES
from engine.record.reading import unreadable
from engine.record.wrappings import DECODERS, tidy
from engine.rules import Rules
from engine.rush import Timing, day_of, seed_of

_MOST_READ = 200_000  # Characters. A result is short, even with a chat round it.
_FORM = re.compile(
    r"recluse:(?P<game>[a-z-]{1,40}?)(?P<kind>deal|rush|puzzle)(?P<number>[0-9]{1,30})"
    r"(?:of(?P<day>[0-9]{8}))?(?:at(?P<rating>[0-9]{1,9}))?(?:clock(?P<timing>long|none))?"
    r",beat(?P<beat>[0-9]{1,9}(?:/[0-9]{1,9})?)(?P<end>\])?"
)
_SIZES = {"deal": 1, "rush": 2, "puzzle": 1}


class Challenge(NamedTuple):
    kind: Literal["deal", "rush", "puzzle"]
    rules: Rules
    number: int  # The deal, or the seed.
    beat: tuple[int, ...]  # Points; a run's boards and points; or a puzzle's tries, 0 if it was not solved.
    day: date | None = None  # Of a daily deal.
    rating: int = 0  # That a puzzle was asked for at.
    timing: Timing = "usual"  # Of a run.

    def __str__(self) -> str:
        """The same in every language."""
        more = f" of {seed_of(self.day)}" if self.day else f" at {self.rating}" if self.rating else ""
        more += "" if self.timing == "usual" else f" clock {self.timing}"
        return f"[Recluse: {self.rules.id} {self.kind} {self.number}{more}, beat {'/'.join(map(str, self.beat))}]"


def find_challenge(text: str) -> Challenge | None:
    """The first whole one in a text. Raises GameError if there are only spoiled ones."""
    text, mentioned, found = text[:_MOST_READ], False, []
    for decode in str, *DECODERS:
        text = decode(text)
        # Chats wrap lines anywhere, and put a margin before each.
        bare = re.sub(r"[\s|_~]", "", tidy(text).lower())
        mentioned |= "[recluse:" in bare
        found += [match for match in _FORM.finditer(bare) if match["end"]]
    if found:
        return _read(found[0])
    if mentioned:
        raise unreadable("challenge_cut", "this result is cut short or changed: its last line names the challenge")
    return None


def _read(match: re.Match[str]) -> Challenge:
    kind, number, rating = match["kind"], int(match["number"]), int(match["rating"] or 0)
    beat, day = tuple(map(int, match["beat"].split("/"))), day_of(int(match["day"] or 0))
    sound = (
        match["game"] in GAMES
        and (kind == "deal") <= number <= MAX_DEAL
        and len(beat) == _SIZES[kind]
        and (LOWEST <= rating <= HIGHEST if kind == "puzzle" else not match["rating"])
        and (not match["day"] or (day and kind == "deal"))
        and (not match["timing"] or kind == "rush")
    )
    if not sound:
        raise unreadable("challenge_unknown", "this result names a game or a deal that this Recluse does not have")
    return Challenge(kind, GAMES[match["game"]], number, beat, day, rating, match["timing"] or "usual")  # type: ignore[arg-type]
