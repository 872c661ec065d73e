"""XLSX and ODS workbooks as rows of cells, each as its designer saw it."""

import io
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager

from cardgen.base import limits
from cardgen.base.findings import Problem
from cardgen.source.sheet import Worksheet
from cardgen.source.workbook.grid import finished
from cardgen.source.workbook.ods import ods_grids
from cardgen.source.workbook.xlsx import xlsx_grids


def read_workbook(data: bytes, file: str, name: str) -> list[Worksheet]:
    """`file` is its path in messages. A picture in it is called `name`/ITS_PATH_INSIDE."""
    with opened(data) as archive:
        if is_ods(archive):
            return list(finished(list(ods_grids(archive, file)), name))
        return list(finished(list(xlsx_grids(archive, file, name)), name))


def is_ods(archive: zipfile.ZipFile) -> bool:
    return "content.xml" in archive.namelist()


@contextmanager
def opened(data: bytes) -> Iterator[zipfile.ZipFile]:
    """Whatever goes wrong in reading it is a Problem."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            size = sum(entry.file_size for entry in archive.infolist()) / 2**20
            limits.enforce(size, "the unpacked workbook", limits.UNZIPPED_BYTES >> 20, "MiB")
            yield archive
    except Problem:
        raise
    except Exception as error:
        hint = "open it in your spreadsheet program, and save it again as XLSX, ODS or CSV"
        raise Problem("unreadable-file", f"cannot read this workbook: {error}", hint) from None
