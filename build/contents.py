"""What goes into the executable. It is unpacked at every launch, so each megabyte left out is time saved."""

import os
import re
import shutil
import subprocess
import sys
import zlib
from pathlib import Path, PurePath

import notices
from elf import Library

from game.art.fonts import FONTS, font_folder
from game.resources import ASSETS
from game.system import licences

Entry = tuple[str, str, str]  # PyInstaller's: the name in the bundle, the source, the kind.
LIMIT = 20_000_000
COMPRESSED = "DATA"
_OVERHEAD = 700_000  # The loader, its scripts, the icon, the table of contents, and some to spare.

_UNUSED = {
    "": """
        _bz2 _ctypes_test _decimal _hashlib _lzma _ssl _statistics _uuid _zstd _codecs_cn _codecs_hk _codecs_iso2022
        _codecs_jp _codecs_kr _codecs_tw asyncio bz2 concurrent csv decimal defusedxml doctest email fractions ftplib
        getpass gzip http lzma mimetypes numpy olefile OpenGL packaging pdb pkg_resources pydoc pyexpat readline
        setuptools ssl statistics tarfile tkinter tracemalloc typing_extensions unicodedata unittest urllib.request
        webbrowser xml xmlrpc zipfile""",
    "importlib.": "metadata resources",
    "multiprocessing.": "dummy managers pool sharedctypes",
    "pygame.": "_debug _freetype _sdl2 camera freetype ftfont geometry gfxdraw pixelarray sndarray surfarray system",
    "PIL.": "_avif _imagingcms _imagingft _imagingmath _imagingtk _webp features ImageCms ImageQt ImageShow ImageTk",
}
# Formats that the game never reads: it loads only its own SVG and PNG, and hands the mixer raw samples.
_CODECS = r"flac|fluidsynth|jpeg|mpg123|ogg|opus(file)?|vorbis(file)?|wavpack|webp(demux)?|xmp"
_NEVER_CALLED = _CODECS + r"|brotlidec|lzma|xcb|zstd"
_SYSTEM_LINUX = r"z|gcc_s|stdc\+\+"
_LEFT_OUT_WINDOWS = _CODECS + r"|tiff|freetype|portmidi|ucrtbase|api"  # SDL opens codecs only on demand there.


def excluded_modules() -> list[str]:
    import PIL

    names = [prefix + name for prefix, listed in _UNUSED.items() for name in listed.split()]
    plugins = (path.stem for path in Path(PIL.__file__).parent.glob("*ImagePlugin.py"))
    names += [f"PIL.{plugin}" for plugin in plugins if plugin != "GifImagePlugin"]
    if sys.platform == "win32":  # Its console may use an East Asian code page.
        return [name for name in names if not name.startswith("_codecs_")]
    return names if sys.platform == "linux" else [*names, "ctypes", "_ctypes"]  # For X11's clipboard.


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
        if path.is_file() and path.parent != licences.FOLDER and path.suffix not in (".ico", ".icns")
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
    return _slimmed(found, work) if sys.platform == "linux" else found


def _is(pattern: str, path: str) -> bool:
    return bool(re.fullmatch(pattern, notices.library_name(path)))


def _slimmed(found: list[Entry], work: Path) -> list[Entry]:
    """Stripped copies of what the extension modules still need once unused codecs are unlinked."""
    by_file = {PurePath(entry[0]).name: entry for entry in found}
    waiting = [entry for entry in found if entry[2] == "EXTENSION" or _is(r"python\d*", entry[0])]
    kept: dict[str, Entry] = {}
    while waiting:
        name, source, kind = waiting.pop()
        if name in kept:
            continue
        copy = work / "slim" / name
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, copy)
        # The wheels' libraries have been through patchelf, after which strip can break them.
        if not PurePath(name).parts[0].startswith(("pygame", "pillow")):
            subprocess.run(["strip", "--strip-unneeded", copy], check=True)
        library = Library(copy)
        # Pillow asks libtiff for its version as it loads, so only SDL_image can do without it.
        pattern = _NEVER_CALLED + "|tiff" * _is("sdl2_image", name)
        if unused := {file for file in library.needs() if file in by_file and _is(pattern, file)}:
            library.do_without(unused, {symbol for file in unused for symbol in Library(by_file[file][1]).exports()})
            copy.write_bytes(library.data)
        kept[name] = name, str(copy), kind
        waiting += [by_file[file] for file in library.needs() if file in by_file and not _is(_SYSTEM_LINUX, file)]
    return list(kept.values())


def glibc_floor(entries: list[Entry]) -> str:
    asked = {version for _, source, _ in entries for version in Library(source).versions()}
    numbers = [version.removeprefix("GLIBC_") for version in asked if re.fullmatch(r"GLIBC_[\d.]+", version)]
    return max(numbers, key=lambda number: [int(part) for part in number.split(".")])


def packed(entries: list[Entry], archive: str) -> list[Entry]:
    """Copying is much quicker than inflating, so store whole all that the limit allows, the worst shrinkers first.

    PyInstaller compresses by kind and unpacks all kinds alike, so each file is given the kind that suits it.
    """
    files = {name: Path(source).read_bytes() for name, source, kind in entries if kind != "SYMLINK"}
    saving = {name: len(file) - len(zlib.compress(file)) for name, file in files.items()}
    room = LIMIT - _OVERHEAD - os.path.getsize(archive) - sum(map(len, files.values())) + sum(saving.values())
    kinds = dict.fromkeys(files, COMPRESSED)
    for name in sorted(files, key=lambda name: saving[name] / max(len(files[name]), 1)):
        if saving[name] <= room:
            kinds[name] = "BINARY"
            room -= saving[name]
    return [(name, source, kinds.get(name, kind)) for name, source, kind in entries]
