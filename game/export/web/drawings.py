"""The cards and icons as SVG, from the same drawings and places as the window's."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from engine import Card
from engine.cards import ACE, JACK, KING, QUEEN, RANKS, SUIT_NAMES, SUITS
from game.art import cards, svg
from game.export.pictures import Appearance
from game.export.web.paths import shortened
from game.resources import ASSETS

_TURNED = 'transform="rotate(180 100 140)"'
_RANKS = range(ACE, KING + 1)
RANK_OUTLINES = ASSETS / "cards" / "ranks.json"  # By font, from ace to king. With these a page needs no font.


class Outline(NamedTuple):
    path: str  # As SVG writes it, in ems of 1000, with y going down.
    left: float
    top: float
    width: float
    height: float


def face_id(card: Card) -> str:
    """With `-large` after it, the same in large print."""
    return f"{RANKS[card.rank - 1]}{card.suit}"


def drawing(id: str, path: str, recolour: dict[str, str] | None = None) -> str:
    """A file of assets/ as a symbol, without what only its editor needs."""
    markup = re.sub(r"(?s)<!--.*?-->", "", svg.read(path, recolour))
    root = re.search(r'(?s)<svg\b[^>]*(viewBox="[^"]*")[^>]*>(.*)</svg>', markup)
    assert root, path
    # Only a gradient's name is used, and all the drawings now share one page.
    body = re.sub(r'(?<!Gradient) id="[^"]*"', "", root[2])
    body = re.sub(r'(Gradient id="|url\(#)', rf"\1{id}-", body)
    body = re.sub(r'(?<= d=")[^"]*', lambda path: shortened(path[0]), body)
    body = re.sub(r">\s+<", "><", body.strip())
    return f'<symbol id="{id}" {root[1]}>{body}</symbol>'


def icons(names: Iterable[str]) -> Iterator[str]:
    return (drawing(f"icon-{name}", f"icons/{name}.svg", {"#ffffff": "currentColor"}) for name in names)


def deck(look: Appearance) -> Iterator[str]:
    """Every face and the back, each in a box of 200 by 280."""
    table, four_colour, back = look
    contrast = table == "contrast"
    rim, top, bottom = cards.paper(contrast)
    yield f'<linearGradient id="grain" x2="0" y2="1"><stop stop-color="{top}"/><stop offset="1" stop-color="{bottom}"/>'
    yield f'</linearGradient><rect id="paper" x=".5" y=".5" width="199" height="279" rx="{200 * cards.CORNER}"'
    yield f' fill="url(#grain)" stroke="{rim}" stroke-width="{3 if contrast else 1}"/>'
    yield drawing("pattern", *cards.back_drawing(table, back))
    yield f'<g id="back">{_use("paper")}{_use("pattern", 0, 0, 200, 280)}</g>'
    yield drawing("corner", "cards/corner.svg")
    ranks = {}
    for name, outlines in json.loads(RANK_OUTLINES.read_bytes()).items():
        for rank, fields in zip(_RANKS, outlines, strict=True):
            ranks[name, rank] = outline = Outline(*fields)
            yield _rank(f"{name}{rank}", outline)
    for suit in SUITS:
        ink, name = cards.ink_of(suit, four_colour, contrast), SUIT_NAMES[suit]
        yield drawing(suit, f"cards/suits/{name}s.svg", cards.inked(ink, flat=contrast))
        yield drawing(f"{suit}-flat", f"cards/suits/{name}s.svg", cards.inked("currentColor", flat=True))
        yield drawing(f"{suit}{ACE}", f"cards/aces/{name}s.svg", cards.inked(ink, flat=contrast))
        for rank in _RANKS:
            card = Card(rank, suit)
            if rank >= JACK:
                yield drawing(f"{suit}{rank}", *cards.court_drawing(rank, suit, four_colour))
            yield f'<g id="{face_id(card)}" color="{ink}">{_face(card, ranks["serif", rank], contrast)}</g>'
            yield f'<g id="{face_id(card)}-large" color="{ink}">{_large_face(card, ranks["bold", rank])}</g>'


def _face(card: Card, rank: Outline, contrast: bool) -> str:
    suit, half, upright = card.suit, "", ""
    if card.rank == ACE:
        upright = _use(f"{suit}{ACE}", 0, 0, 200, 280)
    elif card.rank >= JACK:
        half = _use(f"{suit}{card.rank}", 0, 0, 200, cards.COURT_HEIGHT)
    else:
        size, paired, single = cards.pips(card.rank)
        half, upright = (
            "".join(_use(suit, 100 + x - size / 2, 140 + y - size / 2, size) for x, y in places)
            for places in (paired, single)
        )
        half += "" if contrast else _use("corner", 200 - cards.CORNER_WEB, 0, cards.CORNER_WEB)
    left, top, scale = cards.INDEX_LEFT, cards.INDEX_TOP, cards.INDEX_HEIGHT * 1.5 / 1000
    tallest = cards.Q_HEIGHT if card.rank == QUEEN else cards.INDEX_HEIGHT + 2
    half += _use(f"serif{card.rank}", left, top, rank.width * scale, min(rank.height * scale, tallest))
    half += _use(f"{suit}-flat", left + rank.width * scale + 3, top, cards.INDEX_MARK)
    id = f"{face_id(card)}-half"
    return f'{_use("paper")}{upright}<g id="{id}">{half}</g><use href="#{id}" {_TURNED}/>'


def _large_face(card: Card, rank: Outline) -> str:
    top, scale, mark = cards.INDEX_TOP, cards.LARGE_HEIGHT * 1.5 / 1000, cards.LARGE_MARK
    body = _use(card.suit, 25, 105, 150)
    if card.rank >= JACK:  # An inner picture cuts off what lies outside it.
        body = f'<svg x="8" y="82" width="184" height="190">{_use(f"{card.suit}{card.rank}", -48, 0, 280, 224)}</svg>'
    index = _use(f"bold{card.rank}", 12, top, rank.width * scale, min(rank.height * scale, cards.LARGE_HEIGHT + 7))
    return _use("paper") + body + index + _use(f"{card.suit}-flat", 191 - mark, top, mark)


def _rank(id: str, outline: Outline) -> str:
    box = " ".join(f"{length:.0f}" for length in outline[1:])
    path = f'<path d="{shortened(outline.path)}" fill="currentColor"/>'
    return f'<symbol id="{id}" viewBox="{box}" preserveAspectRatio="none">{path}</symbol>'


def _use(id: str, x: float = 0, y: float = 0, width: float = 0, height: float = 0) -> str:
    lengths = {"x": x, "y": y, "width": width, "height": height or width}
    return f'<use href="#{id}"' + "".join(f' {name}="{round(at, 1):g}"' for name, at in lengths.items() if at) + "/>"
