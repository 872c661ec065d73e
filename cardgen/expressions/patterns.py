"""Regular expressions that a stranger may have written. RE2 matches in linear time."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from cardgen.base.budget import spend
from cardgen.base.findings import Problem

# RE2 does about so much of its work, which is at most the text times the program, in one step.
_WORK_A_STEP = 2000
_LETTERS = r"\pL\pM\pN_"
_CLASS_OR_ESCAPE = re.compile(r"\[\^?\]?(?:\\.|[^\]\\])*\]|\\.")


class Pattern:
    def __init__(self, source: str, ignore_case: bool) -> None:
        import re2

        # Jinja has read the \b of a word's edge as a backspace.
        source = source.replace("\b", r"\b")
        options = re2.Options()
        options.log_errors = False
        options.case_sensitive = not ignore_case
        try:
            self._compiled = re2.compile(_CLASS_OR_ESCAPE.sub(_in_any_script, source), options)
        except re2.error as error:
            reason = error.args[0].decode(errors="replace").partition(":")[0]
            hint = "patterns are in RE2's syntax, which has no look-around or back-reference"
            message = f'the pattern "{source[:60]}" cannot be read: {reason}'
            raise Problem("expression-syntax", message, hint) from None
        self._size: int = self._compiled.programsize
        self.groups: int = self._compiled.groups

    @staticmethod
    @lru_cache(maxsize=256)
    def of(source: str, ignore_case: bool = False) -> "Pattern":
        return Pattern(source, ignore_case)

    def matches(self, text: str) -> Iterator[Any]:
        """Each search may read to the end of the text, so each is paid for."""
        steps = 1 + len(text) * self._size // _WORK_A_STEP
        spend(steps)
        for match in self._compiled.finditer(text):
            yield match
            spend(steps)


def _in_any_script(part: re.Match[str]) -> str:
    r"""RE2's own \w knows only ASCII."""
    if part[0].startswith("["):
        return re.sub(r"\\.", lambda m: _LETTERS if m[0] == r"\w" else m[0], part[0])
    return {r"\w": f"[{_LETTERS}]", r"\W": f"[^{_LETTERS}]"}.get(part[0], part[0])
