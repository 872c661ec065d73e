"""A PO file for a translator, with all that has been translated so far."""

import io
from collections.abc import Iterable
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from cardgen.model.game import Game
from cardgen.model.messages import RULEBOOK, TEMPLATE, Message
from cardgen.source.po_files import PoFile

_HEADER = """\
# {title}
# Keep numbers, {{icons}} and all that is in double braces or between {{% and %}} as they are.
"""


def po_catalog(
    game: Game, language: str, messages: Iterable[Message], old: PoFile | None
) -> Catalog:
    """A translation whose original has changed is marked as fuzzy. None is lost."""
    catalog = old.catalog if old else _new_catalog(game, language)
    before = {(own.id, own.context): own for own in catalog if own.id}
    for words, context in before:
        catalog.delete(words, context)
    by_words = {own.id: own.string for own in before.values() if own.string and not own.fuzzy}
    for context, original, span, translation, *_ in messages:
        if not original or catalog.get(original, context):
            continue
        entry = old and old.entry_for(context, original, context in (RULEBOOK, TEMPLATE))
        known = entry.translation if entry else ""
        draft = known or translation or by_words.get(original, "")
        place = [(Path(span.file).name, span.line)]
        new = catalog.add(
            original, draft, place, user_comments=entry.notes if entry else (), context=context
        )
        # Babel takes "10% of" for a format, which a translator's tool would then insist on.
        new.flags.clear()
        if entry and known:
            was = before.pop((entry.original, context), None)
            is_changed = entry.original != original
            new.previous_id = (
                [entry.original] if is_changed else list(was.previous_id if was else [])
            )
            if entry.is_fuzzy or is_changed:
                new.flags.add("fuzzy")
        elif draft and not translation:
            new.flags.add("fuzzy")
    for key, own in before.items():
        if own.string and not catalog.get(*key):
            catalog.obsolete[key] = own  # type: ignore[index]
    return catalog


def _new_catalog(game: Game, language: str) -> Catalog:
    header = _HEADER.format(title=" ".join(game.title.split()))
    locale = language.replace("-", "_")
    return Catalog(locale, None, header, game.id, game.version or "1", "", "", fuzzy=False)


def po_bytes(catalog: Catalog) -> bytes:
    catalog.charset, file = "utf-8", io.BytesIO()
    write_po(file, catalog, width=100, include_previous=True)
    return file.getvalue()
