"""Taking off what mail, chat programs and web pages put round a text."""

import re
from collections.abc import Callable

# What they put in, and what was meant. None adds or removes a line.
_MANGLED = {
    "\r\n": "\n",
    "\r": "\n",
    ">": " ",
    "\ufffd": " ",  # What is left of a no-break space or a byte order mark that was not UTF-8.
    "×": "x",
    **dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-"),
    **dict.fromkeys("\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff", ""),
    **dict.fromkeys("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069", ""),  # They set the direction of writing.
}
_LONGEST_MARGIN = 200


def tidy(text: str) -> str:
    """Undo what passing text around does to it."""
    for mangled, meant in _MANGLED.items():
        text = text.replace(mangled, meant)
    return text


def _from_mail(text: str) -> str:
    """A mail's source is quoted-printable."""
    if not re.search(r"=(\r?\n|[0-9A-F]{2})", text):
        return text
    from binascii import a2b_qp

    return a2b_qp(text.encode(errors="replace")).decode(errors="replace")


def _from_page(text: str) -> str:
    if "<" not in text and "&" not in text:
        return text
    from html import unescape

    text = re.sub(r"(?i)</?(?:a|b|em|font|i|span|strong|u|wbr)\b[^<>]{0,2000}>", "", text)  # These part no words.
    # A number too long to be a character would stop `unescape`.
    return unescape(re.sub(r"</?[A-Za-z][A-Za-z0-9]*+(?:[\s/][^<>]{0,2000})?>|&#[0-9]{9,}", " ", text))


def _from_markup(text: str) -> str:
    """A terminal's colours, Markdown's stars and escapes, and the escapes of a chat's export."""
    text = re.sub(r"\x1b\[[0-9;]{0,40}m", "", text)
    return re.sub(r"\\[nrt]|[*`]", " ", text).replace("\\", "")


def _from_address(text: str) -> str:
    from urllib.parse import unquote

    return unquote(text)


DECODERS: tuple[Callable[[str], str], ...] = _from_mail, _from_page, _from_markup, _from_address


def without_margin(text: str, start: int) -> str:
    """What stands before `start` on its line, such as '| ' or '[12:01] zoë: ', is taken off every line."""
    margin = text[text.rfind("\n", 0, start) + 1 : start]
    if not margin.strip() or len(margin) > _LONGEST_MARGIN:
        return text
    # Times and line numbers change from line to line.
    parts = (r"[0-9]++" if part[0] in "0123456789" else re.escape(part) for part in re.findall(r"[0-9]+|\S", margin))
    return re.sub(r"(?m)^[^\S\n]*+" + r"[^\S\n]*+".join(parts), "", text)
