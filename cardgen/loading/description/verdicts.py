"""What a row or a sheet is taken for."""

import re
from typing import NamedTuple

from cardgen.base.findings import Problem
from cardgen.source.nodes import Scalar
from cardgen.source.scalars import parse_number

HEADING = "section heading"
TOTALS = "totals"
# The field that a sheet's headings give its cards.
SECTION = "section heading"
LETTER = re.compile(r"[^\W\d]")


class Verdict(NamedTuple):
    """`reason` is why a part holds no cards. With a `doubt` it may, and `is_read` is the guess."""

    reason: str | None = None
    doubt: str | None = None
    is_read: bool = True

    @classmethod
    def of(cls, reason: str, is_sure: bool, perhaps: str) -> "Verdict":
        return cls(reason, None if is_sure else f"perhaps {perhaps}")


CARD = Verdict()


def amount_of(cell: Scalar | None) -> float | None:
    try:
        return parse_number(cell.number or cell.text) if cell else None
    except Problem:
        return None
