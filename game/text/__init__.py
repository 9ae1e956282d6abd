"""Every word that a player reads goes through here. Until `use` is given a language, it is English.

Messages are whole sentences with named placeholders. `N_` marks one in a table, to be translated when shown.
"""

from gettext import NullTranslations

__all__ = ["N_", "_", "ngettext", "pgettext", "use"]

_language = NullTranslations()


def use(language: NullTranslations) -> None:
    global _language
    _language = language


def _(message: str) -> str:
    return _language.gettext(message) if message else ""


def ngettext(one: str, many: str, count: int) -> str:
    return _language.ngettext(one, many, count)


def pgettext(context: str, message: str) -> str:
    return _language.pgettext(context, message)


def N_(message: str) -> str:
    return message
