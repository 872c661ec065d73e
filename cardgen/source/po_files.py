"""Gettext PO files, which translators' tools read and write."""

import io
from collections import defaultdict
from typing import TYPE_CHECKING, NamedTuple

from cardgen.base.findings import Findings, GameError, Span

if TYPE_CHECKING:
    from babel.messages.catalog import Catalog

# In hundredths: how like a text must be, to be taken for an earlier version of another.
_ALIKE = 75


class Entry(NamedTuple):
    """One that `is_fuzzy` is a draft, which its translator has yet to approve."""

    original: str
    translation: str
    span: Span
    is_fuzzy: bool
    notes: tuple[str, ...] = ()


class PoFile:
    """Raises GameError if the text is not that of a PO file."""

    def __init__(self, text: str, file: str) -> None:
        self.file, self.catalog = file, _parsed(text, file)
        self.entries = defaultdict[str, dict[str, Entry]](dict)
        for own in self.catalog:
            if own.id and isinstance(own.id, str) and isinstance(own.string, str):
                span, notes = Span(file, own.lineno or 1), tuple(own.user_comments)
                entry = Entry(own.id, own.string, span, own.fuzzy, notes)
                self.entries[own.context or ""][own.id] = entry

    def entry_for(self, context: str, original: str, is_shared: bool) -> Entry | None:
        """Or that for an earlier version of it. Many texts have a context that `is_shared`."""
        from rapidfuzz import fuzz, process

        entries = self.entries.get(context, {})
        if original in entries:
            return entries[original]
        done = [own for own, entry in entries.items() if entry.translation]
        found = process.extractOne(
            original, done, scorer=fuzz.ratio, score_cutoff=_ALIKE * is_shared
        )
        return entries[found[0]] if found else None


def _parsed(text: str, file: str) -> "Catalog":
    from babel.messages.pofile import PoFileError, read_po

    try:
        return read_po(io.StringIO(text), abort_invalid=True)
    except (PoFileError, ValueError, IndexError, LookupError) as error:
        findings, line = Findings(), getattr(error, "lineno", 0) + 1
        hint = 'each text is in double quotes, and a quote within it is written \\"'
        findings.error("po-syntax", "this is not valid in a PO file", Span(file, line), hint)
        raise GameError(findings) from None
