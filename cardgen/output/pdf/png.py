"""PNG files, written several times as fast as Pillow does, which tries each filter on each row."""

import struct
import zlib

from isal.isal_zlib import compress
from PIL import Image, ImageChops

_LEVEL = 2
_FLAT_ART = 0.1
_LESS_THE_ROW_ABOVE = 2
_COLOR_TYPES = {"RGB": 2, "P": 3, "RGBA": 6}


def png(image: Image.Image, dpi: float) -> bytes:
    """`image` is RGB, RGBA or P. Flat art is smallest with no filter, and a photograph with one."""
    width, height = image.size
    row = width * len(image.mode)
    # The zero that pads each row says that the next has no filter.
    rows = b"\0" + image.tobytes("raw", image.mode, row + 1)[:-1]
    data = compress(rows, _LEVEL)
    if len(data) > len(rows) * _FLAT_ART and image.mode != "P":
        flat = Image.frombytes("L", (row + 1, height), rows)
        changes = ImageChops.subtract_modulo(flat, flat.crop((0, -1, row + 1, height - 1)))
        changes.paste(_LESS_THE_ROW_ABOVE, (0, 0, 1, height))
        data = min(data, compress(changes.tobytes(), _LEVEL), key=len)
    header = struct.pack(">IIBBBBB", width, height, 8, _COLOR_TYPES[image.mode], 0, 0, 0)
    density = struct.pack(">IIB", *[round(dpi / 0.0254)] * 2, 1)
    palette = [(b"PLTE", bytes(image.getpalette() or ()))] if image.mode == "P" else []
    chunks = (b"IHDR", header), *palette, (b"pHYs", density), (b"IDAT", data), (b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + b"".join(_chunk(*each) for each in chunks)


def _chunk(kind: bytes, data: bytes) -> bytes:
    check = zlib.crc32(data, zlib.crc32(kind))
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", check)
