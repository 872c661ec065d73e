"""Telling a section's heading from a card that has only a name.

No one sign settles it: JOKER is in capitals, and Twins is a plural. A row is surely a heading only
if its look or its place agrees with its meaning, or if it is one of a regular series.
"""

import re
from collections import Counter
from functools import cached_property
from itertools import pairwise

from cardgen.loading.description.verdicts import HEADING, Verdict
from cardgen.loading.roles import plain_name, words_of
from cardgen.source.nodes import Scalar
from cardgen.source.sheet import Row, first_cell
from cardgen.text.english import singular_of

_RULED = re.compile(r"[-=*#~—–]{2,}.*|—.*—", re.DOTALL)
_LABELLED = re.compile(r".*:|\[.*\]", re.DOTALL)
_GROUP_WORDS = (
    "cards deck decks pile set section tier expansion equipment gear misc miscellaneous other "
    "creatures spells items events actions units characters heroes enemies monsters resources "
    "karten stapel kreaturen zauber aktionen ereignisse cartes cartas mazo carte"
)
_GROUPS = frozenset(_GROUP_WORDS.split())
# Fewer names alone than this may divide a table by chance.
_SHORTEST_SERIES = 3
_FEWEST_IN_A_SECTION = 2
_NAME_ALONE = Verdict(doubt="a name alone, perhaps a heading")


class Headings:
    """`names` are those of the rows that have more than a name."""

    def __init__(self, rows: list[Row], names: list[Scalar], usual_cells: float) -> None:
        self._rows = rows
        self._names = names
        self._usual_cells = usual_cells
        self._filled = [index for index, row in enumerate(rows) if row]
        # The lone cells that a fuller row follows, each with the fuller rows below it.
        self.sections: dict[int, list[Row]] = {}
        section: list[Row] = []
        for above, index in pairwise(self._filled):
            if len(rows[above]) == 1 < len(rows[index]):
                section = self.sections[above] = []
            if len(rows[index]) > 1:
                section.append(rows[index])

    def verdict(self, index: int) -> Verdict | None:
        if index not in self.sections:
            return None
        if not self._stands_out(index):
            # With one other cell, a card need only lack it to be a name alone.
            return _NAME_ALONE if self._usual_cells > 2 else None
        return Verdict.of(HEADING, self._is_sure(index), "a heading")

    def is_set_apart(self, index: int) -> bool:
        return index > 0 and not self._rows[index - 1] and not self._is_double_spaced

    def _stands_out(self, index: int) -> bool:
        if self._marks(index):
            return True
        is_in_sections = self._filled[0] in self.sections and len(self.sections) > 1
        if self._usual_cells <= 2:
            return is_in_sections and self._are_set_apart
        return is_in_sections or self.is_set_apart(index)

    def _is_sure(self, index: int) -> bool:
        marks = self._marks(index)
        if marks & {"ruled", "merged"} or self._is_a_value_below(index):
            return True
        if marks and marks in self._marks_of_lone_cards:
            return False
        return self._names_a_group(index) or index in self._series

    def _marks(self, index: int) -> frozenset[str]:
        return _marks(first_cell(self._rows[index])) - self._usual_marks

    @cached_property
    def _usual_marks(self) -> set[str]:
        seen = Counter(mark for cell in self._names for mark in _marks(cell))
        return {mark for mark, count in seen.items() if count * 2 > len(self._names)}

    @cached_property
    def _marks_of_lone_cards(self) -> set[frozenset[str]]:
        """SKIP and REVERSE head nothing, which shows that WILD below them need not."""
        lone = [i for i in self._filled if len(self._rows[i]) == 1 and i not in self.sections]
        return {self._marks(index) for index in lone if not self._names_a_group(index)}

    def _names_a_group(self, index: int) -> bool:
        words = [w for w in words_of(first_cell(self._rows[index]).text) if not w.isdigit()]
        is_a_plural = len(words) == 1 and singular_of(words[0]) != words[0]
        return is_a_plural or not _GROUPS.isdisjoint(words[-1:])

    def _is_a_value_below(self, index: int) -> bool:
        """Whether a column says the same of each card in the section, as Spell does of Spells."""
        [(own, cell)] = self._rows[index].items()
        word, section = singular_of(plain_name(cell.text)), self.sections[index]
        return len(section) >= _FEWEST_IN_A_SECTION and any(
            all(c in row and singular_of(plain_name(row[c].text)) == word for row in section)
            for c in section[0]
            if c != own
        )

    @cached_property
    def _series(self) -> set[int]:
        """Lone cells of one look that divide the table into sections, from its top."""
        if self._filled[0] not in self.sections:
            return set()
        marks = self._marks(self._filled[0])
        alike = [index for index in self.sections if self._marks(index) == marks]
        if len(alike) > 1 and ("bold" in marks or all(map(self.is_set_apart, alike[1:]))):
            return set(alike)
        # Between BEASTS and SPELLS, JOKER is as likely a card.
        are_of_a_kind = not any(map(self._names_a_group, alike))
        full = [index for index in alike if len(self.sections[index]) >= _FEWEST_IN_A_SECTION]
        return set(alike) if are_of_a_kind and len(full) >= _SHORTEST_SERIES else set()

    @cached_property
    def _are_set_apart(self) -> bool:
        return all(self.is_set_apart(index) for index in self.sections if index)

    @cached_property
    def _is_double_spaced(self) -> bool:
        return not any(above and below for above, below in pairwise(self._rows))


def _marks(cell: Scalar) -> frozenset[str]:
    """The ways in which people make a heading stand out."""
    marks = {
        "capitals": cell.text.isupper() and len(cell.text) > 2,
        "ruled": _RULED.fullmatch(cell.text),
        "labelled": _LABELLED.fullmatch(cell.text),
        "bold": cell.look.runs and all(run.is_bold for run in cell.look.runs),
        "merged": cell.look.width > 1,
    }
    return frozenset(name for name, is_there in marks.items() if is_there)
