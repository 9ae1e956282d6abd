"""Every word that a player reads goes through here. Until `use` is given a language, it is English.

Messages are whole sentences with named placeholders. `N_` marks one in a table, to be translated when shown, and
`NP_` does so with a context, which tells apart two meanings of one word.
"""

from gettext import NullTranslations

__all__ = ["NP_", "N_", "_", "code", "ngettext", "pgettext", "use"]

_language, _code = NullTranslations(), "en"
_AFTER_CONTEXT = "\x04"


def use(language: NullTranslations, code: str = "en") -> None:
    global _language, _code
    _language, _code = language, code


def code() -> str:
    """Of the language in use, such as 'pt_BR'."""
    return _code


def _(message: str) -> str:
    if _AFTER_CONTEXT in message:
        return _language.pgettext(*message.split(_AFTER_CONTEXT))
    return _language.gettext(message) if message else ""


def ngettext(one: str, many: str, count: int) -> str:
    return _language.ngettext(one, many, count)


def pgettext(context: str, message: str) -> str:
    return _language.pgettext(context, message)


def N_(message: str) -> str:
    return message


def NP_(context: str, message: str) -> str:
    return context + _AFTER_CONTEXT + message
