"""The names of keys, from the names that `system.keys` gives them."""

from collections.abc import Sequence

from game.text import N_, NP_, _, pgettext

_NAMES = {
    "ctrl": N_("Ctrl"),
    "shift": N_("Shift"),
    "alt": N_("Alt"),
    "tab": N_("Tab"),
    "return": N_("Enter"),
    "escape": N_("Esc"),
    "backspace": N_("Backspace"),
    "delete": NP_("key", "Delete"),
    "page up": N_("Page Up"),
    "page down": N_("Page Down"),
}
_ARROWS = "left", "right", "up", "down"
_DIGITS = tuple("1234567890")


def key_text(key: str) -> str:
    return "+".join(map(_single, key.split("+"))) if len(key) > 1 else _single(key)


def keys_text(keys: Sequence[str]) -> str:
    """A list, in which all the arrows, or all the digits, count as one."""
    names = {key: key_text(key) for key in keys}
    for group, name in (_ARROWS, _("arrows")), (_DIGITS, _("1 to 0")):
        if set(group) <= names.keys():
            names |= dict.fromkeys(group, name)
    return ", ".join(dict.fromkeys(names.values()))


def _single(key: str) -> str:
    # These are words for other things too.
    ambiguous = {
        "left": pgettext("key", "Left"),
        "right": pgettext("key", "Right"),
        "up": pgettext("key", "Up"),
        "down": pgettext("key", "Down"),
        "home": pgettext("key", "Home"),
        "end": pgettext("key", "End"),
        "space": pgettext("key", "Space"),
    }
    return ambiguous.get(key) or _(_NAMES.get(key, "")) or key.upper().replace("-", "−")
