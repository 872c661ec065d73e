"""What a cell holds, and how a spreadsheet compares two such values."""

import re
from contextlib import suppress
from fnmatch import fnmatchcase
from glob import escape
from typing import Any

from cardgen.source.workbook.format_codes import COMPARISONS
from cardgen.source.workbook.number_formats import exact

Value = str | float | bool | None

# A sign, if there is one, and a bound: as in ">=3" and "Fo*".
CRITERION = re.compile(r"(<=|>=|<>|<|>|=)?(.*)", re.DOTALL)


class Unknown(Exception):
    """A formula needs more than is worked out here."""


def is_true(value: Value) -> bool:
    return not isinstance(value, str) and bool(value)


def as_text(value: Value) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    return exact(value) if isinstance(value, float) else value or ""


def as_number(value: Value) -> float:
    return float(0 if value is None else value)


def compare(sign: str, one: Value, other: Value) -> bool:
    """Numbers come before text, and text before truths. Case does not count."""

    def key(value: Value, rival: Value) -> tuple[int, Any]:
        # An empty cell is the nothing of whatever it is compared with.
        own = type(0.0 if rival is None else rival)() if value is None else value
        if isinstance(own, str):
            return 1, own.casefold()
        return 2 if isinstance(own, bool) else 0, own

    return COMPARISONS[sign](key(one, other), key(other, one))


def meets(value: Value, text: str, sign: str, written: str) -> bool:
    """Whether a cell meets a criterion. `text` is what it shows, in small letters."""
    bound: Value = written.strip()
    with suppress(ValueError):
        bound = float(written)
    if sign not in ("=", "<>"):
        return type(value) is type(bound) and compare(sign, value, bound)
    # A tilde makes the next wildcard plain, and a bracket is always so.
    pattern = re.sub(r"~([*?~])|(\[)", lambda m: escape(m[1] or m[2]), written.strip().casefold())
    return (value == bound or fnmatchcase(text, pattern)) == (sign == "=")
