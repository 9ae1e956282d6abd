"""The languages, and their catalogues. Only the one in use is read."""

import io
from collections.abc import Iterable
from contextlib import suppress
from gettext import GNUTranslations, NullTranslations
from pathlib import Path
from zlib import crc32

from game import text
from game.disk import write_whole
from game.resources import ASSETS

FOLDER = ASSETS / "locale"
NAMES = {  # Each in its own language.
    "en": "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "it": "Italiano",
    "pl": "Polski",
    "pt_BR": "Português (Brasil)",
    "ru": "Русский",
}
TRANSLATED = [code for code in NAMES if code != "en"]
_STAMP = "x-source-crc"  # In a compiled catalogue: of the file that it was made from. A checkout's dates tell nothing.


def nearest(wanted: Iterable[str]) -> str:
    """Ours for the first of such names as 'pt_PT.UTF-8' or 'de-AT' that we have one for."""
    for name in wanted:
        whole = name.partition(".")[0].partition("@")[0].replace("-", "_").lower()
        exact = [code for code in NAMES if code.lower() == whole]
        if found := exact or [code for code in NAMES if code.partition("_")[0] == whole.partition("_")[0]]:
            return found[0]
    return "en"


def speak(code: str) -> bool:
    """True if that is a change. A catalogue that cannot be read leaves English."""
    if code == text.code():
        return False
    text.use(NullTranslations())
    if code != "en":
        with suppress(OSError, ValueError, LookupError):
            text.use(_catalogue(code), code)
    return True


def source(code: str) -> Path:
    return FOLDER / code / "LC_MESSAGES" / "recluse.po"


def compiled(code: str) -> bytes:
    import polib  # Not in the executable, which has only compiled catalogues.

    catalogue = polib.pofile(str(source(code)))
    catalogue.metadata[_STAMP] = _stamp(code)
    return catalogue.to_binary()


def compile_all() -> None:
    for code in TRANSLATED:
        source(code).with_suffix(".mo").write_bytes(compiled(code))


def _catalogue(code: str) -> GNUTranslations:
    """A checkout compiles it when it is first wanted, and again after each change."""
    path, has_source = source(code).with_suffix(".mo"), source(code).exists()
    if path.exists() or not has_source:
        found = GNUTranslations(io.BytesIO(path.read_bytes()))
        if not has_source or found.info().get(_STAMP) == _stamp(code):
            return found
    data = compiled(code)
    with suppress(OSError):  # Where it cannot be kept, it is made again next time.
        write_whole(path, data)
    return GNUTranslations(io.BytesIO(data))


def _stamp(code: str) -> str:
    return str(crc32(source(code).read_bytes()))
