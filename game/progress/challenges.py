"""Scores to beat, from results that others have posted. Taking one up marks nothing: a result holds no move."""

from contextlib import suppress

from engine import GameError
from engine.record.challenge import Challenge, find_challenge
from game.play.ports import Question
from game.play.preferences import Preferences
from game.text import _
from game.text.dates import day_and_month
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


def question(challenge: Challenge) -> Question:
    if challenge.day:
        what = _("{game}, the daily deal of {date}.").format(
            game=game_title(challenge.rules), date=day_and_month(challenge.day)
        )
    else:
        texts = {
            "deal": _("{game}, deal {number}."),
            "rush": _("{game} Rush, seed {number}."),
            "puzzle": _("A {game} puzzle."),
        }
        what = texts[challenge.kind].format(game=game_title(challenge.rules), number=challenge.number)
    what += "".join(f" {mark}." for mark in timing_marks(challenge.timing))
    return Question("challenge", _("Take up the challenge?"), f"{what}\n{goal(challenge)}", _("Not now"), _("Play"))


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
