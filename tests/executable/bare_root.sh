#!/usr/bin/env bash
# Runs check_program.py with dist/recluse inside a minimal Debian that has no Python, in a read-only
# folder with a space and accents in its name. Needs root, debootstrap, Xvfb, xdotool and xwininfo.
#   tests/executable/bare_root.sh [ROOT]
set -euo pipefail
self=$(realpath "$0")
folder="/opt/Jeux d'été"

if [ "${1:-}" = --inside ]; then  # In a mount namespace of its own, so nothing stays mounted.
    root=$2
    for shared in /proc /dev "$root.files"; do mount --rbind "$shared" "$root$shared"; done
    mount --bind -o ro "$root$folder" "$root$folder"
    exec chroot "$root" "$folder/recluse" "${@:3}"
fi

root=$(realpath -m "${1:-${TMPDIR:-/tmp}/recluse-root}")
cd "$(dirname "$self")/../.."
[ -e "$root/etc/debian_version" ] || debootstrap --variant=minbase --include=libx11-6,libxext6 bookworm "$root"
if compgen -G "$root/usr/bin/python*"; then echo "$root has a Python" >&2; exit 2; fi
mkdir -p "$root$folder" "$root$root.files" "$root.files"
cp dist/recluse "$root$folder/"
RECLUSE_COMMAND="unshare --mount '$self' --inside '$root'" \
    python3 build/run.py test -n 0 --basetemp "$root.files/tests" tests/executable/check_program.py
