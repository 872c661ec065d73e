"""How values print, and the filters that cardgen adds to Jinja's."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from cardgen.base.budget import spend
from cardgen.expressions.cells import is_empty, is_undefined
from cardgen.expressions.patterns import Pattern
from cardgen.text.english import plural_of


def to_text(value: Any) -> str:
    if type(value) is str:
        return value
    if value is None:
        return ""
    if isinstance(value, float):
        return f"{value:.10g}"
    if type(value) in (tuple, list) or isinstance(value, Iterator):
        return ", ".join(map(to_text, value))
    return str(value)


def signed(number: float) -> str:
    """`+2` or `−2`, with a true minus sign."""
    return ("−" if number < 0 else "+") + to_text(abs(number))


def plural(count: float, one: str, many: str | None = None) -> str:
    """`1 card` or `2 cards`."""
    if isinstance(count, str):
        raise TypeError("plural takes the number first, as in 2 | plural('card')")
    return f"{to_text(count)} {one if count == 1 else many or plural_of(one)}"


def listing(items: Iterable[Any], last: str = "and") -> str:
    """`A, B and C`. Terms give their labels."""
    words = [to_text(getattr(item, "label", item)) for item in items]
    return f" {last} ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def tally(items: Iterable[Any]) -> list[tuple[Any, int]]:
    """Each different item with its count, in order of first appearance."""
    return list(Counter(items).items())


def uncapitalize(text: Any) -> str:
    """Lower the first letter, to run a sentence on after another."""
    words = to_text(text)
    return words[:1].lower() + words[1:]


def fields_of(value: Any) -> Mapping[str, Any] | None:
    """What an expression may read from a value with a dot: never a Python attribute."""
    return value if isinstance(value, dict) else getattr(value, "exposed", None)


def items(value: Any) -> list[tuple[str, Any]]:
    return list((fields_of(value) or dict(value)).items())


def values(value: Any) -> list[Any]:
    return [item for _, item in items(value)]


def gaps(ids: Iterable[Any], start: int = 1) -> list[int]:
    """The numbers that a series such as AB-001, AB-002, AB-004 skips."""
    runs = (re.findall(r"[0-9]{1,9}", to_text(each)) for each in ids)
    numbers = {int(digits[-1]) for digits in runs if digits}
    last = max(numbers, default=start)
    spend(max(last - start, 0))
    return [number for number in range(start, last) if number not in numbers]


def find_all(text: Any, pattern: str) -> list[str]:
    """Each match of the pattern or, if it has brackets, of the part in the first pair."""
    compiled = Pattern.of(pattern)
    part = 1 if compiled.groups else 0
    return [match[part] or "" for match in compiled.matches(to_text(text))]


def matching(text: Any, pattern: str) -> bool:
    """Whether the pattern is anywhere in the text."""
    return next(Pattern.of(pattern).matches(to_text(text)), None) is not None


def default(value: Any, default_value: Any = "", boolean: bool = False) -> Any:
    is_absent = is_empty(value) or is_undefined(value)
    return default_value if is_absent or (boolean and not value) else value


FILTERS: dict[str, Callable[..., Any]] = {
    "d": default,
    "default": default,
    "find_all": find_all,
    "gaps": gaps,
    "items": items,
    "listing": listing,
    "plural": plural,
    "signed": signed,
    "string": to_text,
    "tally": tally,
    "uncapitalize": uncapitalize,
    "values": values,
}
