"""Telling a table's cards from its other rows."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise
from statistics import median

from cardgen.loading.description.headings import Headings
from cardgen.loading.description.totals import MAY_BE_A_TOTAL, Totals
from cardgen.loading.description.values import is_a_sentence
from cardgen.loading.description.verdicts import CARD, HEADING, LETTER, Verdict, amount_of
from cardgen.loading.roles import plain_name
from cardgen.source.nodes import Scalar
from cardgen.source.sheet import Row, first_cell
from cardgen.text.english import singular_of

_COMMENT = re.compile(r"//|#(?:[\s#*=-]|$)|<!--")
# With other cells beside them, these are names.
_LONE_COMMENT = re.compile(r"(?:TODO|FIXME)\b|#(?![0-9a-fA-F]{6}$)[^\W\d]")
_RULE = re.compile(r"[-=_*~]{3,}")
_COMMENTED_OUT = re.compile(r"#(?![0-9a-fA-F]{6}$)[^\W\d]")
_LABELLED_NOTE = re.compile(r"(?i:notes?|remember|todo|nb)\b ?[:.].*", re.S)
_SENTENCE = re.compile(r"\S+(?: [a-z]\S*){4} .*|(?:\S+ ){3,}\S+\.", re.S)
# In words. A longer sentence is no card's name.
_LONGEST_NAME = 6
_NOTHING = re.compile(r"[\W0]*|false", re.IGNORECASE)
# A column counts its rows if this share of its numbers are one more than the last.
_SERIAL = 0.8
_NEARLY_FULL = 0.7
_ROWS_OF_HEADERS = 3
_ROWS_COMPARED = 200
_FEWEST_COMPARED = 4


class RowJudge:
    """`columns` gives the column of each role that a header names. Empty rows are blank lines."""

    def __init__(self, rows: list[Row], columns: dict[str, int]) -> None:
        self._rows = rows
        self._filled = [row for row in rows if row]
        self._columns = columns
        self._first = min((min(row) for row in self._filled), default=0)

    def verdicts(self) -> Iterator[tuple[Row, Verdict]]:
        totals = Totals(self._rows, self.key, self._columns.get("count"))
        for index, row in enumerate(self._rows):
            if not row:
                continue
            verdict = CARD
            if totals.may_be(row, is_last=not any(self._rows[index + 1 : index + 2])):
                is_numbered = self.key not in row and self._serials.issuperset(row)
                verdict = totals.verdict(row, is_numbered, self._headings.is_set_apart(index))
            if verdict is CARD:
                verdict = self._as_a_remark(index) or self._as_empty(row) or CARD
            if verdict is CARD and index < _ROWS_OF_HEADERS:
                verdict = self._as_a_header(row) or CARD
            if verdict.doubt or not verdict.reason:
                totals.add_card(row)
            yield row, verdict

    @cached_property
    def key(self) -> int | None:
        """The column that names the cards: by its header, or else the first full of words."""
        named = self._columns.get("name")
        if any(named in row for row in self._filled):
            return named
        worded = Counter(c for row in self._filled for c in row if LETTER.search(row[c].text))
        return min((c for c, n in worded.items() if n * 2 > len(self._filled)), default=None)

    def _as_a_remark(self, index: int) -> Verdict | None:
        row = self._rows[index]
        text = first_cell(row).text
        if list(row) == [self._columns.get("count")] and len(LETTER.findall(text)) > 1:
            return Verdict(HEADING if index in self._headings.sections else "comment")
        if min(row) not in (self._first, self.key):
            return None
        if verdict := self._as_a_comment(row):
            return verdict
        if len(row) > 1 or self._usual_cells < 2 or not LETTER.search(text):
            return self._as_a_summary(index)
        if _is_a_note(text) and self._has_short_names:
            is_long = len(text.split()) > _LONGEST_NAME
            is_sure = _LABELLED_NOTE.match(text) or is_long or self._headings.is_set_apart(index)
            return Verdict.of("comment", bool(is_sure), "a comment")
        # A title that is merged down stands in each of its rows.
        below = self._rows[index + 1 : index + 2]
        if below and [cell.text for cell in below[0].values()] == [text]:
            index += 1
        return self._headings.verdict(index)

    def _as_a_comment(self, row: Row) -> Verdict | None:
        text = first_cell(row).text
        is_marked = _COMMENT.match(text) or all(_RULE.fullmatch(c.text) for c in row.values())
        if not (is_marked or _LONE_COMMENT.match(text)) or self._most_start_alike(text[0]):
            return None
        if is_marked or len(row) == 1 < self._usual_cells:
            return Verdict("comment")
        if _COMMENTED_OUT.match(text):
            return Verdict(doubt="starts with #")
        return Verdict.of("comment", False, "a comment")

    def _most_start_alike(self, sign: str) -> bool:
        return not sign.isalpha() and self._initials[sign] * 2 > len(self._filled) > 2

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
        return not any(_is_a_note(cell.text) for cell in self._names)

    @cached_property
    def _headings(self) -> Headings:
        return Headings(self._rows, self._names, self._usual_cells)

    def _as_a_summary(self, index: int) -> Verdict | None:
        if index < self._summary_start:
            return None
        return Verdict.of("figures below the cards", self._is_surely_a_summary, "a summary")

    @cached_property
    def _summary_start(self) -> int:
        """Labels with numbers, set apart at the end, below cards that all have more than that."""
        start = len(self._rows)
        while start and _is_a_figure(self._rows[start - 1]):
            start -= 1
        gaps = [at for at in range(start, len(self._rows)) if not self._rows[at]]
        cards = [row for row in self._rows[:start] if len(row) > 1] if gaps else []
        are_unlike = len(cards) > 1 and not any(map(_is_a_figure, cards))
        return gaps[0] if are_unlike else len(self._rows)

    @cached_property
    def _is_surely_a_summary(self) -> bool:
        """Tokens, with a name and a count alone, look the same. A summary is about the cards."""
        cards = [row for row in self._rows[: self._summary_start] if len(row) > 1]
        figures = [row for row in self._rows[self._summary_start :] if len(row) > 1]
        words = {_singular(row[c].text) for row in cards for c in row if c != self.key}
        for row in figures:
            label = row[self.key].text if self.key in row else ""
            is_a_label = label.endswith(":") or MAY_BE_A_TOTAL.match(label)
            if not label or is_a_label or _singular(label) in words:
                return True
            if any(cell.look.is_summary or not _is_whole(cell) for cell in row.values()):
                return True
        counted = sum(amount_of(row.get(self._columns.get("count", -1))) or 1 for row in cards)
        return sum(amount_of(cell) or 0 for row in figures for cell in row.values()) == counted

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
        return self._as_nameless(row, given)

    def _as_nameless(self, row: Row, given: set[int]) -> Verdict | None:
        """Where cards have names. A place that is kept for a card has a rarity or a type alone."""
        own = given - {self._columns.get("count")}
        has_its_own = any(
            c in (self._columns.get("text"), self._columns.get("art")) or is_a_sentence(row[c].text)
            for c in own
        )
        is_named = "name" in self._columns or len(self._names) > _SERIAL * len(self._filled)
        if has_its_own or not is_named or len(self._names) < 2:
            return None
        is_a_kind = not any(amount_of(row[column]) is not None for column in own)
        if len(given) * 3 <= self._usual_cells and own == given:
            return Verdict(
                "a place for a card", None if is_a_kind else "no name and no text", False
            )
        if len(row) > self._usual_cells * _NEARLY_FULL or len(self._names) * 2 < len(self._filled):
            return None
        is_above_the_cards = first_cell(row).span.line < self._names[0].span.line
        return Verdict(None, "no name and no text", is_read=not is_above_the_cards)

    def _as_a_header(self, row: Row) -> Verdict | None:
        """Words in several columns that have only numbers on the cards."""
        below = [each for each in self._filled[:_ROWS_COMPARED] if each is not row]
        over_numbers = 0
        for column, cell in row.items():
            if len(LETTER.findall(cell.text)) > 1 and len(below) > _FEWEST_COMPARED:
                amounts = [amount_of(each[column]) for each in below if column in each]
                over_numbers += len(amounts) - amounts.count(None) > _SERIAL * len(below)
        numbers = sum(amount_of(cell) is not None for cell in row.values())
        return Verdict("a second header") if over_numbers > max(numbers, 1) else None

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


def _is_a_note(text: str) -> bool:
    return bool(_LABELLED_NOTE.fullmatch(text) or _SENTENCE.fullmatch(text))


def _singular(text: str) -> str:
    return singular_of(plain_name(text))


def _is_whole(cell: Scalar) -> bool:
    return not isinstance(amount_of(cell), float)


def _is_a_figure(row: Row) -> bool:
    """At most a label and a number."""
    words = [cell for cell in row.values() if amount_of(cell) is None and not cell.look.fault]
    return len(words) <= 1 and len(row) <= 2
