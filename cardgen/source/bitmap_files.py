"""A picture in a game's folder, which is read again when it is too large to keep."""

import errno
import zlib
from functools import partial

from cardgen.base.findings import Problem
from cardgen.source.bitmaps import Bitmap, read_bitmap
from cardgen.source.folder import Folder

# In bytes. A larger file is not kept in memory, but read again when its pixels are needed.
_LARGEST_KEPT = 32 << 10


def bitmap_in(folder: Folder, file: str) -> Bitmap:
    data = folder.read_bytes(file, "missing-art")
    is_kept = len(data) <= _LARGEST_KEPT
    return read_bitmap(
        data, file, None if is_kept else partial(_again, folder, file, zlib.crc32(data))
    )


def _again(folder: Folder, file: str, checksum: int) -> bytes:
    try:
        data = folder.read_bytes(file)
    except Problem:
        data = b""
    if zlib.crc32(data) != checksum:
        reason = "the picture was changed or moved while it was in use; try again"
        raise OSError(errno.EAGAIN, reason, folder.shown(file))
    return data
