"""Other people's work that Recluse is made with, and its notices."""

from typing import NamedTuple

from game.resources import ASSETS
from game.text import N_

FOLDER = ASSETS / "licences"
_LGPL = "lgpl-2.1"


class Component(NamedTuple):
    name: str
    use: str
    notices: tuple[str, ...]  # Files in FOLDER, without the .txt. The first is this component's alone.

    def text(self) -> str:
        return "\n\n".join((FOLDER / f"{notice}.txt").read_text(encoding="utf-8") for notice in self.notices)


_CODEC = N_("A sound format that SDL_mixer can read")
COMPONENTS = (
    Component("pygame-ce", N_("The window, drawing and sound. Source: pyga.me"), ("pygame", _LGPL)),
    Component("Python", N_("The language and its standard library"), ("python",)),
    Component("Source Sans Pro", N_("The type for text"), ("source-sans-pro",)),
    Component("Source Serif Pro", N_("The type for headings"), ("source-serif-pro",)),
    Component("SDL", N_("The screen, input and sound devices"), ("sdl",)),
    Component("SDL_image", N_("Reads SVG and PNG pictures"), ("sdl-image",)),
    Component("SDL_mixer", N_("Mixes the sounds"), ("sdl-mixer", _LGPL)),
    Component("SDL_ttf", N_("Sets text"), ("sdl-ttf",)),
    Component("FreeType", N_("Draws letters. Portions of this software are © The FreeType Project"), ("freetype",)),
    Component("HarfBuzz", N_("Places letters"), ("harfbuzz",)),
    Component("Pillow", N_("Writes GIF animations. Its notice covers the libraries that it brings"), ("pillow",)),
    Component("SQLite", N_("Keeps the journal"), ("sqlite",)),
    Component("PyInstaller", N_("The loader that starts the executable"), ("pyinstaller",)),
    Component("libpng", N_("Reads and writes PNG pictures"), ("libpng",)),
    Component("zlib", N_("Compression"), ("zlib",)),
    Component("Brotli", N_("Compression, for FreeType"), ("brotli",)),
    Component("Expat", N_("Part of some builds of Python"), ("expat",)),
    Component("libffi", N_("Calls to the operating system"), ("libffi",)),
    Component("Visual C++ runtime", N_("The C library on Windows"), ("visual-c",)),
    Component("FLAC", _CODEC, ("flac",)),
    Component("FluidSynth", _CODEC, ("fluidsynth", _LGPL)),
    Component("libsndfile", _CODEC, ("libsndfile", _LGPL)),
    Component("libxmp", _CODEC, ("libxmp", _LGPL)),
    Component("mpg123", _CODEC, ("mpg123", _LGPL)),
    Component("Ogg", _CODEC, ("ogg",)),
    Component("Opus", _CODEC, ("opus",)),
    Component("opusfile", _CODEC, ("opusfile",)),
    Component("Vorbis", _CODEC, ("vorbis",)),
    Component("WavPack", _CODEC, ("wavpack",)),
)


def components() -> list[Component]:
    """An executable carries the notices of just what is in it. A checkout or a wheel has those of every platform."""
    return [component for component in COMPONENTS if (FOLDER / f"{component.notices[0]}.txt").is_file()]
