"""Files for translators."""

import re
from pathlib import Path
from typing import NamedTuple

from cardgen.api.games import GameName, load
from cardgen.base.advice import advice
from cardgen.base.changes import Change
from cardgen.base.findings import GameError, UsageError
from cardgen.model.reading import Reading
from cardgen.source.folder import noting_originals


class PoUpdate(NamedTuple):
    """Of all its `texts`, so many are still to be translated, and so many to be looked over."""

    change: Change
    texts: int
    untranslated: int
    fuzzy: int


def po_update(game: GameName, language: str, reading: Reading | None = None) -> PoUpdate:
    """The change that makes a language's PO file, or brings it up to date."""
    from cardgen.checks.settings import Printing
    from cardgen.checks.translations.versions import Version
    from cardgen.loading.game import PO_FOLDER, read_for_translation
    from cardgen.output.printing.phrases import phrases_to_translate
    from cardgen.scaffold.po_file import po_bytes, po_catalog

    if not re.fullmatch(r"[a-z]{2,3}(-[A-Za-z0-9]{2,8})*", language):
        raise UsageError(f'"{language}" is no language\'s code; give one such as de or pt-BR')
    original = load(game, reading=reading)
    if original.is_bare:
        raise UsageError(
            "only a game can have a PO file"
            + advice('; make one with "cardgen new NAME --from FILE"')
        )
    if original.named_as != str(original.path):
        raise UsageError(
            "first make a game of your own"
            + advice(f': "cardgen new NAME --extends {original.named_as}"')
        )
    if language == original.language:
        raise UsageError(f"{original.title} is written in {language}")
    with noting_originals() as files:
        translated = read_for_translation(original, language)
    if translated.has_errors:
        raise GameError(translated.findings)
    old, home = translated.po_file, original.folder.path
    is_its_own = old and Path(old.file).resolve().is_relative_to(home.resolve())
    file = Path(old.file) if old and is_its_own else home / PO_FOLDER / f"{language}.po"
    version = Version(original, translated, Printing())
    messages = [*version.messages, *phrases_to_translate(translated)]
    catalog = po_catalog(original, language, messages, old)
    before = next((data for path, data in files.items() if path.resolve() == file.resolve()), None)
    texts = [own for own in catalog if own.id]
    counts = sum(not own.string for own in texts), sum(own.fuzzy for own in texts)
    return PoUpdate(Change(file, before, po_bytes(catalog)), len(texts), *counts)
