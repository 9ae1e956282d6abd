"""Where the shipped art, sounds and text are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel and the frozen program carry the assets inside the package; a checkout keeps them beside it.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"
