"""The names of cells and ranges, such as `$B2`, `Cards!A:C` and `$Cards.A2:.C9`."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

LAST_COLUMN = 16_384
LAST_LINE = 1_048_576

# A line, counted from 1, and a column, counted from 0.
Place = tuple[int, int]

_SHEET = re.compile(r"(?:\$?'(?:[^']|'')*'|[^\s:,'!.]*)[!.]")
_CORNER = re.compile(r"\$?([A-Z]{0,3})\$?(\d{0,7})")


class Range(NamedTuple):
    """Both ends belong to it."""

    top: int
    left: int
    bottom: int
    right: int


@lru_cache(maxsize=LAST_COLUMN)
def column_of(letters: str) -> int:
    number = 0
    for letter in letters:
        number = number * 26 + ord(letter) - ord("A") + 1
    return number - 1


def ranges_in(text: str) -> Iterator[Range]:
    """Whatever sheet they name. What is no range, such as #REF!, is passed over."""
    for name in _SHEET.sub("", text).split():
        ends = name.split(":")
        first, last = _CORNER.fullmatch(ends[0]), _CORNER.fullmatch(ends[-1])
        if first and last:
            left, right = column_of(first[1] or "A"), column_of(last[1] or "XFD")
            yield Range(int(first[2] or 1), left, int(last[2] or LAST_LINE), right)
