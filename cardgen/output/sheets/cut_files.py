"""A sheet's cuts as files for a machine. Both are in millimetres, and the size of the page."""

from collections.abc import Sequence

from cardgen.base.units import MM
from cardgen.graphics.geometry import Matrix
from cardgen.graphics.paths import Path
from cardgen.model.sizes import Size

_IN_MM = Matrix(1 / MM, 0, 0, 1 / MM, 0, 0)
_SVG_VERBS = {"m": "M", "l": "L", "c": "C"}


def svg_of(cuts: Sequence[Path], paper: Size) -> bytes:
    width, height = (f"{side / MM:.3f}" for side in paper)
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}mm" height="{height}mm" '
        f'viewBox="0 0 {width} {height}" fill="none" stroke="red" stroke-width="0.1">'
    ]
    for cut in cuts:
        steps = (
            _SVG_VERBS.get(verb, "Z") + " ".join(f"{x:.3f} {y:.3f}" for x, y in points)
            for verb, points in cut.transformed(_IN_MM).segments
        )
        lines.append(f'<path d="{" ".join(steps)}"/>')
    return "\n".join([*lines, "</svg>\n"]).encode()


def dxf_of(cuts: Sequence[Path], paper: Size) -> bytes:
    """Release 12, which every cutter's program opens. In it, y runs up."""
    pairs: list[tuple[int, object]] = [
        (0, "SECTION"),
        (2, "HEADER"),
        (9, "$ACADVER"),
        (1, "AC1009"),
    ]
    pairs += [(9, "$INSUNITS"), (70, 4), (0, "ENDSEC"), (0, "SECTION"), (2, "ENTITIES")]
    for cut in cuts:
        is_closed = cut.segments[-1].verb not in _SVG_VERBS
        for ring in cut.rings:
            pairs += [(0, "POLYLINE"), (8, "0"), (66, 1), (70, int(is_closed))]
            for x, y in ring:
                pairs += [(0, "VERTEX"), (8, "0")]
                pairs += [(10, f"{x / MM:.3f}"), (20, f"{(paper.height - y) / MM:.3f}")]
            pairs.append((0, "SEQEND"))
    pairs += [(0, "ENDSEC"), (0, "EOF")]
    return "".join(f"{code}\n{value}\n" for code, value in pairs).encode()
