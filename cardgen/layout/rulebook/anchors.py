"""The headings that a rulebook's links lead to, and their pages."""

import re
from collections import Counter
from collections.abc import Mapping
from urllib.parse import unquote

from cardgen.base.findings import Problem, unknown

_HEADING = re.compile(r"(?m)^ {0,3}#{1,6} +(.+)")
_ICON = re.compile(r"\{[^{}]*\}")


def _slug(heading: str) -> str:
    """As GitHub makes it."""
    return re.sub(r"[^\w -]", "", _ICON.sub("", heading).casefold()).strip().replace(" ", "-")


def _distinct(headings: list[str]) -> list[str]:
    seen, names = Counter[str](), []
    for slug in map(_slug, headings):
        names.append(f"{slug}-{seen[slug]}" if seen[slug] else slug)
        seen[slug] += 1
    return names


def anchors_in(markdown: str) -> list[str]:
    return _distinct(_HEADING.findall(markdown))


class Anchors:
    """In a translation, a heading also answers to its name in the `original`."""

    def __init__(self, headings: list[str], original: str, pages: Mapping[str, int]) -> None:
        self.names, self._pages = _distinct(headings), pages
        self.are_pages_read = False
        earlier = anchors_in(original)
        self._meant = (
            dict(zip(earlier, self.names, strict=False)) if len(earlier) == len(headings) else {}
        )
        self._meant |= {name: name for name in self.names}

    def named(self, address: str) -> str:
        """Raises Problem if no heading has that name."""
        name = _slug(unquote(address.removeprefix("#")))
        if name not in self._meant:
            problem = unknown("heading", name, self._meant, "rulebook-markup")
            raise Problem(problem.rule, f"this link leads to an {problem.message}", problem.hint)
        return self._meant[name]

    def page_of(self, name: str) -> str:
        self.are_pages_read = True
        return str(self._pages.get(name, 0))
