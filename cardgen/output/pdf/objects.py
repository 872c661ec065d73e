"""Small helpers over ReportLab's PDF objects."""

import zlib
from typing import Any

from reportlab.pdfbase import pdfdoc

from cardgen.graphics.geometry import Matrix, numbers


def dictionary(**entries: Any) -> Any:
    """Text values are written as they are, so a name needs its slash: `Type="/Page"`."""
    return pdfdoc.PDFDictionary(entries)


def array(items: Any) -> Any:
    return pdfdoc.PDFArrayCompact(items)


def string(text: str) -> str:
    """Any text as a PDF string."""
    return f"<FEFF{text.encode('utf-16-be', 'replace').hex().upper()}>"


def deflate(data: bytes | str) -> bytes:
    # The usual level takes three times as long, for a file that is a sixth smaller.
    return zlib.compress(data.encode("ascii") if isinstance(data, str) else data, 3)


def stream(encoded: bytes, **entries: Any) -> Any:
    """A stream of bytes that are already deflated, or encoded as its own `Filter` says."""
    return _Stream(dictionary(**{"Filter": "/FlateDecode", **entries}), encoded)


class _Stream(pdfdoc.PDFStream):  # type: ignore[misc]
    def format(self, document: Any) -> bytes:
        # PDF/X wants a line end before `endstream`, and ReportLab writes none.
        self.dictionary["Length"] = len(self.content)
        head: bytes = self.dictionary.format(document)
        return b"%s\nstream\n%s\nendstream\n" % (head, self.content)


def operands(matrix: Matrix) -> str:
    """Its factors need more decimals than a length does."""
    factors = (f"{value:z.6f}".rstrip("0") for value in matrix[:4])
    return f"{' '.join(factors)} {numbers(matrix.x, matrix.y)}"
