"""The strings of a PO file, to be changed in place."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from babel.messages.pofile import denormalize, normalize

from cardgen.editing.renaming.passages import PoString
from cardgen.source.text_file import spliced

_STRING = r'"(?:[^"\\\n]|\\.)*"(?:\s*\n"(?:[^"\\\n]|\\.)*")*'
_ENTRY = re.compile(rf"(?m)^(?:msgctxt ({_STRING})\s+)?msgid ({_STRING})\s+msgstr ({_STRING})")
_WIDTH = 100


class PoText(NamedTuple):
    text: str
    address: PoString


class PoEntry(NamedTuple):
    context: PoText
    original: PoText
    translation: PoText


def entries_in(text: str) -> Iterator[PoEntry]:
    for found in _ENTRY.finditer(text):
        if found[1]:
            yield PoEntry(*(PoText(_read(found[n]), PoString(*found.span(n))) for n in (1, 2, 3)))


def _read(source: str) -> str:
    return "".join(denormalize(line.strip()) for line in source.split("\n") if line.strip())


def with_strings(text: str, strings: Mapping[PoString, str]) -> str:
    for address in sorted(strings, reverse=True):
        text = spliced(text, *address, normalize(strings[address], width=_WIDTH))
    return text
