"""Cut marks and alignment marks. Each is dark on a white halo, to show on any colour."""

from collections.abc import Iterable
from functools import lru_cache

from cardgen.base.units import MM
from cardgen.graphics.frame import Frame, Shape, Stroke
from cardgen.graphics.geometry import Rect
from cardgen.graphics.paint import BLACK, WHITE
from cardgen.graphics.paths import Path, polyline, rectangle
from cardgen.model.sizes import Size
from cardgen.output.sheets.page import BLEED

MARKS = ("both", "ticks", "crosses", "lines", "none")

_ARM = 1.2 * MM
TICK = BLEED + 4 * MM


def snapped(position: float) -> float:
    """The same value for two sums that should be equal. The nudge keeps them off a tie."""
    return round(position + 1e-7, 3)


def haloed(paths: Iterable[Path], width: float = 0.3) -> list[Shape]:
    path = Path.joined(paths)
    return [Shape(path, None, Stroke(WHITE, width + 0.6)), Shape(path, None, Stroke(BLACK, width))]


@lru_cache(maxsize=32)
def cut_marks(
    boxes: tuple[Rect, ...], paper: Size, style: str = "both", corners: float = 0, gap: float = 0
) -> Frame:
    """A cross at each corner. Where an arm leads away from the pieces, it runs on as a tick.

    Ticks start at the corner and cross the bleed, so they survive a printer's wide margin.
    """
    along_pieces: dict[tuple[float, float], set[str]] = {}
    for box in boxes:
        for x, across in ((box.x, "right"), (box.right, "left")):
            for y, down in ((box.y, "down"), (box.bottom, "up")):
                along_pieces.setdefault((snapped(x), snapped(y)), set()).update((across, down))
    xs, ys = ({corner[axis] for corner in along_pieces} for axis in (0, 1))
    paths = [rectangle(box, corners) for box in boxes] if corners else []
    if style == "lines":
        paths += (polyline([(x, 0), (x, paper.height)]) for x in sorted(xs))
        paths += (polyline([(0, y), (paper.width, y)]) for y in sorted(ys))
    inner = 0.0 if style == "ticks" or gap else _ARM
    outer = _ARM if style == "crosses" else TICK
    into_gap = min(outer, gap / 2) if gap else outer
    if style not in ("lines", "none"):
        for (x, y), short in along_pieces.items():
            edges = {
                "left": x == min(xs),
                "right": x == max(xs),
                "up": y == min(ys),
                "down": y == max(ys),
            }
            arm = {way: outer if is_edge else into_gap for way, is_edge in edges.items()}
            arm |= dict.fromkeys(short, inner)
            lines = (
                [(x - arm["left"], y), (x + arm["right"], y)],
                [(x, y - arm["up"]), (x, y + arm["down"])],
            )
            paths += (polyline(line) for line in lines if line[0] != line[1])
    return Frame(*paper, haloed(paths) if paths else ())


def fold_line(paper: Size, fold: str) -> list[Shape]:
    x, y = paper.width / 2, paper.height / 2
    ends = [(x, 0.0), (x, paper.height)] if fold == "vertical" else [(0.0, y), (paper.width, y)]
    return [Shape(polyline(ends), None, Stroke(BLACK, 0.4, (6, 3)))]
