"""Where a page's links are."""

from collections.abc import Iterator

from cardgen.graphics.frame import Frame, Group, Link
from cardgen.graphics.geometry import IDENTITY, Matrix, Rect


def links_in(frame: Frame, at: Matrix = IDENTITY) -> Iterator[tuple[Rect, str]]:
    """Each with its address, or with # and the name of a heading."""
    if isinstance(frame.meta, Link):
        yield at.bounds(frame.box), frame.meta.address
    for item in frame.items:
        if isinstance(item, Group):
            yield from links_in(item.frame, at.after(item.matrix))
