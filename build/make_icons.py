"""Make the window's, Windows' and macOS's icons from icon.svg. Run `python -m build.make_icons`."""

import io

import pygame
from PIL import Image

from game.art import svg
from game.resources import ASSETS


def icon(size: int) -> Image.Image:
    """Each size is drawn afresh, which is sharper than shrinking the largest."""
    drawn = svg.render("identity/icon.svg", (size, size))
    return Image.frombytes("RGBA", drawn.size, pygame.image.tobytes(drawn, "RGBA"))


def icns() -> bytes:
    """Pillow's own writer adds a 1024 px picture and repeats others, which triples the file."""

    def chunk(kind: bytes, body: bytes) -> bytes:
        return kind + (len(body) + 8).to_bytes(4, "big") + body

    pictures = b""
    for kind, size in ((b"ic11", 32), (b"ic12", 64), (b"ic07", 128), (b"ic08", 256), (b"ic09", 512)):
        png = io.BytesIO()
        icon(size).save(png, "PNG", optimize=True)
        pictures += chunk(kind, png.getvalue())
    return chunk(b"icns", pictures)


def main() -> None:
    folder = ASSETS / "identity"
    icon(256).save(folder / "icon.png", optimize=True)
    windows = [icon(size) for size in (256, 64, 48, 32, 24, 16)]
    windows[0].save(folder / "icon.ico", sizes=[image.size for image in windows], append_images=windows[1:])
    (folder / "icon.icns").write_bytes(icns())


if __name__ == "__main__":
    main()
