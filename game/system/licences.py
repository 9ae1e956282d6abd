"""Other people's work that Recluse is made with, and its notices."""

from typing import NamedTuple

from game.resources import ASSETS

FOLDER = ASSETS / "licences"
_LGPL = "lgpl-2.1"


class Component(NamedTuple):
    name: str
    use: str
    notices: tuple[str, ...]  # Files in FOLDER, without the .txt. The first is this component's alone.

    def text(self) -> str:
        return "\n\n".join((FOLDER / f"{notice}.txt").read_text(encoding="utf-8") for notice in self.notices)


_CODEC = "A sound format that SDL_mixer can read"
COMPONENTS = (
    Component("pygame-ce", "The window, drawing and sound. Source: pyga.me", ("pygame", _LGPL)),
    Component("Python", "The language and its standard library", ("python",)),
    Component("Source Sans Pro", "The type for text", ("source-sans-pro",)),
    Component("Source Serif Pro", "The type for headings", ("source-serif-pro",)),
    Component("SDL", "The screen, input and sound devices", ("sdl",)),
    Component("SDL_image", "Reads SVG and PNG pictures", ("sdl-image",)),
    Component("SDL_mixer", "Mixes the sounds", ("sdl-mixer", _LGPL)),
    Component("SDL_ttf", "Sets text", ("sdl-ttf",)),
    Component("FreeType", "Draws letters. Portions of this software are © The FreeType Project", ("freetype",)),
    Component("HarfBuzz", "Places letters", ("harfbuzz",)),
    Component("Pillow", "Writes GIF animations. Its notice covers the libraries that it brings", ("pillow",)),
    Component("SQLite", "Keeps the journal", ("sqlite",)),
    Component("PyInstaller", "The loader that starts the executable", ("pyinstaller",)),
    Component("libpng", "Reads and writes PNG pictures", ("libpng",)),
    Component("zlib", "Compression", ("zlib",)),
    Component("Brotli", "Compression, for FreeType", ("brotli",)),
    Component("Expat", "Part of some builds of Python", ("expat",)),
    Component("libffi", "Calls to the operating system", ("libffi",)),
    Component("Visual C++ runtime", "The C library on Windows", ("visual-c",)),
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
