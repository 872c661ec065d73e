"""SVG's path data."""

import math
import re
from contextlib import suppress
from itertools import takewhile
from typing import Any

from cardgen.base.findings import Problem
from cardgen.graphics.paths import CLOSE, Path, Segment, Verb

# A little over, so that a quarter circle stays one curve.
_QUARTER_TURN = 1.571


def parse_path(data: str) -> Path:
    """SVG path data."""
    import svgelements

    path = Path()
    if re.fullmatch(r"\s*[Mm][MmLlHhVvCcSsQqTtAaZzEe\d\s.,+-]+", data):
        with suppress(ValueError, TypeError, AttributeError, IndexError, ArithmeticError):
            path = _converted(svgelements.Path(data))
    values = (value for segment in path.segments for point in segment.points for value in point)
    if not path or not all(map(math.isfinite, values)):
        hint = 'write SVG path data, such as "M 0 0 L 10 5"'
        raise Problem("wrong-type", f'cannot read the path "{data[:40]}"', hint)
    return path


def path_as_far_as_it_goes(data: str) -> Path:
    """As in a browser, a fault ends the path, and what came before it is drawn."""
    import svgelements

    path = svgelements.Path()
    with suppress(ValueError, TypeError, AttributeError, IndexError, ArithmeticError):
        path.parse(data)
    whole = takewhile(lambda part: part.end is not None, path)
    return _converted(whole) if data.lstrip().startswith(("M", "m")) else Path()


def _converted(path: Any) -> Path:
    import svgelements

    def segment_of(verb: Verb, *points: Any) -> Segment:
        return Segment(verb, tuple((float(x), float(y)) for x, y in points))

    segments = []
    for part in path:
        if isinstance(part, svgelements.Move):
            segments.append(segment_of("m", part.end))
        elif isinstance(part, svgelements.Close):
            segments.append(CLOSE)
        elif isinstance(part, svgelements.Line):
            segments.append(segment_of("l", part.end))
        elif isinstance(part, svgelements.QuadraticBezier):
            first = part.start + (part.control - part.start) * (2 / 3)
            second = part.end + (part.control - part.end) * (2 / 3)
            segments.append(segment_of("c", first, second, part.end))
        else:
            curves = [part]
            if isinstance(part, svgelements.Arc):
                curves = list(part.as_cubic_curves(int(abs(part.sweep) / _QUARTER_TURN) + 1))
            segments += [segment_of("c", c.control1, c.control2, c.end) for c in curves]
    return Path(tuple(segments))
