"""Saving a printer's drift among the user's settings."""

from collections.abc import Mapping
from pathlib import Path

from cardgen.base.changes import Change
from cardgen.base.version import FORMAT
from cardgen.editing.yaml_text import YamlText
from cardgen.source.text_file import TextFile


def with_printer(
    path: Path, before: bytes | None, printer: str, values: Mapping[str, object]
) -> Change:
    file = TextFile.of(before or f"format: {FORMAT}\n".encode())
    text = YamlText(file.text, str(path))
    for key, value in values.items():
        text.set(("printers", printer, key), str(value))
    return Change(path, before, file.encoded(text.text))
