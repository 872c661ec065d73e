"""XLSX and ODS workbooks as rows of cells, each as its designer saw it."""

import io
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

from cardgen.base import limits
from cardgen.base.findings import Problem
from cardgen.source.sheet import Worksheet
from cardgen.source.workbook import ods, xlsx
from cardgen.source.workbook.grid import finished


class ParsedBook(NamedTuple):
    """It has readers of one kind only. It is shared, so nothing in it may be changed."""

    archive: zipfile.ZipFile
    sheets: list[Worksheet]
    ods_readers: list[ods.SheetReader]
    xlsx_readers: list[xlsx.SheetReader]


# Each deck of a game reads its workbook, and the studio then reads it for what can be edited.
@lru_cache(maxsize=2)
def parsed_book(data: bytes, file: str, name: str) -> ParsedBook:
    """`file` is its path in messages. A picture in it is called `name`/ITS_PATH_INSIDE."""
    with faults_as_problems():
        archive = zipfile.ZipFile(io.BytesIO(data))
        size = sum(entry.file_size for entry in archive.infolist()) / 2**20
        limits.enforce(size, "the unpacked workbook", limits.UNZIPPED_BYTES >> 20, "MiB")
        is_ods = "content.xml" in archive.namelist()
        of_ods = list(ods.ods_sheets(archive, file)) if is_ods else []
        of_xlsx = [] if is_ods else list(xlsx.xlsx_sheets(xlsx.Workbook(archive, name), file))
        grids = [reader.grid for reader in of_ods or of_xlsx]
        return ParsedBook(archive, list(finished(grids, name)), of_ods, of_xlsx)


def read_workbook(data: bytes, file: str, name: str) -> list[Worksheet]:
    return parsed_book(data, file, name).sheets


@contextmanager
def faults_as_problems() -> Iterator[None]:
    """A damaged workbook can fail in any way."""
    try:
        yield
    except Problem:
        raise
    except Exception as error:
        hint = "open it in your spreadsheet program, and save it again as XLSX, ODS or CSV"
        raise Problem("unreadable-file", f"cannot read this workbook: {error}", hint) from None
