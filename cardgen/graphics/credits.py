"""Whom a frame owes a credit, for the icons that it really shows."""

from collections.abc import Collection

from cardgen.graphics.frame import Credited, Drawing, Frame, Group, Picture

_SOURCE = "from game-icons.net, under CC BY 3.0 (https://creativecommons.org/licenses/by/3.0/)"


def makers_in(frame: Frame) -> frozenset[str]:
    if makers_in not in frame.cache:
        found = {frame.meta.maker} if isinstance(frame.meta, Credited) else set()
        for item in frame.items:
            if isinstance(item, Group):
                found |= makers_in(item.frame)
                if item.compositing and item.compositing.mask:
                    found |= makers_in(item.compositing.mask)
            elif isinstance(item, Picture) and isinstance(item.art, Drawing) and item.art.maker:
                found.add(item.art.maker)
        frame.cache[makers_in] = frozenset(found)
    makers: frozenset[str] = frame.cache[makers_in]
    return makers


def credit_for(makers: Collection[str]) -> str:
    """What the icons' licence wants said: who made them, and its own address."""
    if not makers:
        return ""
    *others, last = sorted(makers, key=str.casefold)
    names = f"{', '.join(others)} and {last}" if others else last
    return f"Icons by {names}, {_SOURCE}"
