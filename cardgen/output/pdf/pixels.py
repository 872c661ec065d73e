"""Frames as pixels, by way of the same PDF operators that are printed."""

import ctypes
import io
from collections.abc import Iterator, Sequence

import pypdfium2
import pypdfium2.raw as pdfium
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from cardgen.base import limits
from cardgen.base.findings import UsageError
from cardgen.base.signatures import SOFTWARE
from cardgen.graphics.frame import Frame
from cardgen.output.pdf.document import pdf_of

_LONGEST_SIDE = 16_383  # the most that WebP holds


def pixel_size(frame: Frame, dpi: float) -> tuple[int, int]:
    width, height = (max(round(side * dpi / 72), 1) for side in (frame.width, frame.height))
    if width * height > limits.IMAGE_PIXELS or max(width, height) > _LONGEST_SIDE:
        raise UsageError(f"at {dpi:g} dpi a piece is {width} × {height} pixels; use fewer")
    return width, height


def rasterize(frames: Sequence[Frame], dpi: float) -> Iterator[Image.Image]:
    return pdf_pixels(pdf_of(frames), [pixel_size(frame, dpi) for frame in frames])


def page_sizes(pdf: bytes) -> list[tuple[float, float]]:
    with pypdfium2.PdfDocument(pdf) as document:
        return [document.get_page_size(index) for index in range(len(document))]


def pdf_pixels(
    pdf: bytes, sizes: Sequence[tuple[int, int]], first: int = 0
) -> Iterator[Image.Image]:
    """Each page at exactly its given size, which pypdfium2's own `render` would round up."""
    document = pypdfium2.PdfDocument(pdf)
    try:
        for index, (width, height) in enumerate(sizes, first):
            pixels = (ctypes.c_ubyte * (width * height * 4))()
            ctypes.memset(pixels, 255, len(pixels))
            bitmap = pdfium.FPDFBitmap_CreateEx(
                width, height, pdfium.FPDFBitmap_BGRx, pixels, width * 4
            )
            page = document[index]
            pdfium.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, 0)
            pdfium.FPDFBitmap_Destroy(bitmap)
            page.close()
            yield Image.frombuffer("RGB", (width, height), memoryview(pixels), "raw", "BGRX", 0, 1)  # type: ignore[arg-type]
    finally:
        document.close()


def signed_png(image: Image.Image) -> bytes:
    """With the mark by which a later run knows that it may write over the file."""
    mark, buffer = PngInfo(), io.BytesIO()
    mark.add_text("Software", SOFTWARE)
    image.save(buffer, "PNG", pnginfo=mark, compress_level=3)
    return buffer.getvalue()
