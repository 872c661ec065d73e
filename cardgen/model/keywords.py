"""A game's keywords, such as Flying or Armor 2."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from cardgen.base.findings import Span
from cardgen.expressions import Expression, to_text
from cardgen.source.nodes import Node

# The name by which a reminder reads its keyword's number.
NUMBER = "n"


@dataclass(frozen=True, eq=False)
class Keyword:
    """`forms` are all the ways to write it. Unless it `is_exact`, their case does not matter."""

    name: str
    forms: tuple[str, ...]
    reminder: Expression | None
    style: str
    is_exact: bool
    span: Span
    source: Node

    @property
    def takes_a_number(self) -> bool:
        return bool(self.reminder and NUMBER in self.reminder.reads)

    def reminder_for(self, number: str) -> str:
        assert self.reminder
        return to_text(
            self.reminder.evaluate({NUMBER: int(number) if number.isdecimal() else number})
        )


class Keywords(dict[str, Keyword]):
    """By name."""

    @cached_property
    def _by_form(self) -> Mapping[str, Keyword]:
        return {form.lower(): keyword for keyword in self.values() for form in keyword.forms}

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        forms = "|".join(map(re.escape, sorted(self._by_form, key=len, reverse=True))) or "(?!)"
        word = rf"(?<![\w'’{{-])(?P<word>(?i:{forms}))(?![\w-])"
        return re.compile(rf"{word}(?:[ \xa0](?P<number>\d{{1,6}}|[XYZ])\b)?")

    def fill(self, line: str) -> bool:
        """Whether a line is only a list of keywords, which needs no full stop."""
        rest = self._pattern.sub("", re.sub(r"\{[^{}]*\}", "", line))
        return rest != line and not rest.strip(" ,;")

    def find(self, text: str, name: str = "") -> Iterator[tuple[Keyword, re.Match[str]]]:
        """Each with its `word` and any `number` after it; but none within this card's name."""
        if len(name.split()) > 1:
            text = text.replace(name, "\0" * len(name))
        for match in self._pattern.finditer(text):
            keyword = self._by_form.get(match["word"].lower())
            if keyword and (match["word"] in keyword.forms or not keyword.is_exact):
                yield keyword, match
