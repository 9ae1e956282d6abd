"""Scores to beat, from results that others have posted. Taking one up marks nothing: a result holds no move."""

from contextlib import suppress
from datetime import date

from engine import GameError
from engine.record.challenge import Challenge, find_challenge
from game.play.ports import Question
from game.play.preferences import Preferences
from game.text import _
from game.text.dates import whole_date
from game.text.games import game_title
from game.text.numbers import points_text
from game.text.puzzles import tries_text
from game.text.rush import boards_text, timing_marks

_KEPT = 10


def accept(preferences: Preferences, challenge: Challenge) -> None:
    """The last few are kept in the settings, so that a game that is continued still has its own."""
    others = [text for text in preferences.settings.challenges if text != str(challenge)]
    preferences.change(challenges=[*others, str(challenge)][-_KEPT:])


def accepted(preferences: Preferences, own: Challenge | None) -> Challenge | None:
    """The one that was taken up for the same cards and clock as the player's `own` result."""
    for text in reversed(preferences.settings.challenges):
        with suppress(GameError):
            found = find_challenge(text)
            if found and own and (*found[:3], found.timing) == (*own[:3], own.timing):
                return found
    return None


def question(challenge: Challenge, day: date | None, note: str) -> Question:
    """`day` is the one whose task it is, if any."""
    texts = {
        "deal": (_("{game}, deal {number}."), _("{game}, the daily deal of {date}.")),
        "rush": (_("{game} Rush, seed {number}."), _("{game}, the Daily Rush of {date}.")),
        "puzzle": (_("A {game} puzzle."), _("{game}, the daily puzzle of {date}.")),
    }
    facts = {"game": game_title(challenge.rules), "number": challenge.number, "date": day and whole_date(day)}
    what = texts[challenge.kind][day is not None].format(**facts)
    what += "".join(f" {mark}." for mark in timing_marks(challenge.timing))
    text = "\n".join(filter(None, (what, goal(challenge), note)))
    return Question("challenge", _("Take up the challenge?"), text, _("Not now"), _("Play"))


def goal(challenge: Challenge) -> str:
    if challenge.kind == "puzzle":
        return _("They had: {result}").format(result=tries_text(challenge.beat[0]))
    parts = [*map(boards_text, challenge.beat[:-1]), points_text(challenge.beat[-1])]
    return _("To beat: {score}").format(score=", ".join(parts))


def verdict(challenge: Challenge, *reached: int) -> str:
    """For a game or a run."""
    if reached == challenge.beat:
        return _("Level with the challenge")
    boards = challenge.kind == "rush" and reached[0] != challenge.beat[0]
    lead = (
        boards_text(abs(reached[0] - challenge.beat[0]))
        if boards
        else points_text(abs(reached[-1] - challenge.beat[-1]))
    )
    return (_("Challenge won by {lead}") if reached > challenge.beat else _("Challenge missed by {lead}")).format(
        lead=lead
    )
