"""Keys by name, whatever the keyboard's layout."""

import pygame

from game.system import sdl

_ALIASES = {"enter": "return", "[+]": "+", "=": "+", "[-]": "-", "[.]": "."} | {f"[{n}]": str(n) for n in range(10)}
_LETTERS = dict(enumerate("abcdefghijklmnopqrstuvwxyz", pygame.KSCAN_A))  # By their places on a US keyboard.
_DIGITS = dict(enumerate("1234567890", pygame.KSCAN_1))
_SIGNS = {pygame.KSCAN_MINUS: "-", pygame.KSCAN_EQUALS: "+"}
_PAST_LATIN = range(0x250, 0x110000)
# With text input off, SDL does not say what Shift makes of a key. These bear the question mark in the common layouts.
_UNDER_QUESTION_MARK = frozenset(map(ord, "/,ß'"))


class Keys:
    def __init__(self) -> None:
        self._down: set[int] = set()
        self._typing = True  # As SDL starts.
        self.allow_typing(False)

    def allow_typing(self, on: bool) -> None:
        """Only for a text field: with text input on, an input method takes the keys for itself."""
        if on != self._typing:
            self._typing = on
            (pygame.key.start_text_input if on else pygame.key.stop_text_input)()

    def press(self, event: pygame.Event) -> tuple[str, bool]:
        """The key's name, and whether it was down already."""
        repeated = _which(event) in self._down
        self._down.add(_which(event))
        return key_name(event, self._typing), repeated

    def release(self, event: pygame.Event) -> None:
        self._down.discard(_which(event))

    def forget(self) -> None:
        self._down.clear()

    def composed(self, event: pygame.Event) -> list[str]:
        """The names for text that came with no key, from an input method or a keyboard on the screen."""
        text = "" if self._down or not self._typing else event.text
        return [str(int(sign)) if sign.isdecimal() else "space" if sign.isspace() else sign.lower() for sign in text]


def key_name(event: pygame.Event, typing: bool = False) -> str:
    """Such as 'd', 'left', 'ctrl+z', 'shift+tab' or '?'. Command counts as Ctrl."""
    typed, place = getattr(event, "unicode", ""), getattr(event, "scancode", 0)
    control, shift = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI), event.mod & pygame.KMOD_SHIFT
    prefix = ("ctrl+" if control else "") + ("alt+" if event.mod & pygame.KMOD_LALT else "")
    is_sign = len(typed) == 1 and typed.isprintable() and not typed.isalpha() and typed != " "
    if is_sign and not control and (typed == "?" or (typing and (shift or place not in _DIGITS))):
        return typed
    if place in _DIGITS:  # The top row is digits, also where it takes Shift to type them.
        name = _DIGITS[place]
    elif place in _LETTERS and _lacks(_LETTERS[place], event.key):
        name = _LETTERS[place]
    elif (
        shift
        and not prefix
        and (event.key in _UNDER_QUESTION_MARK or (place == pygame.KSCAN_SLASH and event.key == ord(".")))
    ):
        name = "?"
    else:
        name = pygame.key.name(event.key)
        name = _ALIASES.get(name, name)
        name = name if name in ("+", "-") else _SIGNS.get(place, name)
    return prefix + ("shift+" if shift and (prefix or len(name) > 1) else "") + name


def _lacks(letter: str, key: int) -> bool:
    """Whether a key stands in for the Latin letter that has its place on a US keyboard."""
    return not pygame.K_a <= key <= pygame.K_z and (key in _PAST_LATIN or not sdl.has_key(letter))


def _which(event: pygame.Event) -> int:
    return getattr(event, "scancode", 0) or int(event.key)
