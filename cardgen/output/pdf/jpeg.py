"""A JPEG as a PDF may hold it: the coded picture, and nothing that a camera or an editor added."""

import re

_START = 0xD8
_END = 0xD9
_SCAN = 0xDA
_HUFFMAN_TABLES = 0xC4
_JFIF = 0xE0
_ADOBE = 0xEE
_COMMENT = 0xFE
_OF_APPLICATIONS = range(0xE0, 0xF0)
# Baseline, extended and progressive. DCTDecode has no arithmetic, lossless or hierarchical coding.
_FRAMES = (0xC0, 0xC1, 0xC2)
# Quantisation tables, and the distance between restarts.
_TABLES = (_HUFFMAN_TABLES, 0xDB, 0xDD)
# Within a scan, FF is followed by 00 or by a restart. More FFs may pad any marker.
_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")
_SAYS_YCBCR = b"\xff\xe0\x00\x10JFIF\x00\x01\x01\x00\x00\x01\x00\x01\x00\x00"
_SAYS_RGB = b"\xff\xee\x00\x0eAdobe\x00\x64\x00\x00\x00\x00\x00"


def bare_jpeg(data: bytes) -> bytes | None:
    """Of a grey or colour JPEG. None if it is of a kind that not every viewer can decode."""
    kept: list[tuple[int, bytes]] = []
    said: dict[int, bytes] = {}
    found = _MARKER.search(data, 2)
    while found and (kind := found[0][1]) != _END:
        start = found.start()
        end = found.end() + int.from_bytes(data[found.end() : found.end() + 2])
        found = _MARKER.search(data, end)
        if kind == _SCAN:
            kept.append((kind, data[start : found.start() if found else None]))
        elif kind in _FRAMES or kind in _TABLES:
            kept.append((kind, data[start:end]))
        elif kind in _OF_APPLICATIONS or kind == _COMMENT:
            if data[start + 4 : end].startswith((b"JFIF\0", b"Adobe")):
                said[kind] = data[start + 4 : end]
        else:
            return None
    frames = [segment for kind, segment in kept if kind in _FRAMES]
    # A frame of a video may leave its tables out, and count on the decoder to know them.
    if len(frames) != 1 or all(kind != _HUFFMAN_TABLES for kind, _ in kept):
        return None
    colors = _SAYS_RGB if _is_rgb(frames[0], said) else _SAYS_YCBCR
    return b"".join([bytes([0xFF, _START]), colors, *(s for _, s in kept), bytes([0xFF, _END])])


def _is_rgb(frame: bytes, said: dict[int, bytes]) -> bool:
    """As libjpeg tells: by a JFIF segment, else by Adobe's, else by the names of the channels."""
    channels = frame[10::3]
    if len(channels) == 1 or _JFIF in said:
        return False
    return said[_ADOBE][11:12] == b"\0" if _ADOBE in said else channels == b"RGB"
