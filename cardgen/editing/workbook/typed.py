"""Whether what was typed in a cell is a number."""

import datetime
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from cardgen.source.workbook.date_formats import days_of
from cardgen.source.workbook.number_formats import exact

_DIGITS = re.compile(r"[.,]?[0-9](?:[0-9.,'’\s]{0,30}[0-9])?")
_PLAIN = re.compile(r"-?[0-9]{1,15}(\.[0-9]{1,15})?")
_DAYS_TO_1904 = 1462


class Number(NamedTuple):
    value: float
    shown: str


def number_for(text: str, show: Callable[[float], str]) -> Number | None:
    """One that the cell shows just as it was typed, so `007` and `+1` are mostly text.

    A plain number may also gain the cell's zeros or unit, or be hidden, but is never rounded.
    """
    for value in _meanings(text):
        if show(value) == text:
            return Number(value, text)
    if _PLAIN.fullmatch(text) and exact(value := float(text)) == text:
        shown = show(value)
        if not shown or (len(_DIGITS.findall(shown)) == 1 and value in _meanings(shown)):
            return Number(value, shown)
    return None


def _meanings(text: str) -> Iterator[float]:
    """The numbers that some format would show so."""
    if digits := _DIGITS.search(text):
        sign = "-" if re.search("[-−(]", text) else ""
        for point in ".,":
            with suppress(ValueError):
                plain = re.sub(f"[^0-9{point}]", "", digits[0]).replace(",", ".")
                yield float(sign + plain + ("e-2" if "%" in text else ""))
    with suppress(ValueError):
        days = days_of(datetime.datetime.fromisoformat(text))
        yield from (days, days - _DAYS_TO_1904) if "-" in text else ()
