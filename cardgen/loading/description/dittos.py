"""Marks that stand for the value above them."""

from cardgen.source.nodes import Scalar
from cardgen.source.sheet import Row

_DITTOS = frozenset(("^", '"', "''", "〃", "″", "”", "ditto", "Ditto", "同上"))
# Among these, ^ points up.
_ARROWS = frozenset(("v", "V", "<", ">"))


def without_dittos(rows: list[Row]) -> list[Row]:
    marked = {column for row in rows for column, cell in row.items() if cell.text in _DITTOS}
    marked -= {c for c in marked for row in rows if c in row and row[c].text in _ARROWS}
    if not marked:
        return rows
    filled: list[Row] = []
    for row in rows:
        above = filled[-1] if filled else {}
        own = (c for c in marked if c in row and c in above and row[c].text in _DITTOS)
        filled.append(row | {c: _as_above(row[c], above[c]) for c in own})
    return filled


def _as_above(mark: Scalar, above: Scalar) -> Scalar:
    """A value that its sheet hides stays hidden."""
    return above.moved(mark.span) if type(above) is Scalar else above
