"""Pictures for a web page: quick to make, small to fetch, and as sharp as the art allows."""

import io
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from cardgen.output.pdf.png import png

_SCREEN_DPI = 96
_PALETTE = 256
# Only a photograph or a painting has more colours than this, or more runs to a pixel.
_MOST_COLORS = 8192
_MOST_RUNS = 0.4
# The mean square, in levels of 255. Past this, a gradient would show bands.
_MOST_ERROR = 2.5
# Colours that agree in these bits are alike.
_COARSE = 0xF0F0F0
# To lose all of like colours is this much worse than to lose one of them.
_WORTH_OF_A_HUE = 8


def web_picture(image: Image.Image) -> bytes:
    """Flat art is a PNG with a palette, which is quicker and sharper. All else is WebP."""
    if image.mode == "RGB" and (flat := _in_a_palette(image)):
        return png(flat, _SCREEN_DPI)
    # The usual method takes three times as long, to save a tenth of the size.
    image.save(buffer := io.BytesIO(), "WEBP", quality=90, method=0)
    return buffer.getvalue()


def suffix_of(picture: bytes) -> str:
    return "png" if picture.startswith(b"\x89PNG") else "webp"


def _in_a_palette(image: Image.Image) -> Image.Image | None:
    """None if the loss would show. Pillow's own quick palette would turn pale tints white."""
    pixels = np.frombuffer(image.tobytes("raw", "RGBX"), "<u4")
    # Flat art has few runs of one colour, so all that follows works on those.
    starts = np.flatnonzero(np.append(True, pixels[1:] != pixels[:-1]))
    if len(starts) > _MOST_RUNS * len(pixels):
        return None
    lengths = np.diff(starts, append=len(pixels))
    colors, color_of_run = np.unique(pixels[starts], return_inverse=True)
    if len(colors) > _MOST_COLORS:
        return None
    counts = np.bincount(color_of_run, lengths)
    levels = colors.view(np.uint8).reshape(-1, 4)[:, :3]
    chosen = _most_needed(colors, counts)
    nearest = _nearest(levels, levels[chosen])
    nearest[chosen] = np.arange(len(chosen))
    errors = (levels - levels[chosen][nearest].astype(float)) ** 2
    if np.average(errors.mean(1), weights=counts) > _MOST_ERROR:
        return None
    flat = Image.frombytes("P", image.size, np.repeat(nearest[color_of_run], lengths).tobytes())
    flat.putpalette(levels[chosen].tobytes())
    return flat


def _nearest(colors: NDArray[np.uint8], palette: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """Each colour's place in the palette, to within a few levels."""
    (holder := Image.new("P", (1, 1))).putpalette(palette.tobytes())
    row = Image.frombytes("RGB", (len(colors), 1), colors.tobytes())
    return np.array(row.quantize(palette=holder, dither=Image.Dither.NONE), np.uint8).ravel()


def _most_needed(colors: NDArray[np.uint32], counts: NDArray[Any]) -> NDArray[np.intp]:
    """The commonest of like colours counts for them all, so that a small icon keeps its own."""
    order = np.argsort(-counts, kind="stable")
    _, firsts, groups = np.unique(colors[order] & _COARSE, return_index=True, return_inverse=True)
    needs = counts[order]
    needs[firsts] = np.bincount(groups, needs) * _WORTH_OF_A_HUE
    return order[np.argsort(-needs, kind="stable")[:_PALETTE]]
