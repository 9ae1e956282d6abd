"""What goes into the executable. Only whole modules and libraries that the game never calls are left out."""

import os
import re
import subprocess
import sys
from pathlib import Path, PurePath

import notices

from game.art.fonts import FONTS, font_folder
from game.resources import ASSETS
from game.system import licences

Entry = tuple[str, str, str]  # PyInstaller's: the name in the bundle, the source, the kind.
LIMIT = 25_000_000

_UNUSED = {
    "": """
        _bz2 _ctypes_test _decimal _hashlib _lzma _ssl _statistics _uuid _zstd _codecs_cn _codecs_hk _codecs_iso2022
        _codecs_jp _codecs_kr _codecs_tw asyncio bz2 concurrent csv decimal defusedxml doctest email fractions ftplib
        getpass gzip http lzma mimetypes numpy olefile OpenGL packaging pdb pkg_resources polib pydoc pyexpat readline
        setuptools ssl statistics tarfile tkinter tracemalloc typing_extensions unicodedata unittest urllib.request
        webbrowser xml xmlrpc zipfile""",
    "importlib.": "metadata resources",
    "multiprocessing.": "dummy managers pool sharedctypes",
    "pygame.": "_debug _freetype _sdl2 camera freetype ftfont geometry gfxdraw pixelarray sndarray surfarray system",
    "PIL.": "_avif _imagingcms _imagingft _imagingmath _imagingtk _webp features ImageCms ImageQt ImageShow ImageTk",
}
# Every Linux desktop has these, and a bundled libstdc++ is reported to break graphics drivers.
_SYSTEM_LINUX = r"z|gcc_s|stdc\+\+"
# On Windows, SDL opens a codec only for a file of its kind. The game has only SVG, PNG and raw samples.
_LEFT_OUT_WINDOWS = (
    r"flac|jpeg|mpg123|ogg|opus(file)?|vorbis(file)?|wavpack|webp(demux)?|xmp|tiff|freetype|portmidi|ucrtbase|api"
)


def excluded_modules() -> list[str]:
    import PIL

    names = [prefix + name for prefix, listed in _UNUSED.items() for name in listed.split()]
    plugins = (path.stem for path in Path(PIL.__file__).parent.glob("*ImagePlugin.py"))
    names += [f"PIL.{plugin}" for plugin in plugins if plugin != "GifImagePlugin"]
    if sys.platform == "win32":  # Its console may use an East Asian code page.
        return [name for name in names if not name.startswith("_codecs_")]
    return names


def data(found: list[Entry], binaries: list[Entry], modules: list[Entry]) -> list[Entry]:
    """Our assets, the fonts, and the notices of everything. `found` is what PyInstaller would take."""
    libraries = [name for name, _, kind in binaries if kind == "BINARY"]
    extensions = [PurePath(name) for name, _, kind in binaries if kind == "EXTENSION"]
    packages = [path.parts[0] for path in extensions if len(path.parts) > 1 and "lib-dynload" not in path.parts]
    packages += [package for package, _ in FONTS.values()]
    wanted = notices.needed(libraries, packages + [name for name, _, _ in modules])
    files = [licences.FOLDER / f"{notice}.txt" for notice in wanted]
    files += [
        path
        for path in ASSETS.rglob("*")
        if path.is_file() and path.parent != licences.FOLDER and path.suffix not in (".ico", ".icns", ".po", ".md")
    ]
    entries = [(str("game/assets" / path.relative_to(ASSETS)), str(path), "DATA") for path in files]
    entries += [(f"{pack}/files/{file}", str(font_folder(pack) / file), "DATA") for pack, file in FONTS.values()]
    if missing := [source for _, source, _ in entries if not os.path.isfile(source)]:
        raise FileNotFoundError(", ".join(missing))
    kept = {name for name, _, _ in binaries}
    for name, source, kind in found:
        # Not pygame's own font, which is unused and under the GPL, nor a link to a library that was left out.
        if not name.endswith(".ttf") and not (sys.platform == "linux" and kind == "SYMLINK" and source not in kept):
            entries.append((name, source, kind))
    return entries


def binaries(found: list[Entry], work: Path) -> list[Entry]:
    if sys.platform == "win32":
        return [entry for entry in found if entry[2] != "BINARY" or not _is(_LEFT_OUT_WINDOWS, entry[0])]
    return _needed(found, work) if sys.platform == "linux" else found


def _is(pattern: str, path: str) -> bool:
    return bool(re.fullmatch(pattern, notices.library_name(path)))


def _needed(found: list[Entry], work: Path) -> list[Entry]:
    """Python, its extension modules, and the libraries that they link to. Debugging symbols are stripped."""
    by_file = {PurePath(entry[0]).name: entry for entry in found}
    waiting = [entry for entry in found if entry[2] == "EXTENSION" or _is(r"python\d*", entry[0])]
    kept: dict[str, Entry] = {}
    while waiting:
        name, source, kind = waiting.pop()
        if name in kept:
            continue
        # The wheels' libraries have been through patchelf, after which strip can break them.
        if not PurePath(name).parts[0].startswith(("pygame", "pillow")):
            copy = work / "stripped" / name
            copy.parent.mkdir(parents=True, exist_ok=True)
            subprocess.run(["strip", "--strip-unneeded", "-o", copy, source], check=True)
            source = str(copy)
        kept[name] = name, source, kind
        links = re.findall(r"NEEDED +(\S+)", _headers(source))
        waiting += [by_file[file] for file in links if file in by_file and not _is(_SYSTEM_LINUX, file)]
    return list(kept.values())


def glibc_floor(entries: list[Entry]) -> str:
    numbers: set[str] = {
        number for _, source, _ in entries for number in re.findall(r"GLIBC_([\d.]+)", _headers(source))
    }
    return max(numbers, key=lambda number: [int(part) for part in number.split(".")])


def _headers(library: str) -> str:
    return subprocess.run(["objdump", "-p", library], check=True, capture_output=True, text=True).stdout
