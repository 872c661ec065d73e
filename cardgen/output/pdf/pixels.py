"""Frames as pixels, by way of the same PDF operators that are printed."""

import io
from collections.abc import Iterator, Sequence

from PIL import Image
from PIL.PngImagePlugin import PngInfo

from cardgen.base import limits
from cardgen.base.findings import UsageError
from cardgen.graphics.frame import Frame
from cardgen.output.pdf.document import pdf_of
from cardgen.output.pdf.pdfium import pdf_pixels

_LONGEST_SIDE = 16_383  # the most that WebP holds


def pixel_size(frame: Frame, dpi: float) -> tuple[int, int]:
    width, height = (max(round(side * dpi / 72), 1) for side in (frame.width, frame.height))
    if width * height > limits.IMAGE_PIXELS or max(width, height) > _LONGEST_SIDE:
        raise UsageError(f"at {dpi:g} dpi a piece is {width} × {height} pixels; use fewer")
    return width, height


def rasterize(frames: Sequence[Frame], dpi: float) -> Iterator[Image.Image]:
    return pdf_pixels(pdf_of(frames), [pixel_size(frame, dpi) for frame in frames])


def signed_png(image: Image.Image) -> bytes:
    """It names cardgen as its maker, as a PDF does."""
    mark, buffer = PngInfo(), io.BytesIO()
    mark.add_text("Software", "cardgen")
    image.save(buffer, "PNG", pnginfo=mark, compress_level=3)
    return buffer.getvalue()
