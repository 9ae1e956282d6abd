"""Trace the cards' ranks from the fonts, for the web replay."""

import json

from fontTools.pens.boundsPen import ControlBoundsPen
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont

from engine.cards import RANKS
from game.art.fonts import FONTS, font_folder
from game.export.web.drawings import RANK_OUTLINES, Outline


def outline(font: TTFont, text: str) -> Outline:
    glyphs, unit, x = font.getGlyphSet(), 1000 / font["head"].unitsPerEm, 0
    drawn = DecomposingRecordingPen(glyphs)
    for letter in text:
        glyph = glyphs[font.getBestCmap()[ord(letter)]]
        glyph.draw(TransformPen(drawn, (unit, 0, 0, -unit, x * unit, 0)))
        x += glyph.width
    path, box = SVGPathPen(glyphs, ntos=lambda number: str(round(number))), ControlBoundsPen(glyphs)
    drawn.replay(path)
    drawn.replay(box)
    left, top, right, bottom = box.bounds
    return Outline(path.getCommands(), left, top, right - left, bottom - top)


def traced() -> str:
    ranks = {}
    for name in "serif", "bold":
        package, file = FONTS[name]
        with TTFont(font_folder(package) / file) as font:
            ranks[name] = [outline(font, "10" if rank == "T" else rank) for rank in RANKS]
    return json.dumps(ranks, indent=1) + "\n"


if __name__ == "__main__":
    RANK_OUTLINES.write_bytes(traced().encode())
