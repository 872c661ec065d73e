"""Which stars open or close emphasis, and which are only stars."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from cardgen.text.tags import BOLD, ITALIC

EMPHASIS_OF_STARS = {1: (ITALIC,), 2: (BOLD,), 3: (ITALIC, BOLD)}
_A_SUM = re.compile(r"\d[+-]$")


class Stars(NamedTuple):
    """A run of stars, with a few of the characters that are printed on each side of it."""

    key: int
    length: int
    before: str
    after: str
    follows_a_tag: bool

    @property
    def is_a_value(self) -> bool:
        """Whether the star stands for a number, as in `*/*`, `*/4`, `(*)` and `1+*/1+*`."""
        before, after = self.before, self.after
        is_alone_before = not before or before[-1] in " (\n"
        is_alone_after = not after or after[0] in " ).,;\n"
        is_in_a_sum = bool(_A_SUM.search(before)) and (after[:1] == "/" or "/" in before)
        return self.length == 1 and (
            (is_alone_before and after[:1] == "/")
            or (is_alone_after and before[-1:] == "/")
            or is_in_a_sum
        )

    @property
    def may_open(self) -> bool:
        """After a digit it reads as multiplication, and after a word as a footnote."""
        before, after = self.before[-1:], self.after[:1]
        follows_a_word = before.isascii() and before.isalpha() and not self.follows_a_tag
        if self.length == 1 and (follows_a_word or after in ")/"):
            return False
        return bool(after.strip()) and not before.isdigit()

    @property
    def may_close(self) -> bool:
        return bool(self.before[-1:].strip())


def paired_stars(runs: Iterable[Stars]) -> set[int]:
    """The keys of the runs that open or close emphasis. `2 * 3` and `2*3*4` have none."""
    paired: set[int] = set()
    opened: dict[str, Stars] = {}
    # What closed half of a run of three. It counts only when the other half is closed too.
    half_closed: list[Stars] = []
    for run in runs:
        kinds = EMPHASIS_OF_STARS.get(run.length)
        if not kinds or run.is_a_value:
            continue
        if run.may_close and all(kind in opened for kind in kinds):
            openers = [opened.pop(kind) for kind in kinds]
            if openers[0] in opened.values():
                half_closed = [run]
                continue
            if len(kinds) == 1 and openers[0].length == 3:
                openers += half_closed
            paired.update(each.key for each in (run, *openers))
        elif run.may_open:
            opened.update(dict.fromkeys(kinds, run))
    return paired
