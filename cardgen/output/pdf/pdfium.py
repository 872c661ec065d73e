"""A PDF's pages as pixels."""

import ctypes
from collections.abc import Iterator, Sequence

import pypdfium2
import pypdfium2.raw as pdfium
from PIL import Image


def page_sizes(pdf: bytes) -> list[tuple[float, float]]:
    with pypdfium2.PdfDocument(pdf) as document:
        return [document.get_page_size(index) for index in range(len(document))]


def pdf_pixels(
    pdf: bytes, sizes: Sequence[tuple[int, int]], first: int = 0, is_on_paper: bool = True
) -> Iterator[Image.Image]:
    """Each page at exactly its given size, which pypdfium2's own `render` would round up.

    Without paper, what is not drawn on is see-through.
    """
    kind = pdfium.FPDFBitmap_BGRx if is_on_paper else pdfium.FPDFBitmap_BGRA
    mode, order = ("RGB", "BGRX") if is_on_paper else ("RGBA", "BGRA")
    document = pypdfium2.PdfDocument(pdf)
    try:
        for index, (width, height) in enumerate(sizes, first):
            pixels = (ctypes.c_ubyte * (width * height * 4))()
            ctypes.memset(pixels, 255 if is_on_paper else 0, len(pixels))
            bitmap = pdfium.FPDFBitmap_CreateEx(width, height, kind, pixels, width * 4)
            page = document[index]
            pdfium.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, 0)
            pdfium.FPDFBitmap_Destroy(bitmap)
            page.close()
            yield Image.frombuffer(mode, (width, height), memoryview(pixels), "raw", order, 0, 1)  # type: ignore[arg-type]
    finally:
        document.close()
