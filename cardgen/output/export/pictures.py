"""Sides of cards as image files."""

import io
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future
from itertools import islice
from typing import NamedTuple

from PIL import Image, ImageOps

from cardgen.base.workers import process_pool, usable_cores
from cardgen.graphics.bleed import with_bleed
from cardgen.graphics.frame import Frame, Shape, turned
from cardgen.graphics.geometry import Rect
from cardgen.graphics.paint import BLACK
from cardgen.graphics.paths import outline_of, rectangle
from cardgen.model.sizes import Size
from cardgen.output.export.job import File, Job
from cardgen.output.pdf.document import pdf_of
from cardgen.output.pdf.pdfium import pdf_pixels
from cardgen.output.pdf.pixels import pixel_size, rasterize
from cardgen.output.pdf.png import png

_BATCH = 16
_WORTH_SHARING = 60


def centred(face: Frame, width: float, height: float, angle: int = 0) -> Frame:
    """The face in the middle of a larger frame, bleeding to its edges."""
    bleed = max(width - min(face.width, face.height), height - min(face.width, face.height)) / 2
    if (width, height, angle) == (face.width, face.height, 0):
        return face
    box = Rect(0, 0, width, height)
    return Frame(width, height, [turned(with_bleed(face, bleed + 1), box, angle)])


def mask_of(shape: str, size: Size, corners: float, dpi: float) -> Image.Image | None:
    """What is left of a piece's image once it is cut out, unless that is all of it."""
    outline = outline_of(shape, size) or (corners and rectangle(Rect(0, 0, *size), corners))
    if not outline:
        return None
    return ImageOps.invert(
        next(rasterize([Frame(*size, [Shape(outline, BLACK)])], dpi)).convert("L")
    )


class Form(NamedTuple):
    """`mask` is the part of each image to keep."""

    kind: str
    dpi: float
    mask: Image.Image | None = None


def image_files(job: Job, frames: Iterable[tuple[str, Frame]], form: Form) -> Iterator[File]:
    """Batches go to workers as PDFs, so that laying out goes on meanwhile."""
    is_long = len(job.counts) >= _WORTH_SHARING
    workers = job.jobs or (usable_cores() if is_long else 1)
    if workers == 1:
        for batch in _batches(frames, form):
            yield from _files(*batch, form)
        return
    waiting: deque[Future[list[File]]] = deque()
    with process_pool(workers) as pool:
        for batch in _batches(frames, form):
            waiting.append(pool.submit(_files, *batch, form))
            if len(waiting) > 2 * workers:
                yield from waiting.popleft().result()
        for future in waiting:
            yield from future.result()


def _batches(
    frames: Iterable[tuple[str, Frame]], form: Form
) -> Iterator[tuple[bytes, dict[str, tuple[int, int]]]]:
    remaining = iter(frames)
    while batch := dict(islice(remaining, _BATCH)):
        sizes = {name: pixel_size(frame, form.dpi) for name, frame in batch.items()}
        yield pdf_of(list(batch.values())), sizes


def _files(pdf: bytes, sizes: dict[str, tuple[int, int]], form: Form) -> list[File]:
    images = pdf_pixels(pdf, list(sizes.values()))
    files = (encode(_cut(image, form), form.kind, form.dpi) for image in images)
    return list(zip(sizes, files, strict=True))


def _cut(image: Image.Image, form: Form) -> Image.Image:
    if form.mask and form.kind == "jpeg":
        return Image.composite(image, Image.new("RGB", image.size, "white"), form.mask)
    return Image.merge("RGBA", [*image.split(), form.mask]) if form.mask else image


def encode(image: Image.Image, kind: str, dpi: float) -> bytes:
    """The kind "web" is whichever format suits the image."""
    if kind == "web":
        from cardgen.output.export.web_pictures import web_picture

        return web_picture(image)
    if kind == "png":
        return png(image, dpi)
    image.save(buffer := io.BytesIO(), kind.upper(), quality=92, dpi=(dpi, dpi), subsampling=0)
    return buffer.getvalue()
