"""Telling whether two frames print alike."""

import hashlib
from collections.abc import Iterator
from functools import lru_cache
from itertools import starmap, takewhile, zip_longest
from operator import eq

from cardgen.graphics.frame import Drawing, Fill, Frame, Group, Picture, Shadow, Shape, Stroke, Text
from cardgen.graphics.geometry import IDENTITY, Matrix, Rect
from cardgen.graphics.paint import Gradient, Paint
from cardgen.graphics.visiting import Visitor, bounds_of, walk
from cardgen.source.bitmaps import Bitmap


def fingerprint(frame: Frame | None) -> bytes:
    """Equal for two frames that print alike, though they come from different games."""
    digest = hashlib.sha256()
    for fact in _facts(frame or Frame(0, 0), IDENTITY):
        digest.update(repr(fact).encode())
    return digest.digest()


def print_alike(one: Frame, other: Frame) -> bool:
    """Quicker than fingerprints where one is a small change of the other."""
    facts = (_facts(frame, IDENTITY) for frame in _after_what_is_shared(one, other))
    return all(starmap(eq, zip_longest(*facts)))


def _after_what_is_shared(one: Frame, other: Frame) -> tuple[Frame, Frame]:
    """Each without the items that both begin with."""
    shared = sum(takewhile(bool, map(eq, one.items, other.items)))
    ours, theirs = one.items[shared:], other.items[shared:]
    match ours, theirs:
        case (Group() as our, *_), (Group() as their, *_) if our[1:] == their[1:]:
            our_rest, their_rest = _after_what_is_shared(our.frame, their.frame)
            ours = (our._replace(frame=our_rest), *ours[1:])
            theirs = (their._replace(frame=their_rest), *theirs[1:])
    return Frame(0, 0, ours), Frame(0, 0, theirs)


def _facts(frame: Frame, at: Matrix) -> Iterator[object]:
    for item in frame.items:
        if not isinstance(item, Group):
            yield _Facts().visit(item), [round(value, 2) for value in at]
            continue
        if item.clip:
            yield item.clip.notation, item.clips_even_odd
        if how := item.compositing:
            yield how.opacity, how.blend, how.masks_by_alpha, how.mask and fingerprint(how.mask)
        yield from _facts(item.frame, at.after(item.matrix))


@lru_cache(maxsize=1024)
def _of_art(art: Drawing | Bitmap) -> bytes:
    if isinstance(art, Drawing):
        return fingerprint(art.frame)
    return art.digest + repr(art.tones).encode()


def _look(paint: Paint | None) -> object:
    """Without the names of theme colours, which are not printed."""
    if isinstance(paint, Gradient):
        return paint.recolored(lambda color: color._replace(role=None))
    return paint and paint[:4]


def _pen(stroke: Stroke | None) -> object:
    return stroke and (_look(stroke.color), stroke[1:])


class _Facts(Visitor[object]):
    """Plain values, where an item has objects that only one game knows."""

    def fill(self, fill: Fill) -> object:
        return fill.box, _look(fill.paint), fill.radii

    def shape(self, shape: Shape) -> object:
        paints = _look(shape.fill), _pen(shape.stroke)
        return shape.path.notation, paints, shape.even_odd, shape.tinted

    def text(self, text: Text) -> object:
        runs = [
            (r.font.name, r.x, r.y, r.angle, r.extra_space, [w.glyphs for w in r.words])
            for r in text.runs
        ]
        return runs, text.size, text.tracking, _look(text.paint), _pen(text.outline)

    def picture(self, picture: Picture) -> object:
        return _of_art(picture.art), picture.box, _look(picture.tint), picture.crop

    def shadow(self, shadow: Shadow) -> object:
        return fingerprint(shadow.caster), shadow[1:4], _look(shadow.color)


def changed_areas(old: Frame, new: Frame) -> list[Rect]:
    """Where the new one draws what the old one did not."""

    def drawn(frame: Frame) -> dict[str, Rect]:
        leaves = ((item, at) for item, at, _ in walk(frame) if not isinstance(item, Shadow))
        return {
            repr((_Facts().visit(item), [round(value, 2) for value in at])): at.bounds(
                bounds_of(item)
            )
            for item, at in leaves
        }

    before = drawn(old)
    return [box.within(new.box) for facts, box in drawn(new).items() if facts not in before]
