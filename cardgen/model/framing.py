"""A card's own framing of its art, written like `30% 40% 1.5x`."""

import re
from typing import NamedTuple

from cardgen.base.findings import Problem

MOST_ZOOM = 10

_NUMBER = r"-?(?:\d{1,9}(?:[.,]\d+)?|\.\d+)"
_WORD = re.compile(rf"(?P<share>{_NUMBER}) ?%|(?P<zoom>{_NUMBER}) ?[x×]|[^\s,;]+")
# Each is across or down, and so far along.
_SIDES = {"left": (0, 0.0), "right": (0, 1.0), "top": (1, 0.0), "bottom": (1, 1.0)}
_CENTRE = ("center", "centre")
_HINT = 'give the point to keep in view, a zoom, or both, as in "30% 40% 1.5x" or "top left"'


class Framing(NamedTuple):
    """`focus` is in shares of the picture, across and down. With none, the template's holds."""

    focus: tuple[float, float] | None = None
    zoom: float = 1.0


def parse_framing(text: str) -> Framing:
    shares: list[float] = []
    zooms: list[float] = []
    words: list[str] = []
    for match in _WORD.finditer(text.casefold()):
        if number := match["share"] or match["zoom"]:
            (shares if match["share"] else zooms).append(float(number.replace(",", ".")))
        else:
            words.append(match[0])
    sides = [_SIDES[word] for word in words if word in _SIDES]
    are_words_sound = len(dict(sides)) + sum(map(_CENTRE.__contains__, words)) == len(words) <= 2
    is_one_point = len(shares) == 0 or (len(shares) == 2 and not words)
    if not (are_words_sound and is_one_point and (shares or zooms or words)) or len(zooms) > 1:
        raise Problem("wrong-type", f'cannot read the framing "{text[:60]}"', _HINT)
    if not all(0 <= share <= 100 for share in shares):
        raise Problem("out-of-range", f'"{text}" is outside the picture', "use 0% to 100%")
    zoom = zooms[0] if zooms else 1.0
    if not 1 <= zoom <= MOST_ZOOM:
        hint = f"use 1x to {MOST_ZOOM}x; at 1x it just fits its window"
        raise Problem("out-of-range", f"art cannot be zoomed to {zoom:g}x", hint)
    if words:
        return Framing((dict(sides).get(0, 0.5), dict(sides).get(1, 0.5)), zoom)
    return Framing((shares[0] / 100, shares[1] / 100) if shares else None, zoom)
