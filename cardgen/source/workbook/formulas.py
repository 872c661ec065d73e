"""Working out the formulas that store no result: a picture's address, and a format's condition."""

import operator
import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple, Protocol
from urllib.parse import quote

from cardgen.source.workbook.addresses import LAST_LINE, Place, Range, column_of
from cardgen.source.workbook.blocks import OF_A_BLOCK, Block
from cardgen.source.workbook.format_codes import COMPARISONS
from cardgen.source.workbook.values import Unknown, Value, as_number, as_text, compare, is_true

# Far longer than a condition or an address. They bound the work that a file can ask for.
_MOST_TOKENS = 200
_LONGEST_TEXT = 2_000
_TOKEN = re.compile(
    r"""\s*(?:"(?P<text>(?:[^"]|"")*)"
    |(?P<call>[A-Z_][\w.]*)\(
    |\[?(?:\$?(?P<sheet>'(?:[^']|'')+'|\w*)[!.](?=[$A-Z]))?
        (?P<cell>(?P<letters>\$?[A-Z]{1,3})(?:(?P<line>\$?\d+)|(?=:)))
        (?::\.?(?P<last_letters>\$?[A-Z]{1,3})(?P<last_line>\$?\d+)?)?\b\]?
    |(?P<number>\d*\.?\d+)|(?P<truth>TRUE|FALSE)\b|(?P<sign><=|>=|<>|[-+*/&=<>(),;]))""",
    re.IGNORECASE | re.VERBOSE,
)
# From the loosest to the tightest.
_LEVELS = (tuple(COMPARISONS), ("&",), ("+", "-"), ("*", "/"))


class Cells(Protocol):
    """What a formula can read. `sheet` is empty for the formula's own."""

    def value(self, sheet: str, place: Place) -> Value: ...

    def block(self, sheet: str, within: Range) -> Block: ...


class Address(str):
    """What IMAGE gives."""


class _Reference(NamedTuple):
    sheet: str
    letters: str
    line: str

    def place(self, down: int, across: int) -> Place:
        line = int(self.line.lstrip("$")) + (0 if "$" in self.line else down)
        return line, column_of(self.letters.lstrip("$")) + (0 if "$" in self.letters else across)


class _Span(NamedTuple):
    first: _Reference
    last: _Reference


class _Call(NamedTuple):
    name: str
    arguments: list["_Tree"]


_Tree = Value | _Reference | _Span | _Call


class Formula(NamedTuple):
    """Its references are those of the cell at `origin`, and move with it to other cells."""

    text: str
    origin: Place

    def at(self, place: Place, cells: Cells) -> Value:
        """None if the spreadsheet would show an error."""
        if (tree := _parsed(self.text)) is None:
            raise Unknown
        down, across = place[0] - self.origin[0], place[1] - self.origin[1]
        try:
            return _value(tree, _Shifted(cells, down, across))
        except (ValueError, ArithmeticError):
            return None
        except (TypeError, IndexError):
            # A function has more arguments than are known here, or too few.
            raise Unknown from None


class _Shifted(NamedTuple):
    """Reads for a formula that has been moved so far from its origin."""

    cells: Cells
    down: int
    across: int

    def value(self, cell: _Reference) -> Value:
        return self.cells.value(cell.sheet, cell.place(self.down, self.across))

    def block(self, span: _Tree) -> Block:
        if not isinstance(span, _Span):
            raise Unknown
        first, last = (corner.place(self.down, self.across) for corner in span)
        return self.cells.block(span.first.sheet, Range(*first, *last))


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
        first = _Reference(sheet, token["letters"].upper(), token["line"] or "$1")
        if not token["last_letters"]:
            return first
        last_line = token["last_line"] or f"${LAST_LINE}"
        return _Span(first, _Reference(sheet, token["last_letters"].upper(), last_line))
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


def _value(tree: _Tree, read: _Shifted) -> Value:
    if isinstance(tree, _Reference):
        return read.value(tree)
    if isinstance(tree, _Span):
        raise Unknown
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
            return _value(arguments[1], read) if name == "IFERROR" else name != "ISNUMBER"
        return value if name == "IFERROR" else name == "ISNUMBER" and isinstance(value, float)
    if name in COMPARISONS:
        return compare(name, _value(arguments[0], read), _value(arguments[1], read))
    if name in OF_A_BLOCK:
        function, at = OF_A_BLOCK[name]
        others = (_value(own, read) for index, own in enumerate(arguments) if index != at)
        return function(read.block(arguments[at]), *others)
    if name not in _FUNCTIONS:
        raise Unknown
    result = _FUNCTIONS[name](*(_value(argument, read) for argument in arguments))
    if isinstance(result, str) and len(result) > _LONGEST_TEXT:
        raise Unknown
    return result


def _arithmetic(work: Callable[[float, float], float]) -> Callable[[Value, Value], float]:
    return lambda one, other: work(as_number(one), as_number(other))


def _joined(*values: Value) -> str:
    return "".join(map(as_text, values))


def _search(wanted: Value, text: Value) -> float:
    if set(as_text(wanted)) & set("*?~"):
        raise Unknown
    return as_text(text).lower().index(as_text(wanted).lower()) + 1.0


def _substitute(text: Value, old: Value, new: Value) -> str:
    whole, part, instead = as_text(text), as_text(old), as_text(new)
    if whole.count(part) * len(instead) > _LONGEST_TEXT:
        raise Unknown
    return whole.replace(part, instead) if part else whole


_ON_ERROR = ("IFERROR", "ISERROR", "ISNA", "ISNUMBER")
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
    "ENCODEURL": lambda text: quote(as_text(text), safe=""),
    "EXACT": lambda one, other: as_text(one) == as_text(other),
    "FALSE": lambda: False,
    "FIND": lambda wanted, text: as_text(text).index(as_text(wanted)) + 1.0,
    "HYPERLINK": lambda *values: values[-1],
    "IMAGE": lambda address, *_: Address(as_text(address).strip()),
    "ISBLANK": lambda value: value is None,
    "ISTEXT": lambda value: isinstance(value, str),
    "LEFT": lambda text, count=1: as_text(text)[: int(as_number(count))],
    "LEN": lambda text: float(len(as_text(text))),
    "LOWER": lambda text: as_text(text).lower(),
    "NOT": lambda value: not is_true(value),
    "OR": lambda *values: any(map(is_true, values)),
    "RIGHT": lambda text, count=1: as_text(text)[::-1][: int(as_number(count))][::-1],
    "SEARCH": _search,
    "SUBSTITUTE": _substitute,
    "TRIM": lambda text: " ".join(as_text(text).split()),
    "TRUE": lambda: True,
    "UPPER": lambda text: as_text(text).upper(),
}
