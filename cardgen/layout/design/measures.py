"""What became of a card's words and art when its template was laid out."""

import re

from cardgen.graphics.frame import Drawing, Frame, Picture, Text
from cardgen.graphics.paint import Color
from cardgen.graphics.visiting import ground_of, walk
from cardgen.source.bitmaps import Bitmap, opened

_WHITE = 0.9


def size_of(printed: str, frame: Frame) -> float | None:
    """The size at which these words are set. None if the template does not print them."""
    words = set(re.findall(r"\w+", printed))
    best, size = 0, None
    for item, _, _ in walk(frame):
        if isinstance(item, Text):
            # A script with no spaces is broken into lines anywhere.
            own = re.findall(r"\w+", " ".join(w.text for run in item.runs for w in run.words))
            shared = sum(len(w) for w in own if w in words or (not w.isascii() and w in printed))
            if shared > best:
                best, size = shared, item.size
    return size


def is_white(art: Drawing | Bitmap) -> bool:
    """Whether it is a white figure with no ground, which needs a dark one to be seen."""
    if isinstance(art, Drawing):
        paints = [ground_of(item) for item, _, _ in walk(art.frame)]
        colors = [paint for paint in paints if isinstance(paint, Color)]
        return bool(colors) and all(min(color[:3]) > _WHITE for color in colors)
    if not art.is_see_through:
        return False
    from PIL import ImageStat

    small = opened(art).convert("RGBA").resize((32, 32))
    solid = small.getchannel("A").point(lambda alpha: 255 * (alpha > 128))
    return (
        bool(solid.getbbox()) and ImageStat.Stat(small.convert("L"), solid).mean[0] > _WHITE * 255
    )


def picture_of(art: Drawing | Bitmap, frame: Frame) -> Picture | None:
    pictures = (item for item, _, _ in walk(frame) if isinstance(item, Picture))
    return next((picture for picture in pictures if picture.art is art), None)
