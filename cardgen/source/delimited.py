"""CSV and TSV as rows of cells that know their places."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from cardgen.base import limits
from cardgen.base.findings import Problem, Span
from cardgen.source.nodes import Scalar
from cardgen.source.sheet import ROWS_ABOVE_THE_CARDS, Row, Worksheet

_SEPARATORS = ",;\t|"
_EXCEL_HINT = re.compile(r"sep=(.)\n")
_DECIMAL_COMMA = re.compile(r"[+-]?\d+,(\d{1,2}|\d{4,})")
# Spreadsheets run text that starts like this as a formula, unless an apostrophe guards it.
LIKE_A_FORMULA = re.compile(r"'*\s*[=+@-]")
# A separator that the first line lacks must divide this share of the rows.
_CONVINCING_SHARE = 0.5


class Misquoted(Problem):
    def __init__(self, span: Span) -> None:
        hint = 'close it with ", and write a quotation mark inside a cell as ""'
        super().__init__("csv-syntax", "this quotation mark is never closed", hint)
        self.span = span


def separator_of(text: str, file: str, separator: str | None) -> str:
    if hinted := _EXCEL_HINT.match(text):
        separator = separator or hinted[1]
    separator = {"tab": "\t", "\\t": "\t"}.get(separator or "", separator)
    if separator and len(separator) != 1:
        raise Problem("wrong-type", f'"{separator}" is no separator', "give one character, or tab")
    return separator or _likeliest_separator(text, file)


def cell_pattern(separator: str) -> re.Pattern[str]:
    """Matches one cell: group 1 if it is quoted, and otherwise group 2."""
    s = re.escape(separator)
    return re.compile(rf' *"((?:[^"]|"")*+)" *(?={s}|[\r\n]|\Z)|([^{s}\r\n]*)')


def read_delimited(text: str, file: str, separator: str | None) -> Worksheet:
    separator = separator_of(text, file, separator)
    if hinted := _EXCEL_HINT.match(text):
        text = text[hinted.end() - 1 :]
    _limit_size(text, separator)
    sheet = Worksheet("")
    for row, _ in _rows(text, file, separator):
        sheet.add(row)
    return sheet


def _limit_size(text: str, separator: str) -> None:
    """Counted roughly, since reading a table of that size would take too long."""
    lines = text.count("\n")
    limits.enforce(text.count(separator) + lines, "the table", limits.VALUES, "cells")
    if lines > limits.CARDS:
        unquoted = "q".join(text.split('"')[::2]).replace(separator, "")
        filled = sum(map(bool, map(str.strip, unquoted.split("\n"))))
        limits.enforce(filled - ROWS_ABOVE_THE_CARDS, "the table", limits.CARDS, "cards")


def _likeliest_separator(text: str, file: str) -> str:
    """The one that gives the most rows of the same width, and then the widest."""

    def fitness(separator: str) -> tuple[float, int]:
        widths, unruly = Counter[int](), 0
        try:
            for row, width in islice(_rows(text[:100_000], file, separator), 100):
                widths[width] += bool(row)
                unruly += any(cell.text.startswith('"') for cell in row.values())
        except Misquoted:
            unruly += 1
        rows = widths.total() or 1
        width, alike = max(
            ((w, n) for w, n in widths.items() if w > 1), key=lambda p: p[::-1], default=(1, 0)
        )
        # Ragged rows still vouch for a separator, though for less.
        share = (alike + 0.8 * (rows - widths[1] - alike) - unruly) / rows
        return round(share, 1), width

    usual = "\t" if file.lower().endswith((".tsv", ".tab")) else ","
    scores = {each: fitness(each) for each in _SEPARATORS if each in text}
    best = max(scores, key=scores.__getitem__, default=usual)
    first_line = text.lstrip("\n").partition("\n")[0]
    # A list of one column may still have commas in some of its lines.
    return best if best in first_line or scores.get(best, (0,))[0] >= _CONVINCING_SHARE else "\0"


def _rows(text: str, file: str, separator: str) -> Iterator[tuple[Row, int]]:
    """Each row with its width. A cell with stray quotation marks is taken as typed."""
    cell = cell_pattern(separator)
    position, line, line_start, size = 0, 1, 0, len(text)
    has_decimal_commas = separator != ","
    while position < size:
        row: Row = {}
        column = 0
        while True:
            found = cell.match(text, position)
            assert found
            quoted, bare = found.groups()
            end = found.end()
            value = (bare if quoted is None else quoted.replace('""', '"')).strip()
            breaks = quoted.count("\n") if quoted else 0
            if value:
                span = Span(file, line, position - line_start + 1, 0 if breaks else end - position)
                if quoted is None and value[0] == '"' and value.count('"') % 2:
                    raise Misquoted(span)
                if value[0] == "'" and LIKE_A_FORMULA.match(value):
                    value = value[1:].lstrip()
                is_decimal = (
                    "," in value
                    and (has_decimal_commas or quoted)
                    and _DECIMAL_COMMA.fullmatch(value)
                )
                row[column] = Scalar(
                    value, span, True, True, value.replace(",", ".") if is_decimal else None
                )
            if breaks:
                line, line_start = line + breaks, text.rindex("\n", position, end) + 1
            position, column = end + 1, column + 1
            if value and len(row) > limits.COLUMNS:
                raise limits.exceeded(f"line {line}", limits.COLUMNS, "columns")
            if end == size or text[end] == "\n":
                break
        line, line_start = line + 1, position
        yield row, column
