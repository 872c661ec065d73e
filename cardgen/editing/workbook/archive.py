"""A zip file with one member replaced. The others are copied as they are, still packed."""

import struct
import zipfile
from collections.abc import Mapping
from typing import NamedTuple

from isal import isal_zlib

from cardgen.editing.workbook.refusals import Locked

# The records of PKWARE's APPNOTE, section 4.3. `zipfile` cannot copy a member without repacking it.
_NAME_AND_EXTRA_SIZES = struct.Struct("<26xHH")
_FACTS = struct.Struct("<5H3L2H")
_CENTRAL_FACTS = struct.Struct("<3H2L")
_END = struct.Struct("<4s4H2LH")
_VERSION = 20
_NAME_IS_UTF8 = 0x800
_MOST_MEMBERS = 0xFFFE


class _Member(NamedTuple):
    entry: zipfile.ZipInfo
    method: int
    checksum: int
    size: int
    packed: bytes


class Archive:
    def __init__(self, data: bytes, archive: zipfile.ZipFile) -> None:
        self._comment, self._members = archive.comment, dict[str, _Member]()
        for entry in archive.infolist():
            lengths = _NAME_AND_EXTRA_SIZES.unpack_from(data, entry.header_offset)
            start = entry.header_offset + _NAME_AND_EXTRA_SIZES.size + sum(lengths)
            packed = data[start : start + entry.compress_size]
            self._members[entry.filename] = _Member(
                entry, entry.compress_type, entry.CRC, entry.file_size, packed
            )

    def with_members(self, contents: Mapping[str, bytes]) -> bytes:
        """They stay replaced."""
        if len(self._members) > _MOST_MEMBERS:
            raise Locked("this workbook has too many parts to be written")
        for name, data in contents.items():
            packed, checksum = isal_zlib.compress(data, 1, -15), isal_zlib.crc32(data)
            entry = self._members[name].entry
            self._members[name] = _Member(entry, zipfile.ZIP_DEFLATED, checksum, len(data), packed)
        body, directory, offset = list[bytes](), bytearray(), 0
        for member in self._members.values():
            path, facts = member.entry.filename.encode(), _facts(member)
            body += [b"PK\3\4" + facts + path, member.packed]
            directory += b"PK\1\2" + bytes([_VERSION, member.entry.create_system]) + facts
            directory += _CENTRAL_FACTS.pack(0, 0, 0, member.entry.external_attr, offset) + path
            offset += len(body[-2]) + len(body[-1])
        count, comment = len(self._members), self._comment
        end = _END.pack(b"PK\5\6", 0, 0, count, count, len(directory), offset, len(comment))
        return b"".join([*body, directory, end, comment])


def _facts(member: _Member) -> bytes:
    """What a member's own header and its entry in the directory have in common."""
    name = member.entry.filename
    year, month, day, hour, minute, second = member.entry.date_time
    time, date = hour << 11 | minute << 5 | second // 2, (year - 1980) << 9 | month << 5 | day
    flags = 0 if name.isascii() else _NAME_IS_UTF8
    sizes = len(member.packed), member.size, len(name.encode()), 0
    return _FACTS.pack(_VERSION, flags, member.method, time, date, member.checksum, *sizes)
