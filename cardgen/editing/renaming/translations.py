"""Keeping PO files in step with a rename, so that no translation goes stale."""

from collections.abc import Mapping
from pathlib import Path

from cardgen.base.findings import GameError
from cardgen.editing.renaming.po_text import entries_in, with_strings
from cardgen.editing.renaming.sources import Sources
from cardgen.loading.game import read_for_translation
from cardgen.model.game import Game
from cardgen.model.messages import TEMPLATE
from cardgen.source.folder import reading_from
from cardgen.source.text_file import TextFile


def followed(
    sources: Sources, after: Mapping[Path, bytes], texts: Mapping[str, str]
) -> dict[Path, bytes]:
    """The new bytes of each PO file. `texts` has the new text of each passage that changed."""
    game, files = sources.game, {}
    for language in () if game.is_bare else game.languages:
        old = _translated(game, language, sources.files)
        if not (old and old.po_file and sources.owns(path := Path(old.po_file.file).resolve())):
            continue
        new = _translated(game, language, {**sources.files, **after})
        # A game asks for its texts in one order, whatever they are named.
        moved = {(TEMPLATE, was): (TEMPLATE, now) for was, now in texts.items()}
        if new and len(new.messages) == len(old.messages):
            moved |= {was[:2]: now[:2] for was, now in zip(old.messages, new.messages, strict=True)}
        file, strings = TextFile.of(after.get(path, sources.files[path])), {}
        contexts = {was[0]: now[0] for was, now in moved.items()}
        for context, original, _ in entries_in(file.text):
            usual = contexts.get(context.text, context.text), original.text
            now = moved.get((context.text, original.text), usual)
            for own, text in zip((context, original), now, strict=True):
                if text != own.text:
                    strings[own.address] = text
        files[path] = file.encoded(with_strings(file.text, strings))
    return files


def _translated(game: Game, language: str, files: dict[Path, bytes]) -> Game | None:
    try:
        with reading_from(files):
            return read_for_translation(game, language)
    except GameError:
        return None
