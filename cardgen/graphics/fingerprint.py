"""Telling whether two frames print alike."""

import hashlib

from cardgen.graphics.frame import Drawing, Frame, Picture, Text, walk


def fingerprint(frame: Frame | None) -> bytes:
    """Equal for two frames that print alike, though they come from different games."""
    digest = hashlib.sha256()
    for item, at, _ in walk(frame) if frame else ():
        facts: tuple[object, ...] = tuple(item)
        if isinstance(item, Text):
            runs = [(r.font.name, r.x, r.y, [word.glyphs for word in r.words]) for r in item.runs]
            facts = runs, item.size, item.tracking, item.color
        elif isinstance(item, Picture):
            facts = (
                item.art.shapes
                if isinstance(item.art, Drawing)
                else hashlib.sha256(item.art.data).digest(),
                *item[1:],
            )
        digest.update(repr((facts, [round(value, 2) for value in at])).encode())
    return digest.digest()
