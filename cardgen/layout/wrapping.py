"""Making a card's texts flow round the elements that ask for it."""

from collections.abc import Container, Iterator
from functools import lru_cache
from itertools import starmap

from cardgen.graphics.frame import Flowing, Frame, Group, Obstacle, Shadow, Shape
from cardgen.graphics.geometry import IDENTITY, Matrix, Rect
from cardgen.graphics.paths import rectangle
from cardgen.graphics.visiting import bounds_of, walk
from cardgen.layout.box import Box, Room, Squeeze
from cardgen.layout.text.areas import Keepout

# Text that has made way may move, and meet the obstacle anew.
_MOST_PASSES = 6
# After so many it keeps clear of every place where it has met one, which must come to an end.
_FREE_PASSES = 2


def round_obstacles(box: Box, room: Room) -> Frame:
    """Where a text and an obstacle are is known only once all is laid out, so that is repeated."""
    known: dict[object, tuple[Keepout, ...]] = {}
    for count in range(_MOST_PASSES):
        frame = box.frame(room._replace(squeeze=Squeeze(obstacles=tuple(known.items()))))
        met = _meetings(frame, known)
        if all(set(keepouts) <= set(known.get(key, ())) for key, keepouts in met.items()):
            break
        for key, keepouts in met.items():
            earlier = known.get(key, ()) if count >= _FREE_PASSES else ()
            known[key] = tuple(dict.fromkeys((*earlier, *keepouts)))
    return frame


def _meetings(whole: Frame, flowing: Container[object]) -> dict[object, tuple[Keepout, ...]]:
    """A text that is not yet `flowing` meets only what its words touch."""
    marked = list(_marked(whole, IDENTITY))
    obstacles = [(f, f.meta.margin, at) for f, at in marked if isinstance(f.meta, Obstacle)]
    met: dict[object, tuple[Keepout, ...]] = {}
    for text, text_at in marked:
        if not (isinstance(text.meta, Flowing) and text_at.determinant):
            continue
        for obstacle, margin, at in obstacles:
            to_text = text_at.inverse.after(at)
            reach = to_text.bounds(obstacle.box).grown(*[margin] * 4)
            if reach.meets(text.box) and (text.meta.key in flowing or _touches(reach, text)):
                keepout = _keepout(obstacle, to_text, margin)
                met[text.meta.key] = *met.get(text.meta.key, ()), keepout
    return met


def _touches(reach: Rect, text: Frame) -> bool:
    return any(reach.meets(at.bounds(bounds_of(item))) for item, at, _ in walk(text))


def _marked(frame: Frame, at: Matrix) -> Iterator[tuple[Frame, Matrix]]:
    """An obstacle's own text is not among them."""
    if frame.meta:
        yield frame, at
        return
    for item in frame.items:
        if isinstance(item, Group) and _has_marks(item.frame):
            yield from _marked(item.frame, at.after(item.matrix))


def _has_marks(frame: Frame) -> bool:
    if _has_marks not in frame.cache:
        inner = (item.frame for item in frame.items if isinstance(item, Group))
        frame.cache[_has_marks] = bool(frame.meta) or any(map(_has_marks, inner))
    return bool(frame.cache[_has_marks])


@lru_cache(maxsize=256)
def _keepout(obstacle: Frame, to_text: Matrix, margin: float) -> Keepout:
    """The outline of its first shape if that holds the rest, as a badge's does; or else its box."""
    drawn = [(item, at) for item, at, _ in walk(obstacle) if not isinstance(item, Shadow)]
    outline, at = rectangle(obstacle.box), IDENTITY
    if drawn and isinstance(first := drawn[0][0], Shape) and len(first.path.rings) == 1:
        ground = drawn[0][1].bounds(first.path.bounds)
        if all(ground.holds(matrix.bounds(bounds_of(item)), 1) for item, matrix in drawn):
            outline, at = first.path, drawn[0][1]
    corners = starmap(to_text.after(at).point, outline.rings[0])
    return Keepout.round(tuple((round(x, 1), round(y, 1)) for x, y in corners), margin)
