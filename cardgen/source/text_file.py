"""A file as text that turns back into the very same bytes."""

import re
from dataclasses import dataclass
from typing import Self

from cardgen.base.findings import UsageError
from cardgen.source.encodings import exact_codec

# A value as a form holds it: text, or lists and mappings of such. None is no value.
Value = str | list["Value"] | dict[str, "Value"] | None

LINE_END = r"\r\n|\r|\n"

_MARK = "\ufeff"


@dataclass(frozen=True)
class TextFile:
    text: str
    codec: str
    mark: str

    @classmethod
    def of(cls, data: bytes, encoding: str | None = None) -> Self:
        is_wide = not encoding or encoding.lower().startswith("utf")
        codec = exact_codec(data) if is_wide else str(encoding)
        text = data.decode(codec, "replace")
        if text.encode(codec, "replace") != data:
            raise UsageError("this file would not keep its bytes; save it as UTF-8 first")
        mark = _MARK if text.startswith(_MARK) else ""
        return cls(text.removeprefix(mark), codec, mark)

    def encoded(self, text: str) -> bytes:
        try:
            return (self.mark + text).encode(self.codec)
        except UnicodeEncodeError as error:
            letter = error.object[error.start]
            message = f'this file is in {self.codec}, which has no "{letter}"'
            raise UsageError(f"{message}; save it as UTF-8 first") from None

    def rewritten(self, text: str) -> bytes:
        """Another text in this file's form. Its line feeds become the file's line endings."""
        return self.encoded(text.replace("\n", newline_of(self.text)))


def newline_of(text: str) -> str:
    found = re.search(LINE_END, text)
    return found[0] if found else "\n"


def spliced(text: str, start: int, end: int, new: str) -> str:
    """Line feeds in `new` become the text's own line endings."""
    return text[:start] + re.sub(r"\r\n|\n", newline_of(text), new) + text[end:]
