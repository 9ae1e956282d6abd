"""Keys by name, freed from SDL's details."""

import pygame

_ALIASES = {"enter": "return", "[+]": "+", "=": "+", "[-]": "-"} | {f"[{n}]": str(n) for n in range(10)}


def key_name(event: pygame.Event) -> str:
    """Such as 'd', 'left', 'ctrl+z', 'shift+tab' or '?'. Command counts as Ctrl."""
    typed, held = getattr(event, "unicode", ""), event.mod
    control = held & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
    if typed in ("", "/") and event.key == pygame.K_SLASH and held & pygame.KMOD_SHIFT:
        typed = "?"  # pygame misses the text when it arrives apart from its key.
    # Signs and digits need Shift on some keyboards, so what was typed counts, not the key.
    if not control and len(typed) == 1 and typed.isprintable() and not typed.isalpha() and typed != " ":
        return _ALIASES.get(typed, typed)
    name = pygame.key.name(event.key)
    prefix = ("ctrl+" if control else "") + ("alt+" if held & pygame.KMOD_LALT else "")
    if held & pygame.KMOD_SHIFT and (prefix or len(name) > 1):
        prefix += "shift+"
    return prefix + _ALIASES.get(name, name)
