"""Small helpers over ReportLab's PDF objects."""

import io
import zlib
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from reportlab.pdfbase import pdfdoc

from cardgen.graphics.geometry import Matrix, number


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


def stream(encoded: bytes | Callable[[], bytes], **entries: Any) -> Any:
    """A stream of bytes that are already deflated, or encoded as its own `Filter` says.

    Given as a function, they are fetched only while they are written.
    """
    return _Stream(dictionary(**{"Filter": "/FlateDecode", **entries}), encoded)


class _Stream(pdfdoc.PDFStream):  # type: ignore[misc]
    def format(self, document: Any) -> bytes:
        content = self.content() if callable(self.content) else self.content
        self.dictionary["Length"] = len(content)
        head: bytes = self.dictionary.format(document)
        # PDF/X wants a line end before `endstream`, and ReportLab writes none.
        return b"%s\nstream\n%s\nendstream\n" % (head, content)


def written(document: Any, version: tuple[int, int]) -> bytes:
    """As `document.format`, which would hold the file twice: in pieces, and then joined."""
    file, order = io.BytesIO(), list[str]()
    root, info = document.Reference(document.Catalog), document.Reference(document.info)
    file.write(pdfdoc.PDFFile(version).format(document))
    # Writing one object may add others.
    while name := document.numberToId.get(len(order) + 1):
        order.append(name)
        document.idToOffset[name] = file.tell()
        file.write(pdfdoc.PDFIndirectObject(name, document.idToObject[name]).format(document))
    table = pdfdoc.PDFCrossReferenceTable()
    table.addsection(0, order)
    trailer = pdfdoc.PDFTrailer(file.tell(), len(order) + 1, Root=root, Info=info, ID=document.ID())
    file.write(table.format(document) + trailer.format(document))
    return file.getvalue()


def operands(matrix: Matrix) -> str:
    return f"{factors(matrix[:4])} {number(matrix.x)} {number(matrix.y)}"


@lru_cache(maxsize=256)
def factors(values: tuple[float, ...]) -> str:
    """A matrix's factors need more decimals than a length does."""
    return " ".join(f"{value:z.6f}".rstrip("0") for value in values)
