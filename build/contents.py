"""What goes into the executable."""

import os
import re
import subprocess
import sys
from pathlib import Path, PurePath

import notices

from engine import GAMES
from engine.dailies import list_path
from game.art.fonts import FONTS, font_folder
from game.resources import ASSETS
from game.system import licences

Entry = tuple[str, str, str]  # PyInstaller's: the name in the bundle, the source, the kind.
LIMIT = 25_000_000

# Only large parts whose absence their owners expect. One version's unused module is the next one's import.
LEFT_OUT = [
    *("_bz2", "_decimal", "_hashlib", "_lzma", "_ssl", "_uuid", "_zstd", "readline", "tkinter"),  # Each has a library.
    *("PIL._avif", "PIL._imagingcms", "PIL._imagingft", "PIL._imagingtk", "PIL._webp"),
    # Other packages, which would be taken along just for being installed.
    *("defusedxml", "numpy", "olefile", "OpenGL", "packaging", "pkg_resources", "setuptools", "typing_extensions"),
    "polib",  # The catalogues are compiled already.
]
# Every Linux desktop has these, and a bundled libstdc++ is reported to break graphics drivers.
_SYSTEM_LINUX = r"z|gcc_s|stdc\+\+"
# On Windows, SDL opens a codec only for a file of its kind. The game has only SVG, PNG and raw samples.
_LEFT_OUT_WINDOWS = (
    r"flac|jpeg|mpg123|ogg|opus(file)?|vorbis(file)?|wavpack|webp(demux)?|xmp|tiff|freetype|portmidi|ucrtbase|api"
)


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
    entries += [(f"engine/dailies/{game}.txt", str(list_path(game)), "DATA") for game in GAMES]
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
