"""Telling whether two frames print alike."""

import hashlib

from cardgen.graphics.frame import Drawing, Fill, Frame, Picture, Shape, Text
from cardgen.graphics.visiting import Visitor, walk


def fingerprint(frame: Frame | None) -> bytes:
    """Equal for two frames that print alike, though they come from different games."""
    digest, facts = hashlib.sha256(), _Facts()
    if frame:
        for item, at, _ in walk(frame):
            digest.update(repr((facts.visit(item), [round(value, 2) for value in at])).encode())
    return digest.digest()


class _Facts(Visitor[object]):
    """Plain values, where an item has objects that only one game knows."""

    def fill(self, fill: Fill) -> object:
        return fill

    def shape(self, shape: Shape) -> object:
        return shape.path.notation, shape.fill, shape.stroke, shape.even_odd, shape.tinted

    def text(self, text: Text) -> object:
        runs = [(r.font.name, r.x, r.y, [word.glyphs for word in r.words]) for r in text.runs]
        return runs, text.size, text.tracking, text.paint

    def picture(self, picture: Picture) -> object:
        place = picture.box, picture.tint, picture.crop
        if isinstance(picture.art, Drawing):
            return list(map(self.shape, picture.art.shapes)), place
        return hashlib.sha256(picture.art.data).digest(), place
