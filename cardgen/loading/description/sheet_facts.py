"""What a sheet's values and formulas show about it."""

import re
from collections import Counter
from functools import cached_property

from cardgen.loading.description.headers import find_header
from cardgen.loading.description.totals import MAY_BE_A_TOTAL
from cardgen.loading.description.values import MOST, SOME, ColumnValues, is_a_sentence, sample_of
from cardgen.loading.description.verdicts import amount_of
from cardgen.loading.roles import likely_roles, may_name_cards, plain_name
from cardgen.source.sheet import Worksheet

_ROWS_LOOKED_AT = 300
_PLAIN = re.compile(r"\w")
# A sheet with only "Rules" or "Description" is more likely about the game.
_HEADERS_OF_PROMPTS = ("text", "cardtext", "question", "prompt", "texte", "texto", "tekst")
# Shares of its rows.
_DISTINCT = 0.7
_FILLED = 0.7
_LONGEST_NAME = 30


class SheetFacts:
    def __init__(self, sheet: Worksheet) -> None:
        self.sheet, self.name = sheet, sheet.name
        rows = [row for row in sheet.rows if row]
        index = find_header(rows)
        self.size = len(rows) - 1
        self._header = {} if index is None or index == len(rows) - 1 else rows[index]
        self._rows = rows[(index + 1 if self._header and index is not None else 0) :]
        self._rows = self._rows[:_ROWS_LOOKED_AT]
        self._cells = [cell for row in self._rows for cell in row.values()]
        self.headers = {plain_name(cell.text) for cell in self._header.values()}
        self.roles = likely_roles([cell.text for cell in self._header.values()])
        self.sample = " / ".join(
            sample_of(cell.text for cell in list(row.values())[:3])
            for row in (self._header, *self._rows[:1])
            if row
        )

    @cached_property
    def columns(self) -> list[ColumnValues]:
        """Those that have a header, and values."""
        columns = []
        for at, header in self._header.items():
            cells = [row[at] for row in self._rows if at in row and row[at].text]
            is_computed = sum(cell.look.is_formula for cell in cells) > MOST * len(cells)
            columns.append(ColumnValues(header.text, [cell.text for cell in cells], is_computed))
        return [column for column in columns if column.values]

    @cached_property
    def reads(self) -> set[str]:
        """The other sheets that many of its formulas take values from."""
        times = Counter(name for cell in self._cells for name in cell.look.sheets)
        return {name for name, n in times.items() if n * 2 >= len(self._rows)} - {self.name}

    @property
    def is_counted(self) -> bool:
        """Whether someone has typed how many copies of each card there are."""
        return any(c.header == self.roles.get("count") and not c.is_computed for c in self.columns)

    @property
    def is_headed_as_cards(self) -> bool:
        if "name" in self.roles or ("text" in self.roles and len(self.roles) > 1):
            return True
        is_of_prompts = plain_name(self.roles.get("text", "")) in _HEADERS_OF_PROMPTS
        return is_of_prompts or any(may_name_cards(cell.text) for cell in self._header.values())

    @cached_property
    def has_sentences(self) -> bool:
        return any(column.is_prose for column in self.columns)

    @property
    def has_card_text(self) -> bool:
        """Whether most of its rows have a sentence."""
        sentences = (sum(map(is_a_sentence, c.values)) for c in self.columns if c.is_prose)
        return max(sentences, default=0) > MOST * len(self._rows)

    @cached_property
    def names(self) -> set[str]:
        """The values of the first column that tells its rows apart by a few words."""
        headed = [column for column in self.columns if column.header == self.roles.get("name")]
        for column in headed or self.columns:
            is_distinct = len(set(column.values)) >= _DISTINCT * len(self._rows)
            is_short = column.length < _LONGEST_NAME and not column.is_files
            if headed or (is_distinct and is_short and column.is_worded):
                return set(map(plain_name, column.values))
        return set()

    @property
    def is_a_table(self) -> bool:
        """Of named things, with a value under most of its headers."""
        full = [c for c in self.columns if len(c.values) >= _FILLED * len(self._rows)]
        has_more = len(full) > 2 or sum(column.is_worded for column in full) > 1
        is_full = len(full) * 2 > len(self._header)
        return len(self._rows) > 1 and has_more and is_full and bool(self.names)

    @property
    def has_faults(self) -> bool:
        return any(cell.look.fault for cell in self._cells)

    @property
    def is_analysis(self) -> bool:
        """Formulas over another sheet; or figures alone, with totals, shares or errors."""
        if self.is_counted:
            return False
        looks = [cell.look for cell in self._cells]
        formulas = sum(look.is_formula for look in looks) / max(len(looks), 1)
        sums = sum(look.is_summary and bool(look.sheets) for look in looks) / max(len(looks), 1)
        if self.has_sentences:
            return False
        if sums >= 1 / 4 or (self.reads and formulas > MOST):
            return True
        words = sum(amount_of(cell) is None and not cell.look.fault for cell in self._cells)
        has_totals = any(MAY_BE_A_TOTAL.match(cell.text) for cell in self._cells)
        has_totals = has_totals or any(map(MAY_BE_A_TOTAL.fullmatch, self.headers))
        has_fractions = any(isinstance(amount_of(cell), float) for cell in self._cells)
        return words <= len(self._rows) and has_totals and (has_fractions or self.has_faults)

    def explains(self, other: "SheetFacts") -> str | None:
        """The header of a column of the other whose kinds, or whose signs, this sheet lists."""
        signs = {v for column in self.columns[:1] for v in column.values if not _PLAIN.search(v)}
        for column in (each for each in other.columns if not each.is_whole_numbers):
            values = set(map(plain_name, column.values))
            is_a_kind = column.is_worded and 1 < len(values) <= len(column.values) / 2
            if is_a_kind and len(values & self.names) >= _DISTINCT * len(values):
                return column.header
            text = " ".join(column.values)
            if len(signs) >= _DISTINCT * len(self._rows) > 2 and _share_in(signs, text) > SOME:
                return column.header
        return None

    def is_looked_up_by(self, other: "SheetFacts") -> bool:
        """By a formula that names it, or that gives its words, as one with a named range does."""
        if self.name in other.reads:
            return other.name not in self.reads
        own = {cell.text for cell in self._cells if not cell.look.is_formula}
        computed = (set(c.values) for c in other.columns if c.is_computed and c.is_worded)
        return any(len(values & own) >= _DISTINCT * len(values) > 2 for values in computed)

    @property
    def is_rich(self) -> bool:
        """Whether it has art or several numbers, as cards do and a legend does not."""
        numbers = sum(column.is_whole_numbers for column in self.columns)
        return numbers > 1 or (self.has_card_text and any(c.is_pictures for c in self.columns))


def _share_in(signs: set[str], text: str) -> float:
    return sum(sign in text for sign in signs) / len(signs)
