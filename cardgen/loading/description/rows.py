"""Telling a table's cards from its other rows."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from cardgen.base.findings import Problem
from cardgen.loading.roles import plain_name, words_of
from cardgen.source.nodes import Scalar
from cardgen.source.scalars import parse_number
from cardgen.source.sheet import Row, first_cell

HEADING = "section heading"

_TOTALS = (
    "total totals subtotal subtotals sum average avg summe zwischensumme gesamt insgesamt totale "
    "totaux somme totaal razem suma итого всего 合計 小計 合计 합계"
)
_BESIDE_A_TOTAL = (
    "grand sub of in number no all the card cards copies deck count unique karten cartes"
)
_TOTAL_WORDS = frozenset(map(plain_name, _TOTALS.split()))
_MAY_BE_A_TOTAL = re.compile("|".join(_TOTALS.split()), re.IGNORECASE)
_COMMENT = re.compile(r"//|#(?:[\s#*=-]|$)|<!--|(?:TODO|FIXME)\b|[-=_*~]{3,}$")
_COMMENTED_OUT = re.compile(r"#(?![0-9a-fA-F]{6}$)[^\W\d]")
_DECORATED = re.compile(r"[-=*#~—–]{2,}.*|.*:|\[.*\]|—.*—", re.DOTALL)
# A label such as "Note:", or a sentence.
_NOTE = re.compile(
    r"(?i:notes?|remember|todo|nb)\b ?[:.].*|\S+(?: [a-z]\S*){4} .*|(?:\S+ ){3,}\S+\.", re.S
)
_WORDS = re.compile(r"[^\W\d]")
_NOTHING = re.compile(r"[\W0]*|false", re.IGNORECASE)
# A column counts its rows if this share of its numbers are one more than the last.
_SERIAL = 0.8


class Verdict(NamedTuple):
    """Why a row is no card; or, for one that is read as a card, why it may not be."""

    reason: str | None = None
    doubt: str | None = None


_CARD = Verdict()


def amount_of(cell: Scalar | None) -> float | None:
    try:
        return parse_number(cell.number or cell.text) if cell else None
    except Problem:
        return None


class RowJudge:
    """`columns` gives the column of each role that a header names. Empty rows are blank lines."""

    def __init__(self, rows: list[Row], columns: dict[str, int], is_tidy: bool) -> None:
        self._rows = rows
        self._filled = [row for row in rows if row]
        self._columns = columns
        self._is_tidy = is_tidy
        self._first = min((min(row) for row in self._filled), default=0)
        # For each column, the sums of the cards so far: in all, and since the last total.
        self._sums: dict[int, tuple[float, float]] = {}
        self._unsummed: list[Row] = []

    def verdicts(self) -> Iterator[tuple[Row, Verdict]]:
        for index, row in enumerate(self._rows):
            if not row:
                continue
            verdict = self._as_totals(row)
            if self._is_tidy and verdict is _CARD:
                verdict = self._as_a_remark(index) or self._as_empty(row) or _CARD
            if not verdict.reason:
                self._unsummed.append(row)
            yield row, verdict

    @cached_property
    def key(self) -> int | None:
        """The column that names the cards: by its header, or else the first full of words."""
        named = self._columns.get("name")
        if any(named in row for row in self._filled):
            return named
        worded = Counter(c for row in self._filled for c in row if _WORDS.search(row[c].text))
        return min((c for c, n in worded.items() if n * 2 > len(self._filled)), default=None)

    def _as_totals(self, row: Row) -> Verdict:
        if self.key in row and not _MAY_BE_A_TOTAL.search(row[self.key].text):
            return _CARD
        numbers = [c for c, cell in row.items() if amount_of(cell) is not None or cell.look.fault]
        labels = [words_of(row[c].text) for c in row if c not in numbers and row[c].text]
        if not numbers or not all(_TOTAL_WORDS.intersection(words) for words in labels):
            return _CARD
        # Among cards that are numbers alone, one may be the sum of others by chance.
        is_marked = bool(labels) or (self.key is not None and not self._serials.issuperset(row))
        is_sum = any(row[column].look.is_summary for column in numbers)
        if is_sum or (is_marked and self._adds_up(row)):
            self._add_cards()
            self._sums = {column: (whole, 0) for column, (whole, _) in self._sums.items()}
            return Verdict("totals")
        others = {word for words in labels for word in words} - _TOTAL_WORDS
        if labels and others <= set(_BESIDE_A_TOTAL.split()):
            stale = "totals that do not add up"
            return Verdict(stale) if self._is_tidy else Verdict(doubt=f"perhaps {stale}")
        return _CARD

    def _add_cards(self) -> None:
        """Most tables have no totals, so nothing is added until a row may be one."""
        for row in self._unsummed:
            for column, cell in row.items():
                whole, since = self._sums.get(column, (0, 0))
                amount = amount_of(cell) or 0
                self._sums[column] = whole + amount, since + amount
        self._unsummed.clear()

    def _adds_up(self, row: Row) -> bool:
        self._add_cards()
        amounts = {c: amount for c, cell in row.items() if (amount := amount_of(cell))}
        is_labelled = any(_WORDS.search(cell.text) for cell in row.values())
        matches = [
            any(math.isclose(amount, total) for total in self._sums.get(column, ()))
            for column, amount in amounts.items()
        ]
        return any(matches) and (is_labelled or all(matches))

    def _as_a_remark(self, index: int) -> Verdict | None:
        row = self._rows[index]
        text = first_cell(row).text
        if list(row) == [self._columns.get("count")] and len(_WORDS.findall(text)) > 1:
            return Verdict(HEADING if index in self._above_cards else "comment")
        if min(row) not in (self._first, self.key):
            return None
        if _COMMENT.match(text) and not self._most_start_alike(text[0]):
            return Verdict("comment")
        if _COMMENTED_OUT.match(text) and not self._most_start_alike("#"):
            is_alone = len(row) == 1 < self._usual_cells
            return Verdict("comment") if is_alone else Verdict(doubt="starts with #")
        if len(row) > 1 or self._usual_cells < 2 or not _WORDS.search(text):
            return self._as_a_summary(index)
        if _NOTE.fullmatch(text) and self._has_short_names:
            return Verdict("comment")
        return self._as_a_heading(index)

    def _most_start_alike(self, sign: str) -> bool:
        return self._initials[sign] * 2 > len(self._filled) > 2

    @cached_property
    def _initials(self) -> Counter[str]:
        return Counter(first_cell(row).text[:1] for row in self._filled if len(row) > 1)

    @cached_property
    def _full_rows(self) -> list[Row]:
        return [row for row in self._filled if len(row) > 1 and self.key in row]

    @cached_property
    def _usual_cells(self) -> float:
        """The cells of a card, unless most cards have just one."""
        lone = sum(len(row) == 1 and self.key in row for row in self._filled)
        return median(map(len, self._full_rows)) if len(self._full_rows) * 2 > lone else 1

    @cached_property
    def _names(self) -> list[Scalar]:
        return [row[self.key] for row in self._full_rows if self.key is not None]

    @cached_property
    def _has_short_names(self) -> bool:
        return not any(_NOTE.fullmatch(cell.text) for cell in self._names)

    @cached_property
    def _usual_marks(self) -> set[str]:
        seen = Counter(mark for cell in self._names for mark in _marks(cell))
        return {mark for mark, count in seen.items() if count * 2 > len(self._names)}

    def _as_a_heading(self, index: int) -> Verdict | None:
        """A lone cell above cards is a heading if it looks like one, or stands where one does."""
        if index not in self._above_cards:
            return None
        if _marks(first_cell(self._rows[index])) - self._usual_marks:
            return Verdict(HEADING)
        is_set_apart = index > 0 and not self._rows[index - 1] and not self._is_double_spaced
        # A sheet in sections starts with a heading.
        is_in_sections = len(self._filled[0]) == 1 and len(self._above_cards) > 1
        if self._usual_cells <= 2:
            # Here a card need only lack its one other cell to look like a heading.
            return Verdict(HEADING) if is_in_sections and self._are_set_apart else None
        if is_set_apart or is_in_sections:
            return Verdict(HEADING)
        return Verdict(doubt="a name alone, perhaps a heading")

    @cached_property
    def _are_set_apart(self) -> bool:
        has_gaps = all(not self._rows[index - 1] for index in self._above_cards if index)
        return has_gaps and not self._is_double_spaced

    @cached_property
    def _above_cards(self) -> set[int]:
        """The lone cells that a fuller row follows."""
        filled = [index for index, row in enumerate(self._rows) if row]
        return {a for a, b in pairwise(filled) if len(self._rows[a]) == 1 < len(self._rows[b])}

    @cached_property
    def _is_double_spaced(self) -> bool:
        return not any(above and below for above, below in pairwise(self._rows))

    def _as_a_summary(self, index: int) -> Verdict | None:
        return Verdict("figures below the cards") if index >= self._summary_start else None

    @cached_property
    def _summary_start(self) -> int:
        """Labels with numbers, set apart at the end, below cards that all have more than that."""
        start = len(self._rows)
        while start and _is_a_figure(self._rows[start - 1]):
            start -= 1
        cards = [row for row in self._rows[:start] if len(row) > 1]
        gaps = (at for at in range(start, len(self._rows)) if not self._rows[at])
        are_unlike = len(cards) > 1 and sum(map(_is_a_figure, cards)) == 0
        return next(gaps, len(self._rows)) if are_unlike else len(self._rows)

    def _as_empty(self, row: Row) -> Verdict | None:
        """A row that was made ready for a card, with its number or its formulas."""
        if self.key is None or self.key in row:
            return None
        given = {
            column
            for column, cell in row.items()
            if not (
                cell.look.is_formula or _NOTHING.fullmatch(cell.text) or column in self._serials
            )
        }
        if not given:
            return Verdict("empty")
        if given == {self._columns.get("count")}:
            is_one = amount_of(row[self._columns["count"]]) == 1
            return Verdict("a count and no card") if is_one or len(row) == 1 else None
        return None

    @cached_property
    def _serials(self) -> set[int]:
        """The columns that number the cards and the rows below them alike."""
        serials = {self._columns["id"]} if "id" in self._columns else set()
        named = [row for row in self._filled if self.key in row]
        for column in {column for row in named for column in row}:
            numbers = [amount_of(row[column]) for row in self._filled if column in row]
            steps = [a is not None and b == a + 1 for a, b in pairwise(numbers)]
            is_on_cards = sum(column in row for row in named) * 2 >= len(named)
            if is_on_cards and steps and sum(steps) >= _SERIAL * len(steps):
                serials.add(column)
        return serials


def _marks(cell: Scalar) -> set[str]:
    """The ways in which people make a heading stand out."""
    marks = {
        "capitals": cell.text.isupper() and len(cell.text) > 2,
        "decorated": _DECORATED.fullmatch(cell.text),
        "bold": cell.look.runs and all(run.is_bold for run in cell.look.runs),
        "merged": cell.look.width > 1,
    }
    return {name for name, is_there in marks.items() if is_there}


def _is_a_figure(row: Row) -> bool:
    """At most a label and a number."""
    words = [cell for cell in row.values() if amount_of(cell) is None and not cell.look.fault]
    return len(words) <= 1 and len(row) <= 2
