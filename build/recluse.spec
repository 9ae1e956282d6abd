"""`pyinstaller build/recluse.spec` makes dist/recluse, dist/Recluse.exe or dist/Recluse.app, and tries it."""

import re
import sys
from pathlib import Path

HERE = Path(SPECPATH)
ROOT = HERE.parent
sys.path[:0] = [str(ROOT), str(HERE)]

import contents
import trial

from game import __version__
from game.text.languages import compile_all

ICONS = ROOT / "assets" / "identity"


def version_resource():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, re.findall(r"\d+", __version__)[:3]), 0)
    strings = {
        "FileDescription": "Recluse",
        "FileVersion": __version__,
        "InternalName": "recluse",
        "OriginalFilename": "Recluse.exe",
        "ProductName": "Recluse",
        "ProductVersion": __version__,
    }
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in strings.items()])
    language = info.VarStruct("Translation", [0x0409, 0x04B0])
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), info.VarFileInfo([language])]
    )


compile_all()
found = Analysis([str(HERE / "entry.py")], pathex=[str(ROOT), str(HERE)], excludes=contents.LEFT_OUT)
binaries = contents.binaries(found.binaries, Path(workpath))
files = binaries + contents.data(found.datas, binaries, found.pure)
# These hooks would import their modules at every launch, to mend functions that the game never calls.
scripts = [script for script in found.scripts if script[0] not in ("pyi_rth_inspect", "pyi_rth_pkgutil")]
modules = PYZ(found.pure)

if sys.platform == "darwin":  # A bundle is a folder, so nothing needs unpacking.
    program = EXE(modules, scripts, exclude_binaries=True, name="Recluse", console=False, upx=False)
    BUNDLE(
        COLLECT(program, files, name="Recluse", upx=False),
        name="Recluse.app",
        icon=str(ICONS / "icon.icns"),
        bundle_identifier="games.recluse.Recluse",
        version=__version__,
        info_plist={
            "NSHighResolutionCapable": True,
            "LSApplicationCategoryType": "public.app-category.card-games",
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "Recluse replay",
                    "CFBundleTypeExtensions": ["recluse"],
                    "CFBundleTypeRole": "Viewer",
                }
            ],
        },
    )
    trial.check(str(Path(DISTPATH, "Recluse.app/Contents/MacOS/Recluse")))
else:
    options = {"name": "recluse"}
    if sys.platform == "win32":
        options = {"name": "Recluse", "console": False, "icon": str(ICONS / "icon.ico"), "version": version_resource()}
    program = EXE(modules, scripts, files, upx=False, **options)
    size = Path(program.name).stat().st_size
    floor = f", for glibc {contents.glibc_floor(binaries)} or later" if sys.platform == "linux" else ""
    print(f"{program.name}: {size / 1e6:.1f} MB{floor}")
    if size > contents.LIMIT:
        sys.exit(f"That is over the limit of {contents.LIMIT / 1e6:.0f} MB.")
    trial.check(program.name)
