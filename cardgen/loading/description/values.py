"""What a column's values show it to hold, whatever its header says."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property

from cardgen.loading.description.verdicts import LETTER
from cardgen.loading.roles import words_of
from cardgen.source.folder import PICTURE_SUFFIXES

# Such as 3, +2, 1-3, 2d6, X, */* or IV.
_FIGURE = re.compile(r"(?!.*[^\W\d]{3}).{1,7}|[IVX]{1,4}|n/a", re.IGNORECASE)
_FILE = re.compile(r"(https?://|www\.)\S+|.*[^\s.]\.([a-z]{3}|jpeg|webp|tiff|html|json|ya?ml)")
# A call such as draw(1), an object, or an operator. "card(s)" is none of them.
_CODE = re.compile(r"\w\((?!e?s\))|^[\[{]\s*[{\"']|^\{\s*\w+\s*[:=].*,|=>\s*[{(]|[!=]==?\s|&&|\|\|")
_PLAIN_WORDS = re.compile(r"(?:^|\s)(?:[^\W\d_]+,? ){4}")
# Shares of a column's cells. A few odd ones must not decide what it holds.
SOME = 0.25
MOST = 0.5
NEARLY_ALL = 0.9
# In words. Anything longer is a sentence or a title, even with no full stop.
_LONGEST_LABEL = 4
# In characters, on average.
_LONGEST_FACT = 30
_LONGEST_TEXT = 1300


@dataclass
class ColumnValues:
    """`values` holds the filled cells of the different cards. `header` is without "Front"."""

    header: str
    values: list[str]
    # Whether formulas give most of them.
    is_computed: bool = False

    def share(self, test: Callable[[str], object]) -> float:
        return sum(bool(test(value)) for value in self.values) / len(self.values)

    def has(self, words: str) -> bool:
        return not set(words.split()).isdisjoint(self.words)

    @cached_property
    def words(self) -> list[str]:
        return words_of(self.header)

    @cached_property
    def length(self) -> float:
        return sum(map(len, self.values)) / len(self.values)

    @cached_property
    def is_worded(self) -> bool:
        return self.share(LETTER.search) > MOST

    @cached_property
    def is_figures(self) -> bool:
        return self.share(_FIGURE.fullmatch) > NEARLY_ALL

    @cached_property
    def is_prose(self) -> bool:
        is_long = self.length > _LONGEST_FACT or self.share(is_a_sentence) >= MOST
        return self.is_worded and is_long and not (self.is_code or self.is_files)

    @cached_property
    def is_code(self) -> bool:
        return self.share(lambda text: _CODE.search(text) and not _PLAIN_WORDS.search(text)) > MOST

    @cached_property
    def is_files(self) -> bool:
        """Or addresses."""
        return self.is_pictures or self.share(_is_a_file) > MOST

    @cached_property
    def is_pictures(self) -> bool:
        return self.share(lambda value: value.lower().endswith(PICTURE_SUFFIXES)) > MOST

    @property
    def is_ticks(self) -> bool:
        return {value.casefold() for value in self.values} <= {"true", "false", "yes", "no"}

    @property
    def is_too_long(self) -> bool:
        """For any card, as a web page's text is."""
        return self.length > _LONGEST_TEXT

    @cached_property
    def is_whole_numbers(self) -> bool:
        return self.share(str.isdecimal) == 1


def _is_a_file(value: str) -> bool:
    return value.count(" ") < _LONGEST_LABEL and bool(_FILE.fullmatch(value))


def is_a_sentence(value: str) -> bool:
    words = value.split()
    is_a_title = sum(word[0].isupper() for word in words) * 2 > len(words)
    return (len(words) > _LONGEST_LABEL and not is_a_title) or (
        len(words) > 1 and value.endswith((".", "?", "。"))
    )


def sample_of(texts: Iterable[str]) -> str:
    """A row or some values, short enough for one line of a question."""
    line = " | ".join(" ".join(text.split())[:24] for text in texts)
    return line if len(line) <= 70 else f"{line[:69]}…"
