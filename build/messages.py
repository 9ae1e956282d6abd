"""Bring each language's catalogue in line with the messages in game/, and list what is still wrong with it.

PYTHONPATH=. .venv/bin/python build/messages.py [CODE ...]
"""

import ast
import re
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from string import Formatter
from typing import NamedTuple

import polib
import pygame

from game.art import fonts
from game.text import languages
from game.text.nouns import forms

ROOT = Path(__file__).resolve().parent.parent
# The placeholders that are always filled with a noun, and so may ask for one of its forms.
NOUNS = {"card", "cards", "other", "onto", "under", "rank", "higher_rank", "suit", "under_suit", "month"}
NOUNS |= {"where", "source", "target"}
# Any other placeholder is taken for a count, unless it is one of these: words, or a number that only names something.
_WORDS = """accuracy address boards caption cause chosen clock contents date day deal error file first folder format
    game goal hint hour id key keys kind known last lead line list lives log luck minute move multiplier name names
    number path pile place prize program result seed severity share task text time tip trophy version wanted when
    year"""
_NO_COUNTS = NOUNS | set(_WORDS.split())
_UNITS = "s", "min", "Min", "MB", "Mo", "с", "мин", "МБ"
_OUT_OF = "of", "von", "de", "sur", "di", "su", "z", "из"
_FIELDS = {  # Of each function that takes a message.
    "_": ("text",),
    "N_": ("text",),
    "pgettext": ("context", "text"),
    "NP_": ("context", "text"),
    "ngettext": ("text", "plural"),
}
_NEW = {
    "Project-Id-Version": "Recluse",
    "MIME-Version": "1.0",
    "Content-Type": "text/plain; charset=UTF-8",
    "Content-Transfer-Encoding": "8bit",
    "Plural-Forms": "nplurals=2; plural=(n != 1);",
}


class Message(NamedTuple):
    text: str
    context: str = ""
    plural: str = ""

    @classmethod
    def of(cls, entry: polib.POEntry) -> "Message":
        return cls(entry.msgid, entry.msgctxt or "", entry.msgid_plural)


@cache
def messages() -> dict[Message, list[str]]:
    """Each with the files that use it."""
    found: dict[Message, list[str]] = {}
    for path in sorted((ROOT / "game").rglob("*.py")):
        calls = (node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call))
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            fields = _FIELDS.get(getattr(call.func, "id", ""), ())
            values = [str(arg.value) for arg in call.args[: len(fields)] if isinstance(arg, ast.Constant)]
            if fields and len(values) == len(fields):
                files = found.setdefault(Message(**dict(zip(fields, values, strict=True))), [])
                files += {path.relative_to(ROOT).as_posix()} - set(files)
    return found


def update(code: str) -> None:
    """New messages come in empty, and those that are no longer used go."""
    path, catalogue = languages.source(code), polib.POFile(wrapwidth=0)
    old = polib.pofile(str(path)) if path.exists() else polib.POFile()
    catalogue.header, catalogue.metadata = old.header, _NEW | {"Language": code} | old.metadata
    known = {Message.of(entry): entry for entry in old if not entry.obsolete}
    for message, files in messages().items():
        entry = known.get(message) or polib.POEntry(
            msgid=message.text, msgctxt=message.context or None, msgid_plural=message.plural
        )
        entry.occurrences = [(file, "") for file in files]
        if message.plural:
            entry.msgstr_plural = {n: entry.msgstr_plural.get(n, "") for n in range(_plurals(catalogue))}
        catalogue.append(entry)
    path.parent.mkdir(parents=True, exist_ok=True)
    catalogue.save(str(path), newline="\n")


def problems(catalogue: polib.POFile) -> Iterator[str]:
    entries = {Message.of(entry): entry for entry in catalogue}
    listed = {"", "plain"}.union(*(forms(entry.msgstr) for entry in catalogue if _is_noun(Message.of(entry))))
    yield from (f"no longer used: {message.text}" for message in entries if message not in messages())
    for message in messages():
        entry = entries.get(message)
        yield from _lacking_plurals(message, message.plural or message.text)
        if not (entry and entry.translated()) or len(entry.msgstr_plural) != _plurals(catalogue) * bool(message.plural):
            yield f"not translated: {message.text}"
            continue
        for text in entry.msgstr_plural.values() or [entry.msgstr]:
            yield from (f"{fault}: {text}" for fault in _faults(message, text, listed))


def _faults(message: Message, text: str, listed: set[str]) -> Iterator[str]:
    wanted = {name for name, _ in _placeholders(message.text)}
    for form in forms(text).values() if _is_noun(message) else [text]:
        try:
            used = _placeholders(form)
        except ValueError:
            yield "a brace is not closed"
            return
        # "One move" needs no digit.
        if not wanted - ({"count"} if message.plural else set()) <= {name for name, _ in used} <= wanted:
            yield f"the placeholders must be {sorted(wanted)}"
        for name, asked in used:
            if asked and (name not in NOUNS or asked not in listed):
                yield f"{{{name}}} has no form '{asked}'"
        if not form or "|" in form:
            yield "only a noun lists forms, each as |name=words"
    yield from _lacking_plurals(message, text)
    if message.context.startswith("the least number") and not text.isdecimal():
        yield "this must be a number"
    if lacking := "".join(sorted(char for char in set(text) - {"\n"} if not _can_draw(char))):
        yield f"the fonts lack {lacking!r}"


def _lacking_plurals(message: Message, text: str) -> Iterator[str]:
    """A word that follows a count has to agree with it. Only the {count} of an ngettext can see to that."""
    for name, word in re.findall(r"\{(\w+)\}[\s-]([^\W\d]+)", text):
        if name not in _NO_COUNTS and word not in _UNITS + _OUT_OF and not (message.plural and name == "count"):
            yield f"'{{{name}}} {word}' needs plural forms"


def _is_noun(message: Message) -> bool:
    return message.context.startswith("noun")


def _placeholders(text: str) -> list[tuple[str, str]]:
    return [(name + (how or ""), form or "") for _, name, form, how in Formatter().parse(text) if name is not None]


@cache
def _can_draw(char: str) -> bool:
    """A font draws the same box for all that it lacks, such as U+0378, which is no character."""
    drawn = fonts.plain(char)
    return (drawn != "?" or char == "?") and all(_ink(drawn, font) != _ink("\u0378", font) for font in fonts.FONTS)


def _ink(char: str, font: str) -> bytes:
    return pygame.image.tobytes(fonts.font(font, 24).render(char, True, "white"), "RGBA")


def _plurals(catalogue: polib.POFile) -> int:
    return int(catalogue.metadata["Plural-Forms"].partition("=")[2].partition(";")[0])


def main(codes: list[str]) -> int:
    if unknown := set(codes) - set(languages.TRANSLATED):
        print(f"First add {', '.join(sorted(unknown))} to NAMES in game/text/languages.py", file=sys.stderr)
        return 2
    found = []
    for code in codes or languages.TRANSLATED:
        update(code)
        found += [f"{code}: {problem}" for problem in problems(polib.pofile(str(languages.source(code))))]
    print(*found or ["Every message is translated and sound."], sep="\n")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
