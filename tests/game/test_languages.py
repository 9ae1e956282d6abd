"""The catalogues, and choosing among them. test_screens.py checks that their words fit."""

import shutil
from datetime import date

import messages
import polib
import pytest

from engine import Card
from engine.play import Game
from engine.record import format_line, format_record
from engine.record.challenge import find_challenge
from game import text
from game.replay.results import ResultDetails, details_of, result_text
from game.system.language import system_language
from game.text import _, languages
from game.text.cards import card_name
from game.text.dates import whole_date
from game.text.nouns import noun
from game.text.numbers import decimal, moves_text, number
from tests.games import history_of, winning_game
from tests.runs import run_of


def catalogue(code):
    return polib.pofile(str(languages.source(code)))


@pytest.mark.parametrize("code", languages.TRANSLATED)
def test_every_message_is_translated_and_sound(code):
    assert list(messages.problems(catalogue(code))) == []
    assert (languages.FOLDER / code / "glossary.md").is_file()


@pytest.mark.parametrize(
    ("message", "change", "problem"),
    [
        ("Settings", {"msgstr": ""}, "not translated"),
        ("Settings", {"flags": ["fuzzy"]}, "not translated"),
        ("Settings", {"msgid": "Preferences"}, "no longer used"),
        ("Settings", {"msgstr": "设置"}, "the fonts lack"),
        ("Board {number}", {"msgstr": "Brett {nummer}"}, "the placeholders must be"),
        ("Board {number}", {"msgstr": "Brett {number"}, "a brace is not closed"),
        ("Board {number}", {"msgstr": "Brett {number:plain}"}, "has no form"),
        ("Turned up {card}", {"msgstr": "{card:misspelt}"}, "has no form"),
        ("Par {moves}", {"msgstr": "Par: {moves} Züge"}, "'{moves} Züge' needs plural forms"),
        ("{count} move", {"msgstr_plural": {0: "{count} Zug"}}, "not translated"),
    ],
)
def test_each_kind_of_fault_in_a_catalogue_is_found(message, change, problem):
    spoilt = catalogue("de")
    vars(spoilt.find(message)).update(change)
    assert any(problem in found for found in messages.problems(spoilt))


@pytest.mark.parametrize(
    "words", [("{days} days",), ("{count} board and {score} points", "", "{count} and {score} points")]
)
def test_a_count_that_is_set_into_a_message_without_a_plural_is_found(monkeypatch, words):
    monkeypatch.setattr(messages, "messages", lambda: {messages.Message(*words): []})
    assert any("needs plural forms" in found for found in messages.problems(catalogue("de")))


@pytest.mark.parametrize(
    ("environment", "code"),
    [
        ({"LANG": "pt_BR.UTF-8"}, "pt_BR"),
        ({"LANG": "pt_PT"}, "pt_BR"),
        ({"LANG": "de_AT@euro", "LC_MESSAGES": "fr_CA.UTF-8"}, "fr"),
        ({"LANG": "de_DE", "LC_ALL": "C"}, "en"),
        ({"LANG": "de_DE", "LANGUAGE": "ja:pl:ru"}, "pl"),
        ({"LANGUAGE": "en_GB:ru"}, "en"),
        ({"LANGUAGE": "", "LANG": "es_MX"}, "es"),
        ({"LANG": "../../de"}, "en"),
    ],
)
def test_the_system_chooses(monkeypatch, environment, code):
    for name in "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG":
        monkeypatch.setenv(name, environment.get(name, ""))
    assert system_language() == code


def test_a_checkout_compiles_the_language_in_use_and_again_when_it_has_changed(tmp_path, monkeypatch):
    folder = shutil.copytree(languages.FOLDER, tmp_path / "locale", ignore=shutil.ignore_patterns("*.mo"))
    monkeypatch.setattr(languages, "FOLDER", folder)
    languages.speak("it")
    assert [path.parts[-3:] for path in folder.rglob("*.mo")] == [("it", "LC_MESSAGES", "recluse.mo")]
    changed = catalogue("it")
    changed.find("Settings").msgstr = "Cambiato"
    changed.save()
    languages.speak("en")
    languages.speak("it")
    assert _("Settings") == "Cambiato"
    shutil.rmtree(folder / "pl")
    languages.speak("pl")
    assert (text.code(), _("Settings")) == ("en", "Settings")


def test_a_noun_hands_its_form_to_its_parts():
    card = noun("{rank} треф", rank=noun("дама|acc=даму|gen=дамы"))
    assert f"{card}, {card:acc}, {card:other}" == "дама треф, даму треф, дама треф"
    assert format(noun("{card} без {other:gen}", card=card, other=card), "acc") == "даму треф без дамы треф"


@pytest.mark.parametrize(
    ("code", "card", "numbers", "moves"),
    [
        ("pt_BR", "copas", "12.345 0,5", "1 jogada, 2 jogadas, 25 jogadas"),
        ("de", "herz", "12.345 0,5", "1 Zug, 2 Züge, 25 Züge"),
        ("pl", "kier", "12\u00a0345 0,5", "1 ruch, 2 ruchy, 25 ruchów"),
        ("ru", "черв", "12\u00a0345 0,5", "1 ход, 2 хода, 25 ходов"),
    ],
)
def test_suits_numbers_and_plurals(code, card, numbers, moves):
    languages.speak(code)
    assert card in card_name(Card(12, "H")).lower()
    assert f"{number(12345)} {decimal(0.5)}" == numbers
    assert ", ".join(map(moves_text, (1, 2, 25))).replace("\u00a0", " ") == moves


@pytest.mark.parametrize(
    ("code", "first"), [("en", "1 "), ("fr", "1er "), ("pt_BR", "1º "), ("it", "1º "), ("de", "1. ")]
)
def test_the_first_of_a_month_is_an_ordinal_where_the_language_has_one(code, first):
    languages.speak(code)
    assert whole_date(date(2026, 5, 1)).startswith(first)
    assert whole_date(date(2026, 5, 21)).startswith(("21 ", "21. "))


def test_a_russian_date_has_its_month_in_the_genitive():
    languages.speak("ru")
    assert "мая" in whole_date(date(2026, 5, 3))


@pytest.mark.parametrize("code", languages.TRANSLATED)
def test_files_are_the_same_in_every_language_and_a_result_opens_in_any(code):
    def posted(game):
        return result_text(game, ResultDetails(details_of(game).row._replace(daily=date(2026, 9, 30), initials="WWW")))

    games = Game(history_of(winning_game("brazilian-one-deck"))), run_of(2, seed=20260930)
    english = [(format_record(game), format_line(game), posted(game)) for game in games]
    languages.speak(code)
    for game, (record, line, result) in zip(games, english, strict=True):
        translated = posted(game)
        assert (format_record(game), format_line(game)) == (record, line)
        assert translated != result and len(translated) < 280
        assert find_challenge(translated) == find_challenge(result) is not None
