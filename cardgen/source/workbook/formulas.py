"""Working out the formulas that store no result: a picture's address, and a format's condition."""

import operator
import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple
from urllib.parse import quote

from cardgen.source.workbook.addresses import Place, column_of
from cardgen.source.workbook.format_codes import COMPARISONS
from cardgen.source.workbook.number_formats import exact

Value = str | float | bool | None
# Gives a cell's value by its sheet, which is empty for the formula's own, and its place.
Lookup = Callable[[str, Place], Value]

# Far longer than a condition or an address. They bound the work that a file can ask for.
_MOST_TOKENS = 200
_LONGEST_TEXT = 2_000
_TOKEN = re.compile(
    r"""\s*(?:"(?P<text>(?:[^"]|"")*)"
    |(?P<call>[A-Z_][\w.]*)\(
    |\[?(?:\$?(?P<sheet>'(?:[^']|'')+'|\w*)[!.](?=[$A-Z]))?
        (?P<cell>(?P<letters>\$?[A-Z]{1,3})(?P<line>\$?\d+))\b\]?
    |(?P<number>\d*\.?\d+)|(?P<truth>TRUE|FALSE)\b|(?P<sign><=|>=|<>|[-+*/&=<>(),;]))""",
    re.IGNORECASE | re.VERBOSE,
)
# From the loosest to the tightest.
_LEVELS = (tuple(COMPARISONS), ("&",), ("+", "-"), ("*", "/"))


class Unknown(Exception):
    """The formula needs more than is worked out here."""


class Address(str):
    """What IMAGE gives."""


class _Reference(NamedTuple):
    sheet: str
    letters: str
    line: str

    def place(self, down: int, across: int) -> Place:
        line = int(self.line.lstrip("$")) + (0 if "$" in self.line else down)
        return line, column_of(self.letters.lstrip("$")) + (0 if "$" in self.letters else across)


class _Call(NamedTuple):
    name: str
    arguments: list["_Tree"]


_Tree = Value | _Reference | _Call


class Formula(NamedTuple):
    """Its references are those of the cell at `origin`, and move with it to other cells."""

    text: str
    origin: Place

    def at(self, place: Place, lookup: Lookup) -> Value:
        """None if the spreadsheet would show an error."""
        if (tree := _parsed(self.text)) is None:
            raise Unknown
        down, across = place[0] - self.origin[0], place[1] - self.origin[1]
        try:
            return _value(tree, lambda cell: lookup(cell.sheet, cell.place(down, across)))
        except (ValueError, ArithmeticError):
            return None
        except (TypeError, IndexError):
            # A function has more arguments than are known here, or too few.
            raise Unknown from None


@lru_cache(maxsize=1024)
def _parsed(text: str) -> _Tree:
    text, end = re.sub(r"^(\w+:)?=", "", text.strip()), 0
    tokens: list[re.Match[str]] = []
    while len(tokens) < _MOST_TOKENS and (token := _TOKEN.match(text, end)):
        tokens.append(token)
        end = token.end()
    tokens.reverse()
    try:
        tree = _expression(tokens)
    except (Unknown, IndexError, RecursionError):
        return None
    return None if tokens or end < len(text) else tree


def _expression(tokens: list[re.Match[str]], level: int = 0) -> _Tree:
    """Takes its tokens from the end of the list."""
    if level == len(_LEVELS):
        return _term(tokens)
    tree = _expression(tokens, level + 1)
    while tokens and tokens[-1]["sign"] in _LEVELS[level]:
        tree = _Call(tokens.pop()["sign"], [tree, _expression(tokens, level + 1)])
    return tree


def _term(tokens: list[re.Match[str]]) -> _Tree:
    token = tokens.pop()
    if token["text"] is not None:
        return token["text"].replace('""', '"')
    if token["number"]:
        return float(token["number"])
    if token["truth"]:
        return token["truth"].upper() == "TRUE"
    if token["cell"]:
        sheet = (token["sheet"] or "").strip("'").replace("''", "'")
        return _Reference(sheet, token["letters"].upper(), token["line"])
    if token["sign"] in ("-", "+"):
        return _Call(token["sign"], [0.0, _term(tokens)])
    if token["sign"] not in (None, "("):
        raise Unknown
    arguments: list[_Tree] = []
    while tokens[-1]["sign"] != ")":
        if arguments and tokens.pop()["sign"] not in (",", ";"):
            raise Unknown
        arguments.append(_expression(tokens))
    tokens.pop()
    # Newer functions have a prefix, such as `_xlfn.`.
    return _Call((token["call"] or "(").upper().rpartition(".")[2], arguments)


def _value(tree: _Tree, read: Callable[[_Reference], Value]) -> Value:
    if isinstance(tree, _Reference):
        return read(tree)
    if not isinstance(tree, _Call):
        return tree
    name, arguments = tree
    if name == "IF":
        _, yes, no, *_ = [*arguments, False, False]
        return _value(yes if is_true(_value(arguments[0], read)) else no, read)
    if name in _ON_ERROR:
        try:
            value = _value(arguments[0], read)
        except (ValueError, ArithmeticError):
            return _value(arguments[1], read) if name == "IFERROR" else name == "ISERROR"
        return value if name == "IFERROR" else name == "ISNUMBER" and isinstance(value, float)
    if name in COMPARISONS:
        return compare(name, _value(arguments[0], read), _value(arguments[1], read))
    if name not in _FUNCTIONS:
        raise Unknown
    result = _FUNCTIONS[name](*(_value(argument, read) for argument in arguments))
    if isinstance(result, str) and len(result) > _LONGEST_TEXT:
        raise Unknown
    return result


def is_true(value: Value) -> bool:
    return not isinstance(value, str) and bool(value)


def compare(sign: str, one: Value, other: Value) -> bool:
    """Numbers come before text, and text before truths. Case does not count."""

    def key(value: Value, rival: Value) -> tuple[int, Any]:
        # An empty cell is the nothing of whatever it is compared with.
        own = type(0.0 if rival is None else rival)() if value is None else value
        if isinstance(own, str):
            return 1, own.casefold()
        return 2 if isinstance(own, bool) else 0, own

    return COMPARISONS[sign](key(one, other), key(other, one))


def _text(value: Value) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    return exact(value) if isinstance(value, float) else value or ""


def _number(value: Value) -> float:
    return float(0 if value is None else value)


def _arithmetic(work: Callable[[float, float], float]) -> Callable[[Value, Value], float]:
    return lambda one, other: work(_number(one), _number(other))


def _joined(*values: Value) -> str:
    return "".join(map(_text, values))


def _search(wanted: Value, text: Value) -> float:
    if set(_text(wanted)) & set("*?~"):
        raise Unknown
    return _text(text).lower().index(_text(wanted).lower()) + 1.0


def _substitute(text: Value, old: Value, new: Value) -> str:
    whole, part, instead = _text(text), _text(old), _text(new)
    if whole.count(part) * len(instead) > _LONGEST_TEXT:
        raise Unknown
    return whole.replace(part, instead) if part else whole


_ON_ERROR = ("IFERROR", "ISERROR", "ISNUMBER")
_FUNCTIONS: dict[str, Callable[..., Value]] = {
    "(": lambda value: value,
    "&": _joined,
    "+": _arithmetic(operator.add),
    "-": _arithmetic(operator.sub),
    "*": _arithmetic(operator.mul),
    "/": _arithmetic(operator.truediv),
    "AND": lambda *values: all(map(is_true, values)),
    "CONCAT": _joined,
    "CONCATENATE": _joined,
    "ENCODEURL": lambda text: quote(_text(text), safe=""),
    "EXACT": lambda one, other: _text(one) == _text(other),
    "FALSE": lambda: False,
    "FIND": lambda wanted, text: _text(text).index(_text(wanted)) + 1.0,
    "HYPERLINK": lambda *values: values[-1],
    "IMAGE": lambda address, *_: Address(_text(address).strip()),
    "ISBLANK": lambda value: value is None,
    "ISTEXT": lambda value: isinstance(value, str),
    "LEFT": lambda text, count=1: _text(text)[: int(_number(count))],
    "LEN": lambda text: float(len(_text(text))),
    "LOWER": lambda text: _text(text).lower(),
    "NOT": lambda value: not is_true(value),
    "OR": lambda *values: any(map(is_true, values)),
    "RIGHT": lambda text, count=1: _text(text)[::-1][: int(_number(count))][::-1],
    "SEARCH": _search,
    "SUBSTITUTE": _substitute,
    "TRIM": lambda text: " ".join(_text(text).split()),
    "TRUE": lambda: True,
    "UPPER": lambda text: _text(text).upper(),
}
