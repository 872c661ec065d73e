"""What a tag looks like, and which tags are partners."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

BOLD = "b"
ITALIC = "i"
_EMPHASIS = {"b": BOLD, "strong": BOLD, "i": ITALIC, "em": ITALIC}

# An attribute needs a value, so that "a <b and c> d" holds no tag.
TAG = re.compile(
    r"<(?P<closes>/?)(?P<name>[A-Za-z][\w-]{0,40}+)"
    r"(?P<attributes>(?: +[\w-]+)?=[^<>\n]{1,200}?)? {0,3}(?P<is_void>/?)>"
)


class Tag(NamedTuple):
    """The names that cardgen knows are in lower case, however they were typed."""

    name: str
    closes: bool
    has_attributes: bool
    is_void: bool

    @classmethod
    def of(cls, match: re.Match[str]) -> "Tag":
        lower = match["name"].lower()
        name = lower if lower in _EMPHASIS or lower == "br" else match["name"]
        return cls(name, bool(match["closes"]), bool(match["attributes"]), bool(match["is_void"]))

    @property
    def emphasis(self) -> str | None:
        """BOLD or ITALIC, if it is either."""
        return _EMPHASIS.get(self.name)

    @property
    def is_a_break(self) -> bool:
        return self.name == "br"


def tag_in(text: str) -> Tag | None:
    """The tag that is the whole of this text."""
    match = TAG.fullmatch(text)
    return Tag.of(match) if match else None


def partners(tags: Iterable[tuple[int, Tag]]) -> dict[int, int]:
    """For the key of each tag that closes another, the key of that other."""
    found: dict[int, int] = {}
    opened: dict[str, list[int]] = defaultdict(list)
    for key, tag in tags:
        if not (tag.closes or tag.is_void):
            opened[tag.name].append(key)
        elif tag.closes and opened[tag.name]:
            found[key] = opened[tag.name].pop()
    return found
