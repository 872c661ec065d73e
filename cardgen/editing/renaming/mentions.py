"""What renames of every kind share: the new name, mentions in words, and pictures of cards."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cardgen.base.findings import UsageError
from cardgen.editing.renaming.passages import Kind, Passage, Place
from cardgen.editing.renaming.sources import GamePath, Sources
from cardgen.editing.renaming.words import PROSE, Sought, occurrences

_DECK = r"(?P<deck>[a-z0-9][\w-]*)"
_IN_A_PICTURE = r"\]\((?P<open><)?(?:card|back|pile|row|fan|heap):"
_REFERENCES = (
    re.compile(rf'{_IN_A_PICTURE}(?:{_DECK}/)?(?P<card>(?(open)[^>\n]*|[^)\n]*?(?= +"|\))))'),
    re.compile(
        r"(?m)^ *:::+ *callouts(?: +(?:left|right|wide|\d[\d.]*(?:mm|cm|in|pt|%)))* +"
        rf"(?:back:|card:)?(?:{_DECK}/)?(?P<card>[^\r\n]*?) *\r?$"
    ),
)
_IN_A_TEMPLATE = re.compile(rf"\A(?:{_DECK}/)?(?P<card>.*)")


class Name(NamedTuple):
    old: str
    new: str


def new_name(old: str, typed: str, what: str) -> Name:
    if not (new := " ".join(typed.split())):
        raise UsageError(f"give the {what} a name")
    return Name(old, new)


def references_in(passage: Passage) -> Iterator[re.Match[str]]:
    """Pictures of cards. Each has a `card`, and may have a `deck`."""
    patterns = {Kind.MARKDOWN: _REFERENCES, Kind.REFERENCE: (_IN_A_TEMPLATE,)}
    for pattern in patterns.get(passage.kind, ()):
        yield from pattern.finditer(passage.text)


def mentions(passage: Passage, sought: Sought, new: str) -> Iterator[Place]:
    """In the game's own language. Those that may be a setting are not ticked."""
    if passage.kind in (*PROSE, Kind.ARGUMENT) and not passage.is_translated:
        for place in occurrences(passage, sought, new):
            yield place._replace(choice=passage.kind is not Kind.ARGUMENT)


def require_its_own(sources: Sources, kind: Kind, name: str, path: GamePath) -> None:
    """What a base game declares stays as it is."""
    for passage in sources.naming(name):
        if (passage.kind, passage.path) == (kind, path) and passage.locked:
            raise UsageError(f'"{name}" cannot be changed here: {passage.locked}'.removesuffix("."))
