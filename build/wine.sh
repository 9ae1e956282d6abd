#!/usr/bin/env bash
# Builds dist/Recluse.exe on Linux, under Wine.
#   build/wine.sh         build it
#   build/wine.sh check   build it, then play it with real pointer events
# Needs wine, micromamba and python3 with pip. Windows' Python and the prefix are kept in $RECLUSE_WINE.
set -euo pipefail
cd "$(dirname "$0")/.."

for tool in wine micromamba python3; do
    command -v "$tool" >/dev/null || { echo "build/wine.sh needs $tool" >&2; exit 2; }
done

home=${RECLUSE_WINE:-${TMPDIR:-/tmp}/recluse-wine}
python=$home/python
export WINEPREFIX=$home/prefix WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml="
mkdir -p "$WINEPREFIX"

[ -e "$python/python.exe" ] || micromamba create --yes --quiet --prefix "$python" --platform win-64 -c conda-forge python=3.11

if ! cat pyproject.toml build/constraints.txt | cmp -s - "$home/installed"; then
    mapfile -t wanted < <(python3 -c '
import tomllib
project = tomllib.load(open("pyproject.toml", "rb"))["project"]
print(*project["dependencies"], *project["optional-dependencies"]["exe"], sep="\n")')
    rm -rf "$home/packages"
    # pip judges markers by this system, so it must be told what PyInstaller needs on Windows.
    python3 -m pip install --quiet --target "$home/packages" --platform win_amd64 --python-version 3.11 \
        --only-binary=:all: --no-compile --constraint build/constraints.txt "${wanted[@]}" pefile pywin32-ctypes
    cat pyproject.toml build/constraints.txt >"$home/installed"
fi

# Python cannot start under Wine on a stream that is a file or a socket, so give it pipes.
true | PYTHONPATH="Z:$home/packages" WINEPATH="Z:$python/Library/bin" wine "$python/python.exe" -m PyInstaller \
    --noconfirm --clean --log-level=WARN --workpath=.work/wine build/recluse.spec 2>&1 | cat

if [ "${1:-}" = check ]; then
    RECLUSE_COMMAND="wine dist/Recluse.exe" python3 build/run.py test -n 0 tests/executable/check_program.py
fi
