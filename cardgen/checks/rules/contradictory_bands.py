import math
import re
from collections.abc import Iterator
from itertools import pairwise

from cardgen.base.findings import Finding
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject
from cardgen.source.nodes import locate

_N = r"(\d{1,9})(?![\d.,/])"
# Each wording of a band, with the whole numbers that it starts and ends at.
_BANDS = (
    (re.compile(rf"{_N}\s*(?:-|–|to)\s*{_N}"), lambda a, b: (a, b)),
    (re.compile(rf"{_N} or (?:less|under|below|fewer)"), lambda a: (-math.inf, a)),
    (re.compile(rf"{_N}(?: or (?:more|over|above)| and up|\+)"), lambda a: (a, math.inf)),
    (re.compile(rf"(?:≤|<=|up to|at most)\s*{_N}"), lambda a: (-math.inf, a)),
    (re.compile(rf"(?:≥|>=|at least)\s*{_N}"), lambda a: (a, math.inf)),
    (re.compile(rf"(?:<|below|under|less than)\s*{_N}"), lambda a: (-math.inf, a - 1)),
    (re.compile(rf"(?:>|above|over|more than)\s*{_N}"), lambda a: (a + 1, math.inf)),
)
_OPPOSITES = {"<": ">", "Below": "Above", "below": "above", "Under": "Over", "under": "over"}
_OPPOSITES |= {after: before for before, after in _OPPOSITES.items()}


@rule("contradictory-bands", "data")
def check(subject: Subject) -> Iterator[Finding]:
    """The ranges in a dice table's results overlap, or leave a gap.

    Example: the results are "Below 35", "35–60" and "Below 60". The last should be "Above 60".

    Ranges that only share an end, such as 10–20 and 20–30, are accepted.
    """
    for table in subject.game.tables.values():
        bands = {row: band for row in table.rows if (band := _band(row.result))}
        if len(bands) < len(table.rows):
            continue
        clashes = {
            row: [
                o
                for o in bands
                if o is not row and min(band[1], bands[o][1]) > max(band[0], bands[o][0])
            ]
            for row, band in bands.items()
        }
        if any(clashes.values()):
            row = max(reversed(table.rows), key=lambda row: len(clashes[row]))
            flipped = re.sub("|".join(_OPPOSITES), lambda m: _OPPOSITES[m[0]], row.result, count=1)
            low, high = _band(flipped) or bands[row]
            mends = all(min(high, b[1]) <= max(low, b[0]) for o, b in bands.items() if o is not row)
            message = f'the band "{row.result}" overlaps "{clashes[row][-1].result}"'
            yield subject.about(
                None,
                "result",
                message,
                None if mends else "mend one of them",
                flipped if mends else None,
                locate(row.source, "result"),
            )
            continue
        for lower, upper in pairwise(sorted(bands, key=bands.__getitem__)):
            if bands[upper][0] > bands[lower][1] + 1:
                between = f'between "{lower.result}" and "{upper.result}"'
                message = f"no band has {bands[lower][1] + 1:g}, {between}"
                yield subject.about(
                    None,
                    "result",
                    message,
                    "widen one of them",
                    span=locate(lower.source, "result"),
                )


def _band(result: str) -> tuple[float, float] | None:
    for pattern, ends in _BANDS:
        if match := pattern.match(result.lower()):
            band: tuple[float, float] = ends(*map(int, match.groups()))
            return band
    return None
