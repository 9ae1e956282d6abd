"""Writing an animated GIF a frame at a time with Pillow's encoder, keeping only what each frame changes."""

from collections.abc import Sequence

import pygame
from PIL import GifImagePlugin, Image, ImageChops


def _image(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))


class GifWriter:
    """Pillow's own `save_all` would hold every frame of a long game in memory at once."""

    def __init__(self, size: tuple[int, int], sample: Sequence[pygame.Surface], colours: int = 63) -> None:
        self._same = colours  # The transparent index: this pixel is as in the frame before.
        sheet = Image.new("RGB", (size[0], size[1] * len(sample)))
        for n, surface in enumerate(sample):
            sheet.paste(_image(surface), (0, n * size[1]))
        self._palette = sheet.quantize(colours, Image.Quantize.FASTOCTREE)
        self._shown = Image.new("L", size, self._same)
        screen = Image.new("P", size)
        screen.putpalette([*(self._palette.getpalette() or [])[: 3 * colours], 0, 0, 0])
        header, _ = GifImagePlugin.getheader(screen, info={"loop": 0, "optimize": False})
        self._data = bytearray(b"".join(header))

    @property
    def size(self) -> int:
        return len(self._data)

    def add(self, surface: pygame.Surface, areas: Sequence[pygame.Rect], milliseconds: int) -> None:
        """`areas` holds all that differs from the frame before."""
        areas = areas or [pygame.Rect(0, 0, 1, 1)]
        whole = areas[0].unionall(areas)
        frame = Image.new("L", whole.size, self._same)
        for area in areas:
            indexed = _image(surface.subsurface(area)).quantize(palette=self._palette, dither=Image.Dither.NONE)
            new = Image.frombytes("L", area.size, indexed.tobytes())
            before = self._shown.crop((area.left, area.top, area.right, area.bottom))
            changed = ImageChops.difference(new, before).point([0] + [255] * 255)
            frame.paste(new, (area.x - whole.x, area.y - whole.y), changed)
            self._shown.paste(new, area.topleft)
        pieces = GifImagePlugin.getdata(
            frame, whole.topleft, duration=milliseconds, transparency=self._same, disposal=1
        )
        self._data += b"".join(pieces)

    def finish(self) -> bytes:
        return bytes(self._data + b";")
